//! Candidates of which one must be true, and of which at most one can be.

use crate::board::{Candidate, Cell, CellSet, Digit, House, Rules};

/// A dead end is a choice that has no candidate left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    InCell(Cell),
    InHouse(House, Digit),
}

impl Choice {
    pub fn cells(self, rules: &Rules) -> CellSet {
        match self {
            Self::InCell(cell) => CellSet::only(cell),
            Self::InHouse(house, _) => rules.cells_of(house),
        }
    }
}

/// Whether the two cannot both be true.
pub fn are_rivals(one: Candidate, other: Candidate, rules: &Rules) -> bool {
    if one.digit == other.digit { rules.peers(one.cell).contains(other.cell) } else { one.cell == other.cell }
}
