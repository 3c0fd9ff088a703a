//! The digits 1 to 9, and sets of them.

use super::bit_set::bit_set;
use std::fmt;

/// One of the digits 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

/// What one key writes in a cell: a digit or a blank.
pub type Keystroke = Option<Digit>;

impl Digit {
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value)) } else { None }
    }

    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// `index` must be below 9.
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8 + 1)
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=9).map(Self)
    }

    /// 1 to 9.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// 0 to 8.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

bit_set! {
    /// A set of digits.
    DigitSet(u16) of Digit, 9
}

impl DigitSet {
    /// "237".
    pub fn as_word(self) -> String {
        self.iter().map(|digit| char::from(b'0' + digit.get())).collect()
    }

    /// `len() > 1`, without counting.
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }
}
