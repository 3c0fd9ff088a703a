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
        CellSet::from_bits(match self {
            Self::Row(number) => FIRST_ROW << (9 * number),
            Self::Column(number) => FIRST_COLUMN << number,
            Self::Box(number) => FIRST_BOX << (number / 3 * 27 + number % 3 * 3),
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(number) => write!(f, "row {}", number + 1),
            Self::Column(number) => write!(f, "column {}", number + 1),
            Self::Box(number) => write!(f, "box {}", number + 1),
        }
    }
}
