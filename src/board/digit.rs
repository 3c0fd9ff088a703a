//! Digits, and sets of them.

use super::bit_set::bit_set;
use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// One of the values 1 to 16. It displays as a number; `Symbols` spells it as the board shows it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

/// What one key writes in a cell: a digit or a blank.
pub type Keystroke = Option<Digit>;

impl Digit {
    /// The length of a table that is indexed by [`Digit::index`].
    pub const CAPACITY: usize = 16;

    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=16) { Some(Self(value)) } else { None }
    }

    /// Reads `1` to `9`.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// `index` must be below 16.
    pub const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::CAPACITY);
        Self(index as u8 + 1)
    }

    /// From 1.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// From 0.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// `1` to `9`, then `A` to `G`.
    pub const fn as_char(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of digits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u16);

bit_set!(DigitSet of Digit);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    /// Bit `i` stands for the digit with index `i`.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u16 {
        self.0
    }

    pub const fn only(digit: Digit) -> Self {
        Self(1 << digit.index())
    }

    pub const fn contains(self, digit: Digit) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// `len() > 1`, without counting.
    pub const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The lowest.
    #[inline]
    pub fn first(self) -> Option<Digit> {
        (self.0 != 0).then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }

    /// The highest.
    #[inline]
    pub fn last(self) -> Option<Digit> {
        self.0.checked_ilog2().map(|index| Digit::from_index(index as usize))
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Digit> {
        self.first().filter(|_| !self.has_several())
    }

    /// Lowest first.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Digit> + Clone {
        std::iter::from_fn(move || {
            let digit = self.first()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }

    pub fn sum(self) -> u32 {
        self.iter().map(|digit| u32::from(digit.get())).sum()
    }

    /// "237", or "2AG".
    pub fn as_word(self) -> String {
        self.iter().map(Digit::as_char).collect()
    }
}

impl BitOr for DigitSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for DigitSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
