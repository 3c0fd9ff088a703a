//! Take the first empty cell, try each allowed digit in order, and undo at a dead end.

use super::event::{DeadEnd, Options};
use super::walk::{Decision, Strategy};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid, House, Rules};

#[derive(Clone, Copy)]
pub struct Backtracking {
    grid: Grid,
    blanks: CellSet,
    /// The digits in each house.
    used: [DigitSet; House::CAPACITY],
}

impl Strategy for Backtracking {
    fn of(rules: &Rules, clues: &Grid) -> Self {
        let mut board =
            Self { grid: *clues, blanks: clues.blanks(), used: [DigitSet::EMPTY; House::CAPACITY] };
        clues.digits().for_each(|clue| board.place(rules, clue));
        board
    }

    fn place(&mut self, rules: &Rules, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.blanks.remove(cell);
        rules.houses_of(cell).for_each(|house| self.used[house.index()].insert(digit));
    }

    fn decide(&self, rules: &Rules) -> Decision {
        let Some(cell) = self.blanks.first() else {
            return Decision::Solved;
        };
        match self.allowed(rules, cell) {
            DigitSet::EMPTY => Decision::GiveUp(DeadEnd::NoDigit(cell)),
            digits => Decision::Guess(Options::Digits(cell, digits)),
        }
    }

    fn grid(&self) -> Grid {
        self.grid
    }
}

impl Backtracking {
    fn allowed(&self, rules: &Rules, cell: Cell) -> DigitSet {
        let digits =
            rules.cage_of(cell).map_or(rules.size().digit_set(), |cage| cage.possible_digits(&self.grid));
        rules.houses_of(cell).fold(digits, |allowed, house| allowed - self.used[house.index()])
    }
}
