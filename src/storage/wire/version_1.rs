//! Migrates the first format, in which one history ran through all puzzles and a list held their work.

use super::list::StoredList;
use super::session::Session;
use super::state::StoredState;
use crate::board::{ClassicGrid, Grid, Position, Puzzle, Rules, Verdict};
use crate::cancel::to_the_end;
use crate::engine;
use crate::game::{Attempt, AttemptId, Source, State, TRAIL_LIMIT, Visit};
use crate::logic::{Grade, grade_up_to};
use crate::storage::{OpenList, Settings};
use serde::Deserialize;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

#[derive(Debug, PartialEq, Eq)]
pub struct Migration {
    pub session: Session,
    /// For the shelf, oldest first.
    pub attempts: Vec<Attempt>,
    pub list: Option<OpenList>,
}

#[derive(Deserialize)]
struct File {
    settings: Settings,
    board: OldState,
    undo: Vec<OldState>,
    redo: Vec<OldState>,
    list: Option<OldList>,
}

#[derive(Deserialize)]
struct OldList {
    #[serde(flatten)]
    list: StoredList,
    current: usize,
    #[serde(default)]
    revisions: Vec<OldState>,
}

#[derive(Deserialize)]
struct OldState {
    #[serde(flatten)]
    state: StoredState,
    #[serde(default)]
    attempt: u32,
    #[serde(default)]
    seconds: u64,
    #[serde(default)]
    hints: u32,
    #[serde(default)]
    generated: bool,
    /// An index in a list, and that item's clues.
    item: Option<(usize, String)>,
}

/// A state, as an attempt with no history, and the number that the states of one attempt shared.
type Moment = (u32, Attempt);

pub fn migrate(bytes: &[u8]) -> Option<Migration> {
    let file: File = serde_json::from_slice(bytes).ok()?;
    let present = file.undo.len();
    let in_order = file.undo.iter().chain([&file.board]).chain(file.redo.iter().rev());
    let moments = in_order.map(OldState::moment).collect::<Option<Vec<_>>>()?;

    let mut attempts = Attempts::named_after(bytes);
    let (mut visits, mut at, mut start) = (Vec::new(), 0, 0);
    for stay in moments.chunk_by(is_same_attempt) {
        let now = present.checked_sub(start).filter(|&now| now < stay.len());
        at = now.map_or(at, |_| visits.len());
        // What was undone goes on the shelf as it last stood, and does not continue what came before it.
        visits.push(attempts.add(stay, now.unwrap_or(stay.len() - 1), start <= present));
        start += stay.len();
    }
    for revision in file.list.iter().flat_map(|list| &list.revisions) {
        let moment = revision.moment()?;
        if attempts.all.iter().all(|known| known.now.board.position != moment.1.now.board.position) {
            attempts.add(&[moment], 0, false);
        }
    }

    let in_reach = &visits[at.saturating_sub(TRAIL_LIMIT)..visits.len().min(at + TRAIL_LIMIT + 1)];
    let (attempts, drafts) = attempts.shelved_and_drafts(visits[at].attempt, in_reach);
    let place_in_list = file.list.as_ref().map_or(0, |list| list.current);
    let list = match file.list {
        Some(old) => Some(old.list.list()?),
        None => None,
    };
    let session = Session { settings: file.settings.within_limits(), visits, at, drafts, place_in_list };
    Some(Migration { session, attempts, list })
}

impl OldState {
    fn moment(&self) -> Option<Moment> {
        let (source, as_read) = match &self.item {
            Some((index, clues)) => (
                Source::Read(format!("No. {} of a list", index.saturating_add(1))),
                Some(Position::new(Puzzle::classic(clues.parse::<ClassicGrid>().ok()?.into()))),
            ),
            None if self.generated => (Source::Generated, None),
            None => (Source::Read("An earlier Ninefold".to_owned()), None),
        };
        let (time, hints) = (Duration::from_secs(self.seconds), self.hints);
        Some((
            self.attempt,
            Attempt { time, hints, as_read, ..Attempt::at(self.state.state(Rules::classic())?, source) },
        ))
    }
}

/// At first attempts had no numbers, so among those numbered 0 the clues have to tell.
fn is_same_attempt((one, before): &Moment, (other, after): &Moment) -> bool {
    let (before, after) = (before.clues(), after.clues());
    one == other && (*one != 0 || before.differences(&after).len() <= 1 || before.resembles(&after))
}

struct Attempts {
    all: Vec<Attempt>,
    first_id: u64,
}

impl Attempts {
    /// The same file gives the same ids, so a migration that was cut short makes no record twice.
    fn named_after(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Self { all: Vec::new(), first_id: hasher.finish() }
    }

    /// Coming back to a list's item began a new attempt where the old one ended. That `may_continue` it.
    fn add(&mut self, stay: &[Moment], now: usize, may_continue: bool) -> Visit {
        let states =
            |moments: &[Moment]| Vec::from_iter(moments.iter().map(|(_, moment)| moment.now.clone()));
        let (past, future): (Vec<State>, Vec<State>) = (states(&stay[..now]), states(&stay[now + 1..]));
        let first = &stay[0].1;
        let is_continued = |old: &Attempt| {
            may_continue
                && old.as_read.is_some()
                && (&old.as_read, &old.now.board.position) == (&first.as_read, &first.now.board.position)
        };
        let id = AttemptId(self.first_id.wrapping_add(self.all.len() as u64));
        let earlier = self.all.iter().rposition(is_continued).map(|index| self.all.remove(index));
        let (id, mut history) = earlier.map_or((id, Default::default()), |old| (old.id, old.past));
        history.extend(past);
        let visit = Visit { attempt: id, undoable: now, redoable: future.len() };
        self.all.push(Attempt {
            id,
            past: history,
            future: future.into_iter().rev().collect(),
            ..stay[now].1.clone()
        });
        visit
    }

    /// Whatever has a clue and is out of Undo's reach goes on the shelf too, so that nothing is lost.
    fn shelved_and_drafts(mut self, on_board: AttemptId, in_reach: &[Visit]) -> (Vec<Attempt>, Vec<Attempt>) {
        let begun: Vec<Grid> =
            self.all.iter().filter(|attempt| attempt.is_begun()).map(Attempt::clues).collect();
        for attempt in &mut self.all {
            let is_in_reach = in_reach.iter().any(|visit| visit.attempt == attempt.id);
            // A bare copy would hide the work on its puzzle.
            let is_bare_copy = !attempt.is_begun() && begun.contains(&attempt.clues());
            attempt.is_kept |= attempt.is_begun() || !is_in_reach && !attempt.clues().is_empty();
            attempt.is_kept &= !is_bare_copy;
            let is_unique =
                matches!(to_the_end(|cancel| engine::verdict(&attempt.puzzle(), cancel)), Verdict::Unique(_));
            attempt.grade = is_unique
                .then(|| to_the_end(|cancel| grade_up_to(&attempt.puzzle(), Grade::Extreme, cancel)))
                .flatten();
        }
        self.all.sort_by_key(|attempt| attempt.id == on_board);
        self.all.into_iter().partition(|attempt| attempt.is_kept)
    }
}
