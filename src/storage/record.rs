//! An attempt as the shelf holds it.

use crate::board::{Grid, Puzzle};
use crate::game::{Attempt, AttemptId, Source};
use crate::logic::Grade;
use std::time::{Duration, SystemTime};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub attempt: Attempt,
    /// When it was last on the board.
    pub seen: SystemTime,
}

/// Enough of a record to list it and to find it, without reading its history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: AttemptId,
    pub seen: SystemTime,
    pub puzzle: Puzzle,
    pub as_read: Puzzle,
    pub entries: Grid,
    pub source: Source,
    pub grade: Option<Grade>,
    pub time: Duration,
    pub hints: u32,
    pub is_begun: bool,
    pub is_finished: bool,
    pub has_doubts: bool,
    /// Whether it arrived with digits filled in, so that its time is not that of the whole puzzle.
    pub had_head_start: bool,
}

impl Summary {
    pub fn of(attempt: &Attempt, seen: SystemTime) -> Self {
        let board = &attempt.now.board;
        Self {
            id: attempt.id,
            seen,
            puzzle: attempt.puzzle(),
            as_read: attempt.as_read.as_ref().unwrap_or(&board.position).puzzle(),
            entries: board.position.entries,
            source: attempt.source.clone(),
            grade: attempt.grade,
            time: attempt.time,
            hints: attempt.hints,
            is_begun: attempt.is_begun(),
            is_finished: board.is_finished_by_hand(),
            has_doubts: !board.doubts.is_empty(),
            had_head_start: attempt.as_read.as_ref().is_some_and(|read| !read.entries.is_empty()),
        }
    }
}

impl Record {
    pub fn summary(&self) -> Summary {
        Summary::of(&self.attempt, self.seen)
    }
}
