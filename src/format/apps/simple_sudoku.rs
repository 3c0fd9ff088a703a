//! The moves that Simple Sudoku lists under the grid in a `.ss` file.

use crate::board::{Cell, Digit, Position};

/// `I022` writes a 2 in cell 02, and `E08001` rules out the 1 in cell 08.
pub struct Step {
    is_entry: bool,
    cell: Cell,
    digit: Digit,
}

impl Step {
    pub fn parse(line: &str) -> Option<Self> {
        let line = line.trim();
        let is_entry = match (line.get(..1)?, line.len()) {
            ("I", 4) => true,
            ("E", 6) => false,
            _ => return None,
        };
        let index = line.get(1..3)?.parse().ok().filter(|&index| index < 81)?;
        Some(Self {
            is_entry,
            cell: Cell::from_index(index),
            digit: Digit::new(line.get(3..)?.parse().ok()?)?,
        })
    }

    pub fn apply(&self, position: &mut Position) {
        let index = self.cell.index();
        if self.is_entry {
            position.entries.set(self.cell, Some(self.digit));
        } else {
            position.marks[index] = position.candidates()[index];
            position.marks[index].remove(self.digit);
        }
    }
}
