//! A full board, at random.

use crate::board::{DigitSet, Grid, House, Rules};
use fastrand::Rng;

pub fn random_solution(rules: &Rules, rng: &mut Rng) -> Grid {
    let mut board =
        Filling { rules, grid: Grid::empty(rules.size()), used: [DigitSet::EMPTY; House::CAPACITY] };
    let filled = board.fill_from(0, rng);
    debug_assert!(filled, "the empty board has solutions");
    board.grid
}

struct Filling<'a> {
    rules: &'a Rules,
    grid: Grid,
    /// The digits of each house.
    used: [DigitSet; House::CAPACITY],
}

impl Filling<'_> {
    /// Backtracking in reading order, trying each cell's digits in random order.
    fn fill_from(&mut self, index: usize, rng: &mut Rng) -> bool {
        let size = self.rules.size();
        if index == size.area() {
            return true;
        }
        let cell = size.cell(index);
        let houses = self.rules.houses_of(cell).map(House::index);
        let mut untried = houses.clone().fold(size.digit_set(), |digits, house| digits - self.used[house]);
        while let Some(digit) = untried.iter().nth(rng.u32(..untried.len().max(1) as u32) as usize) {
            untried.remove(digit);
            houses.clone().for_each(|house| self.used[house].insert(digit));
            if self.fill_from(index + 1, rng) {
                self.grid.set(cell, Some(digit));
                return true;
            }
            houses.clone().for_each(|house| self.used[house].remove(digit));
        }
        false
    }
}
