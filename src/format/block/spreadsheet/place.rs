//! Finds the nine rows and columns of a puzzle among a spreadsheet's headers, labels and empty cells.

use super::{Field, Record};
use crate::format::ReadError;
use crate::format::block::rows::{Gap, Row};
use crate::format::error::Cause;
use crate::format::puzzle::Square;

/// A record with more fields than this holds a whole puzzle rather than a row.
pub const WIDEST: usize = 60;

pub fn rows(mut records: Vec<Record>, has_written_blanks: bool) -> Result<Vec<Row>, ReadError> {
    if records.iter().any(|record| record.fields.len() > WIDEST) {
        records.retain(|record| !record.is_empty());
        return Ok(records.iter().map(whole_puzzle).collect());
    }
    take_margin(&mut records);
    let header_start = take_header(&mut records);
    let label_end = take_labels(&mut records);
    let opens_empty = records.len() == 9 && records[0].is_empty() && header_start.is_none();
    let records = if has_written_blanks { without_empty(records) } else { placed_rows(records)? };
    if records.iter().all(Record::is_empty) && records.len() != 9 {
        return Ok(Vec::new());
    }
    let width = usual_width(&records);
    let columns = columns(&records, width, header_start.or(label_end), has_written_blanks)
        .map_err(|cause| cause.at(records[0].line))?;
    // Beside an empty column, an empty top row is as likely a margin above eight rows.
    if opens_empty && columns[0] > 0 {
        return Err(Cause::Unplaced.at(records[0].line));
    }
    // Where blanks are written, a lone empty field at the end of a row is a cell that was cut off.
    let empty_fields =
        records.iter().flat_map(|record| &record.fields).filter(|field| **field == Field::Empty);
    let has_cut_row = has_written_blanks && empty_fields.count() == 1;
    let row = |(index, record): (usize, &Record)| {
        let mut row =
            row_of(record, columns.iter().map(|&column| record.fields.get(column).unwrap_or(&Field::Empty)));
        // A list has no comma after its last item.
        let is_trimmed_end = index + 1 == records.len()
            && !record.ends_empty()
            && (columns[0] + 9..width).contains(&record.fields.len());
        let length = record.fields.len() - usize::from(has_cut_row && record.ends_empty());
        if length == 1 {
            row.squares.truncate(1);
        } else if length != width && (length < 9 || !record.is_empty()) && !is_trimmed_end {
            row.fault = Some(Cause::RowLength((length + 9).saturating_sub(width)));
        }
        row
    };
    Ok(records.iter().enumerate().map(row).collect())
}

fn row_of<'a>(record: &Record, fields: impl Iterator<Item = &'a Field>) -> Row {
    let mut row = Row { line: record.line, gap: record.gap, ..Row::default() };
    for field in fields {
        if let Field::Text(text) = field {
            row.fault.get_or_insert_with(|| Cause::bad_cell(text));
        }
        row.squares.push(if let Field::Cell(value) = field {
            Square::of_value(*value)
        } else {
            Square::Blank
        });
    }
    row
}

fn whole_puzzle(record: &Record) -> Row {
    let ends_with_delimiter = record.ends_empty() && record.fields.contains(&Field::Cell(0));
    row_of(record, record.fields[..record.fields.len() - usize::from(ends_with_delimiter)].iter())
}

/// A square spreadsheet whose first rows and columns are empty holds a puzzle that starts at B2 or C3.
fn take_margin(records: &mut Vec<Record>) {
    let (side, margin) = (records.len(), records.len().saturating_sub(9));
    let has_margin = |(index, record): (usize, &Record)| {
        let width = if index < margin { side } else { margin };
        record.fields.len() == side && record.fields[..width].iter().all(|field| *field == Field::Empty)
    };
    if records.iter().enumerate().all(has_margin) {
        records.drain(..margin);
        records.iter_mut().for_each(|record| drop(record.fields.drain(..margin)));
    }
}

/// Removes a row of column numbers above nine more, and returns the column of the first number.
fn take_header(records: &mut Vec<Record>) -> Option<usize> {
    let top = records.iter().position(|record| !record.is_empty()).filter(|top| records.len() - top > 9)?;
    let fields = &records[top].fields;
    let counts_up = |start: &usize| {
        let is_from =
            |first: u8| fields[*start..].iter().take(9).cloned().eq((first..first + 9).map(Field::Cell));
        is_from(0) || is_from(1)
    };
    let start = fields.iter().position(|field| matches!(field, Field::Cell(_))).filter(counts_up)?;
    let below = records[top + 1..].iter().rposition(|record| !record.is_empty()).map_or(0, |last| last + 1);
    // Above a whole number of grids it is a header; as the first of nine rows it is a row.
    (below % 9 != 8 || start > 0).then(|| {
        records.drain(..=top);
        start
    })
}

/// Empties a column of row labels, and any notes past the ninth column. Returns the column after the labels.
fn take_labels(records: &mut [Record]) -> Option<usize> {
    let first_used = |record: &Record| record.fields.iter().position(|field| *field != Field::Empty);
    let column = records.iter().filter_map(first_used).min()?;
    for record in records.iter_mut() {
        record
            .fields
            .iter_mut()
            .skip(column + 9)
            .filter(|field| is_note(field))
            .for_each(|note| *note = Field::Empty);
    }
    let rows = records.iter().filter(|record| !record.is_empty());
    let labels: Vec<&Field> =
        rows.clone().map(|record| record.fields.get(column).unwrap_or(&Field::Empty)).collect();
    let counts_up = |pair: &[&Field]| match pair {
        [Field::Cell(above), Field::Cell(below)] => *below == above + 1 || (*above >= 8 && *below <= 1),
        _ => !pair.contains(&&Field::Empty) && pair.iter().any(|label| label.is_text()),
    };
    let has_room = rows.clone().any(|record| record.fields.len() > column + 9) || labels[0].is_text();
    // Two bands show a pattern.
    if labels.len() < 6 || !has_room || labels.windows(2).filter(|pair| !counts_up(pair)).count() > 1 {
        return None;
    }
    for record in records.iter_mut().filter(|record| !record.is_empty()) {
        // A row that holds only its label is still a row.
        let is_alone = record.fields.iter().skip(column + 1).all(|field| *field == Field::Empty);
        record.fields.get_mut(column).into_iter().for_each(|label| *label = Field::Empty);
        record
            .fields
            .get_mut(column + 1)
            .into_iter()
            .filter(|_| is_alone)
            .for_each(|cell| *cell = Field::Cell(0));
    }
    Some(column + 1)
}

fn is_note(field: &Field) -> bool {
    matches!(field, Field::Text(text) if text.contains(char::is_alphabetic) && text.len() > 2)
}

/// Where blanks are written out, an empty row can only be a gap.
fn without_empty(mut records: Vec<Record>) -> Vec<Record> {
    for index in 1..records.len() {
        if records[index - 1].is_empty() {
            records[index].gap = Gap::Blank;
        }
    }
    records.retain(|record| !record.is_empty());
    records
}

/// Keeps the empty records that are rows of a puzzle, and drops those around and between puzzles.
fn placed_rows(records: Vec<Record>) -> Result<Vec<Record>, ReadError> {
    if records.len() == 9 {
        return Ok(records);
    }
    let mut rows = Vec::new();
    for paragraph in records.chunk_by(|_, below| below.gap != Gap::Blank) {
        let kept = kept_rows(paragraph).ok_or_else(|| Cause::Unplaced.at(paragraph[0].line))?;
        let start = rows.len();
        rows.extend(kept.into_iter().map(|index| paragraph[index].clone()));
        rows.get_mut(start).into_iter().for_each(|first| first.gap = Gap::Blank);
    }
    Ok(rows)
}

/// `None` if the puzzle could be placed in more than one way.
fn kept_rows(records: &[Record]) -> Option<Vec<usize>> {
    let is_empty: Vec<bool> = records.iter().map(Record::is_empty).collect();
    let all = is_empty.len();
    // A paragraph of one band has no room for a margin.
    if all <= 3 || all == 9 {
        return Some((0..all).collect());
    }
    let Some(first) = is_empty.iter().position(|empty| !empty) else { return Some(Vec::new()) };
    let end = is_empty.iter().rposition(|empty| !empty)? + 1;
    if end - first < 9 && all > 9 {
        return only_window(first, end, all).map(Iterator::collect);
    }
    let spans = [(first, end), (0, end), (first, all), (0, all)];
    let regular =
        spans.into_iter().find_map(|(first, end)| without_spacers(first, end, |index| is_empty[index]));
    Some(regular.unwrap_or_else(|| (first..end).collect()))
}

/// The nine places out of `all` that cover `first..end`, if there is only one choice.
fn only_window(first: usize, end: usize, all: usize) -> Option<std::ops::Range<usize>> {
    let (earliest, latest) = (end.saturating_sub(9), first.min(all.checked_sub(9)?));
    (earliest == latest).then_some(earliest..earliest + 9)
}

/// The places in `first..end` but the empty ones between boxes or between whole grids.
fn without_spacers(first: usize, end: usize, is_empty: impl Fn(usize) -> bool) -> Option<Vec<usize>> {
    let length = end - first;
    let layouts = [(9, 3), (9, 2), (9, 1), (9, 0), (3, 1)].into_iter();
    layouts
        .filter(|&(size, spacers)| {
            (length + spacers).is_multiple_of(size + spacers) && (size == 9 || length == 11)
        })
        .find_map(|(size, spacers)| {
            let (kept, dropped): (Vec<_>, Vec<_>) =
                (first..end).partition(|index| (index - first) % (size + spacers) < size);
            dropped.into_iter().all(&is_empty).then_some(kept)
        })
}

fn usual_width(records: &[Record]) -> usize {
    let mut widths: Vec<usize> =
        records.iter().map(|record| record.fields.len()).filter(|&width| width > 1).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(1)
}

/// The columns that hold cells: nine, or eighteen for a puzzle beside its solution.
fn columns(
    records: &[Record],
    width: usize,
    start: Option<usize>,
    is_written: bool,
) -> Result<Vec<usize>, Cause> {
    let rows = records.iter().filter(|record| record.fields.len() == width);
    let is_empty: Vec<bool> =
        (0..width).map(|column| rows.clone().all(|row| row.fields[column] == Field::Empty)).collect();
    let first = is_empty.iter().position(|empty| !empty).unwrap_or(start.unwrap_or(0));
    let end = is_empty.iter().rposition(|empty| !empty).map_or(first, |last| last + 1);
    if end - first >= 9 {
        return without_spacers(first, end, |column| is_empty[column]).ok_or(Cause::RowLength(end - first));
    }
    if is_written || width < 9 {
        return Err(Cause::RowLength(if is_written { end - first } else { width }));
    }
    match start {
        Some(start) if start + 9 > width => Err(Cause::RowLength(width.saturating_sub(start))),
        Some(start) if start <= first && end <= start + 9 => Ok((start..start + 9).collect()),
        _ => only_window(first, end, width).map(Iterator::collect).ok_or(Cause::Unplaced),
    }
}
