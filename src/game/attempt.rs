//! One go at one puzzle.

use std::time::Duration;

/// Undo gives back neither time nor hints, unless it returns to another attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// Tells it from the attempts before and after it in the history.
    pub number: u32,
    pub time: Duration,
    /// Revealed cells included.
    pub hints: u32,
    /// Whether Ninefold made the puzzle, and so can make another like it.
    pub is_generated: bool,
}

impl Attempt {
    pub(super) fn next(self, is_generated: bool) -> Self {
        Self { number: self.number.wrapping_add(1), is_generated, ..Self::default() }
    }
}
