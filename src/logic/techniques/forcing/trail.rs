//! Follows a supposition, and remembers the cause of everything that it forces.

use super::Power;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::cancel::Cancel;
use crate::logic::candidate_set::CandidateSet;
use crate::logic::collector::{Collector, Finder};
use crate::logic::geometry::digit_in;
use crate::logic::sheet::Sheet;
use crate::logic::techniques::{fish, hidden_subset, locked, naked_subset};
use crate::logic::{Rating, Step};

const PATTERNS: [Finder; 5] = [
    locked::find_pointing,
    locked::find_claiming,
    naked_subset::find::<2>,
    hidden_subset::find::<2>,
    fish::find::<2>,
];

/// Candidates of which one must be true. A dead end is a choice that has none left.
#[derive(Clone, Copy, Debug)]
pub enum Choice {
    InCell(Cell),
    InHouse(House, Digit),
}

impl Choice {
    pub fn candidates(self, sheet: &Sheet) -> Vec<Candidate> {
        match self {
            Self::InCell(cell) => sheet.among(DigitSet::ALL, CellSet::only(cell)),
            Self::InHouse(house, digit) => sheet.of(digit, house.cells()),
        }
    }
}

/// Why a candidate is true or false.
#[derive(Clone, Copy, Debug)]
pub enum Cause {
    Supposed,
    /// True, as the last of this choice.
    Last(Choice),
    /// False, because of the fact at this index.
    Rival(usize),
    /// False, because of the pattern at this index.
    Pattern(usize),
}

#[derive(Clone, Copy, Debug)]
pub struct Fact {
    pub candidate: Candidate,
    pub cause: Cause,
}

impl Fact {
    pub fn is_true(&self) -> bool {
        matches!(self.cause, Cause::Supposed | Cause::Last(_))
    }
}

pub struct Trail<'a> {
    sheet: &'a Sheet,
    power: Power,
    /// The sheet less what has been found false.
    left: Sheet,
    found_true: CandidateSet,
    /// In the order found, which is breadth first.
    pub facts: Vec<Fact>,
    pub patterns: Vec<Step>,
    /// For each candidate found false, by cell and digit, the index of that fact.
    falsehoods: [[u16; 9]; 81],
}

impl<'a> Trail<'a> {
    pub fn new(sheet: &'a Sheet, power: Power) -> Self {
        Self {
            sheet,
            power,
            left: sheet.clone(),
            found_true: CandidateSet::default(),
            facts: Vec::new(),
            patterns: Vec::new(),
            falsehoods: [[0; 9]; 81],
        }
    }

    /// Starts afresh from `supposed`, and fails at the first dead end.
    pub fn follow(&mut self, supposed: Candidate) -> Result<(), Choice> {
        self.left = self.sheet.clone();
        self.found_true = CandidateSet::default();
        self.facts.clear();
        self.patterns.clear();
        self.affirm(supposed, Cause::Supposed);
        let mut next = 0;
        while next < self.facts.len() {
            if self.facts[next].is_true() {
                self.deny_rivals(next)?;
            }
            next += 1;
            if next == self.facts.len() && self.power == Power::Patterns {
                self.use_patterns()?;
            }
        }
        Ok(())
    }

    pub fn truths(&self) -> impl Iterator<Item = Candidate> {
        self.facts.iter().filter(|fact| fact.is_true()).map(|fact| fact.candidate)
    }

    fn affirm(&mut self, candidate: Candidate, cause: Cause) {
        if !self.found_true.contains(candidate) {
            self.found_true.insert(candidate);
            self.facts.push(Fact { candidate, cause });
        }
    }

    fn deny_rivals(&mut self, index: usize) -> Result<(), Choice> {
        let truth @ Candidate { cell, digit } = self.facts[index].candidate;
        if self.power != Power::OneDigit {
            self.left.rest_of_cell(truth).try_for_each(|rival| self.deny(rival, Cause::Rival(index)))?;
        }
        digit_in(digit, self.left.places(digit) & cell.peers())
            .try_for_each(|rival| self.deny(rival, Cause::Rival(index)))
    }

    fn deny(&mut self, candidate: Candidate, cause: Cause) -> Result<(), Choice> {
        let Candidate { cell, digit } = candidate;
        self.falsehoods[cell.index()][digit.index()] = self.facts.len() as u16;
        self.facts.push(Fact { candidate, cause });
        self.left.eliminate(candidate);
        if self.power != Power::OneDigit {
            let last = self.linking().other_in_cell(candidate);
            self.settle(Choice::InCell(cell), self.left.at(cell).is_empty(), last)?;
        }
        for house in cell.houses() {
            let last = self.linking().other_in_house(candidate, house);
            self.settle(Choice::InHouse(house, digit), self.left.places_in(digit, house).is_empty(), last)?;
        }
        Ok(())
    }

    /// The sheet on which strong links are looked for.
    fn linking(&self) -> &Sheet {
        if self.power == Power::Static { self.sheet } else { &self.left }
    }

    fn settle(&mut self, choice: Choice, is_empty: bool, last: Option<Candidate>) -> Result<(), Choice> {
        if is_empty {
            return Err(choice);
        }
        if let Some(last) = last {
            self.affirm(last, Cause::Last(choice));
        }
        Ok(())
    }

    /// Takes every step of the simplest pattern that has any.
    fn use_patterns(&mut self) -> Result<(), Choice> {
        // These are quick, and the caller polls between suppositions.
        let never = Cancel::default();
        let mut collector = Collector::all(&self.left, &never);
        for finder in PATTERNS {
            if collector.is_empty() {
                collector.run(Rating::default(), finder);
            }
        }
        for step in collector.into_steps() {
            let (victims, cause) = (step.eliminate.clone(), Cause::Pattern(self.patterns.len()));
            self.patterns.push(step);
            for victim in victims {
                if self.left.has(victim) {
                    self.deny(victim, cause)?;
                }
            }
        }
        Ok(())
    }

    /// The indices of the facts that made `candidates` false.
    fn falsehoods(&self, candidates: impl IntoIterator<Item = Candidate>) -> Vec<usize> {
        let index = |Candidate { cell, digit }| self.falsehoods[cell.index()][digit.index()].into();
        candidates.into_iter().map(index).collect()
    }

    /// The facts that leave a dead end empty, earliest first.
    pub fn closing(&self, dead_end: Choice) -> Vec<usize> {
        let mut closing = self.falsehoods(dead_end.candidates(self.sheet));
        closing.sort_unstable();
        closing
    }

    /// The facts that fact `index` follows from directly.
    pub fn parents(&self, index: usize) -> Vec<usize> {
        let Fact { candidate, cause } = self.facts[index];
        match cause {
            Cause::Supposed => Vec::new(),
            Cause::Rival(parent) => vec![parent],
            Cause::Last(choice) => {
                self.falsehoods(choice.candidates(self.sheet).into_iter().filter(|&other| other != candidate))
            }
            Cause::Pattern(pattern) => {
                self.falsehoods(self.patterns[pattern].evidence.pattern.premises(self.sheet))
            }
        }
    }

    /// `facts` and all that they rest on, earliest first.
    pub fn ancestry(&self, facts: &[usize]) -> Vec<usize> {
        let mut is_needed = vec![false; self.facts.len()];
        facts.iter().for_each(|&index| is_needed[index] = true);
        for index in (0..self.facts.len()).rev() {
            if is_needed[index] {
                self.parents(index).into_iter().for_each(|parent| is_needed[parent] = true);
            }
        }
        (0..self.facts.len()).filter(|&index| is_needed[index]).collect()
    }

    /// The length as SukakuExplainer counts it: the facts of each branch, less the two ends.
    pub fn length(&self, dead_end: Choice) -> usize {
        let closing = self.closing(dead_end);
        let facts = if self.power == Power::Static {
            closing.chunks(1).map(|branch| self.ancestry(branch).len()).sum()
        } else {
            // One branch makes the last candidate true, and the other makes it false.
            let (others, last) = closing.split_at(closing.len() - 1);
            self.ancestry(others).len() + 1 + self.ancestry(last).len()
        };
        facts.saturating_sub(2)
    }
}
