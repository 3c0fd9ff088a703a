//! Backtracking that first tries the placement most likely to be right. A digit with two places in
//! a house is right in either half the time, so take the digit with the fewest places in some house.

use super::event::{DeadEnd, Options, Reason};
use super::walk::{Decision, Strategy};
use crate::board::{Candidate, CellSet, Digit, DigitSet, Grid, House};

#[derive(Clone, Copy)]
pub struct Likeliest {
    grid: Grid,
    /// Where each digit can still go.
    places: [CellSet; 9],
    /// The digits each house still needs.
    missing: [DigitSet; 27],
}

impl Strategy for Likeliest {
    const BLANK: Self = Self { grid: Grid::EMPTY, places: [CellSet::ALL; 9], missing: [DigitSet::ALL; 27] };

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.places.iter_mut().for_each(|places| places.remove(cell));
        self.places[digit.index()] -= cell.peers();
        for house in cell.houses() {
            self.missing[house.place()].remove(digit);
        }
    }

    fn decide(&self) -> Decision {
        let Some((digit, house, places)) = self.digit_with_fewest_places() else {
            return Decision::Solved;
        };
        if places.is_empty() {
            Decision::GiveUp(DeadEnd::NoPlace(digit, house))
        } else if let Some(cell) = places.single() {
            Decision::Place(Candidate::new(cell, digit), Reason::Hidden(house))
        } else {
            Decision::Guess(Options::places(digit, house, places))
        }
    }

    fn grid(&self) -> Grid {
        self.grid
    }
}

impl Likeliest {
    fn digit_with_fewest_places(&self) -> Option<(Digit, House, CellSet)> {
        House::all()
            .flat_map(|house| self.missing[house.place()].iter().map(move |digit| (digit, house)))
            .map(|(digit, house)| (digit, house, self.places[digit.index()] & house.cells()))
            .min_by_key(|(_, _, places)| places.len())
    }
}
