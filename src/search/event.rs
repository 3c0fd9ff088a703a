//! What a search reports as it goes.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Rules};
use crate::english::counted;
use std::fmt;

/// One step of a search.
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
    pub(super) fn places(rules: &Rules, digit: Digit, house: House, cells: CellSet) -> Self {
        let bits =
            rules.cells_of(house).iter().enumerate().map(|(i, cell)| u16::from(cells.contains(cell)) << i);
        Self::Places(digit, house, bits.sum())
    }

    fn in_words(self, rules: &Rules) -> String {
        let (count, noun, place) = match self {
            Self::Digits(_, digits) => (digits.len(), "digit", "there".to_owned()),
            Self::Places(_, house, places) => {
                (places.count_ones() as usize, "place", format!("in {}", rules.name(house)))
            }
        };
        match count {
            1 => format!("the last {noun} to try {place}"),
            _ => format!("one of {count} {noun}s to try {place}"),
        }
    }

    /// Removes and returns the first placement.
    pub(super) fn take_first(&mut self, rules: &Rules) -> Option<Candidate> {
        match self {
            Self::Digits(cell, digits) => {
                let digit = digits.first()?;
                digits.remove(digit);
                Some(Candidate::new(*cell, digit))
            }
            Self::Places(digit, house, places) => {
                let cell = rules.cells_of(*house).iter().nth(places.trailing_zeros() as usize)?;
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

impl Event {
    /// The sentence that says why.
    pub fn caption(self, rules: &Rules) -> String {
        let spell = |digit| rules.spell(digit);
        match self {
            Self::Single(Candidate { cell, digit }, Reason::Naked) => {
                format!("Only {} fits in {}.", spell(digit), cell.in_words())
            }
            Self::Single(Candidate { cell, digit }, Reason::Hidden(house)) => {
                let place = match house {
                    House::Row(_) => format!("column {}", cell.column() + 1),
                    House::Column(_) => format!("row {}", cell.row() + 1),
                    _ => cell.in_words(),
                };
                format!("The only place for {} in {} is {place}.", spell(digit), rules.name(house))
            }
            Self::Guess(Candidate { cell, digit }, choice) => {
                format!("Guess {} in {}, {}.", spell(digit), cell.in_words(), choice.in_words(rules))
            }
            Self::DeadEnd(DeadEnd::NoDigit(cell)) => {
                format!("Dead end: no digit fits in {}.", cell.in_words())
            }
            Self::DeadEnd(DeadEnd::NoPlace(digit, house)) => {
                format!("Dead end: {} has no place in {}.", spell(digit), rules.name(house))
            }
            Self::Backtrack(Candidate { cell, digit }) => {
                format!("The {} in {} led nowhere, so take it back.", spell(digit), cell.in_words())
            }
        }
    }
}
