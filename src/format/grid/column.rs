//! One cell a line, in which an empty line is a blank unless blanks are written out.

use super::rows::{self, Gap, LONG, Row};
use super::shape::Line;
use crate::board::Size;
use crate::format::part::{Part, Style};
use crate::format::symbols::fewest_clues;
use crate::format::symbols::{CELLS, value_of_word};
use crate::format::transcript::Square;

pub fn read(lines: &[Line]) -> Option<Vec<Part>> {
    let value = |line: &Line| match line.text.trim().trim_end_matches(',') {
        "" => Some((None, line.number)),
        word => Some((Some(value_of_word(word)?), line.number)),
    };
    let mut cells: Vec<(Option<u8>, u64)> = lines.iter().map(value).collect::<Option<_>>()?;
    let written = cells.iter().filter(|(value, _)| value.is_some()).count();
    if written.is_multiple_of(CELLS) || cells.iter().any(|(value, _)| *value == Some(0)) {
        cells.retain(|(value, _)| value.is_some());
    }
    if written < fewest_clues(Size::CLASSIC) || cells.len() < LONG {
        return None;
    }
    let row = |cells: &[(Option<u8>, u64)]| {
        let squares = cells.iter().map(|(value, _)| Square::of_value(value.unwrap_or(0))).collect();
        Row { line: cells[0].1, squares, gap: Gap::Blank, fault: None }
    };
    let each = if cells.len().is_multiple_of(CELLS) { CELLS } else { cells.len() };
    Some(rows::assemble(&cells.chunks(each).map(row).collect::<Vec<_>>(), Style::Rows, lines))
}
