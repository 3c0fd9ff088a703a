//! An attempt without its history, as JSON.

use super::json::is_default;
use super::rules::StoredRules;
use super::state::{StoredPosition, StoredState};
use crate::board::Rules;
use crate::game::{Attempt, AttemptId, Source};
use crate::logic::Grade;
use crate::named::Named;
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Serialize, Deserialize)]
pub struct StoredAttempt {
    edition: String,
    /// Those of the present board. No other state repeats them.
    #[serde(default, skip_serializing_if = "is_default")]
    rules: Option<StoredRules>,
    board: StoredState,
    #[serde(default, skip_serializing_if = "is_default")]
    seconds: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    hints: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    generated: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    from: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    as_read: Option<StoredPosition>,
    #[serde(default, skip_serializing_if = "is_default")]
    grade: Option<String>,
}

impl StoredAttempt {
    pub fn of(attempt: &Attempt) -> Self {
        let rules = attempt.now.rules();
        Self {
            rules: StoredRules::of(rules, Rules::classic()),
            edition: format!("{:x}", attempt.edition),
            board: StoredState::of(&attempt.now, rules),
            seconds: attempt.time.as_secs(),
            hints: attempt.hints,
            generated: attempt.source == Source::Generated,
            from: if let Source::Read(name) = &attempt.source { Some(name.clone()) } else { None },
            as_read: attempt.as_read.as_ref().map(|position| StoredPosition::of(position, rules)),
            grade: attempt.grade.map(|grade| grade.id().to_owned()),
        }
    }

    pub fn attempt(self, id: AttemptId, is_kept: bool) -> Option<Attempt> {
        let source =
            if self.generated { Source::Generated } else { self.from.map_or(Source::Typed, Source::Read) };
        let rules = StoredRules::or_usual(self.rules.as_ref(), Rules::classic())?;
        let as_read = match self.as_read {
            Some(stored) => Some(stored.position(&rules)?),
            None => None,
        };
        Some(Attempt {
            id,
            edition: u64::from_str_radix(&self.edition, 16).ok()?,
            time: Duration::from_secs(self.seconds),
            hints: self.hints,
            as_read,
            grade: self.grade.and_then(|grade| Grade::from_id(&grade)),
            is_kept,
            ..Attempt::at(self.board.state(&rules)?, source)
        })
    }
}

/// The states that Undo and Redo lead to.
#[derive(Serialize, Deserialize)]
pub struct StoredHistory {
    undo: Vec<StoredState>,
    redo: Vec<StoredState>,
}

impl StoredHistory {
    pub fn of(Attempt { now, past, future, .. }: &Attempt) -> Self {
        let stored = |state| StoredState::of(state, now.rules());
        Self { undo: past.iter().map(stored).collect(), redo: future.iter().map(stored).collect() }
    }

    pub fn added_to(&self, attempt: Attempt) -> Option<Attempt> {
        let rules = attempt.now.rules().clone();
        let state = |stored: &StoredState| stored.state(&rules);
        let past = self.undo.iter().map(state).collect::<Option<_>>()?;
        Some(Attempt { past, future: self.redo.iter().map(state).collect::<Option<_>>()?, ..attempt })
    }
}
