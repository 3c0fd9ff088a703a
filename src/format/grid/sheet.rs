//! Finds the puzzles of a table among its headers, labels, notes and empty cells.

use super::field::Field;
use super::place::{self, Misfit};
use super::rows::{Gap, Row};
use crate::format::error::{Cause, ReadError};
use crate::format::symbols::SIDE;
use crate::format::transcript::Square;

/// A row of the table.
#[derive(Clone)]
pub struct Record {
    pub line: u64,
    pub gap: Gap,
    pub fields: Vec<Field>,
}

impl Record {
    /// Whether it holds no cell, though it may hold a note.
    pub fn is_empty(&self) -> bool {
        !self.fields.iter().any(may_be_cell)
    }

    pub fn ends_empty(&self) -> bool {
        self.fields.last() == Some(&Field::Empty)
    }

    pub fn row(&self, columns: impl IntoIterator<Item = usize>) -> Row {
        let mut row = Row { line: self.line, gap: self.gap, ..Row::default() };
        for field in columns.into_iter().map(|column| self.fields.get(column).unwrap_or(&Field::Empty)) {
            row.fault = row.fault.or_else(|| field.text().map(Cause::bad_cell));
            row.squares.push(if let Field::Cell(value) = field {
                Square::of_value(*value)
            } else {
                Square::Blank
            });
        }
        row
    }
}

fn may_be_cell(field: &Field) -> bool {
    *field != Field::Empty && !field.is_long()
}

/// The rows of each puzzle in turn, in reading order.
pub fn rows(mut records: Vec<Record>, has_written_blanks: bool) -> Result<Vec<Row>, ReadError> {
    take_margin(&mut records);
    let header_start = take_header(&mut records);
    let start = header_start.or(take_labels(&mut records));
    let opens_empty = records.len() == SIDE && records[0].is_empty() && header_start.is_none();
    let records = if has_written_blanks { without_empty(records) } else { placed_rows(records)? };
    if records.iter().all(Record::is_empty) && records.len() != SIDE {
        return Ok(Vec::new());
    }
    let width = usual_width(&records);
    let columns =
        columns(&records, width, start, has_written_blanks).map_err(|cause| cause.at(records[0].line))?;
    // Beside an empty column, an empty top row is as likely a margin above eight rows.
    if opens_empty && columns[0] > 0 {
        return Err(Cause::Unplaced.at(records[0].line));
    }
    // Where blanks are written, a lone empty field at the end of a row is a cell that was cut off.
    let empty_fields =
        records.iter().flat_map(|record| &record.fields).filter(|field| **field == Field::Empty);
    let has_cut_row = has_written_blanks && empty_fields.count() == 1;
    let row = |record: &Record, columns: &[usize]| {
        let mut row = record.row(columns.iter().copied());
        let length = record.fields.len() - usize::from(has_cut_row && record.ends_empty());
        let more = record.fields.get(width..).unwrap_or_default();
        let ends_in_note = more.iter().any(Field::is_long) && !more.iter().any(may_be_cell);
        // A list has no comma after its last item.
        let ends_list = record.line == records[records.len() - 1].line
            && !record.ends_empty()
            && (columns[SIDE - 1] + 1..width).contains(&length);
        if length == 1 {
            row.squares.truncate(1);
        } else if length != width && (length < SIDE || !record.is_empty()) && !ends_in_note && !ends_list {
            row.fault = Some(Cause::RowLength((length + SIDE).saturating_sub(width)));
        }
        row
    };
    if columns.len() == SIDE {
        return Ok(records.iter().map(|record| row(record, &columns)).collect());
    }
    if !records.len().is_multiple_of(SIDE) {
        return Err(Cause::RowCount(records.len()).at(records[0].line));
    }
    let grids = records.chunks(SIDE).flat_map(|records| {
        columns
            .chunks(SIDE)
            .map(|columns| records.iter().map(|record| row(record, columns)).collect::<Vec<_>>())
    });
    let is_used = |row: &Row| row.fault.is_some() || row.blanks() < row.len();
    Ok(grids.filter(|rows| rows.iter().any(is_used)).flatten().collect())
}

/// A square table whose first rows and columns are empty holds a puzzle that starts at B2 or C3.
fn take_margin(records: &mut Vec<Record>) {
    let (side, margin) = (records.len(), records.len().saturating_sub(SIDE));
    let has_margin = |(index, record): (usize, &Record)| {
        let width = if index < margin { side } else { margin };
        record.fields.len() == side && !record.fields[..width].iter().any(may_be_cell)
    };
    if records.iter().enumerate().all(has_margin) {
        records.drain(..margin);
        records.iter_mut().for_each(|record| drop(record.fields.drain(..margin)));
    }
}

/// Removes a row of column numbers above nine more, and returns the column of the first number.
fn take_header(records: &mut Vec<Record>) -> Option<usize> {
    let top =
        records.iter().position(|record| !record.is_empty()).filter(|top| records.len() - top > SIDE)?;
    let fields = &records[top].fields;
    let counts_up = |start: &usize| {
        (0..2).any(|first| {
            fields[*start..].iter().take(SIDE).cloned().eq((first..).take(SIDE).map(Field::Cell))
        })
    };
    let start = fields.iter().position(Field::is_cell).filter(counts_up)?;
    let below = records[top + 1..].iter().rposition(|record| !record.is_empty()).map_or(0, |last| last + 1);
    // Above a whole number of grids it is a header; as the first of nine rows it is a row.
    (below % SIDE != SIDE - 1 || start > 0).then(|| {
        records.drain(..=top);
        start
    })
}

/// Empties a column of row labels, and returns the column after it.
fn take_labels(records: &mut [Record]) -> Option<usize> {
    let first_used = |record: &Record| record.fields.iter().position(|field| *field != Field::Empty);
    let column = records.iter().filter_map(first_used).min()?;
    let rows = records.iter().filter(|record| first_used(record).is_some());
    let labels: Vec<&Field> =
        rows.clone().map(|record| record.fields.get(column).unwrap_or(&Field::Empty)).collect();
    let counts_up = |pair: &[&Field]| match pair {
        [Field::Cell(above), Field::Cell(below)] => *below == above + 1 || (*above >= 8 && *below <= 1),
        _ => !pair.contains(&&Field::Empty) && pair.iter().any(|label| label.text().is_some()),
    };
    let has_room =
        rows.clone().any(|record| record.fields.len() > column + SIDE) || labels[0].text().is_some();
    // Two bands show a pattern.
    if labels.len() < 6 || !has_room || labels.windows(2).filter(|pair| !counts_up(pair)).count() > 1 {
        return None;
    }
    for record in records.iter_mut().filter(|record| first_used(record) == Some(column)) {
        record.fields[column] = Field::Empty;
        // A row that holds only its label is still a row.
        if let (true, Some(cell @ Field::Empty)) = (record.is_empty(), record.fields.get_mut(column + 1)) {
            *cell = Field::Cell(0);
        }
    }
    Some(column + 1)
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
    if records.len() == SIDE {
        return Ok(records);
    }
    let mut rows = Vec::new();
    for paragraph in records.chunk_by(|_, below| below.gap != Gap::Blank) {
        let is_used: Vec<bool> = paragraph.iter().map(|record| !record.is_empty()).collect();
        let kept = match (place::puzzles(&is_used), place::extent(&is_used)) {
            (Ok(kept), _) => kept,
            // A paragraph of one band has no room for a margin.
            _ if paragraph.len() <= 3 => (0..paragraph.len()).collect(),
            (Err(Misfit::Open), (_, 1..)) => return Err(Cause::Unplaced.at(paragraph[0].line)),
            (_, (first, span)) => (first..first + span).collect(),
        };
        let start = rows.len();
        rows.extend(kept.into_iter().map(|index| paragraph[index].clone()));
        rows.get_mut(start).into_iter().for_each(|first| first.gap = Gap::Blank);
    }
    Ok(rows)
}

fn usual_width(records: &[Record]) -> usize {
    let mut widths: Vec<usize> =
        records.iter().map(|record| record.fields.len()).filter(|&width| width > 1).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(1)
}

/// The columns of each puzzle in turn. The first puzzle is at `start` if a header or labels say so.
fn columns(
    records: &[Record],
    width: usize,
    start: Option<usize>,
    is_written: bool,
) -> Result<Vec<usize>, Cause> {
    let rows = records.iter().filter(|record| record.fields.len() >= width);
    let mut is_used: Vec<bool> =
        (0..width).map(|column| rows.clone().any(|row| may_be_cell(&row.fields[column]))).collect();
    let (first, span) = place::extent(&is_used);
    match start.filter(|_| span < SIDE) {
        _ if is_written && span < SIDE => return Err(Cause::RowLength(span)),
        Some(start) if start + SIDE > width => return Err(Cause::RowLength(width.saturating_sub(start))),
        Some(start) if start <= first && first + span <= start + SIDE => is_used[start..][..SIDE].fill(true),
        _ => {}
    }
    place::puzzles_beside_notes(&is_used).map_err(|misfit| match misfit {
        Misfit::Span(cells) => Cause::RowLength(cells),
        Misfit::Open => Cause::Unplaced,
    })
}
