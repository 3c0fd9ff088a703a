//! Whether a puzzle is one to practise a technique on.

use super::ladder;
use crate::board::{Position, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::scale::{Rating, Technique};
use crate::logic::sheet::Sheet;

/// Where a puzzle first needs a technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Need {
    /// The hint from here is that technique.
    pub position: Position,
    /// Whether no step of the puzzle is harder.
    pub is_hardest: bool,
}

/// None unless `puzzle`, which must have exactly one solution, needs `technique` and is of that technique's grade.
pub fn need_for(technique: Technique, puzzle: &Puzzle, cancel: &Cancel) -> Result<Option<Need>, Cancelled> {
    let mut position = Position::new(puzzle.clone());
    let mut sheet = Sheet::new(&position, true);
    let (mut first, mut its_rating, mut hardest) = (None, Rating::default(), Rating::default());
    while !sheet.digits().is_full() {
        let Some(step) = ladder::simplest(&sheet, technique.grade().ceiling(), cancel)? else {
            return Ok(None);
        };
        hardest = hardest.max(step.rating);
        // A hint would offer a naked single before a direct technique.
        if step.technique == technique
            && ladder::single(&sheet, cancel)?.is_none_or(|single| single.technique == technique)
        {
            its_rating = its_rating.max(step.rating);
            first.get_or_insert(position.clone());
        }
        step.apply_to_sheet(&mut sheet);
        if first.is_none() {
            step.apply(&mut position);
        }
    }
    let is_of_its_grade = hardest.grade() == technique.grade();
    Ok(first.filter(|_| is_of_its_grade).map(|position| Need { position, is_hardest: its_rating == hardest }))
}
