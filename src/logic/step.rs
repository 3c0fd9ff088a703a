//! One deduction, and the ways to show it.

use super::sheet::Sheet;
use super::{Rating, Technique, phrases};
use crate::board::{Candidate, CellSet, DigitSet, House, Position};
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
    fn nudge(&self) -> String;

    fn focus(&self, sheet: &Sheet) -> CellSet;

    /// The argument, short of saying what to place or remove.
    fn reasoning(&self, sheet: &Sheet) -> String;

    fn drawing(&self, sheet: &Sheet) -> Drawing;

    /// The candidates on `earlier` that had to go for the pattern to appear. Only the patterns
    /// that a forcing chain may use on its way need to say.
    fn premises(&self, _earlier: &Sheet) -> Vec<Candidate> {
        Vec::new()
    }
}

/// What to mark on the board, besides what the step places and eliminates.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    /// The houses that the pattern lies in.
    pub houses: Vec<House>,
    /// The houses that it acts on or through.
    pub cover_houses: Vec<House>,
    /// The pattern's cells or, for a single, the placed digits that force it.
    pub cells: CellSet,
    /// The pattern's candidates, or those supposed true.
    pub on: Vec<Candidate>,
    /// Candidates supposed false, or those with a second part to play, such as fins.
    pub off: Vec<Candidate>,
    /// In the order of the argument.
    pub links: Vec<Link>,
}

/// One inference of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The cause.
    pub from: Candidate,
    /// The effect.
    pub to: Candidate,
    /// A strong link says "if not `from`, then `to`"; a weak one, "if `from`, then not `to`".
    pub strong: bool,
}

impl Drawing {
    /// A chain whose first candidate is supposed false, the next true, and so on in turn.
    pub(super) fn of_chain(chain: &[Candidate]) -> Self {
        let link = |(index, pair): (usize, &[Candidate])| Link {
            from: pair[0],
            to: pair[1],
            strong: index % 2 == 0,
        };
        Self {
            cells: chain.iter().map(|candidate| candidate.cell).collect(),
            off: chain.iter().copied().step_by(2).collect(),
            on: chain.iter().copied().skip(1).step_by(2).collect(),
            links: chain.windows(2).enumerate().map(link).collect(),
            ..Self::default()
        }
    }
}

impl Step {
    /// Where to look and for what. It never gives away a digit to place.
    pub fn nudge(&self) -> String {
        self.evidence.pattern.nudge()
    }

    /// The region that the nudge speaks of.
    pub fn focus(&self) -> CellSet {
        self.evidence.pattern.focus(&self.evidence.sheet)
    }

    /// The reasoning and what follows from it. A chain takes a short line for each inference.
    pub fn text(&self) -> String {
        let reasoning = self.evidence.pattern.reasoning(&self.evidence.sheet);
        let gap = if reasoning.contains('\n') { '\n' } else { ' ' };
        format!("{reasoning}{gap}{}", phrases::conclusion(&self.place, &self.eliminate))
    }

    /// The reasoning as marks on the board.
    pub fn drawing(&self) -> Drawing {
        self.evidence.pattern.drawing(&self.evidence.sheet)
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
