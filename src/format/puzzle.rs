//! A puzzle as a file gave it.

use crate::board::{Candidates, Cell, DigitSet, Grid, Position};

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
    progress: Option<Box<(Grid, Candidates)>>,
}

impl Puzzle {
    /// The clues, with the entries and pencil marks that the file kept apart from them.
    pub fn position(&self) -> Position {
        match self.extras.as_ref().and_then(|extras| extras.progress.as_deref()) {
            Some(&(entries, marks)) => Position { clues: self.clues, entries, marks },
            None => Position::new(self.clues),
        }
    }

    pub fn title(&self) -> Option<&str> {
        self.extras.as_ref()?.title.as_deref()
    }

    pub(super) fn set_title(&mut self, title: &str) {
        self.extras.get_or_insert_default().title = Some(title.into());
    }

    /// Takes the entries and marks of `progress`, but none on a cell that is already filled.
    pub(super) fn set_progress(&mut self, progress: &Position) {
        let mut kept = Position { clues: self.clues, ..*progress };
        for cell in Cell::all() {
            if self.clues.get(cell).is_some() {
                kept.entries.set(cell, None);
            }
            if self.clues.get(cell).or(kept.entries.get(cell)).is_some() {
                kept.marks[cell.index()] = DigitSet::EMPTY;
            }
        }
        if kept != self.position() {
            self.extras.get_or_insert_default().progress = Some(Box::new((kept.entries, kept.marks)));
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
        puzzle.set_progress(&position);
        puzzle
    }
}
