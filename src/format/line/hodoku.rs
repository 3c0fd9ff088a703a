//! HoDoKu's library line: `:technique:digits:cells:deleted candidates:…`.

use super::found::Found;
use super::word;
use crate::board::{Candidate, Cell, Digit, Size};
use crate::format::error::Cause;
use crate::format::part::Style;
use crate::format::transcript::Reading;

pub fn read(line: &str) -> Option<Found> {
    let start = line.match_indices(':').find(|&(at, _)| {
        let code = line.get(at + 1..at + 5).is_some_and(|code| code.parse::<u16>().is_ok());
        code && (at == 0 || line[..at].ends_with(' '))
    })?;
    let mut fields = line[start.0..].split(':').skip(3);
    let cells = fields.next()?.trim();
    Some(Found::one(position(cells, fields.next().unwrap_or_default()), Style::Line))
}

fn position(cells: &str, deleted: &str) -> Reading {
    let mut puzzle = word::cells_of(cells, Size::CLASSIC)?;
    let deleted = deleted.split_whitespace().map(candidate).collect::<Result<Vec<_>, _>>()?;
    if deleted.is_empty() {
        return Ok(puzzle);
    }
    puzzle.amend(|position| {
        let possible = position.candidates();
        (position.marks, position.marks_are_complete) = (possible, true);
        for Candidate { cell, digit } in deleted {
            position.marks[cell.index()].remove(digit);
        }
        // No marks would mean that nothing is ruled out, so a dead cell gets only impossible ones.
        for (marks, possible) in position.marks.iter_mut().zip(possible) {
            if marks.is_empty() && !possible.is_empty() {
                *marks = Size::CLASSIC.digit_set() - possible;
            }
        }
    });
    Ok(puzzle)
}

/// Digit, row and column: `436` is the 4 in r3c6.
fn candidate(word: &str) -> Result<Candidate, Cause> {
    match word.chars().take(4).map(Digit::from_char).collect::<Vec<_>>()[..] {
        [Some(digit), Some(row), Some(column)] => {
            Ok(Candidate::new(Cell::new(row.index(), column.index()), digit))
        }
        _ => Err(Cause::Damaged(
            "HoDoKu line",
            "a deleted candidate is not a digit, a row and a column".to_owned(),
        )),
    }
}
