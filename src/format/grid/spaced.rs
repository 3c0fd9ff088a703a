//! Grids whose blanks are spaces, so that only its place tells a digit's column.

use super::rows::{self, Gap, Row, with_gaps};
use super::shape::{self, Kind, Line};
use crate::board::Size;
use crate::format::part::Part;
use crate::format::symbols::{SIDE, count, is_digit};
use crate::format::transcript::Square;
use std::collections::BTreeSet;

/// Wider than any row of such a grid.
const WIDEST: usize = 100;

pub fn read(lines: &[Line]) -> Option<Vec<Part>> {
    let rows = spaced_rows(lines)?;
    Some(rows::assemble(&with_empty_rows(rows, lines), rows::style_of(lines), lines, Size::CLASSIC))
}

/// A line of spaces that is as wide as the others is an empty row, if the grids lack just those.
fn with_empty_rows(mut rows: Vec<Row>, lines: &[Line]) -> Vec<Row> {
    let width = shape::content(lines).map(|line| line.text.trim_end().len()).max().unwrap_or(SIDE);
    let empty = lines.iter().filter(|line| line.kind == Kind::Blank && line.text.len() >= width);
    if !rows.len().is_multiple_of(SIDE) && (rows.len() + empty.clone().count()).is_multiple_of(SIDE) {
        rows.extend(empty.map(|line| Row {
            line: line.number,
            squares: vec![Square::Blank; SIDE],
            ..Row::default()
        }));
        rows.sort_by_key(|row| row.line);
        for index in 1..rows.len() {
            if rows[index].line == rows[index - 1].line + 1 {
                rows[index].gap = Gap::None;
            }
        }
    }
    rows
}

/// `None` unless the digits line up in nine columns beyond doubt.
fn spaced_rows(lines: &[Line]) -> Option<Vec<Row>> {
    let has_bars = with_gaps(lines).any(|(line, _)| line.text.contains('|'));
    // Column numbers above a frame have no bars.
    let lines: Vec<_> = with_gaps(lines).filter(|(line, _)| line.text.contains('|') == has_bars).collect();
    let texts: Vec<&str> = lines.iter().map(|(line, _)| line.text.as_str()).collect();
    let is_spaced =
        |text: &&str| text.len() < WIDEST && text.chars().all(|c| is_digit(c) || c == ' ' || c == '|');
    if texts.len() < 6 || !texts.iter().all(is_spaced) || texts.iter().all(|text| count(text, is_digit) >= 8)
    {
        return None;
    }
    let used: BTreeSet<usize> = texts.iter().flat_map(|text| places(text, is_digit)).collect();
    let columns = if has_bars { between_bars(&texts, &used)? } else { evenly_apart(&texts, &used)? };
    if columns.len() != SIDE || !used.iter().all(|place| columns.contains(place)) {
        return None;
    }
    let square = |text: &str, place: usize| match text.as_bytes().get(place) {
        Some(digit @ b'1'..=b'9') => Square::of_value(digit - b'0'),
        _ => Square::Blank,
    };
    let row = |(line, gap): (&Line, _)| {
        let squares = columns.iter().map(|&place| square(&line.text, place)).collect();
        Row { line: line.number, gap, squares, fault: None }
    };
    Some(lines.into_iter().map(row).collect())
}

fn places(text: &str, is_wanted: fn(char) -> bool) -> Vec<usize> {
    text.match_indices(is_wanted).map(|(place, _)| place).collect()
}

/// Three cells share the width of each box, and its digits show where in their share they stand.
fn between_bars(texts: &[&str], used: &BTreeSet<usize>) -> Option<Vec<usize>> {
    let bars = places(texts[0], |character| character == '|');
    if texts.iter().any(|text| places(text, |character| character == '|') != bars) {
        return None;
    }
    let (left, right) = match bars[..] {
        [left, right] | [_, left, right, _] => (left, right),
        _ => return None,
    };
    let step = (right - left) / 3;
    let boxes = [left.saturating_sub(right - left - 1)..left, left + 1..right, right + 1..2 * right - left];
    let columns_in = |span: std::ops::Range<usize>| {
        let phase = (used.range(span.clone()).next()? - span.start).checked_rem(step)?;
        Some(span.skip(phase).step_by(step))
    };
    Some(boxes.map(columns_in).into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
}

/// Without a frame, each column must hold a digit somewhere, or every line have the full width.
fn evenly_apart(texts: &[&str], used: &BTreeSet<usize>) -> Option<Vec<usize>> {
    // Text copied from a web page loses its empty cells, and has single spaces only.
    if !texts.iter().any(|text| text.trim().contains("  ")) {
        return None;
    }
    if let Some(width @ (9 | 17)) =
        Some(texts[0].len()).filter(|&width| texts.iter().all(|text| text.len() == width))
    {
        return Some((0..width).step_by(width.div_ceil(9)).collect());
    }
    let columns: Vec<usize> = used.iter().copied().collect();
    let steps: Vec<usize> = columns.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let is_even = |(index, step): (usize, &usize)| *step == steps[if index % 3 == 2 { 2 } else { 0 }];
    steps.iter().enumerate().all(is_even).then_some(columns)
}
