//! One way of reading a picture's clues and rules, and the changes that lead to others.

use super::pieces;
use crate::board::{Cage, Cell, CellSet, Digit, Grid, Layout, Puzzle, Rules, Size, Symbols};
use crate::picture::Unsure;
use crate::picture::vision::per_cell::PerCell;

/// A change less likely than this is never made: what is seen clearly stands.
pub const CONCEIVABLE: f32 = 0.004;

#[derive(Clone)]
pub struct Reading {
    pub clues: Grid,
    pub symbols: Symbols,
    pub diagonals: bool,
    pub windows: bool,
    pub regions: Vec<CellSet>,
    pub cages: Vec<DrawnCage>,
    /// The likeliest sum in each cell, if one should stand there.
    pub sums: PerCell<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct DrawnCage {
    pub cells: CellSet,
    pub sum_at: Cell,
}

#[derive(Clone)]
pub enum Change {
    Clue(Cell, Option<Digit>),
    Sum(Cell, u32),
    Cages(Vec<DrawnCage>),
    Regions(Vec<CellSet>),
    Diagonals(bool),
    Windows(bool),
}

/// A change to the likeliest reading.
#[derive(Clone)]
pub struct Alternative {
    pub change: Change,
    /// The probability with it over that without.
    pub ratio: f32,
}

impl Reading {
    pub fn size(&self) -> Size {
        self.clues.size()
    }

    /// The regions must be whole.
    pub fn puzzle(&self) -> Puzzle {
        let cage = |drawn: &DrawnCage| Cage { sum: self.sums[drawn.sum_at], cells: drawn.cells };
        let layout = Layout {
            size: self.size(),
            diagonals: self.diagonals,
            windows: self.windows,
            regions: Some(self.regions.clone()),
            cages: Some(self.cages.iter().map(cage).collect()),
            symbols: self.symbols,
        };
        Puzzle::new(&Rules::new(layout).expect("the pieces of a cutting do not overlap"), self.clues)
    }

    pub fn with(&self, change: &Change) -> Self {
        let mut changed = self.clone();
        match change {
            Change::Clue(cell, clue) => changed.clues.set(*cell, *clue),
            Change::Sum(cell, sum) => changed.sums[*cell] = *sum,
            Change::Cages(cages) => changed.cages.clone_from(cages),
            Change::Regions(regions) => changed.regions.clone_from(regions),
            Change::Diagonals(has) => changed.diagonals = *has,
            Change::Windows(has) => changed.windows = *has,
        }
        changed
    }

    /// Adds to `unsure` whatever `other` has otherwise.
    pub fn doubt_where_unlike(&self, other: &Self, unsure: &mut Unsure) {
        let size = self.size();
        let outlines = |reading: &Self| Vec::from_iter(reading.cages.iter().map(|cage| cage.cells));
        let sums = self.cages.iter().map(|cage| cage.sum_at);
        unsure.digits |= self.clues.differences(&other.clues);
        unsure.cages |= sums.filter(|&cell| self.sums[cell] != other.sums[cell]).collect();
        unsure.cages |= pieces::moved(size, &outlines(self), &outlines(other));
        unsure.regions |= pieces::moved(size, &self.regions, &other.regions);
        let diagonals = (self.diagonals != other.diagonals).then_some(Cell::new(0, 0));
        let windows = (self.windows != other.windows).then_some(Cell::new(1, 1));
        unsure.houses |= diagonals.into_iter().chain(windows).collect();
    }
}

impl Change {
    /// Whether the two answer the same question, so that only one can be made.
    pub fn excludes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Clue(cell, _), Self::Clue(other, _)) | (Self::Sum(cell, _), Self::Sum(other, _)) => {
                cell == other
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}
