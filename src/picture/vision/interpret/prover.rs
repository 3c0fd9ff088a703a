//! Asks how many solutions a reading has, within the time that a picture is given.

use crate::board::{Grid, Puzzle, Verdict};
use crate::cancel::Cancel;
use crate::engine;
use std::time::{Duration, Instant};

/// A misread killer or 16×16 can take minutes to refute. A sound puzzle takes milliseconds.
const TIME_FOR_ONE: Duration = Duration::from_millis(500);
const TIME_FOR_ALL: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    One,
    Several,
    /// Or the search ran out of time.
    None,
}

pub struct Prover {
    deadline: Instant,
}

impl Prover {
    pub fn new() -> Self {
        Self { deadline: Instant::now() + TIME_FOR_ALL }
    }

    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions {
        match self.verdict(puzzle) {
            Some(Verdict::Unique(_)) => Solutions::One,
            Some(Verdict::Multiple(_)) => Solutions::Several,
            _ => Solutions::None,
        }
    }

    pub fn only_solution(&self, puzzle: &Puzzle) -> Option<Grid> {
        match self.verdict(puzzle)? {
            Verdict::Unique(solution) => Some(solution),
            _ => None,
        }
    }

    fn verdict(&self, puzzle: &Puzzle) -> Option<Verdict> {
        let rules = &puzzle.rules;
        if rules.excess(rules.size().cell_set()).is_some_and(|excess| excess != 0) {
            return Some(Verdict::Unsolvable);
        }
        let time = self.deadline.saturating_duration_since(Instant::now()).min(TIME_FOR_ONE);
        Cancel::default().within(time, |cancel| engine::verdict(puzzle, cancel)).ok()?
    }
}
