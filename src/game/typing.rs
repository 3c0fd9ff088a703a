//! What the last keys and clicks mean for the next key.

use super::State;
use crate::board::{Cell, CellSet, Grid};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Typing {
    /// The keys since the last thing that was not one, latest last.
    pub run: Vec<Key>,
    /// Where the last key went, whatever was done since.
    pub last_cell: Option<Cell>,
    /// The cell that was clicked to be corrected. Digits replace each other there.
    pub held: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Key {
    /// For Backspace to go back to.
    pub before: State,
    pub is_digit: bool,
}

impl Typing {
    /// A click where copying a paper begins or goes on is no correction.
    pub fn click(&mut self, cell: Cell, clues: &Grid) {
        let row = CellSet::block(Cell::new(cell.row(), 0), 1, clues.size().side());
        let begins_empty_row = cell.column() == 0 && (clues.filled() & row).is_empty();
        let follows_last_key = self.last_cell.and_then(|last| clues.size().next(last)) == Some(cell);
        self.held = (!begins_empty_row && !follows_last_key).then_some(cell);
    }

    /// The state before the last key, if that was a digit which the cursor has left behind.
    pub fn before_last_digit(&self) -> Option<&State> {
        self.run.last().filter(|key| key.is_digit && key.before.pen.moves_on()).map(|key| &key.before)
    }
}
