//! Spreadsheets and tables: a delimiter ends each cell, so an empty field is a blank.

use super::field::{self, DELIMITERS, Field};
use super::rows::{self, Gap, Row, with_gaps};
use super::shape::{self, Kind, Line};
use super::sheet::{self, Record};
use crate::board::Size;
use crate::format::error::{Cause, ReadError};
use crate::format::part::{Part, Style};

pub fn read(lines: &[Line], size: Size) -> Option<Vec<Part>> {
    match rows(lines, size)? {
        Ok(rows) => Some(rows::assemble(&rows, Style::Rows, lines, size)),
        Err(error) => Some(vec![Part::damage(error)]),
    }
}

/// `None` unless the lines are a table.
pub fn rows(lines: &[Line], size: Size) -> Option<Result<Vec<Row>, ReadError>> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| is_table(lines, delimiter, size))?;
    let mut records = records(lines, delimiter, size);
    // A header and a column of labels may each start at 0, and on a large board 0 may be a digit.
    let zeros =
        records.iter().flat_map(|record| &record.fields).filter(|field| field.is_written_blank()).count();
    let has_written_blanks =
        zeros > if size > Size::CLASSIC { records.len() + 2 } else { 3.max(records.len() / 3) };
    let has_holes = |record: &Record| record.fields.iter().rev().skip(1).any(|field| *field == Field::Empty);
    let is_wrapped_list = delimiter == ','
        && records.first().is_some_and(|first| first.ends_empty() && first.fields.len() != size.side() + 1);
    if has_written_blanks && is_wrapped_list && !records.iter().any(has_holes) {
        return None;
    }
    let width = records.iter().map(|record| record.fields.len()).max()?;
    let filled = || records.iter().filter(|record| !record.is_empty());
    // A record with this many fields holds a whole puzzle rather than rows.
    if width * 4 > size.area() * 3 {
        return Some(Ok(filled().map(|record| whole_puzzle(record, size)).collect()));
    }
    // Some programs leave out the empty cells at a row's end, and then an empty line is an empty row.
    let is_trimmed = !has_written_blanks
        && !filled().any(Record::ends_empty)
        && filled().filter(|record| record.fields.len() < width).count() > 1;
    if !is_trimmed {
        // An editor takes the tabs off the end of a text.
        if let [.., above, last] = &mut records[..]
            && delimiter == '\t'
            && !has_written_blanks
            && !last.ends_empty()
        {
            last.fields.resize(last.fields.len().max(above.fields.len()), Field::Empty);
        }
        return Some(sheet::rows(records, has_written_blanks, size));
    }
    if !filled().any(has_holes) {
        let short = filled().find(|record| record.fields.len() < width)?;
        return Some(Err(Cause::RowLength(short.fields.len(), size).at(short.line)));
    }
    let empty_lines = lines.iter().filter(|line| line.kind == Kind::Blank);
    records.extend(empty_lines.map(|line| Record { line: line.number, gap: Gap::None, fields: Vec::new() }));
    records.sort_by_key(|record| record.line);
    for record in &mut records {
        record.gap = Gap::None;
        record.fields.resize(width.max(size.side()), Field::Empty);
    }
    Some(sheet::rows(records, false, size))
}

/// Most lines split into single cells, and some into nearly a row.
fn is_table(lines: &[Line], delimiter: char, size: Size) -> bool {
    // A row may have a label or a slip, but three fields in four are cells.
    let splits = |line: &&Line| {
        let fields = field::fields(&line.text, delimiter, size);
        let words = fields.iter().filter_map(Field::text).count();
        words * 4 < fields.len().max(if delimiter == '\t' { 5 } else { 0 })
    };
    let has_rows_inside = |line: &Line| delimiter == ',' && line.text.matches(';').count() >= size.side() - 1;
    let content = shape::content(lines);
    content.clone().any(|line| line.text.matches(delimiter).count() >= rows::short(size))
        && !content.clone().any(|line| field::is_literal(&line.text, delimiter) || has_rows_inside(line))
        && content.clone().filter(splits).count() * 2 > content.count()
}

fn records(lines: &[Line], delimiter: char, size: Size) -> Vec<Record> {
    let has_frame = shape::content(lines).all(|line| {
        let text = line.text.trim();
        text.starts_with('|') && text.ends_with('|') && text.matches('|').count() >= size.side()
    });
    let record = |(line, gap): (&Line, Gap)| {
        let text =
            if has_frame { unframed(&line.text) } else { without_row_end(&line.text, delimiter).to_owned() };
        Record { line: line.number, gap, fields: field::fields(&text, delimiter, size) }
    };
    with_gaps(lines).map(record).collect()
}

fn whole_puzzle(record: &Record, size: Size) -> Row {
    let ends_with_delimiter = record.ends_empty() && record.fields.iter().any(Field::is_written_blank);
    record.row(0..record.fields.len() - usize::from(ends_with_delimiter), size)
}

/// A sign that does not part the cells may end the row.
fn without_row_end(text: &str, delimiter: char) -> &str {
    text.trim_end_matches(' ').strip_suffix(|end| end != delimiter && ",;".contains(end)).unwrap_or(text)
}

/// Among padded cells, a double bar is the edge of a box and not an empty cell.
fn unframed(text: &str) -> String {
    let text = if text.contains(" |") { text.trim().replace("||", "|") } else { text.trim().to_owned() };
    text.get(1..text.len() - 1).unwrap_or_default().to_owned()
}
