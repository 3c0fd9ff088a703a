//! The questions that logic puts to the engine.

use super::geometry::{digit_in, houses};
use super::sheet::Sheet;
use crate::board::{Candidate, CellSet, DigitSet, Grid, Verdict};
use crate::cancel::{Cancel, Cancelled};
use crate::engine;

pub fn verdict(digits: &Grid) -> Verdict {
    engine::solve(digits)
}

/// A solution that keeps the sheet's digits and uses only its candidates.
pub fn solution_within(sheet: &Sheet, cancel: &Cancel) -> Result<Option<Grid>, Cancelled> {
    let mut found = None;
    engine::for_each_solution(sheet.digits(), 1, cancel, &mut |solution| found = Some(*solution))?;
    let is_allowed = |placed: Candidate| sheet.has(placed) || sheet.digits().get(placed.cell).is_some();
    if found.is_none_or(|solution| solution.digits().all(is_allowed)) {
        return Ok(found);
    }
    // The engine knows nothing of pencil marks, so branch on them here until it agrees.
    for candidate in tightest_choice(sheet) {
        cancel.check()?;
        if let Some(solution) = solution_with(sheet, candidate, cancel)? {
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

/// A solution within the sheet that has `candidate`.
pub fn solution_with(
    sheet: &Sheet,
    candidate: Candidate,
    cancel: &Cancel,
) -> Result<Option<Grid>, Cancelled> {
    let mut supposed = sheet.clone();
    supposed.place(candidate);
    solution_within(&supposed, cancel)
}

/// The fewest candidates of which one must be true: those of a cell, or of a digit in a house.
fn tightest_choice(sheet: &Sheet) -> Vec<Candidate> {
    let digits = sheet.digits();
    let in_cells = digits.blanks().iter().map(|cell| sheet.among(DigitSet::ALL, CellSet::only(cell)));
    let in_houses = houses().flat_map(|house| {
        let placed: DigitSet = house.cells().iter().filter_map(|cell| digits.get(cell)).collect();
        (DigitSet::ALL - placed)
            .iter()
            .map(move |digit| digit_in(digit, sheet.places_in(digit, house)).collect())
    });
    in_cells.chain(in_houses).min_by_key(Vec::len).unwrap_or_default()
}
