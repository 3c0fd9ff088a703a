//! Puzzles laid out in rows.
//!
//! Neighbouring lines that look like cells or frames gather into a block. The block as a whole
//! decides which layout it is in; that layout makes rows of it, and `rows` makes grids of those.

mod labels;
mod marks;
mod plain;
mod rows;
mod shape;
mod spaced;
mod spreadsheet;

use super::error::Cause;
use super::puzzle::Square;
use super::queue::{Form, ItemQueue};
use super::symbols::{self, count};
use super::tidy::tidy;
use super::{ReadError, variant};
use rows::Row;
use shape::{Kind, Line};

/// A block this long ends after its next whole grid, which keeps memory fixed.
const MOST_LINES: usize = 9000;
const MOST_BYTES: usize = 2 << 20;

#[derive(Default)]
pub struct Block {
    lines: Vec<Line>,
    bytes: usize,
    /// Lines with enough cells to be a row.
    rows: usize,
    rows_since_blank: usize,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn has_rows(&self) -> bool {
        self.rows > 0
    }

    /// Whether this is a single line that is too long for a row, even of pencil marks.
    pub fn is_one_long_line(&self) -> bool {
        matches!(&self.lines[..], [line] if count(&line.text, symbols::is_cell) >= rows::LONG)
            && self.lines.iter().all(|line| line.kind == Kind::Cells && !marks::is_row(&line.text))
    }

    /// Takes the line unless it is prose.
    pub fn offer(&mut self, number: u64, text: &str, queue: &mut ItemQueue) -> bool {
        let inside_grid = || Line::annotated_rule(number, text).filter(|_| !self.rows.is_multiple_of(9));
        let Some(line) = Line::of(number, text).or_else(inside_grid) else { return false };
        if line.kind == Kind::Blank {
            let opens_input = number == self.lines.len() as u64 + 1;
            if self.rows_since_blank >= 9 || (self.is_empty() && !opens_input) {
                self.end(queue);
                return true;
            }
            self.rows_since_blank = 0;
        } else if line.may_be_row() {
            self.rows += 1;
            self.rows_since_blank += 1;
        }
        self.bytes += line.text.len();
        self.lines.push(line);
        let times_over = (self.lines.len() / MOST_LINES).max(self.bytes / MOST_BYTES);
        if times_over > usize::from(!self.rows.is_multiple_of(9)) {
            self.end(queue);
        }
        true
    }

    /// A comment parts two grids, but not the rows of one.
    pub fn comment(&mut self, queue: &mut ItemQueue) {
        if self.rows_since_blank >= 9 || (self.has_rows() && self.rows.is_multiple_of(9)) {
            self.end(queue);
        }
    }

    /// Reads the lines gathered so far.
    pub fn end(&mut self, queue: &mut ItemQueue) {
        if self.is_empty() {
            return;
        }
        let mut lines = std::mem::take(self).lines;
        shape::find_empty_rows(&mut lines);
        match other_board(&lines) {
            // Four short numbers may be anything.
            Some((4, line)) => queue.doubt(Cause::Size(4).at(line)),
            Some((side, line)) => queue.damaged(Cause::Size(side).at(line)),
            None => match rows_of(&mut lines) {
                Ok((rows, form)) => rows::assemble(&rows, form, queue),
                Err(error) => queue.damaged(error),
            },
        }
    }
}

fn rows_of(lines: &mut [Line]) -> Result<(Vec<Row>, Form), ReadError> {
    if let Some(rows) = spreadsheet::rows(lines) {
        return Ok((rows?, Form::Rows));
    }
    labels::strip(lines);
    if let Some(rows) = marks::rows(lines) {
        return Ok((rows, Form::PencilMarks));
    }
    let has_stars = lines.iter().any(|line| line.kind == Kind::Rule && line.text.trim().starts_with("*-"));
    labels::redraw_bars(lines);
    let rows = spaced::rows(lines).unwrap_or_else(|| plain::rows(lines));
    Ok((rows, if has_stars { Form::StarFramed } else { Form::Rows }))
}

/// The side and the first line of a square board that is not 9×9.
fn other_board(lines: &[Line]) -> Option<(usize, u64)> {
    let is_cell = |character: char| character.is_alphanumeric() || symbols::is_blank_sign(character);
    let rows: Vec<&Line> = shape::content(lines).filter(|line| line.text.contains(is_cell)).collect();
    let side = Some(rows.len()).filter(|side| variant::OTHER_SIDES.contains(side))?;
    let has_side = |line: &&Line| match line.text.matches([',', '\t']).count() {
        0 | 1 => {
            let words = line.text.split(|character| !is_cell(character)).filter(|word| !word.is_empty());
            words.count() == side || count(&line.text, is_cell) == side
        }
        delimiters => delimiters + 1 == side || (delimiters == side && side != 8),
    };
    rows.iter().all(has_side).then(|| (side, rows[0].number))
}

/// Whether a line with the wrong number of cells may be one piece of a puzzle, or hold its pieces.
pub fn may_be_wrapped(line: &str) -> bool {
    let is_piece = |word: &&str| count(word, symbols::is_cell) > 0;
    let mut lengths = line.split([' ', ',', '|', '/', '"', '\'']).filter(is_piece).map(str::len);
    let first = lengths.next().unwrap_or_default();
    first < 81
        && lengths.all(|length| length == first)
        && !shape::has_word(line)
        && !line.trim_matches([' ', '+']).contains('+')
}

/// One row typed by hand, with 0 for a blank. `None` for an empty line or a line of a frame.
pub fn read_row(text: &str) -> Option<Result<[u8; 9], ReadError>> {
    let text = tidy(text);
    let mut line =
        Line::of(1, &text).unwrap_or(Line { number: 1, text: text.to_string(), kind: Kind::Cells });
    if line.could_be_empty_row().is_some() {
        line.kind = Kind::Cells;
    }
    let lines = [line];
    let row = spreadsheet::rows(&lines).and_then(Result::ok).unwrap_or_else(|| plain::rows(&lines)).pop()?;
    let value = |column: usize| if let Square::Clue(digit) = row.squares[column] { digit.get() } else { 0 };
    Some(row.fault_as_row().map_or_else(|| Ok(std::array::from_fn(value)), |cause| Err(cause.item())))
}
