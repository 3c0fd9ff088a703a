//! The headers and sections of SadMan's and SudoCue's `.sdk` files.

use crate::board::{Cell, Digit};
use crate::format::error::Cause;
use crate::format::queue::ItemQueue;
use crate::format::symbols::{self, digits_in};

/// The text of a header such as `#DPractice grid`, and whether it describes the puzzle.
pub fn header(line: &str) -> Option<(&str, bool)> {
    let (kind, text) = line.strip_prefix('#')?.split_at_checked(1)?;
    let is_word = text.starts_with(|c: char| c.is_lowercase()) && !text.starts_with("http");
    ("ABCDHLNSU".contains(kind) && !is_word).then_some((text, kind == "D"))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Puzzle,
    State,
    PencilMarks,
    Colours,
}

/// Nine rows under a heading in brackets.
pub struct Section {
    kind: Kind,
    row: usize,
}

impl Section {
    pub fn opened_by(line: &str) -> Option<Self> {
        let kind = match &*line.trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase() {
            "puzzle" => Kind::Puzzle,
            "state" => Kind::State,
            "pencilmarks" => Kind::PencilMarks,
            "colours" | "colors" => Kind::Colours,
            _ => return None,
        };
        Some(Self { kind, row: 0 })
    }

    /// The puzzle's own section is an ordinary grid.
    pub fn holds_progress(&self) -> bool {
        self.kind != Kind::Puzzle
    }

    /// Adds a row to the last puzzle. Returns false for a line that is past the section.
    pub fn add(&mut self, number: u64, line: &str, queue: &mut ItemQueue) -> bool {
        let line = line.trim();
        if line.is_empty() {
            return self.row < 9;
        }
        if self.row >= 9 || !line.chars().all(|c| symbols::is_cell(c) || c == ',' || c == ' ') {
            return false;
        }
        let row = self.row;
        self.row += 1;
        let cells: Vec<&str> = match self.kind {
            Kind::State => line.matches(symbols::is_cell).collect(),
            Kind::PencilMarks => line.split(',').collect(),
            Kind::Puzzle | Kind::Colours => return true,
        };
        if cells.len() != 9 {
            queue.damaged(Cause::RowLength(cells.len()).at(number));
            self.kind = Kind::Colours;
            return true;
        }
        queue.amend(|position| {
            for (cell, text) in (0..9).map(|column| Cell::new(row, column)).zip(cells) {
                match self.kind {
                    Kind::State => position.entries.set(cell, text.chars().find_map(Digit::from_char)),
                    _ => position.marks[cell.index()] = digits_in(text),
                }
            }
        });
        true
    }
}
