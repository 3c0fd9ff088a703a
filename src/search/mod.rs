//! The three readable methods, as resumable streams of events.
//!
//! A method only looks at a board and decides what to do next. [`walk`] carries the decisions out,
//! remembers the guesses and takes them back.

mod backtracking;
mod event;
mod likeliest;
mod singles;
#[cfg(test)]
mod tests;
mod walk;

pub use event::{DeadEnd, Event, Options, Reason, Stats};
pub use singles::singles_only;
pub use walk::Search;

use crate::board::{Grid, Rules};
use crate::cancel::{Cancel, Cancelled};
use crate::named::Named;
use std::time::{Duration, Instant};
use walk::Walk;

/// A way to search that a person can follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Singles,
    Backtracking,
    Likeliest,
}

impl Named for Method {
    fn all() -> &'static [Self] {
        &[Self::Singles, Self::Backtracking, Self::Likeliest]
    }

    fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Backtracking => "backtracking",
            Self::Likeliest => "likeliest",
        }
    }

    fn summary(self) -> Option<&'static str> {
        Some(match self {
            Self::Singles => "Place naked and hidden singles, and guess only when none is left",
            Self::Backtracking => "Try each allowed digit in the first empty cell, and undo at a dead end",
            Self::Likeliest => "Try first the digit with the fewest places in some row, column or box",
        })
    }
}

impl Method {
    /// A search for the first solution of `clues`. It has no events if the clues conflict.
    pub fn start(self, rules: &Rules, clues: &Grid) -> Box<dyn Search> {
        match self {
            Self::Singles => Box::new(Walk::<singles::Singles>::new(rules, clues)),
            Self::Backtracking => Box::new(Walk::<backtracking::Backtracking>::new(rules, clues)),
            Self::Likeliest => Box::new(Walk::<likeliest::Likeliest>::new(rules, clues)),
        }
    }
}

/// A search that ran to its first solution, or proved that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub solution: Option<Grid>,
    pub stats: Stats,
    pub time: Duration,
}

/// How many steps to take between looks at the clock or the cancel flag: a millisecond at most.
pub const STEPS_PER_SLICE: usize = 512;

/// Runs `method` to the end.
pub fn run(method: Method, rules: &Rules, clues: &Grid, cancel: &Cancel) -> Result<Run, Cancelled> {
    let start = Instant::now();
    let mut search = method.start(rules, clues);
    while search.advance(STEPS_PER_SLICE) {
        cancel.check()?;
    }
    Ok(Run { solution: search.solution(), stats: search.stats(), time: start.elapsed() })
}
