//! The slips that would explain a mistyped puzzle.

use super::puzzle::places;
use crate::board::{self, classic::Grid};
use crate::cancel::to_the_end;
use crate::{diagnose, engine};
use std::fmt;

/// The undoing of a slip in copying, or of two. It displays as a question for someone who holds the paper.
#[derive(Clone, Debug, PartialEq)]
pub struct Repair(diagnose::Repair);

/// What may have been meant, likeliest first. A puzzle with exactly one solution has none.
///
/// If no single slip explains the board, it looks for two. That search is cut off after a few seconds, so on a
/// very sparse board a faster machine may find more.
///
/// ```
/// use ninefold::{Grid, repairs};
///
/// let printed: Grid =
///     "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
/// let mut typed = printed;
/// typed.set_digit(0, 0, 5)?;
/// let likeliest = &repairs(&typed)[0];
/// assert_eq!((likeliest.clues(), likeliest.cells_to_check()), (printed, vec![(0, 0)]));
/// assert!(likeliest.is_whole() && likeliest.to_string().starts_with("Row 1, column 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn repairs(typed: &Grid) -> Vec<Repair> {
    if engine::classic::count_solutions(typed, 2) == 1 {
        return Vec::new();
    }
    let (repairs, _) =
        to_the_end(|cancel| diagnose::repairs(&board::Puzzle::classic((*typed).into()).into(), cancel));
    // A `Grid` cannot hold a forgotten rule.
    repairs.into_iter().filter(|repair| repair.puzzle.rules.is_classic()).map(Repair).collect()
}

impl Repair {
    /// The puzzle without the slip. It has exactly one solution if it [is whole](Self::is_whole).
    pub fn clues(&self) -> Grid {
        super::classic(&self.0.puzzle.clues)
    }

    /// False if a row was left out or typed over, which only the paper can supply.
    pub fn is_whole(&self) -> bool {
        self.0.resume.is_none()
    }

    /// The rows and columns to look at on the paper. After a missed key, many more cells change.
    pub fn cells_to_check(&self) -> Vec<(usize, usize)> {
        places(self.0.to_check)
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.text)
    }
}
