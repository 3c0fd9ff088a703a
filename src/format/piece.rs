//! What a stretch of text says by itself, before it is compared with its neighbours.

use super::{Item, ReadError};
use crate::board::Position;

/// How a puzzle was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Line,
    Link,
    Rows,
    /// Rows in the frame of Simple Sudoku or HoDoKu, which repeat the grid with the player's digits.
    Framed,
    PencilMarks,
}

pub enum Piece {
    Item(Item, Form),
    /// The player's work on the puzzle above.
    Work(Box<dyn FnOnce(&mut Position)>),
    /// Damage in that work.
    Flaw(ReadError),
    /// A line that holds no puzzle, with its number.
    Stray(u64, String),
    /// Why some text is no puzzle. It may be prose, so this is reported only if nothing else is.
    Scrap(ReadError),
}

/// Words between puzzles.
pub struct Heading<'a> {
    pub line: u64,
    pub text: &'a str,
    pub title: Option<&'a str>,
    /// A comment or code, whose words may be about anything.
    pub is_aside: bool,
    /// Whether no blank line parts it from the puzzle above.
    pub is_attached: bool,
}

impl Piece {
    pub fn damage(error: ReadError) -> Self {
        Self::Item(Err(error), Form::Rows)
    }
}
