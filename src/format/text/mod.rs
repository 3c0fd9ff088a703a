//! Cuts loose text into blocks: lines that hold whole puzzles, runs of rows, and the words between them.

mod between;
mod tidy;

use super::error::{Cause, ReadError};
use super::grid::{self, Block};
use super::line::{self, Found};
use super::list::List;
use super::part::{Part, Style};
use super::symbols::SIDE;
use super::transcript::{Item, Reading};
use super::{board, limits, prose};
use crate::board::{ClassicGrid, Size};
use between::{Between, Kind, Neighbour};
use tidy::tidy;

#[derive(Default)]
pub struct Text {
    pub list: List,
    rows: Block,
    between: Between,
    /// The lines and the bytes since the last item.
    quiet: (usize, usize),
}

/// What a string of a document holds.
pub fn readings_in(string: &str) -> Vec<Reading> {
    let mut text = Text::default();
    if let Err(error) = text.take_all(1, string) {
        return vec![Err(error.cause().clone())];
    }
    text.end();
    text.list.into_readings()
}

/// One row typed by hand, with 0 for a blank. `None` for an empty line or a line of a frame.
pub fn read_row(line: &str) -> Option<Result<[u8; SIDE], ReadError>> {
    grid::read_row(&tidy(line))
}

impl Text {
    pub fn has_rows(&self) -> bool {
        self.rows.has_rows()
    }

    /// Takes a line of just digits and dots, if the last puzzle was written so too.
    #[inline]
    pub fn take_plain(&mut self, number: u64, grid: ClassicGrid) -> bool {
        let is_next = self.between.is_empty();
        let Some(above) = self.between.plain_line_above().filter(|_| self.rows.lines.is_empty()) else {
            return false;
        };
        if board::may_be_map(&grid) {
            return false;
        } else if is_next && self.list.add_plain(grid) {
            (above.lines, self.quiet) = (number..=number, (0, 0));
        } else {
            let mut alike = above.clone();
            alike.lines = number..=number;
            self.add_items(alike, [Part::Item(Ok(grid.into()), Style::Line)]);
        }
        true
    }

    pub fn take_all(&mut self, first_line: u64, text: &str) -> Result<(), ReadError> {
        (first_line..).zip(text.lines()).try_for_each(|(number, line)| self.take(number, line))
    }

    pub fn take(&mut self, number: u64, original: &str) -> Result<(), ReadError> {
        if original.len() > limits::LINE {
            return Err(Cause::LongLine.at(number));
        }
        self.count_quiet(number, original)?;
        let line = &*tidy(original);
        if is_comment(line) {
            if self.rows.is_between_grids() {
                self.end_rows();
            }
            self.between.add(number, original, Kind::Comment);
        } else if let Some(found) = self.whole_puzzles(number, line) {
            self.end_rows();
            self.take_found(number, line, found);
        } else if let Some(work) = line::simple_sudoku::step(line) {
            self.end_rows();
            self.list.add(work);
        } else if let Some(row) = self.rows.line_of(number, line) {
            if row.opens_block() {
                self.end_rows();
            }
            if prose::is_code(line) {
                self.between.add(number, original, Kind::Code);
            }
            if self.rows.add(row) {
                self.end_rows();
            }
        } else {
            self.end_rows();
            self.between.add(number, original, Kind::Prose);
        }
        Ok(())
    }

    /// Takes what was read from a document, which to its neighbours is like a line that holds whole puzzles.
    pub fn take_document(&mut self, number: u64, text: &str, items: Vec<Item>) -> Result<(), ReadError> {
        self.count_quiet(number, text)?;
        self.end_rows();
        let first_line = text.lines().next().unwrap_or_default();
        if items.is_empty() {
            self.between.add(number, first_line, Kind::Unread);
        } else {
            let parts = items.into_iter().map(|item| Part::Item(item, Style::Line));
            self.add_items(Neighbour::line(number, first_line), parts);
        }
        Ok(())
    }

    pub fn end(&mut self) {
        self.end_rows();
        self.between.end(None).into_iter().for_each(|part| self.list.add(part));
    }

    fn count_quiet(&mut self, number: u64, text: &str) -> Result<(), ReadError> {
        let (lines, bytes) = self.quiet;
        self.quiet = (lines + 1, bytes + text.len());
        let is_endless = lines > limits::QUIET_LINES || bytes > limits::DOCUMENT;
        if is_endless { Err(Cause::EndlessText.at(number)) } else { Ok(()) }
    }

    fn whole_puzzles(&self, number: u64, line: &str) -> Option<Found> {
        // An unbroken list has one item a line, so none of its lines is wrapped.
        let above = self.between.line_above(number);
        let may_be_piece =
            |found: &Found| found.may_be_piece(line) && above.is_none() && grid::may_be_wrapped(line);
        // Among longer lines, one that breaks the rules of a small board was cut short.
        let uncut = |found: Found| match found
            .broken_small_board()
            .filter(|_| above.is_some_and(|above| above.is_longer_than(line)))
        {
            Some(size) => Found::one(Err(Cause::CellCount(size.area(), Size::CLASSIC)), Style::Line),
            None => found,
        };
        let spaced_out = || {
            let (reading, style) = grid::read_alone(line)?;
            Some(Found::one(reading, style).labelled(line, line))
        };
        let found = line::read(line).filter(|found| !may_be_piece(found)).map(uncut);
        found.or_else(|| line::with_spaces(line).filter(|_| !self.has_rows())).or_else(spaced_out)
    }

    fn take_found(&mut self, number: u64, line: &str, mut found: Found) {
        match &mut found.readings[..] {
            // Beside other forms, such a link is a reference.
            [Err(cause @ (Cause::EmptyLink | Cause::Unsupported(_)))] if !self.between.is_under_link() => {
                self.list.add(Part::NearMiss(cause.clone().at(number)));
                return self.between.add(number, line, Kind::Unread);
            }
            [only] if only.as_ref().is_ok_and(|puzzle| puzzle.clues().is_full()) => {
                if self.between.line_above(number).is_some_and(|above| above.has_grid_more_than(line)) {
                    *only = Err(Cause::OnlySolution);
                } else if let Some((caption, _)) = line.split_once(':') {
                    self.between.add(number, caption, Kind::Code);
                }
            }
            _ => {}
        }
        let Found { readings, style, warning } = found;
        let items =
            readings.into_iter().map(|reading| Part::Item(reading.map_err(|cause| cause.at(number)), style));
        let warning = warning.map(|warning| Part::Warning(warning.at(number)));
        self.add_items(Neighbour::line(number, line), warning.into_iter().chain(items));
    }

    fn end_rows(&mut self) {
        let lines = std::mem::take(&mut self.rows).lines;
        let mut numbers = lines.iter().filter(|line| !line.text.trim().is_empty()).map(|line| line.number);
        let Some(first) = numbers.next() else { return };
        let (numbers, parts) = (first..=numbers.next_back().unwrap_or(first), grid::read(lines));
        for part in parts {
            match part {
                Part::Unread(number, text) => self.between.add(number, &text, Kind::Unread),
                Part::Item(item, style) => {
                    let item = item.map_err(|error| self.between.blame_line_above(error));
                    self.add_items(Neighbour::rows(numbers.clone()), [Part::Item(item, style)]);
                }
                part => self.list.add(part),
            }
        }
    }

    /// Adds the parts of a block that holds items, after those of the words above it.
    fn add_items(&mut self, block: Neighbour, parts: impl IntoIterator<Item = Part>) {
        (self.quiet, self.list.line) = ((0, 0), *block.lines.start());
        self.between.end(Some(block)).into_iter().chain(parts).for_each(|part| self.list.add(part));
    }
}

/// `#` may also be a blank, a spreadsheet's error, or the start of a puzzle's number.
fn is_comment(line: &str) -> bool {
    let line = line.trim();
    prose::comment_in(line).is_some_and(|comment| {
        let is_numbered =
            regex!(r"^\d[^ :\t,]{0,8}[ :\t,]").is_match(comment) && line::read(comment).is_some();
        !is_numbered && !grid::is_row_with_hashes(line)
    })
}
