//! Candidates of which one must be true, and of which at most one can be.

use crate::board::{Candidate, Cell, CellSet, Digit, House};

/// A dead end is a choice that has no candidate left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    InCell(Cell),
    InHouse(House, Digit),
}

impl Choice {
    pub(crate) const COUNT: usize = 81 + 27 * 9;

    /// Its cell's, its row's, its column's and its box's.
    pub(crate) fn all_with(Candidate { cell, digit }: Candidate) -> [Self; 4] {
        let [row, column, block] = cell.houses().map(|house| Self::InHouse(house, digit));
        [Self::InCell(cell), row, column, block]
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::InCell(cell) => cell.place(),
            Self::InHouse(house, digit) => 81 + house.place() * 9 + digit.index(),
        }
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        match index.checked_sub(81) {
            None => Self::InCell(Cell::from_place(index)),
            Some(rest) => Self::InHouse(House::from_place(rest / 9), Digit::from_index(rest % 9)),
        }
    }

    pub fn cells(self) -> CellSet {
        match self {
            Self::InCell(cell) => CellSet::only(cell),
            Self::InHouse(house, _) => house.cells(),
        }
    }
}

/// Whether the two cannot both be true.
pub fn are_rivals(one: Candidate, other: Candidate) -> bool {
    if one.digit == other.digit { one.cell.peers().contains(other.cell) } else { one.cell == other.cell }
}
