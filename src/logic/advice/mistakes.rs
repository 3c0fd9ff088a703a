//! Finds where the player has gone wrong.

use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid, Position};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use crate::english::counted;
use std::fmt;

/// Past this many long searches, marks that are not quickly shown to fit are left out. Only marks that were
/// made to be slow need more, and any solution shows true mistakes, if not the fewest.
const MOST_LONG_SEARCHES: usize = 2;

/// Where a position departs from a solution. It displays as a count, which gives nothing away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes {
    /// The cells with a wrong entry.
    pub wrong: CellSet,
    /// The right digits of the cells whose complete marks leave them out. Notes are never a mistake.
    pub missing_marks: Vec<Candidate>,
}

impl Mistakes {
    /// Where they are, of either kind.
    pub fn cells(&self) -> CellSet {
        self.wrong | self.missing_marks.iter().map(|mark| mark.cell).collect()
    }

    /// Whether all is well.
    pub fn is_empty(&self) -> bool {
        self.wrong.is_empty() && self.missing_marks.is_empty()
    }
}

/// Compares the entries and complete marks with `solution`.
pub(crate) fn mistakes(position: &Position, solution: &Grid) -> Mistakes {
    let is_wrong = |entry: &Candidate| solution.get(entry.cell) != Some(entry.digit);
    let marked = completely_marked(position);
    let is_missing = |right: &Candidate| {
        marked.contains(right.cell) && !position.marks[right.cell.index()].contains(right.digit)
    };
    Mistakes {
        wrong: position.entries.digits().filter(is_wrong).map(|entry| entry.cell).collect(),
        missing_marks: solution.digits().filter(is_missing).collect(),
    }
}

/// The blanks whose marks claim to be all that they can hold.
fn completely_marked(position: &Position) -> CellSet {
    let has_marks = |cell: &Cell| position.marks_are_complete && !position.marks[cell.index()].is_empty();
    position.digits().blanks().iter().filter(has_marks).collect()
}

/// Of a puzzle's several solutions, one that agrees with the player if any does. Otherwise, one
/// that keeps each entry, and then each cell's marks, as long as they fit with those kept before.
pub(crate) fn nearest_solution(
    position: &Position,
    any: Grid,
    solver: &Solver,
    cancel: &Cancel,
) -> Result<Grid, Cancelled> {
    if let Some(solution) = solver.tally_within(&position.digits(), &position.candidates(), 1, cancel)?.first
    {
        return Ok(solution);
    }
    let entries = position.entries.digits().map(|entry| (entry.cell, DigitSet::only(entry.digit)));
    let marks = completely_marked(position).iter().map(|cell| (cell, position.marks[cell.index()]));
    let (mut kept, mut nearest) =
        (Position { marks_are_complete: true, ..Position::new(position.puzzle()) }, any);
    let mut long_searches = 0..MOST_LONG_SEARCHES;
    for (cell, allowed) in entries.chain(marks) {
        let mut narrower = kept.clone();
        narrower.marks[cell.index()] = allowed;
        cancel.check()?;
        let candidates = narrower.candidates();
        let quickly = || solver.quick_tally_within(&position.clues, &candidates, 1).map(|tally| tally.first);
        let still_fits = nearest.get(cell).is_some_and(|digit| allowed.contains(digit));
        let solution = match if still_fits { Some(Some(nearest)) } else { quickly() } {
            None if long_searches.next().is_some() => {
                solver.tally_within(&position.clues, &candidates, 1, cancel)?.first
            }
            known => known.flatten(),
        };
        if let Some(solution) = solution {
            (kept, nearest) = (narrower, solution);
        }
    }
    Ok(nearest)
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wrong = counted(self.wrong.len() as u64, "of your digits is wrong", "of your digits are wrong");
        let cells = counted(self.missing_marks.len() as u64, "cell", "cells");
        let missing = format!("right digit is missing from the pencil marks of {cells}");
        match (self.wrong.is_empty(), self.missing_marks.is_empty()) {
            (true, true) => write!(f, "There are no mistakes."),
            (false, true) => write!(f, "{wrong}."),
            (true, false) => write!(f, "The {missing}."),
            (false, false) => write!(f, "{wrong}, and the {missing}."),
        }
    }
}
