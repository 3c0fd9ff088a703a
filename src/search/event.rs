//! What a search reports as it goes.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::english::counted;
use std::fmt;

/// One step of a search. `Display` gives the caption that says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Single(Candidate, Reason),
    /// The choice is what was open before this guess was taken from it.
    Guess(Candidate, Options),
    DeadEnd(DeadEnd),
    /// This guess was erased, with all that followed from it.
    Backtrack(Candidate),
}

/// Why a placement is forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The cell has one candidate.
    Naked,
    /// The digit has one place in this house.
    Hidden(House),
}

/// Placements of which exactly one is right, if the board has a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Options {
    /// The digits for one cell.
    Digits(Cell, DigitSet),
    /// The places for one digit in a house: bit `i` stands for the house's `i`th cell.
    Places(Digit, House, u16),
}

/// Why a board cannot be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    NoDigit(Cell),
    NoPlace(Digit, House),
}

/// What a search has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub singles: u64,
    pub guesses: u64,
    pub backtracks: u64,
}

impl Options {
    pub(super) fn places(digit: Digit, house: House, cells: CellSet) -> Self {
        let bits = house.cells().iter().enumerate().map(|(i, cell)| u16::from(cells.contains(cell)) << i);
        Self::Places(digit, house, bits.sum())
    }

    /// Removes and returns the first placement.
    pub(super) fn take_first(&mut self) -> Option<Candidate> {
        match self {
            Self::Digits(cell, digits) => {
                let digit = digits.first()?;
                digits.remove(digit);
                Some(Candidate::new(*cell, digit))
            }
            Self::Places(digit, house, places) => {
                let cell = house.cells().iter().nth(places.trailing_zeros() as usize)?;
                *places &= *places - 1;
                Some(Candidate::new(cell, *digit))
            }
        }
    }
}

impl Stats {
    pub(super) fn count(&mut self, event: &Event) {
        match event {
            Event::Single(..) => self.singles += 1,
            Event::Guess(..) => self.guesses += 1,
            Event::Backtrack(_) => self.backtracks += 1,
            Event::DeadEnd(_) => {}
        }
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let singles = counted(self.singles, "single", "singles");
        let guesses = counted(self.guesses, "guess", "guesses");
        write!(f, "{singles}, {guesses}, {}", counted(self.backtracks, "backtrack", "backtracks"))
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Single(Candidate { cell, digit }, Reason::Naked) => {
                write!(f, "Only {digit} fits in {}.", cell.in_words())
            }
            Self::Single(Candidate { cell, digit }, Reason::Hidden(house)) => {
                let [row, column, _] = cell.houses();
                let place = match house {
                    House::Row(_) => column.to_string(),
                    House::Column(_) => row.to_string(),
                    House::Box(_) | House::Region(_) | House::Diagonal(_) | House::Window(_) => {
                        cell.in_words()
                    }
                };
                write!(f, "The only place for {digit} in {house} is {place}.")
            }
            Self::Guess(Candidate { cell, digit }, choice) => {
                write!(f, "Guess {digit} in {}, ", cell.in_words())?;
                match choice {
                    Options::Digits(_, digits) if digits.len() == 1 => {
                        write!(f, "the last digit to try there.")
                    }
                    Options::Digits(_, digits) => write!(f, "one of {} digits to try there.", digits.len()),
                    Options::Places(_, house, places) => match places.count_ones() {
                        1 => write!(f, "the last place to try in {house}."),
                        count => write!(f, "one of {count} places to try in {house}."),
                    },
                }
            }
            Self::DeadEnd(DeadEnd::NoDigit(cell)) => {
                write!(f, "Dead end: no digit fits in {}.", cell.in_words())
            }
            Self::DeadEnd(DeadEnd::NoPlace(digit, house)) => {
                write!(f, "Dead end: {digit} has no place in {house}.")
            }
            Self::Backtrack(Candidate { cell, digit }) => {
                write!(f, "The {digit} in {} led nowhere, so take it back.", cell.in_words())
            }
        }
    }
}
