//! How cells and houses lie to each other.

use super::Sheet;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// A line is a row, a column or a diagonal. The other houses are blocks.
pub const fn is_line(house: House) -> bool {
    matches!(house, House::Row(_) | House::Column(_) | House::Diagonal(_))
}

/// Whether both are rows, or both boxes, and so on.
pub fn are_alike(one: House, other: House) -> bool {
    std::mem::discriminant(&one) == std::mem::discriminant(&other)
}

impl Sheet {
    pub fn block_houses(&self) -> impl Iterator<Item = House> + Clone {
        self.houses().filter(|&house| !is_line(house))
    }

    pub fn lines(&self) -> impl Iterator<Item = House> + Clone {
        self.houses().filter(|&house| is_line(house))
    }

    /// Every house, blocks first, since people see a pattern in a block most easily.
    pub fn blocks_and_lines(&self) -> impl Iterator<Item = House> + Clone {
        self.block_houses().chain(self.lines())
    }

    /// The cell's box or region or, while a jigsaw lacks that, its row.
    pub fn home_of(&self, cell: Cell) -> House {
        self.block_of(cell).unwrap_or(House::Row(cell.row() as u8))
    }

    /// The house's cells whose places in it, in reading order, are the bits of `places`.
    pub fn cells_at(&self, house: House, places: u16) -> CellSet {
        bits(places).map(|place| self.list_of(house)[place]).collect()
    }

    /// The cells that are peers of every one of `cells`.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.all_cells, |peers, cell| peers & self.peers(cell))
    }

    pub fn area(&self, houses: impl IntoIterator<Item = House>) -> CellSet {
        houses.into_iter().fold(CellSet::EMPTY, |cells, house| cells | self.cells_of(house))
    }
}

/// The numbers of the bits that are set.
pub fn bits(mask: u16) -> impl Iterator<Item = usize> + Clone {
    DigitSet::from_bits(mask).iter().map(Digit::index)
}

/// `digit` in each of `cells`.
pub fn digit_in(digit: Digit, cells: CellSet) -> impl Iterator<Item = Candidate> + Clone {
    cells.iter().map(move |cell| Candidate::new(cell, digit))
}
