//! Hands each line to the reader for its shape.

use super::error::Cause;
use super::found::Found;
use super::{Puzzle, ReadError};
use crate::board::{Cell, Digit, Grid, Position};

#[derive(Default)]
pub struct Scanner {
    pub found: Found,
    rows: String,
}

impl Scanner {
    pub fn take_plain(&mut self, _number: u64, grid: Grid) -> bool {
        self.found.push(Ok(grid.into()));
        true
    }

    pub fn line(&mut self, number: u64, text: &str) -> Result<(), ReadError> {
        if let Some(position) = library_line(text) {
            self.found.push(Ok(Puzzle::from(position)));
        } else if let Some(grid) = text.split([' ', ',', ':', '\t']).find_map(|word| word.parse().ok()) {
            self.take_plain(number, grid);
        } else if !text.contains(char::is_alphabetic) {
            let cells: String = match text.contains('\t') {
                true => text.split('\t').map(|field| if field.is_empty() { "." } else { field }).collect(),
                false => text.chars().filter(|&c| c == '.' || c.is_ascii_digit()).collect(),
            };
            self.rows += &cells;
            if !cells.len().is_multiple_of(9) {
                self.found.push(Err(Cause::CellCount(std::mem::take(&mut self.rows).len()).at(number)));
            } else if let Ok(grid) = self.rows.parse() {
                self.rows.clear();
                self.take_plain(number, grid);
            }
        }
        Ok(())
    }

    pub fn pause(&mut self) {}

    pub fn finish(&mut self) -> Result<(), ReadError> {
        if self.found.total == 0 { Err(Cause::NoPuzzle.whole()) } else { Ok(()) }
    }
}

fn library_line(text: &str) -> Option<Position> {
    let mut fields = text.strip_prefix(':')?.split(':').skip(2);
    let cells = fields.next()?;
    let entries: Grid = cells.replace('+', "").parse().ok()?;
    let mut position = Position { clues: entries, entries, marks: entries.candidates() };
    for (before, (at, _)) in cells.match_indices('+').enumerate().filter(|(n, (at, _))| at - n < 81) {
        position.clues.set(Cell::from_index(at - before), None);
    }
    for deleted in fields.next()?.split_whitespace() {
        let digits: Vec<Digit> = deleted.chars().filter_map(Digit::from_char).collect();
        let [digit, row, column] = digits[..] else { return None };
        position.marks[Cell::new(row.index(), column.index()).index()].remove(digit);
    }
    Some(position)
}
