//! How cells and houses lie to each other.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};

pub fn boxes() -> impl Iterator<Item = House> + Clone {
    (0..9).map(House::Box)
}

pub fn lines() -> impl Iterator<Item = House> + Clone {
    (0..9).map(House::Row).chain((0..9).map(House::Column))
}

/// Every house, boxes first, since people see a pattern in a box most easily.
pub fn houses() -> impl Iterator<Item = House> + Clone {
    boxes().chain(lines())
}

pub fn box_of(cell: Cell) -> House {
    cell.houses()[2]
}

/// The house's cell number `place`, from 0, in reading order.
pub fn cell_at(house: House, place: usize) -> Cell {
    match house {
        House::Row(row) => Cell::new(row.into(), place),
        House::Column(column) => Cell::new(place, column.into()),
        House::Box(block) | House::Region(block) | House::Diagonal(block) | House::Window(block) => {
            Cell::new(usize::from(block) / 3 * 3 + place / 3, usize::from(block) % 3 * 3 + place % 3)
        }
    }
}

/// The house's cells whose numbers are the bits of `places`.
pub fn cells_at(house: House, places: u16) -> CellSet {
    bits(places).map(|place| cell_at(house, place)).collect()
}

/// The numbers of the bits that are set among the low nine.
pub fn bits(mask: u16) -> impl Iterator<Item = usize> + Clone {
    DigitSet::from_bits(mask).iter().map(Digit::index)
}

/// The houses that hold all of `cells`, lines first.
pub fn houses_holding(cells: CellSet) -> impl Iterator<Item = House> {
    let houses = cells.first().into_iter().flat_map(Cell::houses);
    houses.filter(move |&house| (cells - house.cells()).is_empty())
}

/// The cells that are peers of every one of `cells`.
pub fn common_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |peers, cell| peers & cell.peers())
}

pub fn area(houses: impl IntoIterator<Item = House>) -> CellSet {
    houses.into_iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}

/// `digit` in each of `cells`.
pub fn digit_in(digit: Digit, cells: CellSet) -> impl Iterator<Item = Candidate> + Clone {
    cells.iter().map(move |cell| Candidate::new(cell, digit))
}
