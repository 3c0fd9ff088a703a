//! Simon Tatham's Solo: game ids such as `3x3:4d7_5g…`. Commas part the clues, a jigsaw's walls, a killer's walls
//! and its sums.

use super::found::Found;
use super::walls::parts;
use crate::board::{Cage, CellSet, Grid, Layout, Size};
use crate::format::error::Cause;
use crate::format::part::Style;
use crate::format::symbols;
use crate::format::transcript::{Reading, Transcript};

/// Without its `x3`, an id must be longer than this to be told from a numbered line.
const SHORTEST_DESCRIPTION: usize = 20;

struct Parameters<'a> {
    side: usize,
    /// Solo has a jigsaw for boxes of one row or column.
    box_rows: Option<usize>,
    /// `x` for diagonals and `k` for cages, among a symmetry and a difficulty.
    letters: &'a str,
}

pub fn read(line: &str) -> Option<Found> {
    line.find(':').or_else(|| line.find('#'))?;
    read_id(line).map(|reading| Found::one(reading, Style::Line))
}

pub fn read_id(line: &str) -> Option<Reading> {
    line.split([' ', '\t', '"', '\'']).find_map(|word| {
        let id = word.rsplit_once(".html#").map_or(word, |(_, id)| id);
        let (parameters, rest) = id.split_once([':', '#'])?;
        let is_number = parameters.bytes().all(|byte| byte.is_ascii_digit());
        if id[parameters.len()..].starts_with('#') && !is_number {
            return Parameters::of(parameters).map(|_| Err(Cause::Unsupported("a Solo random seed")));
        }
        let description = rest.trim_end_matches(['.', ',']);
        let is_description = description.len() >= if is_number { SHORTEST_DESCRIPTION } else { 4 }
            && description.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
            && description.contains(|c: char| c.is_ascii_lowercase() || c == '_')
            && description.contains(|c: char| c.is_ascii_digit() || c == 'z')
            // A numbered puzzle with x or _ for its blanks.
            && !(is_number && description.chars().all(symbols::is_cell));
        is_description.then(|| Some(puzzle(&Parameters::of(parameters)?, description)))?
    })
}

impl<'a> Parameters<'a> {
    /// From such as `3`, `2x3`, `3x3xk` or `9j`. `None` if they are not Solo's.
    fn of(text: &'a str) -> Option<Self> {
        let parts = regex!(r"^(\d\d?)(?:x(\d\d?))?((?:[xkj]|[rm]d?\d|a|d[a-z])*)$").captures(text)?;
        let (rows, letters): (usize, _) = (parts[1].parse().ok()?, parts.get(3)?.as_str());
        let unwritten = if letters.contains('j') { 1 } else { rows };
        let columns = parts.get(2).map_or(Some(unwritten), |columns| columns.as_str().parse().ok())?;
        let box_rows = (columns > 1 && !letters.contains('j')).then_some(rows);
        // Solo goes up to 31 digits, so "9x9:" is a label.
        (rows * columns <= 31).then_some(Self { side: rows * columns, box_rows, letters })
    }
}

fn puzzle(&Parameters { side, box_rows, letters }: &Parameters, description: &str) -> Reading {
    let size = Size::new(side).ok_or(Cause::Size(side))?;
    let mut fields = description.split(',');
    let mut field = || fields.next().ok_or_else(|| damaged("it ends too early"));
    let mut clues = Grid::empty(size);
    for (cell, number) in size.cells().zip(numbers(size, field()?)?).filter(|&(_, number)| number > 0) {
        let digit = u8::try_from(number).ok().and_then(|value| size.digit(value));
        clues.set(cell, Some(digit.ok_or_else(|| Cause::bad_cell(number, size))?));
    }
    let regions = match box_rows {
        Some(rows) => Layout::regions_of(
            size,
            size.cells().map(|cell| (cell.row() / rows, cell.column() * rows / side)),
        ),
        None => walled(size, field()?)?,
    };
    let mut cages = None;
    if letters.contains('k') {
        let (parts, sums) = (walled(size, field()?)?, numbers(size, field()?)?);
        let cage =
            |cells: CellSet| Cage { sum: cells.iter().map(|cell| sums[size.place(cell)]).sum(), cells };
        cages = Some(parts.into_iter().map(cage).collect::<Vec<_>>());
    }
    if cages.iter().flatten().any(|cage| cage.sum == 0) || field().is_ok() {
        return Err(damaged("its description does not fit its rules"));
    }
    let layout =
        Layout { diagonals: letters.contains('x'), regions: Some(regions), cages, ..Layout::plain(size) };
    Ok(Transcript::new(layout, clues)?)
}

fn damaged(reason: &str) -> Cause {
    Cause::Damaged("Solo id", reason.to_owned())
}

/// A number for each cell. A letter is a run of blanks, from `a` for one, and `_` only parts two numbers.
fn numbers(size: Size, text: &str) -> Result<Vec<u32>, Cause> {
    let mut numbers = Vec::new();
    for piece in regex!(r"\d+|[a-z]").find_iter(text).map(|piece| piece.as_str()).take(2 * size.area()) {
        match (piece.as_bytes(), piece.parse::<u16>()) {
            (&[letter @ b'a'..=b'z'], _) => numbers.resize(numbers.len() + usize::from(letter - b'a') + 1, 0),
            (_, Ok(number @ 1..)) => numbers.push(number.into()),
            _ => return Err(Cause::bad_cell(piece, size)),
        }
    }
    if numbers.len() == size.area() { Ok(numbers) } else { Err(Cause::CellCount(numbers.len(), size)) }
}

/// The inner edges come row by row, then column by column. A letter counts the open ones before a wall, from `_`
/// for none, but `z` is 25 with no wall. One more wall ends the list.
fn walled(size: Size, text: &str) -> Result<Vec<CellSet>, Cause> {
    let (side, mut is_open) = (size.side(), Vec::new());
    let half = side * (side - 1);
    for letter in text.bytes().take(4 * half) {
        let run = if letter.is_ascii_lowercase() { (letter - b'a' + 1).min(25) } else { 0 };
        is_open.extend(std::iter::repeat_n(true, run.into()).chain((letter != b'z').then_some(false)));
    }
    if is_open.len() != 2 * half + 1 {
        return Err(damaged("its walls do not fit the board"));
    }
    Ok(parts(size, |before, after| match before.row() == after.row() {
        true => is_open[before.row() * (side - 1) + before.column()],
        false => is_open[half + before.column() * (side - 1) + before.row()],
    }))
}
