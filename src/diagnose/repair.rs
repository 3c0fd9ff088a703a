//! The slips that explain a puzzle without a solution.

use super::slip::Slip;
use super::{FEWEST_CLUES, clues_whose_loss, count, likelihood};
use crate::board::{CellSet, Grid};
use crate::cancel::{Cancel, Cancelled};

/// A suspected slip, and the puzzle without it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    /// "Row 4, column 7: you typed 3. Is it 8?"
    pub text: String,
    /// The one or two cells that change.
    pub cells: CellSet,
    /// Has exactly one solution.
    pub puzzle: Grid,
}

/// Every repair of one slip, likeliest first.
pub fn ranked(typed: &Grid, cancel: &Cancel) -> Result<Vec<Repair>, Cancelled> {
    if typed.filled().len() < FEWEST_CLUES {
        return Ok(Vec::new());
    }
    let suspects = clues_whose_loss(typed, |solutions| solutions > 0, cancel)?;
    // A swap moves two clues, so the contradiction may outlast the loss of either.
    let promising = |slip: &Slip| matches!(slip, Slip::Swapped(..)) || !(slip.cells() & suspects).is_empty();
    let mut scored = Vec::new();
    for slip in Slip::all_in(typed).into_iter().filter(promising) {
        let puzzle = slip.undone(typed);
        if count(&puzzle, 2, cancel)? == 1 {
            let repair = Repair { text: slip.question(), cells: slip.cells(), puzzle };
            scored.push((likelihood::of(slip, &puzzle, typed), repair));
        }
    }
    scored.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    Ok(scored.into_iter().map(|(_, repair)| repair).collect())
}
