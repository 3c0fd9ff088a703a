//! Puzzles laid out in rows.
//!
//! Neighbouring lines that look like cells or frames gather into a block. The block as a whole
//! decides which layout it is in; that layout makes rows of it, and `rows` makes grids of those.

mod labels;
mod marks;
mod plain;
mod prose;
mod rows;
mod shape;
mod spaced;
mod spreadsheet;

pub use prose::{comment_in, is_caption, is_code};

use super::error::Cause;
use super::piece::{Form, Piece};
use super::puzzle::Square;
use super::symbols::{self, count};
use super::tidy::tidy;
use super::words::Reading;
use super::{ReadError, variant};
use rows::Row;
use shape::{Kind, Line};

/// A block this long ends after its next whole grid, which keeps memory fixed. Nine lines divide it, and 81.
const MOST_LINES: usize = 8100;
const MOST_BYTES: usize = 2 << 20;
/// Mail wraps at 78 characters or fewer, so a line with more cells is all that there is of its puzzle.
const WIDEST_WRAP: usize = 78;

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

    /// Whether a comment here would part two grids, and not the rows of one.
    pub fn is_between_grids(&self) -> bool {
        self.rows_since_blank >= 9 || (self.has_rows() && self.rows.is_multiple_of(9))
    }

    /// Takes the line unless it is prose, and gives the pieces that it completes.
    pub fn offer(&mut self, number: u64, text: &str) -> Option<Vec<Piece>> {
        let inside_grid = || Line::annotated_rule(number, text).filter(|_| !self.rows.is_multiple_of(9));
        let line = Line::of(number, text).or_else(inside_grid)?;
        if line.kind == Kind::Blank {
            let opens_input = number == self.lines.len() as u64 + 1;
            if self.rows_since_blank >= 9 || (self.is_empty() && !opens_input) {
                return Some(self.end());
            }
            self.rows_since_blank = 0;
        } else if line.may_be_row() {
            self.rows += 1;
            self.rows_since_blank += 1;
        }
        self.bytes += line.text.len();
        self.lines.push(line);
        let times_over = (self.lines.len() / MOST_LINES).max(self.bytes / MOST_BYTES);
        Some(if times_over > usize::from(!self.rows.is_multiple_of(9)) { self.end() } else { Vec::new() })
    }

    /// Reads the lines gathered so far.
    pub fn end(&mut self) -> Vec<Piece> {
        if self.is_empty() { Vec::new() } else { pieces_of(std::mem::take(self).lines) }
    }
}

fn pieces_of(mut lines: Vec<Line>) -> Vec<Piece> {
    shape::find_empty_rows(&mut lines);
    let mut pieces = match other_board(&lines) {
        // Four short numbers may be anything.
        Some((4, line)) => vec![Piece::Scrap(Cause::Size(4).at(line))],
        Some((side, line)) => vec![Piece::damage(Cause::Size(side).at(line))],
        None => match rows_of(&mut lines) {
            Ok((rows, form)) => rows::assemble(&rows, form, &lines),
            Err(error) => vec![Piece::damage(error)],
        },
    };
    if !pieces.iter().any(|piece| matches!(piece, Piece::Item(..))) {
        pieces.retain(|piece| !matches!(piece, Piece::Stray(..)));
        pieces.extend(lines.into_iter().map(|line| Piece::Stray(line.number, line.text)));
    }
    pieces
}

fn rows_of(lines: &mut [Line]) -> Result<(Vec<Row>, Form), ReadError> {
    if let Some(rows) = plain::column(lines).map(Ok).or_else(|| spreadsheet::rows(lines)) {
        return Ok((rows?, Form::Rows));
    }
    labels::strip(lines);
    let is_frame =
        |line: &Line| line.kind == Kind::Rule && matches!(line.text.trim().get(..2), Some("*-" | ".-"));
    let is_framed = lines.iter().any(is_frame);
    if let Some(rows) = marks::rows(lines, is_framed) {
        return Ok((rows, Form::PencilMarks));
    }
    labels::redraw_bars(lines);
    let rows = spaced::rows(lines).unwrap_or_else(|| plain::rows(lines));
    Ok((rows, if is_framed { Form::Framed } else { Form::Rows }))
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
        // Eight rows of eight commas are a puzzle that lacks a row.
        delimiters => delimiters + 1 == side || (delimiters == side && side != 8),
    };
    rows.iter().all(has_side).then(|| (side, rows[0].number))
}

/// Whether a line with the wrong number of cells may be one piece of a puzzle, or hold its pieces.
pub fn may_be_wrapped(line: &str) -> bool {
    let is_piece = |word: &&str| count(word, symbols::is_cell) > 0;
    let mut lengths = line.split([' ', ',', '|', '/', '"', '\'']).filter(is_piece).map(str::len);
    let first = lengths.next().unwrap_or_default();
    first <= WIDEST_WRAP
        && lengths.all(|length| length == first)
        && !shape::has_word(line)
        && !line.trim_matches([' ', '+']).contains('+')
}

/// A puzzle that is spaced out over one line, and so needs no other.
pub fn read_alone(text: &str) -> Option<(Reading, Form)> {
    if count(text, symbols::is_cell).max(text.matches([',', ';', '\t']).count()) <= WIDEST_WRAP {
        return None;
    }
    let is_item = |piece: &Piece| matches!(piece, Piece::Item(..));
    let mut items = pieces_of(vec![Line::of(1, text)?]).into_iter().filter(is_item);
    match (items.next()?, items.next()) {
        (Piece::Item(Ok(puzzle), form), None) => {
            Some((Ok(puzzle), if form == Form::Rows { Form::Line } else { form }))
        }
        (Piece::Item(Err(error), _), None)
            if matches!(error.cause(), Cause::CellCount(cells) if *cells > WIDEST_WRAP)
                && !text.trim_end().ends_with(',') =>
        {
            Some((Err(error.cause().clone()), Form::Line))
        }
        _ => None,
    }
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
