//! The headers and sections of SadMan's and SudoCue's `.sdk` files.

use super::shape::{Kind, Line};
use crate::board::{DigitSet, Position, Size};
use crate::format::error::{Cause, ReadError};
use crate::format::part::Part;
use crate::format::symbols::{self, SIDE, digits_in};

/// The text of a header such as `#DPractice grid`, and whether it describes the puzzle.
pub fn header(line: &str) -> Option<(&str, bool)> {
    let (kind, text) = line.strip_prefix('#')?.split_at_checked(1)?;
    let is_word = text.starts_with(|c: char| c.is_lowercase()) && !text.starts_with("http");
    ("ABCDHLNSU".contains(kind) && !is_word).then_some((text, kind == "D"))
}

/// Nine rows under a name in brackets. Those under `[Puzzle]` are an ordinary grid.
pub fn read(lines: &[Line]) -> Option<Vec<Part>> {
    let name = lines.first().filter(|line| line.kind == Kind::Section && line.text != "puzzle")?;
    let rows: Vec<&Line> = lines[1..].iter().filter(|line| line.kind != Kind::Blank).collect();
    let is_state = name.text == "state";
    if rows.is_empty() || !(is_state || name.text == "pencilmarks") {
        return Some(Vec::new());
    }
    let work = |cells: Vec<DigitSet>| {
        Part::Work(Box::new(move |position: &mut Position| {
            let is_classic_size = position.size() == Size::CLASSIC;
            for (cell, digits) in Size::CLASSIC.cells().zip(cells).filter(|_| is_classic_size) {
                match is_state {
                    true => position.entries.set(cell, digits.first()),
                    false => (position.marks[cell.index()], position.marks_are_complete) = (digits, false),
                }
            }
        }))
    };
    Some(vec![cells(&rows, is_state).map_or_else(Part::Flaw, work)])
}

fn cells(rows: &[&Line], is_state: bool) -> Result<Vec<DigitSet>, ReadError> {
    let row = |line: &&Line| {
        let cells: Vec<DigitSet> = match is_state {
            true => line.text.matches(symbols::is_cell).map(digits_in).collect(),
            false => line.text.split(',').map(digits_in).collect(),
        };
        if cells.len() == SIDE {
            Ok(cells)
        } else {
            Err(Cause::RowLength(cells.len(), Size::CLASSIC).at(line.number))
        }
    };
    let cells = rows.iter().map(row).collect::<Result<Vec<_>, _>>()?;
    if cells.len() == SIDE {
        Ok(cells.concat())
    } else {
        Err(Cause::RowCount(cells.len(), Size::CLASSIC).at(rows[0].number))
    }
}
