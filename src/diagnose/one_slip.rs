//! The single slips whose repair leaves exactly one solution.

use super::budget::Budget;
use super::repair::Repair;
use super::slip::{Slip, Typed};
use super::{likelihood, printed, wording};
use crate::board::{CellSet, Grid, Puzzle};
use crate::cancel::Cancelled;
use std::collections::HashMap;

pub fn repairs(typed: &Typed, budget: &mut Budget) -> Result<Vec<Repair>, Cancelled> {
    let Typed { rules, clues, overflow } = typed;
    let outlines = counted(Slip::outlines(clues, overflow.first().copied()), typed, budget)?;
    // No digit in its gap gives a solution to an outline that has none.
    let solvable = outlines.iter().filter(|(_, count)| *count != Some(0));
    let filled = solvable.flat_map(|(outline, _)| outline.filled_in(rules, &outline.undone(clues)));
    let filled = counted(filled.collect(), typed, budget)?;

    let mut chance_of_print = HashMap::new();
    let mut repairs = Vec::new();
    for (slip, _) in outlines.into_iter().chain(filled).filter(|(_, count)| *count == Some(1)) {
        budget.cancel.check()?;
        let puzzle = Puzzle::new(rules, slip.undone(clues));
        let of_print = *chance_of_print.entry(puzzle.clues).or_insert_with(|| printed::chance(&puzzle));
        repairs.push(Repair {
            text: wording::question(slip, rules, clues),
            to_check: CellSet::only(slip.cell()),
            resume: None,
            weight: likelihood::of(slip, &puzzle, typed) * of_print,
            puzzle,
        });
    }
    Ok(repairs)
}

/// Those of `slips` whose undoing leaves no conflict, each with its number of solutions, up to 2.
fn counted(
    slips: Vec<Slip>,
    typed: &Typed,
    budget: &mut Budget,
) -> Result<Vec<(Slip, Option<u64>)>, Cancelled> {
    let Typed { rules, clues, .. } = typed;
    let undone = slips.into_iter().map(|slip| (slip, slip.undone(clues)));
    let undone = Vec::from_iter(undone.filter(|(_, board)| !rules.has_conflict(board)));
    // In a run of blanks many slips give the same board, and a sparse one can be slow to refute.
    let mut boards = Vec::from_iter(undone.iter().map(|(_, board)| board));
    boards.sort_unstable_by_key(|&board| board.values());
    boards.dedup();
    let counts = budget.counts(&Vec::from_iter(boards.iter().map(|&&board| Puzzle::new(rules, board))))?;
    let count = |board: &Grid| counts[boards.partition_point(|other| other.values() < board.values())];
    Ok(undone.iter().map(|(slip, board)| (*slip, count(board))).collect())
}
