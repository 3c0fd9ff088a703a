//! Backtracking that first tries the placement most likely to be right. A digit with two places in
//! a house is right in either half the time, so take the digit with the fewest places in some house.

use super::event::{DeadEnd, Options, Reason};
use super::walk::{Decision, Strategy};
use crate::board::{Cage, Candidate, CellSet, Digit, DigitSet, Grid, House, Rules};

#[derive(Clone, Copy)]
pub struct Likeliest {
    grid: Grid,
    /// Where each digit can still go.
    places: [CellSet; Digit::CAPACITY],
    /// The digits each house still needs.
    missing: [DigitSet; House::CAPACITY],
}

impl Strategy for Likeliest {
    fn of(rules: &Rules, clues: &Grid) -> Self {
        let size = rules.size();
        let (places, missing) = ([size.cell_set(); Digit::CAPACITY], [size.digit_set(); House::CAPACITY]);
        let mut board = Self { grid: Grid::empty(size), places, missing };
        rules.cages().iter().for_each(|cage| board.obey(cage));
        clues.digits().for_each(|clue| board.place(rules, clue));
        board
    }

    fn place(&mut self, rules: &Rules, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.places.iter_mut().for_each(|places| places.remove(cell));
        self.places[digit.index()] -= rules.peers(cell);
        rules.houses_of(cell).for_each(|house| self.missing[house.index()].remove(digit));
        rules.cage_of(cell).into_iter().for_each(|cage| self.obey(cage));
    }

    fn decide(&self, rules: &Rules) -> Decision {
        let Some((digit, house, places)) = self.digit_with_fewest_places(rules) else {
            return Decision::Solved;
        };
        if places.is_empty() {
            Decision::GiveUp(DeadEnd::NoPlace(digit, house))
        } else if let Some(cell) = places.single() {
            Decision::Place(Candidate::new(cell, digit), Reason::Hidden(house))
        } else {
            Decision::Guess(Options::places(rules, digit, house, places))
        }
    }

    fn grid(&self) -> Grid {
        self.grid
    }
}

impl Likeliest {
    fn obey(&mut self, cage: &Cage) {
        let impossible = self.grid.size().digit_set() - cage.possible_digits(&self.grid);
        impossible.iter().for_each(|digit| self.places[digit.index()] -= cage.cells);
    }

    fn digit_with_fewest_places(&self, rules: &Rules) -> Option<(Digit, House, CellSet)> {
        rules
            .houses()
            .flat_map(|house| self.missing[house.index()].iter().map(move |digit| (digit, house)))
            .map(|(digit, house)| (digit, house, self.places[digit.index()] & rules.cells_of(house)))
            .min_by_key(|(_, _, places)| places.len())
    }
}
