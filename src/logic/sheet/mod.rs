//! All that a technique may look at: the candidates, and how they lie to each other.

mod choice;
pub mod geometry;
mod house_sums;
mod masks;
mod sum;

pub use choice::{Choice, are_rivals};
pub use masks::{Masks, size_of_mask, without_singles};
pub use sum::{Filler, Options, Source, Sum, united};

use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, Position, Rules};
use geometry::digit_in;
use house_sums::Span;
use std::sync::{Arc, OnceLock};

/// The placed digits and the candidates, which are kept both by cell and by digit. It answers for its rules too.
#[derive(Clone, Debug)]
pub struct Sheet {
    rules: Rules,
    pub all_cells: CellSet,
    /// Found when the rule of 45 first needs them, and shared with every copy.
    spans: Arc<OnceLock<Vec<Span>>>,
    digits: Grid,
    open: CellSet,
    by_cell: Candidates,
    by_digit: [CellSet; Digit::CAPACITY],
    /// The placed digits have been proved to have exactly one solution.
    pub unique: bool,
}

impl std::ops::Deref for Sheet {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        &self.rules
    }
}

impl Sheet {
    pub fn new(position: &Position, unique: bool) -> Self {
        let (by_cell, all_cells) = (position.candidates(), position.size().cell_set());
        let row_of = |row: usize| position.rules.list_of(House::Row(row as u8));
        let rows = Vec::from_iter((0..position.size().side()).map(|row| places_among(row_of(row), &by_cell)));
        let by_digit = std::array::from_fn(|digit| CellSet::from_rows(rows.iter().map(|row| row[digit])));
        Self {
            rules: position.rules.clone(),
            all_cells,
            spans: Arc::default(),
            open: position.digits().blanks(),
            digits: position.digits(),
            by_cell,
            by_digit,
            unique,
        }
    }

    pub fn all_digits(&self) -> DigitSet {
        self.size().digit_set()
    }

    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    pub fn candidates(&self) -> &Candidates {
        &self.by_cell
    }

    /// The candidates of `cell`.
    pub fn at(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    pub fn has(&self, candidate: Candidate) -> bool {
        self.at(candidate.cell).contains(candidate.digit)
    }

    /// The cells that have `digit` as a candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit.index()]
    }

    pub fn places_in(&self, digit: Digit, house: House) -> CellSet {
        self.places(digit) & self.cells_of(house)
    }

    /// The cells without a digit.
    pub fn open(&self) -> CellSet {
        self.open
    }

    /// The cells that have exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.open().iter().filter(|&cell| size_of_mask(self.at(cell).bits()) == count).collect()
    }

    /// The digits that are a candidate in any of `cells`.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.at(cell))
    }

    /// The digits that are placed in `cells`.
    pub fn written_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.digits.get(cell)).collect()
    }

    /// The candidates for any of `digits` in any of `cells`.
    pub fn among(&self, digits: DigitSet, cells: CellSet) -> Vec<Candidate> {
        digits.iter().flat_map(|digit| digit_in(digit, self.places(digit) & cells)).collect()
    }

    /// By digit, and then in reading order.
    pub fn every_candidate(&self) -> Vec<Candidate> {
        self.among(self.all_digits(), self.all_cells)
    }

    /// The candidates for `digit` in any of `cells`.
    pub fn of(&self, digit: Digit, cells: CellSet) -> Vec<Candidate> {
        digit_in(digit, self.places(digit) & cells).collect()
    }

    /// The other candidates in the cell of `candidate`.
    pub fn rest_of_cell(
        &self,
        Candidate { cell, digit }: Candidate,
    ) -> impl Iterator<Item = Candidate> + use<> {
        (self.at(cell) - DigitSet::only(digit)).iter().map(move |other| Candidate::new(cell, other))
    }

    /// The only other candidate in the same cell, if there is just one.
    pub fn other_in_cell(&self, Candidate { cell, digit }: Candidate) -> Option<Candidate> {
        (self.at(cell) - DigitSet::only(digit)).single().map(|other| Candidate::new(cell, other))
    }

    /// The only other place for the same digit in `house`, if there is just one.
    pub fn other_in_house(&self, Candidate { cell, digit }: Candidate, house: House) -> Option<Candidate> {
        (self.places_in(digit, house) - CellSet::only(cell))
            .single()
            .map(|other| Candidate::new(other, digit))
    }

    /// For each cell of `house`, its candidates.
    pub fn digits_by_place(&self, house: House) -> Masks {
        let mut masks = Masks::default();
        masks.iter_mut().zip(self.list_of(house)).for_each(|(mask, &cell)| *mask = self.at(cell).bits());
        masks
    }

    /// For each digit, its places in `house`.
    pub fn places_by_digit(&self, house: House) -> Masks {
        places_among(self.list_of(house), &self.by_cell)
    }

    /// The digits that have one place in `house`, and those that have several.
    pub fn digits_by_count(&self, house: House) -> (DigitSet, DigitSet) {
        let add = |(any, several), &cell| (any | self.at(cell), several | any & self.at(cell));
        let (any, several) = self.list_of(house).iter().fold((DigitSet::EMPTY, DigitSet::EMPTY), add);
        (any - several, several)
    }

    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()].remove(digit);
        self.by_digit[digit.index()].remove(cell);
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.digits.set(cell, Some(digit));
        self.open.remove(cell);
        for other in self.at(cell).iter() {
            self.eliminate(Candidate::new(cell, other));
        }
        let rivals = self.places(digit) & self.peers(cell);
        self.by_digit[digit.index()] -= rivals;
        rivals.iter().for_each(|rival| self.by_cell[rival.index()].remove(digit));
        // The player's automatic candidates lose these at once, too.
        if let Some(&cage) = self.cage_of(cell) {
            let useless = self.among(self.all_digits() - cage.possible_digits(&self.digits), cage.cells);
            useless.into_iter().for_each(|candidate| self.eliminate(candidate));
        }
    }
}

/// For each digit, its places among `cells`. It is written to work on all digits at once.
fn places_among(cells: &[Cell], candidates: &Candidates) -> Masks {
    let mut places = Masks::default();
    for (place, cell) in cells.iter().enumerate() {
        let digits = candidates[cell.index()].bits();
        for (digit, mask) in places.iter_mut().enumerate() {
            *mask |= if digits & 1 << digit != 0 { 1 << place } else { 0 };
        }
    }
    places
}
