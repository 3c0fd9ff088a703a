//! A full board, at random.

use crate::board::{Cell, DigitSet, Grid};
use fastrand::Rng;

pub fn random_solution(rng: &mut Rng) -> Grid {
    let mut board = Filling { grid: Grid::EMPTY, used: [DigitSet::EMPTY; 27] };
    let filled = board.fill_from(0, rng);
    debug_assert!(filled, "the empty board has solutions");
    board.grid
}

struct Filling {
    grid: Grid,
    /// The digits of each house.
    used: [DigitSet; 27],
}

impl Filling {
    /// Backtracking in reading order, trying each cell's digits in random order.
    fn fill_from(&mut self, index: usize, rng: &mut Rng) -> bool {
        if index == 81 {
            return true;
        }
        let cell = Cell::from_place(index);
        let houses = cell.houses().map(|house| house.place());
        let mut untried = houses.iter().fold(DigitSet::ALL, |digits, &house| digits - self.used[house]);
        while let Some(digit) = untried.iter().nth(rng.u32(..untried.len().max(1) as u32) as usize) {
            untried.remove(digit);
            houses.iter().for_each(|&house| self.used[house].insert(digit));
            if self.fill_from(index + 1, rng) {
                self.grid.set(cell, Some(digit));
                return true;
            }
            houses.iter().for_each(|&house| self.used[house].remove(digit));
        }
        false
    }
}
