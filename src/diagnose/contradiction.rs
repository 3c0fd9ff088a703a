//! A minimal set of clues that cannot all be right.

use super::counting::count;
use crate::board::{Candidate, CellSet, Grid};
use crate::cancel::{Cancel, Cancelled};

/// `puzzle` must have no solution.
pub fn minimal(puzzle: &Grid, cancel: &Cancel) -> Result<CellSet, Cancelled> {
    if let Some(conflict) = puzzle.conflicts().first() {
        return Ok(conflict.cells.iter().take(2).collect());
    }
    // Which minimal set remains depends on the order, and a smaller one is less to check.
    let orders: [fn(&Candidate) -> usize; 4] = [
        |clue| clue.cell.index(),
        |clue| 80 - clue.cell.place(),
        |clue| clue.digit.index(),
        |clue| 8 - clue.digit.index(),
    ];
    let mut smallest = puzzle.filled();
    for order in orders {
        let mut clues: Vec<Candidate> = puzzle.digits().collect();
        clues.sort_by_key(order);
        smallest = std::cmp::min_by_key(smallest, core(puzzle, &clues, cancel)?, |cells| cells.len());
    }
    Ok(smallest)
}

/// Drops each clue in turn unless that lets a solution in.
fn core(puzzle: &Grid, clues: &[Candidate], cancel: &Cancel) -> Result<CellSet, Cancelled> {
    let mut kept = *puzzle;
    for clue in clues {
        let without = kept.with(clue.cell, None);
        if count(&without, 1, cancel)? == 0 {
            kept = without;
        }
    }
    Ok(kept.filled())
}
