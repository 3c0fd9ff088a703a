//! Rows, columns and boxes.

use super::CellSet;
use std::fmt;

/// Nine cells that hold each digit once. Boxes are numbered in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum House {
    Row(u8),
    Column(u8),
    Box(u8),
}

const FIRST_ROW: u128 = 0o777;
const FIRST_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
const FIRST_BOX: u128 = 0o007_007_007;

/// By [`House::index`]. A table, because the inner loops of the techniques ask for it.
static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 27 {
        cells[index] = CellSet::from_bits(match House::from_index(index) {
            House::Row(number) => FIRST_ROW << (9 * number),
            House::Column(number) => FIRST_COLUMN << number,
            House::Box(number) => FIRST_BOX << (number / 3 * 27 + number % 3 * 3),
        });
        index += 1;
    }
    cells
};

impl House {
    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self::from_index)
    }

    /// The inverse of [`House::index`].
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 27);
        let number = (index % 9) as u8;
        match index / 9 {
            0 => Self::Row(number),
            1 => Self::Column(number),
            _ => Self::Box(number),
        }
    }

    /// The house's place in [`House::all`].
    pub const fn index(self) -> usize {
        match self {
            Self::Row(number) => number as usize,
            Self::Column(number) => 9 + number as usize,
            Self::Box(number) => 18 + number as usize,
        }
    }

    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

/// "row 4", "the top-right box".
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Row(number) => write!(f, "row {}", number + 1),
            Self::Column(number) => write!(f, "column {}", number + 1),
            Self::Box(4) => write!(f, "the centre box"),
            Self::Box(number) => {
                let down = ["top", "middle", "bottom"][usize::from(number / 3)];
                write!(f, "the {down}-{} box", ["left", "middle", "right"][usize::from(number % 3)])
            }
        }
    }
}
