//! What a block says by itself, before it is compared with its neighbours.

use super::error::ReadError;
use super::naming::Naming;
use super::transcript::Item;
use crate::board::Position;

pub enum Part {
    Item(Item, Style),
    /// The player's work on the puzzle above.
    Work(Box<dyn FnOnce(&mut Position)>),
    /// Why the puzzle above must be refused after all.
    Flaw(ReadError),
    /// Rules for the puzzle above, and the line that names them.
    Note(Naming, u64),
    Heading(Heading),
    /// A line of cells that is in no grid.
    Unread(u64, String),
    /// A number that may count, number or rate the puzzles, or be what is left of one.
    Number(u64, String),
    /// Why some text is no puzzle. It may be prose, so this is reported only if the input has no item.
    NearMiss(ReadError),
    Warning(ReadError),
}

/// How a puzzle was written, as far as that tells a repeat from another puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Line,
    Link,
    Rows,
    /// Rows in the frame of Simple Sudoku or HoDoKu, which repeat the grid with the player's digits.
    Framed,
    PencilMarks,
}

/// What the words above a puzzle say about it.
#[derive(Default)]
pub struct Heading {
    /// How many lines of it are neither comments nor code.
    pub lines: usize,
    pub title: Option<String>,
    /// With the line that names them.
    pub naming: Option<(Naming, u64)>,
    /// Whether it says so.
    pub is_classic: bool,
    pub names_solutions: bool,
}

impl Heading {
    pub fn followed_by(self, later: Self) -> Self {
        Self { title: self.title.or(later.title), naming: self.naming.or(later.naming), ..self }
    }
}

impl Part {
    pub fn damage(error: ReadError) -> Self {
        Self::Item(Err(error), Style::Rows)
    }

    pub fn is_item(&self) -> bool {
        matches!(self, Self::Item(..))
    }
}
