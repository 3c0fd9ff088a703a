//! A puzzle with the work done on it.

use super::Step;
use crate::board::{self, CellSet, Position, classic::Grid};
use crate::format;

/// The clues of a puzzle, with a player's digits and pencil marks.
///
/// ```
/// use ninefold::{Grid, Puzzle};
///
/// let clues: Grid = format!("{:.<81}", "12").parse()?;
/// let mut entries = Grid::EMPTY;
/// entries.set_digit(0, 2, 3)?;
/// let puzzle = Puzzle::from(clues).with_entries(&entries);
/// assert_eq!((puzzle.clues(), puzzle.entries()), (clues, entries));
/// assert_eq!(puzzle.candidates(0, 3), [4, 5, 6, 7, 8, 9]);
/// assert!(puzzle.candidates(0, 2).is_empty() && puzzle.candidates(0, 9).is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) position: Position,
    title: Option<String>,
    unsure: CellSet,
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Candidate {
    /// From 0, as in [`Grid::rows`].
    pub row: usize,
    /// From 0.
    pub column: usize,
    /// From 1 to 9.
    pub digit: u8,
}

impl Puzzle {
    pub(super) fn of(read: &format::Transcript) -> Self {
        Self { position: read.position(), title: read.title().map(str::to_owned), unsure: read.unsure() }
    }

    /// The same puzzle with these digits as the player's. Those that stand on a clue are left out. So are
    /// the pencil marks, which may rest on the digits that these replace.
    #[must_use]
    pub fn with_entries(mut self, entries: &Grid) -> Self {
        let clues = self.position.clues;
        self.position = Position {
            entries: board::Grid::from(*entries).without(clues.filled()),
            ..Position::new(self.position.puzzle())
        };
        self
    }

    /// The digits that the puzzle gives.
    pub fn clues(&self) -> Grid {
        super::classic(&self.position.clues)
    }

    /// The player's digits, without the clues.
    pub fn entries(&self) -> Grid {
        super::classic(&self.position.entries)
    }

    /// The digits that no peer of this cell holds, narrowed to its pencil marks if it has any. A filled cell has
    /// none, nor has a place outside the grid.
    pub fn candidates(&self, row: usize, column: usize) -> Vec<u8> {
        let digits = self
            .position
            .size()
            .at(row, column)
            .map(|cell| self.position.candidates_within_marks()[cell.index()]);
        digits.unwrap_or_default().iter().map(board::Digit::get).collect()
    }

    /// The name that its file gave it.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The row and column of each cell of a picture that may have been misread.
    pub fn unsure(&self) -> Vec<(usize, usize)> {
        places(self.unsure)
    }

    /// Takes a step that [`hint`](super::hint) or [`explain`](super::explain) gave for this puzzle. One that removes
    /// candidates replaces a player's notes with the full candidates, which later hints build on.
    pub fn apply(&mut self, step: &Step) {
        step.0.apply(&mut self.position);
        self.position.entries = self.position.entries.without(self.position.clues.filled());
    }
}

impl From<Grid> for Puzzle {
    fn from(clues: Grid) -> Self {
        Self { position: Position::new(board::Puzzle::classic(clues.into())), ..Self::default() }
    }
}

impl Candidate {
    pub(super) fn all_of(candidates: &[board::Candidate]) -> Vec<Self> {
        let of = |&board::Candidate { cell, digit }| Self {
            row: cell.row(),
            column: cell.column(),
            digit: digit.get(),
        };
        candidates.iter().map(of).collect()
    }
}

pub(super) fn places(cells: CellSet) -> Vec<(usize, usize)> {
    cells.iter().map(|cell| (cell.row(), cell.column())).collect()
}
