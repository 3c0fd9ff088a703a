//! One clue a line, as its row, its column and its digit.

use super::shape::{self, Kind, Line};
use crate::board::Size;
use crate::format::error::Cause;
use crate::format::part::{Part, Style};
use crate::format::symbols::fewest_clues;
use crate::format::symbols::{CELLS, SIDE};
use crate::format::transcript::{Item, Square, Transcript};

pub fn read(lines: &[Line]) -> Option<Vec<Part>> {
    let triples = shape::content(lines).filter(|line| triple(line).is_some()).count();
    if triples < fewest_clues(Size::CLASSIC) || triples * 4 < shape::content(lines).count() * 3 {
        return None;
    }
    // A blank line parts two puzzles, unless it leaves too few clues for one.
    let is_gap = |line: &Line| line.kind != Kind::Cells || !line.text.contains(char::is_numeric);
    let mut puzzles: Vec<Vec<&Line>> =
        lines.split(is_gap).filter(|lines| !lines.is_empty()).map(|lines| lines.iter().collect()).collect();
    if puzzles.iter().any(|lines| lines.len() < fewest_clues(Size::CLASSIC)) {
        puzzles = vec![puzzles.concat()];
    }
    Some(puzzles.iter().map(|lines| Part::Item(puzzle(lines), Style::Rows)).collect())
}

/// Empty fields or wide gaps would make it a row with three clues.
fn triple(line: &Line) -> Option<[usize; 3]> {
    let text = line.text.trim_matches(|c: char| " \t,;|()[]{}".contains(c));
    let pattern = regex!(r"^(\d)(?: ?[\t,;|] ?| {1,2})(\d)(?: ?[\t,;|:=] ?| {1,2})(\d)$");
    let (_, numbers) = pattern.captures(Some(text).filter(|text| text.len() <= SIDE)?)?.extract::<3>();
    Some(numbers.map(|number| usize::from(number.as_bytes()[0] - b'0')))
}

fn puzzle(lines: &[&Line]) -> Item {
    let damaged = |line: &Line, why: &str| Cause::Damaged("list of clues", why.to_owned()).at(line.number);
    let has_count = lines[0].text.trim().parse() == Ok(lines.len() - 1) && lines.len() > 1;
    let lines = &lines[usize::from(has_count)..];
    let clue =
        |line: &&Line| triple(line).ok_or_else(|| damaged(line, "this is not a row, a column and a digit"));
    let clues: Vec<[usize; 3]> = lines.iter().map(clue).collect::<Result<_, _>>()?;
    let names = |place: usize| clues.iter().any(|clue| clue[..2].contains(&place));
    if names(0) == names(SIDE) {
        return Err(damaged(lines[0], "its rows and columns count from neither 0 nor 1 for certain"));
    }
    let (first, mut squares) = (usize::from(names(SIDE)), [None; CELLS]);
    for (line, [row, column, digit]) in lines.iter().zip(clues) {
        if squares[(row - first) * SIDE + column - first].replace(Square::of_value(digit as u8)).is_some() {
            return Err(damaged(line, "it names this cell twice"));
        }
    }
    Ok(Transcript::of_squares(squares.map(Option::unwrap_or_default)))
}
