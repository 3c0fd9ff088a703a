//! A row typed twice or left out. Undoing that leaves a row which only the paper can supply.

use super::budget::Budget;
use super::repair::Repair;
use super::slip::Typed;
use super::{likelihood, printed};
use crate::board::{Cell, CellSet, Grid, Puzzle, Size, Stretch};
use crate::cancel::Cancelled;
use crate::engine::Solver;

struct RowSlip {
    row: usize,
    text: String,
    clues: Grid,
    /// The cells still to be typed.
    unknown: CellSet,
    /// Whether the board shows it, as it does two equal rows. It then holds even if there is another slip.
    is_evident: bool,
}

pub fn repairs(typed: &Typed, budget: &mut Budget) -> Result<Vec<Repair>, Cancelled> {
    let (size, solver, mut repairs) = (typed.rules.size(), &Solver::new(&typed.rules), Vec::new());
    // Where clues are so few, as in a killer, an empty row is no sign of a slip.
    if typed.clues.filled().len() < size.area() / 5 {
        return Ok(repairs);
    }
    for slip in (0..size.side())
        .flat_map(|row| typed_twice(typed, row).into_iter().chain(left_out(&typed.clues, row)))
    {
        let is_solvable = budget.count(solver, &slip.clues, 1)? == Some(1);
        if is_solvable || slip.is_evident {
            let is_partial = slip.unknown.is_empty() && budget.count(solver, &slip.clues, 2)? != Some(1);
            let of_pattern = printed::chance_of_pattern(size, slip.clues.filled(), slip.unknown);
            repairs.push(Repair {
                text: slip.text + if is_partial { " There seems to be another slip too." } else { "" },
                to_check: cells_of(size, slip.row),
                puzzle: Puzzle::new(&typed.rules, slip.clues),
                resume: slip.unknown.first(),
                weight: likelihood::of_row_slip(is_solvable) * of_pattern,
            });
        }
    }
    Ok(repairs)
}

/// The copy either pushed the later rows down, or took the place of the next row.
fn typed_twice(Typed { clues, overflow, .. }: &Typed, row: usize) -> Vec<RowSlip> {
    let (size, side) = (clues.size(), clues.size().side());
    let keys = |row: usize| &clues.values()[row * side..][..side];
    // Two rows with one clue each are more likely a single wrong key.
    if row == 0 || keys(row) != keys(row - 1) || (clues.filled() & cells_of(size, row)).len() < 2 {
        return Vec::new();
    }
    let (number, mut slips) = (row + 1, Vec::new());
    let (mut pulled, mut unknown) =
        (clues.pulled(Stretch::onward(Cell::new(row, 0)), side), cells_of(size, side - 1));
    for (cell, &key) in cells_of(size, side - 1).iter().zip(overflow) {
        pulled.set(cell, key);
        unknown.remove(cell);
    }
    let rest = if number < side { "; everything after it is one row late" } else { "" };
    let to_type =
        if unknown.is_empty() { String::new() } else { format!(" Row {side} is still to be typed.") };
    let text = format!("Row {row} seems to be there twice{rest}.{to_type}");
    slips.push(RowSlip { row, text, clues: pulled, unknown, is_evident: true });
    if number < side && overflow.is_empty() {
        let text =
            format!("Row {number} seems to repeat row {row} in place of its own digits. Type it again.");
        let unknown = cells_of(size, row);
        slips.push(RowSlip { row, text, clues: clues.without(unknown), unknown, is_evident: false });
    }
    slips
}

/// The row was either passed over, or never typed, so that the last one is empty.
fn left_out(clues: &Grid, row: usize) -> Option<RowSlip> {
    let (size, side) = (clues.size(), clues.size().side());
    let is_empty = |row| (clues.filled() & cells_of(size, row)).is_empty();
    let number = row + 1;
    let (text, clues) = match (is_empty(row), is_empty(side - 1)) {
        // With two empty rows at its end, the board is only half typed.
        (_, true) if is_empty(side - 2) => return None,
        (true, _) => (format!("Row {number} is empty. Was it left out?"), *clues),
        (false, true) => (
            format!("Row {number} seems to be left out; everything after it is one row early."),
            clues.pushed(Stretch::onward(Cell::new(row, 0)), side),
        ),
        (false, false) => return None,
    };
    Some(RowSlip { row, text, clues, unknown: cells_of(size, row), is_evident: false })
}

fn cells_of(size: Size, row: usize) -> CellSet {
    CellSet::block(Cell::new(row, 0), 1, size.side())
}
