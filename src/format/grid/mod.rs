//! Puzzles laid out in rows.
//!
//! Neighbouring lines that look like cells or frames gather into a block. The first form that knows the block
//! makes rows of it, and `rows` makes grids of those. `sizes` chooses the size to read them as.

mod block;
mod column;
mod field;
mod labels;
mod marks;
mod place;
mod plain;
mod rows;
pub mod sadman;
mod shape;
mod sheet;
mod sizes;
mod spaced;
mod sums;
mod table;
mod triples;

pub use block::Block;
pub use shape::{is_like_row, is_row_with_hashes};

use super::error::{Cause, ReadError};
use super::part::{Part, Style};
use super::prose;
use super::symbols::{self, SIDE, count};
use super::transcript::{Reading, Square};
use crate::board::Size;
use shape::{Kind, Line};

type Form = fn(&[Line]) -> Option<Vec<Part>>;

/// These are for 9×9 only. A `table` of any size is tried after them.
const FORMS: [Form; 3] = [sadman::read, triples::read, column::read];
/// The same, tried on the lines without their labels. What none of them knows is `plain`.
const UNLABELLED_FORMS: [Form; 2] = [marks::read, spaced::read];
/// Mail wraps at 78 characters or fewer, so a line with more cells is all that there is of its puzzle.
const WIDEST_WRAP: usize = 78;

pub fn read(lines: Vec<Line>) -> Vec<Part> {
    let read_run = |lines: &[Line]| sums::read(lines).unwrap_or_else(|| sizes::best_reading(lines, read_as));
    sizes::runs(&lines).into_iter().flat_map(read_run).collect()
}

fn read_as(lines: &[Line], size: Size) -> Vec<Part> {
    let first_of = |forms: &[Form], lines: &[Line]| {
        forms.iter().filter(|_| size == Size::CLASSIC).find_map(|form| form(lines))
    };
    let mut lines = lines.to_vec();
    shape::find_empty_rows(&mut lines, size);
    first_of(&FORMS, &lines).or_else(|| table::read(&lines, size)).unwrap_or_else(|| {
        labels::strip(&mut lines, size);
        first_of(&UNLABELLED_FORMS, &lines).unwrap_or_else(|| plain::read(&lines, size))
    })
}

/// Whether a line with the wrong number of cells may be one piece of a puzzle, or hold its pieces.
pub fn may_be_wrapped(line: &str) -> bool {
    let is_piece = |word: &&str| count(word, symbols::is_cell) > 0;
    let mut lengths = line.split([' ', ',', '|', '/', '"', '\'']).filter(is_piece).map(str::len);
    let first = lengths.next().unwrap_or_default();
    shape::is_row_of_letters(line)
        || first <= WIDEST_WRAP
            && lengths.all(|length| length == first)
            && !prose::has_word(line)
            && !line.trim_matches([' ', '+']).contains(['+', ':'])
}

/// A puzzle that is spaced out over one line, and so needs no other.
pub fn read_alone(text: &str) -> Option<(Reading, Style)> {
    if count(text, symbols::is_cell).max(text.matches([',', ';', '\t']).count()) <= WIDEST_WRAP {
        return None;
    }
    let mut items = read(vec![Line::of(1, text)?]).into_iter().filter(Part::is_item);
    let (Some(Part::Item(item, style)), None) = (items.next(), items.next()) else { return None };
    match item.map_err(|error| error.cause().clone()) {
        Ok(puzzle) => Some((Ok(puzzle), style)),
        Err(cause @ Cause::CellCount(cells, _)) if cells > WIDEST_WRAP && !text.trim_end().ends_with(',') => {
            Some((Err(cause), Style::Line))
        }
        Err(_) => None,
    }
}

pub fn read_row(text: &str) -> Option<Result<[u8; SIDE], ReadError>> {
    let size = Size::CLASSIC;
    let mut line = Line::of(1, text).unwrap_or(Line { number: 1, text: text.to_owned(), kind: Kind::Cells });
    if line.could_be_empty_row(size).is_some() {
        line.kind = Kind::Cells;
    }
    let lines = [line];
    let row =
        table::rows(&lines, size).and_then(Result::ok).unwrap_or_else(|| plain::rows(&lines, size)).pop()?;
    let value = |column: usize| if let Square::Clue(digit) = row.squares[column] { digit.get() } else { 0 };
    Some(row.fault_as_row(size).map_or_else(|| Ok(std::array::from_fn(value)), |cause| Err(cause.item())))
}
