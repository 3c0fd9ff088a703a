//! Text and files to and from puzzles.

use crate::board::{Grid, ParseGridError, Position};
use std::io::{BufRead, BufReader, Read};

/// One puzzle as a file gave it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub clues: Grid,
}

impl Puzzle {
    /// The clues, with the entries and pencil marks that the file kept apart from them.
    pub fn position(&self) -> Position {
        Position::new(self.clues)
    }

    pub fn title(&self) -> Option<&str> {
        None
    }
}

/// Why some input is not a puzzle.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error("line {0}: {1}")]
    Line(usize, ParseGridError),
}

/// A puzzle, or a damaged entry in its place.
pub type Entry = Result<Puzzle, ReadError>;

/// The entries of `source`, in order.
pub fn read(source: impl Read) -> impl Iterator<Item = Entry> {
    BufReader::new(source).lines().enumerate().map(|(index, line)| {
        let clues = line?.trim().parse().map_err(|cause| ReadError::Line(index + 1, cause))?;
        Ok(Puzzle { clues })
    })
}

/// A form in which puzzles can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// 81 characters, with . for a blank
    Line,
}

impl Format {
    /// Appends `grid` and a line end.
    pub fn write_grid(self, grid: &Grid, out: &mut Vec<u8>) {
        out.extend_from_slice(&grid.line());
        out.push(b'\n');
    }
}
