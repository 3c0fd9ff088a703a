//! One deduction, and the ways to show it.

use super::sheet::Sheet;
use super::{Drawing, Nudge, Rating, Technique, phrases};
use crate::board::{Candidate, Candidates, CellSet, DigitSet, Position};
use std::fmt::Debug;
use std::sync::Arc;

/// Digits to place or candidates to eliminate, with the reason.
#[derive(Clone, Debug)]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The digits it proves right.
    pub place: Vec<Candidate>,
    /// The candidates it proves wrong.
    pub eliminate: Vec<Candidate>,
    /// How hard it is.
    pub rating: Rating,
    pub(super) evidence: Arc<Evidence<dyn Pattern>>,
}

/// A pattern and the sheet that it was seen on.
#[derive(Debug)]
pub(super) struct Evidence<P: ?Sized> {
    pub sheet: Sheet,
    pub pattern: P,
}

/// What a technique saw.
pub(super) trait Pattern: Debug + Send + Sync {
    /// The second is the nearer.
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2];

    /// The argument, short of saying what to place or remove. It draws what it speaks of.
    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String;

    /// What it is, for someone who does not know the technique's name.
    fn in_plain_words(&self) -> Option<String> {
        None
    }

    /// The digits and the cells whose candidates have to be in view.
    fn needs_marks(&self) -> (DigitSet, CellSet) {
        (DigitSet::ALL, CellSet::ALL)
    }

    /// The candidates on `earlier` that had to go for the pattern to appear. Only the patterns
    /// that a forcing chain may use on its way need to say.
    fn premises(&self, _earlier: &Sheet) -> Vec<Candidate> {
        Vec::new()
    }
}

/// For a pattern that is argued from the digits on the board alone.
pub(super) const NO_MARKS: (DigitSet, CellSet) = (DigitSet::EMPTY, CellSet::EMPTY);

impl Step {
    /// The technique's name. Nobody calls the last cell of a house a hidden single.
    pub fn name(&self) -> &'static str {
        if self.is_last_cell() { "Last cell" } else { self.technique.name() }
    }

    /// A heading that needs no knowledge of the techniques, as far as there is one.
    pub fn title(&self) -> String {
        self.evidence.pattern.in_plain_words().unwrap_or_else(|| self.name().to_owned())
    }

    /// What the technique is called and how it works in general, if that is worth telling.
    pub fn lesson(&self) -> Option<String> {
        let about = self.technique.about();
        (!self.is_last_cell()).then(|| match self.evidence.pattern.in_plain_words() {
            Some(_) => format!("Known as “{}”. {about}", self.name().to_lowercase()),
            None => about.to_owned(),
        })
    }

    fn is_last_cell(&self) -> bool {
        self.rating == Technique::HiddenSingle.rating()
    }

    pub fn nudges(&self) -> [Nudge; 2] {
        self.evidence.pattern.nudges(&self.evidence.sheet)
    }

    /// The reasoning and what follows from it. A chain takes a short line for each inference.
    pub fn text(&self) -> String {
        let reasoning = self.evidence.pattern.argue(&self.evidence.sheet, &mut Drawing::default());
        let gap = if reasoning.contains('\n') { '\n' } else { ' ' };
        format!("{reasoning}{gap}{}", phrases::conclusion(&self.place, &self.eliminate))
    }

    /// The reasoning as marks on the board.
    pub fn drawing(&self) -> Drawing {
        let mut drawing = Drawing::default();
        self.evidence.pattern.argue(&self.evidence.sheet, &mut drawing);
        drawing
    }

    /// Writes over `marks` the candidates without which the step cannot be seen.
    pub fn write_needed_marks(&self, marks: &mut Candidates) {
        let (digits, cells) = self.evidence.pattern.needs_marks();
        for cell in cells.iter() {
            let marks = &mut marks[cell.index()];
            *marks = (*marks - digits) | (self.evidence.sheet.at(cell) & digits);
        }
    }

    /// Takes the step. To eliminate, it first writes out every cell's candidates as marks.
    pub fn apply(&self, position: &mut Position) {
        if !self.eliminate.is_empty() {
            position.marks = position.candidates();
        }
        for &Candidate { cell, digit } in &self.eliminate {
            position.marks[cell.index()].remove(digit);
        }
        for &Candidate { cell, digit } in &self.place {
            position.entries.set(cell, Some(digit));
            position.marks[cell.index()] = DigitSet::EMPTY;
            for peer in cell.peers().iter() {
                position.marks[peer.index()].remove(digit);
            }
        }
    }

    pub(super) fn apply_to_sheet(&self, sheet: &mut Sheet) {
        self.eliminate.iter().for_each(|&candidate| sheet.eliminate(candidate));
        self.place.iter().for_each(|&candidate| sheet.place(candidate));
    }
}

/// Steps are equal when they reach the same result by the same technique.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        (self.technique, &self.place, &self.eliminate) == (other.technique, &other.place, &other.eliminate)
    }
}

impl Eq for Step {}
