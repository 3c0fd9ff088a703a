//! The step of last resort: a candidate refuted by search.

use crate::board::{Candidate, CellSet, Grid};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use crate::logic::scale::Technique;
use crate::logic::sheet::Sheet;
use crate::logic::step::{Drawing, Nudge, Pattern, Step};

#[derive(Debug)]
struct Trial(Candidate);

/// Eliminates a candidate that no solution has, from a cell with as few as possible.
pub fn find(sheet: &Sheet, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
    let mut candidates = sheet.every_candidate();
    candidates.sort_by_key(|candidate| sheet.at(candidate.cell).len());
    let (solver, mut solutions) = (Solver::new(sheet), Vec::<Grid>::new());
    for candidate in candidates {
        if solutions.iter().any(|solution| solution.get(candidate.cell) == Some(candidate.digit)) {
            continue;
        }
        let mut supposed = sheet.clone();
        supposed.place(candidate);
        match solver.tally_within(supposed.digits(), supposed.candidates(), 1, cancel)?.first {
            Some(solution) => solutions.push(solution),
            None => return Ok(Some(refutation(sheet, candidate))),
        }
    }
    Ok(None)
}

fn refutation(sheet: &Sheet, candidate: Candidate) -> Step {
    Step::new(Technique::Trial.into(), Vec::new(), vec![candidate], sheet, Trial(candidate))
}

impl Pattern for Trial {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let cell = self.0.cell;
        [
            Nudge::at_house(
                sheet,
                sheet.home_of(cell),
                "No technique here makes progress, so it takes trial and error.",
            ),
            Nudge::at(CellSet::only(cell), format!("Try each candidate of {}.", cell.in_words())),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        format!(
            "This step comes from a search, not from a pattern. With {} in {}, every way of filling the other \
             cells breaks the rules.",
            sheet.spell(self.0.digit),
            drawing.cell(self.0.cell)
        )
    }
}
