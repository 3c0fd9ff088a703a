//! A full board, at random.

use super::chance::pick;
use crate::board::{Cell, DigitSet, Grid, House, NO_CANDIDATES, Rules};
use fastrand::Rng;

/// A search that has gone astray seldom comes back, so after this many steps for each cell it starts again.
const STEPS_PER_CELL: usize = 4;

/// None if `starts` searches found nothing. Cages are not heeded.
pub fn random_solution(rules: &Rules, starts: usize, rng: &mut Rng) -> Option<Grid> {
    let (size, is_classic) = (rules.size(), rules.is_classic());
    (0..starts).find_map(|_| {
        let steps_left = if is_classic { usize::MAX } else { STEPS_PER_CELL * size.area() };
        let used = [DigitSet::EMPTY; House::CAPACITY];
        let mut board = Filling { rules, is_classic, grid: Grid::empty(size), used, steps_left };
        board.fill(0, rng).then_some(board.grid)
    })
}

struct Filling<'a> {
    rules: &'a Rules,
    /// The classic rules are so loose that reading order never goes far astray, and it is the quickest.
    is_classic: bool,
    grid: Grid,
    /// The digits of each house.
    used: [DigitSet; House::CAPACITY],
    steps_left: usize,
}

impl Filling<'_> {
    /// Backtracking from `filled` digits, trying each cell's candidates in random order.
    fn fill(&mut self, filled: usize, rng: &mut Rng) -> bool {
        let size = self.rules.size();
        if filled == size.area() {
            return true;
        }
        let in_order = size.cell(filled);
        let (cell, mut untried) =
            if self.is_classic { (in_order, self.candidates(in_order)) } else { self.tightest() };
        while self.steps_left > 0
            && let Some(digit) = untried.iter().nth(pick(untried.len().max(1), rng))
        {
            untried.remove(digit);
            self.steps_left -= 1;
            self.grid.set(cell, Some(digit));
            self.rules.houses_of(cell).for_each(|house| self.used[house.index()].insert(digit));
            if self.fill(filled + 1, rng) {
                return true;
            }
            self.grid.set(cell, None);
            self.rules.houses_of(cell).for_each(|house| self.used[house.index()].remove(digit));
        }
        false
    }

    fn candidates(&self, cell: Cell) -> DigitSet {
        let all = self.rules.size().digit_set();
        self.rules.houses_of(cell).fold(all, |digits, house| digits - self.used[house.index()])
    }

    /// The blank with the fewest digits to try, counting a hidden single as one. A dead end has none.
    fn tightest(&self) -> (Cell, DigitSet) {
        let (blanks, mut candidates) = (self.grid.blanks(), NO_CANDIDATES);
        blanks.iter().for_each(|cell| candidates[cell.index()] = self.candidates(cell));
        for house in self.rules.houses() {
            let cells = (self.rules.cells_of(house) & blanks).iter();
            let (mut once, mut twice) = (self.used[house.index()], DigitSet::EMPTY);
            for digits in cells.clone().map(|cell| candidates[cell.index()]) {
                (once, twice) = (once | digits, twice | once & digits);
            }
            if once != self.rules.size().digit_set() {
                return (Cell::default(), DigitSet::EMPTY);
            }
            for cell in cells {
                let digits = &mut candidates[cell.index()];
                *digits = (*digits - twice).first().map_or(*digits, DigitSet::only);
            }
        }
        let choices = blanks.iter().map(|cell| (cell, candidates[cell.index()]));
        choices.min_by_key(|(_, digits)| digits.len()).unwrap_or_default()
    }
}
