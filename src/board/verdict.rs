//! What a search proves about a puzzle.

use super::Grid;

/// How many solutions a puzzle has, as proved by search. There will never be another case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Exactly one solution.
    Unique(Grid),
    /// Several solutions, of which this is one.
    Multiple(Grid),
    /// No solution, although no clue breaks a rule.
    Unsolvable,
    /// A digit stands twice in a row, column or box.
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
    pub(crate) fn without_solution(puzzle: &Grid) -> Self {
        if puzzle.has_conflict() { Self::Conflict } else { Self::Unsolvable }
    }

    /// The word for it in the command line's output.
    pub(crate) const fn id(&self) -> &'static str {
        match self {
            Self::Unique(_) => "unique",
            Self::Multiple(_) => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Conflict => "conflict",
        }
    }
}

/// No puzzle with fewer clues has only one solution (McGuire, Tugemann and Civario, 2012).
pub const FEWEST_CLUES: usize = 17;
