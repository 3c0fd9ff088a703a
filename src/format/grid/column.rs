//! One cell a line, in which an empty line is a blank unless blanks are written out.

use super::rows::{self, Gap, Row};
use super::shape::Line;
use crate::board::Size;
use crate::format::part::{Part, Style};
use crate::format::symbols::fewest_clues;
use crate::format::symbols::{CELLS, square_of_word};
use crate::format::transcript::Square;

pub fn read(lines: &[Line]) -> Option<Vec<Part>> {
    let value = |line: &Line| match line.text.trim().trim_end_matches(',') {
        "" => Some((None, line.number)),
        word => Some((Some(square_of_word(word, Size::CLASSIC)?), line.number)),
    };
    let mut cells: Vec<(Option<Square>, u64)> = lines.iter().map(value).collect::<Option<_>>()?;
    let written = cells.iter().filter(|(value, _)| value.is_some()).count();
    if written.is_multiple_of(CELLS) || cells.iter().any(|(value, _)| value.is_some_and(Square::is_blank)) {
        cells.retain(|(value, _)| value.is_some());
    }
    if written < fewest_clues(Size::CLASSIC) || cells.len() < rows::long(Size::CLASSIC) {
        return None;
    }
    let row = |cells: &[(Option<Square>, u64)]| {
        let squares = cells.iter().map(|(value, _)| value.unwrap_or_default()).collect();
        Row { line: cells[0].1, squares, gap: Gap::Blank, fault: None }
    };
    let each = if cells.len().is_multiple_of(CELLS) { CELLS } else { cells.len() };
    Some(rows::assemble(&cells.chunks(each).map(row).collect::<Vec<_>>(), Style::Rows, lines, Size::CLASSIC))
}
