//! Cages, and the digits that can make a sum.

use super::{Candidates, CellSet, Digit, DigitSet, Grid};
use std::sync::LazyLock;

/// Cells in which no digit repeats, and whose digits add up to `sum`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub sum: u32,
    pub cells: CellSet,
}

impl Cage {
    /// Each set of digits that its blanks can take, going by its sum and its own digits alone.
    pub fn completions(&self, grid: &Grid) -> impl Iterator<Item = DigitSet> + use<> {
        let written = || self.cells.iter().filter_map(|cell| grid.get(cell));
        let rest = self.sum.checked_sub(written().map(|digit| u32::from(digit.get())).sum());
        let free = grid.size().digit_set() - written().collect();
        combinations(self.cells.len() - written().count(), rest.unwrap_or(u32::MAX), free)
    }

    /// The digits of all its completions.
    pub fn possible_digits(&self, grid: &Grid) -> DigitSet {
        self.completions(grid).fold(DigitSet::EMPTY, |all, digits| all | digits)
    }

    /// Those of its completions that the `candidates` of its blanks leave: each blank has one of the digits, and
    /// each digit a blank.
    pub fn completions_within(&self, grid: &Grid, candidates: &Candidates) -> impl Iterator<Item = DigitSet> {
        let blanks = || {
            self.cells.iter().filter(|&cell| grid.get(cell).is_none()).map(|cell| candidates[cell.index()])
        };
        let anywhere = blanks().fold(DigitSet::EMPTY, |all, digits| all | digits);
        self.completions(grid).filter(move |&digits| {
            (digits - anywhere).is_empty() && blanks().all(|its| !(its & digits).is_empty())
        })
    }

    /// Whether its digits already rule its sum out.
    pub fn is_missed(&self, grid: &Grid) -> bool {
        self.completions(grid).next().is_none()
    }

    /// "the cage of 12 at row 1, column 3".
    pub fn in_words(&self) -> String {
        format!("the cage of {} at {}", self.sum, self.cells.first().unwrap_or_default().in_words())
    }
}

/// The sets of `count` different digits from `within` that add up to `sum`.
pub fn combinations(count: usize, sum: u32, within: DigitSet) -> impl Iterator<Item = DigitSet> + Clone {
    const SUMS: usize = Digit::CAPACITY * (Digit::CAPACITY + 1) / 2 + 1;
    static BY_COUNT_AND_SUM: LazyLock<Vec<[Vec<DigitSet>; SUMS]>> = LazyLock::new(|| {
        let mut table = vec![[const { Vec::new() }; SUMS]; Digit::CAPACITY + 1];
        for digits in (0..=u16::MAX).map(DigitSet::from_bits) {
            table[digits.len()][digits.sum() as usize].push(digits);
        }
        table
    });
    let sets = BY_COUNT_AND_SUM.get(count).and_then(|by_sum| by_sum.get(sum as usize));
    // They are in rising order, so those with digits that a small board lacks are never looked at.
    let sets = sets.into_iter().flatten().copied().take_while(move |digits| digits.bits() <= within.bits());
    sets.filter(move |&digits| (digits - within).is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Size};
    use crate::testing::grid;

    fn words(sets: impl Iterator<Item = DigitSet>) -> Vec<String> {
        sets.map(DigitSet::as_word).collect()
    }

    #[test]
    fn combinations_are_those_of_the_well_known_table() {
        let nine = Size::CLASSIC.digit_set();
        assert_eq!(words(combinations(3, 8, nine)), ["134", "125"]);
        assert_eq!(words(combinations(2, 17, nine)), ["89"]);
        assert_eq!(combinations(2, 17, Size::LARGEST.digit_set()).count(), 8);
        assert_eq!(combinations(2, 1000, nine).chain(combinations(17, 45, nine)).count(), 0);
    }

    #[test]
    fn a_cage_is_missed_once_its_digits_rule_the_sum_out() {
        let cage = Cage { sum: 8, cells: CellSet::block(Cell::new(0, 0), 1, 3) };
        assert_eq!(words(cage.completions(&grid("3"))), ["14"]);
        let missed = ["", "134", "135", "6", "9", "23"].map(|line| cage.is_missed(&grid(line)));
        assert_eq!(missed, [false, false, true, true, true, true]);
    }
}
