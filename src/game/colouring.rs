//! The colours that a player puts on cells and candidates.

use crate::board::{Cell, CellSet, Digit};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colour {
    #[default]
    Yellow,
    Blue,
    Orange,
    Purple,
}

/// What is coloured in a cell: one of its candidates, or the cell itself.
pub type Part = Option<Digit>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Colouring(BTreeMap<(Cell, Part), Colour>);

impl Colour {
    pub const ALL: [Self; 4] = [Self::Yellow, Self::Blue, Self::Orange, Self::Purple];

    /// Part of the stored format.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Yellow => "yellow",
            Self::Blue => "blue",
            Self::Orange => "orange",
            Self::Purple => "purple",
        }
    }

    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl Colouring {
    pub fn get(&self, cell: Cell, part: Part) -> Option<Colour> {
        self.0.get(&(cell, part)).copied()
    }

    pub fn set(&mut self, cell: Cell, part: Part, colour: Option<Colour>) {
        self.0.remove(&(cell, part));
        self.0.extend(colour.map(|colour| ((cell, part), colour)));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, Part, Colour)> {
        self.0.iter().map(|(&(cell, part), &colour)| (cell, part, colour))
    }

    /// Colours `part` of each of `cells` or, if all have that colour already, takes it off.
    pub(super) fn toggle(&mut self, cells: CellSet, part: Part, colour: Colour) {
        let is_new = cells.iter().any(|cell| self.get(cell, part) != Some(colour));
        cells.iter().for_each(|cell| self.set(cell, part, is_new.then_some(colour)));
    }

    pub(super) fn copy_cell(&mut self, cell: Cell, from: &Self, source: Cell) {
        self.0.extend(
            from.iter().filter(|&(at, ..)| at == source).map(|(_, part, colour)| ((cell, part), colour)),
        );
    }
}
