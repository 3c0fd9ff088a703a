//! The cells of a board and their digits.

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Size, Symbols};
use std::fmt;

/// A board of any size, each cell blank or holding a digit. It knows no rules, and may break them.
///
/// It displays as a character a cell in reading order: `1` to `9`, `A` to `G`, and `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// By place, with 0 for a blank and beyond the last cell.
    values: [u8; Cell::CAPACITY],
}

/// A set of digits for each cell, by `Cell::index`.
pub type Candidates = [DigitSet; Cell::CAPACITY];

pub const NO_CANDIDATES: Candidates = [DigitSet::EMPTY; Cell::CAPACITY];

impl Grid {
    pub const fn empty(size: Size) -> Self {
        Self { size, values: [0; Cell::CAPACITY] }
    }

    /// There must be a value for each cell: a digit of `size`, or 0 for a blank.
    pub fn from_values(size: Size, values: &[u8]) -> Self {
        debug_assert!(values.iter().all(|&value| usize::from(value) <= size.side()));
        let mut grid = Self::empty(size);
        grid.values_mut().copy_from_slice(values);
        grid
    }

    /// Reads what `Display` writes, in either case, and `0` for a blank too. The length gives the size.
    pub fn from_line(line: &str) -> Option<Self> {
        let mut grid = Self::empty(Size::of_area(line.len())?);
        let size = grid.size;
        for (value, character) in grid.values_mut().iter_mut().zip(line.chars()) {
            *value = if character == '.' { 0 } else { character.to_digit(size.side() as u32 + 1)? as u8 };
        }
        Some(grid)
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The cells in reading order, with 0 for a blank.
    pub fn values(&self) -> &[u8] {
        &self.values[..self.size.area()]
    }

    pub(super) fn values_mut(&mut self) -> &mut [u8] {
        &mut self.values[..self.size.area()]
    }

    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[self.size.place(cell)])
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.values[self.size.place(cell)] = digit.map_or(0, Digit::get);
    }

    /// A copy with one cell changed.
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// A copy with each of `placements` written in.
    pub fn with_all<'a>(mut self, placements: impl IntoIterator<Item = &'a Candidate>) -> Self {
        placements.into_iter().for_each(|placed| self.set(placed.cell, Some(placed.digit)));
        self
    }

    /// A copy with `cells` emptied.
    pub fn without(mut self, cells: CellSet) -> Self {
        cells.iter().for_each(|cell| self.set(cell, None));
        self
    }

    /// A copy whose blanks are filled from `other`.
    pub fn over(&self, other: &Self) -> Self {
        debug_assert_eq!(self.size, other.size);
        let (own, theirs) = (&self.values, &other.values);
        Self {
            size: self.size,
            values: std::array::from_fn(|i| if own[i] == 0 { theirs[i] } else { own[i] }),
        }
    }

    /// The filled cells and their digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let grid = *self;
        self.filled().iter().filter_map(move |cell| Some(Candidate::new(cell, grid.get(cell)?)))
    }

    pub fn filled(&self) -> CellSet {
        self.cells_where(|value| value != 0)
    }

    pub fn blanks(&self) -> CellSet {
        self.cells_where(|value| value == 0)
    }

    pub fn cells_of(&self, digit: Digit) -> CellSet {
        self.cells_where(|value| value == digit.get())
    }

    #[inline]
    fn cells_where(&self, holds: impl Fn(u8) -> bool) -> CellSet {
        let columns =
            |row: &[u8]| row.iter().rev().fold(0, |bits, &value| bits << 1 | u16::from(holds(value)));
        CellSet::from_rows(self.values().chunks_exact(self.size.side()).map(columns))
    }

    pub fn is_empty(&self) -> bool {
        self.values == [0; Cell::CAPACITY]
    }

    pub fn is_full(&self) -> bool {
        !self.values().contains(&0)
    }

    /// Whether `other` has most of these digits, as the same puzzle with some corrections does.
    pub fn resembles(&self, other: &Self) -> bool {
        self.size == other.size && 2 * (self.filled() - self.differences(other)).len() > self.filled().len()
    }

    /// The cells in which `other` holds something else.
    pub fn differences(&self, other: &Self) -> CellSet {
        self.size.cell_set().iter().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// A character a cell, with `.` for a blank.
    pub fn spelt(&self, symbols: Symbols) -> String {
        if !matches!(symbols, Symbols::Own(_)) {
            // Bytes are several times as quick as characters, and every answer to a list comes this way.
            let line = self.values().iter().map(|&value| b".123456789ABCDEFG"[usize::from(value)]).collect();
            return String::from_utf8(line).unwrap_or_default();
        }
        let character = |&value: &u8| Digit::new(value).map_or('.', |digit| symbols.character(digit));
        self.values().iter().map(character).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelt(Symbols::Standard))
    }
}
