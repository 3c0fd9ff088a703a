//! A puzzle as a file gave it.

use super::error::{Cause, ReadError};
use super::limits;
use crate::board::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position};

/// An **item** of a list: a puzzle, or the damage that stands in its place.
pub type Item = Result<Puzzle, ReadError>;
/// An item whose place in the input is not known yet.
pub(super) type Reading = Result<Puzzle, Cause>;

/// The clues, and whatever the file kept apart from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub clues: Grid,
    /// Boxed, because a list holds a million puzzles and few have any.
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Extras {
    title: Option<Box<str>>,
    work: Option<Box<Position>>,
    unsure: Option<CellSet>,
    is_candidate_grid: bool,
}

/// What a file says about one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Square {
    #[default]
    Blank,
    Clue(Digit),
    Entry(Digit),
    /// What a player has noted.
    Notes(DigitSet),
    /// All that the cell can hold.
    Candidates(DigitSet),
}

impl Square {
    /// A clue, or a blank for 0.
    pub fn of_value(value: u8) -> Self {
        Digit::new(value).map_or(Self::Blank, Self::Clue)
    }

    /// A cell of a pencil-mark grid, in which a lone digit is taken for a clue.
    pub fn of_candidates(digits: DigitSet) -> Self {
        digits.single().map_or(Self::Candidates(digits), Self::Clue)
    }
}

impl Puzzle {
    /// Takes up to 81 squares in reading order. The marks are complete if every blank lists its candidates.
    pub(super) fn of_squares(squares: impl IntoIterator<Item = Square>) -> Self {
        let (mut position, mut listed) = (Position::default(), CellSet::EMPTY);
        for (cell, square) in Cell::all().zip(squares) {
            match square {
                Square::Blank => {}
                Square::Clue(digit) => position.clues.set(cell, Some(digit)),
                Square::Entry(digit) => position.entries.set(cell, Some(digit)),
                Square::Notes(digits) => position.marks[cell.index()] = digits,
                Square::Candidates(digits) => {
                    position.marks[cell.index()] = digits;
                    listed.insert(cell);
                }
            }
        }
        if !position.has_work() {
            return position.clues.into();
        }
        position.marks_are_complete = position.has_marks() && listed == position.digits().blanks();
        position.into()
    }

    /// The clues, with the entries and pencil marks that the file kept apart from them.
    pub fn position(&self) -> Position {
        match self.extras.as_ref().and_then(|extras| extras.work.as_deref()) {
            Some(work) => Position { clues: self.clues, ..work.clone() },
            None => Position::classic(self.clues),
        }
    }

    pub fn title(&self) -> Option<&str> {
        self.extras.as_ref()?.title.as_deref()
    }

    pub fn has_work(&self) -> bool {
        self.extras.as_ref().is_some_and(|extras| extras.work.is_some())
    }

    /// The cells that may have been misread, and that a person should check.
    pub fn unsure(&self) -> CellSet {
        self.extras.as_ref().and_then(|extras| extras.unsure).unwrap_or(CellSet::EMPTY)
    }

    pub fn with_unsure(mut self, cells: CellSet) -> Self {
        if !cells.is_empty() {
            self.extras.get_or_insert_default().unsure = Some(cells);
        }
        self
    }

    pub fn titled(mut self, title: Option<&str>) -> Self {
        self.set_title(title.unwrap_or_default());
        self
    }

    /// A blank title changes nothing.
    pub(super) fn set_title(&mut self, title: &str) {
        let title = title.trim();
        if !title.is_empty() {
            let characters = title.chars().filter(|character| !character.is_control());
            self.extras.get_or_insert_default().title = Some(characters.take(limits::TITLE).collect());
        }
    }

    /// The candidates that are part of the puzzle: those of a candidate grid that came without other clues.
    pub fn given_candidates(&self) -> Option<&Candidates> {
        let extras = self.extras.as_ref().filter(|extras| extras.is_candidate_grid)?;
        extras.work.as_ref().map(|work| &work.marks)
    }

    /// The puzzle without the player's work.
    pub fn start(&self) -> Position {
        match self.given_candidates() {
            Some(&marks) => Position { marks, marks_are_complete: true, ..Position::classic(self.clues) },
            None => Position::classic(self.clues),
        }
    }

    /// For a form that does not tell clues from candidates. With the player's digits it is a game, not a puzzle.
    pub(super) fn into_candidate_grid(mut self) -> Self {
        if let Some(extras) = &mut self.extras {
            let is_bare = |work: &Position| work.marks_are_complete && work.entries == Grid::EMPTY;
            extras.is_candidate_grid = extras.work.as_deref().is_some_and(is_bare);
        }
        self
    }

    /// Changes the entries and marks, keeping none on a cell that is already filled.
    pub(super) fn amend(&mut self, change: impl FnOnce(&mut Position)) {
        let mut kept = self.position();
        change(&mut kept);
        for cell in Cell::all() {
            if self.clues.get(cell).is_some() {
                kept.entries.set(cell, None);
            }
            if self.clues.get(cell).or(kept.entries.get(cell)).is_some() {
                kept.marks[cell.index()] = DigitSet::EMPTY;
            }
        }
        if kept != self.position() {
            let extras = self.extras.get_or_insert_default();
            extras.is_candidate_grid &= kept.marks_are_complete && kept.entries == Grid::EMPTY;
            extras.work = Some(Box::new(kept));
        }
    }
}

impl From<Grid> for Puzzle {
    fn from(clues: Grid) -> Self {
        Self { clues, extras: None }
    }
}

impl From<Position> for Puzzle {
    fn from(position: Position) -> Self {
        let mut puzzle = Self::from(position.clues);
        puzzle.amend(|work| *work = position);
        puzzle
    }
}
