//! A puzzle together with the work done on it.

use super::{Cell, DigitSet, Grid};

/// A set of digits for each cell, by `Cell::index`.
pub type Candidates = [DigitSet; 81];

/// The clues, the player's entries and the player's pencil marks, kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub clues: Grid,
    /// Never on a clue's cell.
    pub entries: Grid,
    /// An empty set is a cell without pencil marks, in which nothing is ruled out yet.
    pub marks: Candidates,
}

impl Position {
    pub const fn new(clues: Grid) -> Self {
        Self { clues, entries: Grid::EMPTY, marks: [DigitSet::EMPTY; 81] }
    }

    /// Clues and entries together.
    pub fn digits(&self) -> Grid {
        self.clues.over(&self.entries)
    }

    /// Whether the player has written any digit or pencil mark.
    pub fn has_work(&self) -> bool {
        self.entries != Grid::EMPTY || self.has_marks()
    }

    pub fn has_marks(&self) -> bool {
        self.marks.iter().any(|marks| !marks.is_empty())
    }

    /// What each blank can take: the digits no peer holds, narrowed to its marks if it has any.
    pub fn candidates(&self) -> Candidates {
        let mut candidates = self.digits().candidates();
        for cell in Cell::all().map(Cell::index) {
            if !self.marks[cell].is_empty() {
                candidates[cell] &= self.marks[cell];
            }
        }
        candidates
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Grid::EMPTY)
    }
}
