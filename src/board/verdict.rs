//! What a search proves about a puzzle.

use super::{Grid, Rules};

/// How many solutions a puzzle has, as proved by search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Exactly one solution.
    Unique(Grid),
    /// Several solutions, of which this is one.
    Multiple(Grid),
    /// No solution, although no clue breaks a rule.
    Unsolvable,
    /// A digit stands twice in a house or a cage.
    Conflict,
}

impl Verdict {
    /// A solution, if there is any.
    pub const fn solution(&self) -> Option<Grid> {
        match self {
            Self::Unique(solution) | Self::Multiple(solution) => Some(*solution),
            Self::Unsolvable | Self::Conflict => None,
        }
    }

    /// The verdict on a puzzle that search has proved to have no solution.
    pub fn without_solution(rules: &Rules, clues: &Grid) -> Self {
        if rules.has_conflict(clues) { Self::Conflict } else { Self::Unsolvable }
    }

    /// The word for it in the command line's output.
    pub const fn id(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Conflict => "conflict",
        }
    }
}
