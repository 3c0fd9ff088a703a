//! Take the first empty cell, try each allowed digit in order, and undo at a dead end.

use super::event::{DeadEnd, Options};
use super::walk::{Decision, Strategy};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid};

#[derive(Clone, Copy)]
pub struct Backtracking {
    grid: Grid,
    blanks: CellSet,
    /// The digits in each house.
    used: [DigitSet; 27],
}

impl Strategy for Backtracking {
    const BLANK: Self = Self { grid: Grid::EMPTY, blanks: CellSet::ALL, used: [DigitSet::EMPTY; 27] };

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.blanks.remove(cell);
        for house in cell.houses() {
            self.used[house.place()].insert(digit);
        }
    }

    fn decide(&self) -> Decision {
        let Some(cell) = self.blanks.first() else {
            return Decision::Solved;
        };
        match self.allowed(cell) {
            DigitSet::EMPTY => Decision::GiveUp(DeadEnd::NoDigit(cell)),
            digits => Decision::Guess(Options::Digits(cell, digits)),
        }
    }

    fn grid(&self) -> Grid {
        self.grid
    }
}

impl Backtracking {
    fn allowed(&self, cell: Cell) -> DigitSet {
        cell.houses().iter().fold(DigitSet::ALL, |allowed, house| allowed - self.used[house.place()])
    }
}
