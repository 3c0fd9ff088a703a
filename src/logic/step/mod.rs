//! One deduction, and the ways to show it.

mod drawing;
pub mod eureka;
pub mod inference;
mod nudge;
pub mod phrases;

pub use drawing::{Drawing, Link};
pub use inference::{Basis, Inference};
pub use nudge::Nudge;

use crate::board::{Candidate, Candidates, CellSet, DigitSet, Position, Rules};
use crate::logic::scale::{Rated, Rating, Technique};
use crate::logic::sheet::Sheet;
use std::fmt::Debug;
use std::sync::{Arc, OnceLock};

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
    evidence: Arc<Evidence<dyn Pattern>>,
}

/// A pattern and the sheet that it was seen on.
#[derive(Debug)]
struct Evidence<P: ?Sized> {
    sheet: Sheet,
    /// Made when first asked for, since a rating needs none.
    inferences: OnceLock<Vec<Inference>>,
    pattern: P,
}

/// What a technique saw. It has an argument, or else inferences.
pub(crate) trait Pattern: Debug + Send + Sync {
    /// The second is the nearer.
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2];

    /// The argument, short of saying what to place or remove. It draws what it speaks of.
    fn argue(&self, _sheet: &Sheet, _drawing: &mut Drawing) -> String {
        String::new()
    }

    /// A chain's inferences, short of the same.
    fn inferences(&self, _sheet: &Sheet) -> Vec<Inference> {
        Vec::new()
    }

    /// What it is, for someone who does not know the technique's name.
    fn in_plain_words(&self) -> Option<String> {
        None
    }

    /// The digits and the cells whose candidates have to be in view.
    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        (sheet.all_digits(), sheet.all_cells)
    }
}

/// For a pattern that is argued from the digits on the board alone.
pub(crate) const NO_MARKS: (DigitSet, CellSet) = (DigitSet::EMPTY, CellSet::EMPTY);

impl Step {
    pub(crate) fn new(
        Rated(technique, rating): Rated,
        place: Vec<Candidate>,
        mut eliminate: Vec<Candidate>,
        sheet: &Sheet,
        pattern: impl Pattern + 'static,
    ) -> Self {
        eliminate.sort_unstable();
        eliminate.dedup();
        let evidence = Arc::new(Evidence { sheet: sheet.clone(), inferences: OnceLock::new(), pattern });
        Self { technique, place, eliminate, rating, evidence }
    }

    pub fn rules(&self) -> &Rules {
        &self.evidence.sheet
    }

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
        let block = if self.rules().kind().jigsaw { "region" } else { "box" };
        let about = self.technique.about().replace("box", block);
        (!self.is_last_cell()).then(|| match self.evidence.pattern.in_plain_words() {
            Some(_) => format!("Known as “{}”. {about}", self.name().to_lowercase()),
            None => about,
        })
    }

    fn is_last_cell(&self) -> bool {
        self.technique == Technique::HiddenSingle && self.rating == self.technique.rating()
    }

    pub fn nudges(&self) -> [Nudge; 2] {
        self.evidence.pattern.nudges(&self.evidence.sheet)
    }

    /// A chain's inferences and its conclusion. A step that is no chain has none.
    pub fn inferences(&self) -> &[Inference] {
        self.evidence.inferences.get_or_init(|| {
            let mut inferences = self.evidence.pattern.inferences(&self.evidence.sheet);
            if !inferences.is_empty() {
                inferences.push(Inference::new(
                    Basis::Conclusion,
                    self.place.clone(),
                    self.eliminate.clone(),
                ));
            }
            inferences
        })
    }

    /// The reasoning and what follows from it, in short paragraphs.
    pub fn text(&self) -> String {
        let sheet = &self.evidence.sheet;
        let mut text = self.evidence.pattern.argue(sheet, &mut Drawing::under(sheet));
        if self.inferences().is_empty() {
            return format!("{text}\n{}", sheet.conclusion(&self.place, &self.eliminate));
        }
        inference::write_out(self.inferences(), 0, sheet, &mut text);
        text.trim_end().to_owned()
    }

    /// One of its inferences, as a sentence or two.
    pub fn text_of(&self, inference: &Inference) -> String {
        inference.text(&self.evidence.sheet)
    }

    /// What it does, in short: "r1c2=5", or "r1c2-5 r1c3-5".
    pub fn result(&self) -> String {
        let write =
            |sign| move |one: &Candidate| format!("{}{sign}{}", one.cell, self.rules().spell(one.digit));
        Vec::from_iter(self.place.iter().map(write('=')).chain(self.eliminate.iter().map(write('-'))))
            .join(" ")
    }

    /// An alternating chain in the forums' notation.
    pub fn eureka(&self) -> Option<String> {
        eureka::of(self.inferences(), self.rules())
    }

    /// The reasoning as marks on the board. A chain is drawn link by link instead.
    pub fn drawing(&self) -> Drawing {
        let mut drawing = Drawing::under(self.rules());
        self.evidence.pattern.argue(&self.evidence.sheet, &mut drawing);
        drawing
    }

    /// Writes over `marks` the candidates without which the step cannot be seen.
    pub fn write_needed_marks(&self, marks: &mut Candidates) {
        let (digits, cells) = self.evidence.pattern.needs_marks(&self.evidence.sheet);
        for cell in cells.iter() {
            let marks = &mut marks[cell.index()];
            *marks = (*marks - digits) | (self.evidence.sheet.at(cell) & digits);
        }
    }

    /// What taking the step removes from the candidates of `position`. Where that has notes, which cannot be
    /// built on, it includes the results of the steps that were skipped on the way here.
    pub fn removals_from(&self, position: &Position) -> Vec<Candidate> {
        let mut removals = self.eliminate.clone();
        if !removals.is_empty() && !position.marks_are_complete {
            let (sheet, candidates) = (&self.evidence.sheet, position.candidates());
            for cell in sheet.open().iter() {
                let skipped = candidates[cell.index()] - sheet.at(cell);
                removals.extend(skipped.iter().map(|digit| Candidate::new(cell, digit)));
            }
        }
        removals
    }

    /// Takes the step. An elimination leaves complete marks.
    pub fn apply(&self, position: &mut Position) {
        self.removals_from(position).into_iter().for_each(|gone| position.rule_out(gone));
        position.entries = position.entries.with_all(&self.place);
    }

    /// Whether both place and remove the same, by whatever technique.
    pub fn has_result_of(&self, other: &Self) -> bool {
        (&self.place, &self.eliminate) == (&other.place, &other.eliminate)
    }

    pub(crate) fn apply_to_sheet(&self, sheet: &mut Sheet) {
        self.eliminate.iter().for_each(|&candidate| sheet.eliminate(candidate));
        self.place.iter().for_each(|&candidate| sheet.place(candidate));
    }
}

/// Steps are equal when they reach the same result by the same technique.
impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.technique == other.technique && self.has_result_of(other)
    }
}

impl Eq for Step {}
