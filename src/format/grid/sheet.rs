//! Finds the puzzles of a table among its headers, labels, notes and empty cells.

use super::field::Field;
use super::place::{self, Misfit};
use super::rows::{self, Gap, Row};
use crate::board::Size;
use crate::format::error::{Cause, ReadError};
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

    pub fn row(&self, columns: impl IntoIterator<Item = usize>, size: Size) -> Row {
        let mut row = Row { line: self.line, gap: self.gap, ..Row::default() };
        for field in columns.into_iter().map(|column| self.fields.get(column).unwrap_or(&Field::Empty)) {
            row.fault = row.fault.or_else(|| field.text().map(|text| Cause::bad_cell(text, size)));
            row.squares.push(match field {
                Field::Cell(square) => *square,
                Field::Empty => Square::Blank,
                _ => Square::Number(u8::MAX),
            });
        }
        row
    }
}

fn may_be_cell(field: &Field) -> bool {
    *field != Field::Empty && !field.is_long()
}

/// The rows of each puzzle in turn, in reading order.
pub fn rows(mut records: Vec<Record>, has_written_blanks: bool, size: Size) -> Result<Vec<Row>, ReadError> {
    take_margin(&mut records, size);
    let header_start = take_header(&mut records, size);
    let start = header_start.or(take_labels(&mut records, size));
    let opens_empty = records.len() == size.side() && records[0].is_empty() && header_start.is_none();
    let records = if has_written_blanks { without_empty(records) } else { placed_rows(records, size)? };
    if records.iter().all(Record::is_empty) && records.len() != size.side() {
        return Ok(Vec::new());
    }
    let width = usual_width(&records);
    let columns = columns(&records, width, start, has_written_blanks, size)
        .map_err(|cause| cause.at(records[0].line))?;
    // Beside an empty column, an empty top row is as likely a margin above eight rows.
    if opens_empty && columns[0] > 0 {
        return Err(Cause::Unplaced.at(records[0].line));
    }
    // Where blanks are written, a lone empty field at the end of a row is a cell that was cut off.
    let empty_fields =
        records.iter().flat_map(|record| &record.fields).filter(|field| **field == Field::Empty);
    let has_cut_row = has_written_blanks && empty_fields.count() == 1;
    let row = |record: &Record, columns: &[usize]| {
        let mut row = record.row(columns.iter().copied(), size);
        let length = record.fields.len() - usize::from(has_cut_row && record.ends_empty());
        let more = record.fields.get(width..).unwrap_or_default();
        let ends_in_note = more.iter().any(Field::is_long) && !more.iter().any(may_be_cell);
        // A list has no comma after its last item.
        let ends_list = record.line == records[records.len() - 1].line
            && !record.ends_empty()
            && (columns[size.side() - 1] + 1..width).contains(&length);
        if length == 1 {
            row.squares.truncate(1);
        } else if length != width
            && (length < size.side() || !record.is_empty())
            && !ends_in_note
            && !ends_list
        {
            row.fault = Some(Cause::RowLength((length + size.side()).saturating_sub(width), size));
        }
        row
    };
    if columns.len() == size.side() {
        return Ok(records.iter().map(|record| row(record, &columns)).collect());
    }
    if !records.len().is_multiple_of(size.side()) {
        return Err(Cause::RowCount(records.len(), size).at(records[0].line));
    }
    let grids = records.chunks(size.side()).flat_map(|records| {
        columns
            .chunks(size.side())
            .map(|columns| records.iter().map(|record| row(record, columns)).collect::<Vec<_>>())
    });
    let is_used = |row: &Row| row.fault.is_some() || row.blanks() < row.len();
    Ok(grids.filter(|rows| rows.iter().any(is_used)).flatten().collect())
}

/// A square table whose first rows and columns are empty holds a puzzle that starts at B2 or C3.
fn take_margin(records: &mut Vec<Record>, size: Size) {
    let (side, margin) = (records.len(), records.len().saturating_sub(size.side()));
    let has_margin = |(index, record): (usize, &Record)| {
        let width = if index < margin { side } else { margin };
        record.fields.len() == side && !record.fields[..width].iter().any(may_be_cell)
    };
    if records.iter().enumerate().all(has_margin) {
        records.drain(..margin);
        records.iter_mut().for_each(|record| drop(record.fields.drain(..margin)));
    }
}

/// Removes a row of column numbers above a grid, and returns the column of the first number.
fn take_header(records: &mut Vec<Record>, size: Size) -> Option<usize> {
    let top = records
        .iter()
        .position(|record| !record.is_empty())
        .filter(|top| records.len() - top > size.side())?;
    let fields = &records[top].fields;
    let counts_up = |start: &usize| {
        let square = |field: &Field| if let Field::Cell(square) = field { *square } else { Square::Blank };
        rows::counts_up(fields[*start..].iter().take(size.side()).map(square), size)
    };
    let start = fields.iter().position(Field::is_cell).filter(counts_up)?;
    let below = records[top + 1..].iter().rposition(|record| !record.is_empty()).map_or(0, |last| last + 1);
    // Above a whole number of grids it is a header; as the first of a grid it is a row.
    (below % size.side() != size.side() - 1 || start > 0).then(|| {
        records.drain(..=top);
        start
    })
}

/// Empties a column of row labels, and returns the column after it.
fn take_labels(records: &mut [Record], size: Size) -> Option<usize> {
    let first_used = |record: &Record| record.fields.iter().position(|field| *field != Field::Empty);
    let column = records.iter().filter_map(first_used).min()?;
    let rows = records.iter().filter(|record| first_used(record).is_some());
    let labels: Vec<&Field> =
        rows.clone().map(|record| record.fields.get(column).unwrap_or(&Field::Empty)).collect();
    let counts_up = |pair: &[&Field]| match pair {
        [Field::Cell(above), Field::Cell(below)] => {
            let [above, below] = [above, below].map(|label| label.number().map_or(0, usize::from));
            below == above + 1 || (labels.len() > size.side() && above + 1 >= size.side() && below <= 1)
        }
        _ => !pair.contains(&&Field::Empty) && pair.iter().any(|label| label.text().is_some()),
    };
    let has_room =
        rows.clone().any(|record| record.fields.len() > column + size.side()) || labels[0].text().is_some();
    // Two bands show a pattern, and the digits of a small board often count up by chance.
    let slips = usize::from(size >= Size::CLASSIC);
    if labels.len() < size.side().min(6)
        || !has_room
        || labels.windows(2).filter(|pair| !counts_up(pair)).count() > slips
    {
        return None;
    }
    for record in records.iter_mut().filter(|record| first_used(record) == Some(column)) {
        record.fields[column] = Field::Empty;
        // A row that holds only its label is still a row.
        if let (true, Some(cell @ Field::Empty)) = (record.is_empty(), record.fields.get_mut(column + 1)) {
            *cell = Field::Cell(Square::Blank);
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
fn placed_rows(records: Vec<Record>, size: Size) -> Result<Vec<Record>, ReadError> {
    if records.len() == size.side() {
        return Ok(records);
    }
    let mut rows = Vec::new();
    for paragraph in records.chunk_by(|_, below| below.gap != Gap::Blank) {
        let is_used: Vec<bool> = paragraph.iter().map(|record| !record.is_empty()).collect();
        let kept = match (place::puzzles(&is_used, size), place::extent(&is_used)) {
            (Ok(kept), _) => kept,
            // A paragraph of one band has no room for a margin.
            _ if paragraph.len() <= rows::box_shape(size).0 => (0..paragraph.len()).collect(),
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
    size: Size,
) -> Result<Vec<usize>, Cause> {
    let rows = records.iter().filter(|record| record.fields.len() >= width);
    let mut is_used: Vec<bool> =
        (0..width).map(|column| rows.clone().any(|row| may_be_cell(&row.fields[column]))).collect();
    let (first, span) = place::extent(&is_used);
    match start.filter(|_| span < size.side()) {
        _ if is_written && span < size.side() => return Err(Cause::RowLength(span, size)),
        Some(start) if start + size.side() > width => {
            return Err(Cause::RowLength(width.saturating_sub(start), size));
        }
        Some(start) if start <= first && first + span <= start + size.side() => {
            is_used[start..][..size.side()].fill(true)
        }
        _ => {}
    }
    place::puzzles_beside_notes(&is_used, size).map_err(|misfit| match misfit {
        Misfit::Span(cells) => Cause::RowLength(cells, size),
        Misfit::Open => Cause::Unplaced,
    })
}
