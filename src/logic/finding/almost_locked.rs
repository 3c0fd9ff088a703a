//! Almost locked sets: cells of a house with one candidate more than cells, which must use all of them but one.

use super::collector::Enough;
use super::combinations::each_within;
use crate::board::{CellSet, Digit, DigitSet};
use crate::logic::sheet::{Sheet, size_of_mask};
use crate::logic::step::phrases::{all_of, number};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug)]
pub struct Set {
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// A set, with the cells that would take each digit away from it.
pub struct Rivals {
    pub set: Set,
    rivals: [CellSet; Digit::CAPACITY],
    /// All of those cells.
    pub reached: CellSet,
}

/// Each once, the smaller first.
pub fn sets(sizes: RangeInclusive<usize>, sheet: &Sheet) -> Result<Vec<Rivals>, Enough> {
    let mut sets = Vec::new();
    let views = Vec::from_iter(sheet.blocks_and_lines().map(|house| (house, sheet.digits_by_place(house))));
    for size in sizes {
        for (house, masks) in &views {
            each_within(masks, size, size + 1, |places, digits| {
                let set = Set { cells: sheet.cells_at(*house, places), digits: DigitSet::from_bits(digits) };
                if size_of_mask(digits) > size && sheet.houses_holding(set.cells).next() == Some(*house) {
                    sets.push(Rivals::of(set, sheet));
                }
                Ok(())
            })?;
        }
    }
    Ok(sets)
}

impl Rivals {
    fn of(set: Set, sheet: &Sheet) -> Self {
        let mut rivals = [CellSet::EMPTY; Digit::CAPACITY];
        for digit in set.digits.iter() {
            rivals[digit.index()] = sheet.common_peers(set.cells & sheet.places(digit)) & sheet.places(digit);
        }
        Self { set, rivals, reached: rivals.iter().fold(CellSet::EMPTY, |all, &rivals| all | rivals) }
    }

    pub fn rivals(&self, digit: Digit) -> CellSet {
        self.rivals[digit.index()]
    }

    /// The digits that only one of the two sets can have.
    #[inline]
    pub fn contested(&self, other: &Self, sheet: &Sheet) -> DigitSet {
        if (other.set.cells & self.reached).is_empty() || (self.set.cells & other.reached).is_empty() {
            return DigitSet::EMPTY;
        }
        let is_contested =
            |&digit: &Digit| ((other.set.cells & sheet.places(digit)) - self.rivals(digit)).is_empty();
        (self.set.digits & other.set.digits).iter().filter(is_contested).collect()
    }
}

impl Set {
    pub fn in_words(&self, sheet: &Sheet) -> String {
        let (cells, size) = (all_of(self.cells), self.cells.len());
        match size {
            1 => format!("{cells} alone, which must be {}", sheet.spell_any(self.digits)),
            _ => format!("{cells}, which must hold {} of {}", number(size), sheet.spell_all(self.digits)),
        }
    }
}
