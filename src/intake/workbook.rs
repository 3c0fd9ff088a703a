//! Excel's and LibreOffice's workbooks, as tables for `format` to read.

use super::{Contents, read_text};
use crate::cancel::Cancel;
use crate::english::printable;
use crate::format::{ReadError, limits};
use calamine::{Data, DataRef, DataType, Ods, Range, Reader, SheetVisible, Sheets, Xlsx};
use std::io::{Cursor, Read};

/// Cells that span this many rows and columns are a puzzle whose last ones may be empty.
const SMALLEST_SPAN: usize = 7;

pub fn read(source: impl Read, cancel: &Cancel) -> Result<Contents, ReadError> {
    let mut bytes = Vec::new();
    if source.take(limits::DOCUMENT as u64 + 1).read_to_end(&mut bytes)? > limits::DOCUMENT {
        return Err(too_large());
    }
    let mut workbook = open(&bytes)?;
    let visible = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    read_sheets(names.iter().map(|name| Ok((printable(name), cells_of(&mut workbook, name)?))), cancel)
}

fn cells_of(workbook: &mut Sheets<Cursor<&[u8]>>, name: &str) -> Result<Range<Data>, ReadError> {
    // A range has room for every cell up to the last, so one stray value far away could take gigabytes.
    if let Sheets::Xlsx(workbook) = workbook
        && let Ok(mut cells) = workbook.worksheet_cells_reader(name)
    {
        let (mut rows, mut columns) = (0, 0);
        while let Ok(Some(cell)) = cells.next_cell() {
            if *cell.get_value() != DataRef::Empty {
                let (row, column) = cell.get_position();
                (rows, columns) = (rows.max(u64::from(row) + 1), columns.max(u64::from(column) + 1));
            }
        }
        if rows.saturating_mul(columns) > limits::DOCUMENT as u64 {
            return Err(too_large());
        }
    }
    let damaged = |error| ReadError::of_input(format!("the sheet {} is damaged: {error}", printable(name)));
    workbook.worksheet_range(name).map_err(damaged)
}

/// All sheets make one text, so that a sheet of solutions joins the puzzles before it.
fn read_sheets(
    sheets: impl Iterator<Item = Result<(String, Range<Data>), ReadError>>,
    cancel: &Cancel,
) -> Result<Contents, ReadError> {
    let (mut text, mut starts) = (String::new(), Vec::new());
    for sheet in sheets {
        let (name, cells) = sheet?;
        text += &format!("# {name}\n");
        starts.push((text.lines().count() as u64, name));
        write_table(&cells, &mut text)?;
    }
    let in_sheet = |error: ReadError| {
        let line = error.line().unwrap_or(0);
        match starts.iter().rfind(|(start, _)| *start <= line) {
            Some((start, name)) if *start == line => error.in_place(format!("the sheet {name}")),
            Some((start, name)) => error.in_place(format!("{name}, row {}", line - start)),
            None => error,
        }
    };
    let Contents { items, warnings, .. } = read_text(text.as_bytes(), cancel).map_err(in_sheet)?;
    let items: Vec<_> = items.into_iter().map(|item| item.map_err(in_sheet)).collect();
    Ok(Contents { warnings: warnings.into_iter().map(in_sheet).collect(), ..items.into() })
}

fn open(bytes: &[u8]) -> Result<Sheets<Cursor<&[u8]>>, ReadError> {
    let excel = Xlsx::new(Cursor::new(bytes)).ok().filter(|book| !book.sheet_names().is_empty());
    excel.map(Sheets::Xlsx).or_else(|| Ods::new(Cursor::new(bytes)).ok().map(Sheets::Ods)).ok_or_else(|| {
        let reason = "this is an archive, an office document or a damaged workbook; \
                      copy the puzzle out of it, or save it as text or CSV";
        ReadError::of_input(reason.to_owned())
    })
}

/// From A1, so that an empty top row keeps its place.
fn write_table(cells: &Range<Data>, text: &mut String) -> Result<(), ReadError> {
    let Some((last_row, last_column)) = cells.end() else { return Ok(()) };
    let is_grid = cells.height().min(cells.width()) >= SMALLEST_SPAN;
    // A workbook does not store the empty cells at its end. Unless the puzzle has to be within A1 to I9, or
    // starts at the sheet's edge, one more shows that they may be there.
    let is_in_corner = last_row.max(last_column) < 9;
    let extent = |last: u32, starts_at_edge: bool| match last {
        _ if !is_grid => last + 1,
        ..9 if is_in_corner || starts_at_edge => 9,
        _ => last.max(8) + 2,
    };
    let is_number = |at| cells.get_value(at).is_some_and(|cell| cell.as_f64().is_some());
    let rows = extent(last_row, (0..=last_column).any(|column| is_number((0, column))));
    let columns = extent(last_column, (0..=last_row).any(|row| is_number((row, 0))));
    for row in 0..rows {
        let field = |column| cells.get_value((row, column)).map(field).unwrap_or_default();
        *text += &((0..columns).map(field).collect::<Vec<_>>().join(",") + "\n");
        if text.len() > limits::DOCUMENT {
            return Err(too_large());
        }
    }
    Ok(())
}

fn field(cell: &Data) -> String {
    match cell {
        // A float holds 17 digits. Written out, a rounded puzzle would pass for one that ends in blanks.
        Data::Float(number) if *number >= 1e17 => format!("{number:.14E}"),
        _ => cell.to_string().replace([',', '\n', '\r'], " "),
    }
}

fn too_large() -> ReadError {
    ReadError::of_input(format!(
        "this workbook is larger than the limit of {} MiB; save it as CSV",
        limits::DOCUMENT >> 20
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Grid, House};
    use crate::testing::{EASY, INKALA, grid};

    /// Each puzzle with the row and column of its first cell, from 0.
    fn sheet(name: &str, puzzles: &[(Grid, u32, u32)]) -> Result<Contents, ReadError> {
        let cells = puzzles.iter().flat_map(|&(puzzle, top, left)| {
            puzzle.digits().map(move |clue| {
                let at = (top + clue.cell.row() as u32, left + clue.cell.column() as u32);
                calamine::Cell::new(at, Data::Float(clue.digit.get().into()))
            })
        });
        let range = Range::from_sparse(cells.collect()).unwrap();
        read_sheets([Ok((name.to_owned(), range))].into_iter(), &Cancel::default())
    }

    fn clues(contents: Contents) -> Vec<Grid> {
        contents.items.into_iter().map(|item| item.unwrap().clues).collect()
    }

    #[test]
    fn a_puzzle_with_an_empty_edge_is_read_in_its_place_or_refused() {
        for edge in [House::Row(0), House::Row(8), House::Column(0), House::Column(8)] {
            let puzzle = grid(EASY).without(edge.cells());
            assert_eq!(sheet("Monday", &[(puzzle, 0, 0)]).map(clues), Ok(vec![puzzle]), "{edge}");
            for (top, left) in [(1, 1), (2, 1), (1, 2), (4, 4)] {
                let read = sheet("Monday", &[(puzzle, top, left)]).map(clues);
                assert!(read.is_err() || read == Ok(vec![puzzle]), "{edge} at {top}, {left}: {read:?}");
            }
        }
    }

    #[test]
    fn whole_puzzles_are_read_anywhere_and_one_below_another() {
        let [easy, hard] = [EASY, INKALA].map(grid);
        let hard = hard.with(crate::board::Cell::LAST, crate::board::Digit::new(2));
        for (top, left) in [(0, 0), (0, 3), (3, 0), (1, 1)] {
            assert_eq!(sheet("Monday", &[(easy, top, left)]).map(clues), Ok(vec![easy]));
            let both = sheet("Monday", &[(easy, top, left), (hard, top + 10, left)]);
            assert_eq!(both.map(clues), Ok(vec![easy, hard]));
        }
    }

    #[test]
    fn a_warning_about_a_sheet_s_name_names_the_sheet() {
        let warnings = sheet("Killer Sudoku", &[(grid(EASY), 0, 0)]).unwrap().warnings;
        assert!(warnings[0].to_string().starts_with("the sheet Killer Sudoku: "), "{}", warnings[0]);
    }
}
