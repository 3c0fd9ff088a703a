//! A set of candidates, for searches that must not visit one twice.

use crate::board::{Candidate, CellSet, Digit};

#[derive(Clone, Copy, Default)]
pub struct CandidateSet([CellSet; Digit::CAPACITY]);

impl CandidateSet {
    pub fn places(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub fn contains(&self, candidate: Candidate) -> bool {
        self.places(candidate.digit).contains(candidate.cell)
    }

    pub fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit.index()].insert(candidate.cell);
    }

    /// Removes `candidate`, and tells whether it was there.
    pub fn take(&mut self, candidate: Candidate) -> bool {
        let was_there = self.contains(candidate);
        self.0[candidate.digit.index()].remove(candidate.cell);
        was_there
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}
