//! Cells, sets of cells, and a digit in a cell.

use super::Digit;
use super::bit_set::bit_set;
use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A square of a board. Rows and columns count from 0 in code and from 1 in text. Cells sort in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// Every board lies in the top left of the largest, so that a cell knows its row and column at any size.
const STRIDE: usize = 16;

impl Cell {
    /// The length of a table that is indexed by [`Cell::index`].
    pub const CAPACITY: usize = STRIDE * STRIDE;

    /// `row` and `column` must be below 16.
    pub const fn new(row: usize, column: usize) -> Self {
        debug_assert!(row < STRIDE && column < STRIDE);
        Self((row * STRIDE + column) as u8)
    }

    /// The inverse of [`Cell::index`].
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::CAPACITY);
        Self(index as u8)
    }

    /// For tables. Below 16×16 it has gaps, unlike the place that `Size::place` gives.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub const fn column(self) -> usize {
        self.index() % STRIDE
    }

    /// Reads `r4c7`, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let line = |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&line| line < STRIDE);
        Some(Self::new(line(row)?, line(column)?))
    }

    /// "row 4, column 7".
    pub fn in_words(self) -> String {
        format!("row {}, column {}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// A set of cells, with four rows in each word.
#[derive(Clone, Copy, Default, Eq)]
pub struct CellSet([u64; 4]);

bit_set!(CellSet of Cell);

impl CellSet {
    pub const EMPTY: Self = Self([0; 4]);

    #[inline]
    pub const fn only(cell: Cell) -> Self {
        // Writing one word of an array by index would stall the processor when the whole is read.
        let (word, shift) = (cell.index() / 64, cell.index() % 64);
        Self([
            ((word == 0) as u64) << shift,
            ((word == 1) as u64) << shift,
            ((word == 2) as u64) << shift,
            ((word == 3) as u64) << shift,
        ])
    }

    /// The rectangle with `corner` at its top left.
    pub const fn block(corner: Cell, rows: usize, columns: usize) -> Self {
        let (mut words, mut row) = ([0; 4], corner.row());
        while row < corner.row() + rows {
            words[row / 4] |= ((1 << columns) - 1) << (row % 4 * STRIDE + corner.column());
            row += 1;
        }
        Self(words)
    }

    /// The inverse of [`CellSet::in_row`], from the top row down.
    #[inline]
    pub fn from_rows(rows: impl Iterator<Item = u16>) -> Self {
        let mut words = [0; 4];
        for (row, columns) in rows.enumerate() {
            words[row / 4] |= u64::from(columns) << (row % 4 * STRIDE);
        }
        Self(words)
    }

    /// Bit `i` stands for column `i`.
    #[inline]
    pub const fn in_row(self, row: usize) -> u16 {
        (self.0[row / 4] >> (row % 4 * STRIDE)) as u16
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// The first in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        let [a, b, c, d] = self.0;
        let shared = a & b | c & d | (a | b) & (c | d);
        if (a | b | c | d).is_power_of_two() && shared == 0 { self.first() } else { None }
    }

    /// In reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                bits = *self.0.get(word + 1)?;
                word += 1;
            }
            let cell = Cell::from_index(word * 64 + bits.trailing_zeros() as usize);
            bits &= bits - 1;
            Some(cell)
        })
    }
}

macro_rules! word_by_word {
    ($operator:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $operator for CellSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let word = |$a: u64, $b: u64| $word;
                let (a, b) = (self.0, other.0);
                Self([word(a[0], b[0]), word(a[1], b[1]), word(a[2], b[2]), word(a[3], b[3])])
            }
        }
    };
}
word_by_word!(BitOr, bitor, |a, b| a | b);
word_by_word!(BitAnd, bitand, |a, b| a & b);
word_by_word!(Sub, sub, |a, b| a & !b);

/// Written out, since the derived one calls `memcmp` in the techniques' inner loops.
impl PartialEq for CellSet {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (self.0, other.0);
        (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3]) == 0
    }
}

impl std::hash::Hash for CellSet {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

/// As numbers, in which a later cell is a higher bit.
impl Ord for CellSet {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.iter().rev().cmp(other.0.iter().rev())
    }
}

impl PartialOrd for CellSet {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// A digit in a cell: something to place or to eliminate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Candidate {
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// `r4c7=5`.
    pub fn as_placement(self) -> String {
        format!("{}={}", self.cell, self.digit)
    }

    /// `r4c7-5`.
    pub fn as_elimination(self) -> String {
        format!("{}-{}", self.cell, self.digit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_in_either_case_and_only_on_the_largest_board() {
        assert_eq!(["r4c7", "R16C12"].map(Cell::named), [Some(Cell::new(3, 6)), Some(Cell::new(15, 11))]);
        assert_eq!(["r0c1", "r17c1", "r1", "4c7"].map(Cell::named), [None; 4]);
    }

    #[test]
    fn a_block_holds_its_rectangle_across_words() {
        let block = CellSet::block(Cell::new(3, 14), 2, 2);
        assert_eq!(format!("{block:?}"), "{r4c15, r4c16, r5c15, r5c16}");
        assert_eq!((block.len(), block.in_row(4), block.single()), (4, 0xC000, None));
    }
}
