//! Makes grids of rows, and says what is wrong where they do not add up.

use super::shape::{Kind, Line};
use crate::board::Size;
use crate::format::board;
use crate::format::error::{Cause, ReadError};
use crate::format::part::{Part, Style};
use crate::format::symbols::continues;
use crate::format::transcript::{Reading, Square, Transcript};

/// A row with this many cells is a whole puzzle, or was meant as one.
pub const fn long(size: Size) -> usize {
    2 * size.side() + 2
}

/// A row with no more cells than this is a number or a title.
pub const fn short(size: Size) -> usize {
    size.side() * 2 / 3
}

/// This many rows without a blank line are a grid of their own, not a band of one.
fn paragraph(size: Size) -> usize {
    (size.side() - 2).max(3)
}

/// The rows and columns of a box. A size without boxes is one.
pub fn box_shape(size: Size) -> (usize, usize) {
    size.box_shape().unwrap_or((size.side(), size.side()))
}

/// What stands between a row and the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gap {
    #[default]
    None,
    Rule,
    Blank,
}

#[derive(Clone, Default)]
pub struct Row {
    pub line: u64,
    pub gap: Gap,
    pub squares: Vec<Square>,
    pub fault: Option<Cause>,
}

/// The lines that hold cells, each with the gap above it. Two rules in a row part two grids.
pub fn with_gaps(lines: &[Line]) -> impl Iterator<Item = (&Line, Gap)> + Clone {
    let after = |gap: &mut Gap, line| {
        let line: &Line = line;
        let above = std::mem::take(gap);
        match (line.kind, above) {
            (Kind::Cells, _) => return Some(Some((line, above))),
            (Kind::Rule, Gap::None) => *gap = Gap::Rule,
            _ => *gap = Gap::Blank,
        }
        Some(None)
    };
    lines.iter().scan(Gap::None, after).flatten()
}

impl Row {
    pub fn len(&self) -> usize {
        self.squares.len()
    }

    pub fn blanks(&self) -> usize {
        self.squares.iter().filter(|square| square.is_blank()).count()
    }

    /// Why this is not one row of a grid.
    pub fn fault_as_row(&self, size: Size) -> Option<Cause> {
        self.fault_or((self.len() != size.side()).then_some(Cause::RowLength(self.len(), size)))
    }

    /// Whether each cell has a square. Letters are a fault on a small board unless all of it is in letters.
    fn is_whole(&self) -> bool {
        self.fault.is_none()
            || (matches!(self.fault, Some(Cause::BadCell(..)))
                && self.squares.iter().all(|square| !matches!(square, Square::Clue(_)))
                && self.squares.iter().any(|square| matches!(square, Square::Letter(_))))
    }

    fn fault_or(&self, wrong_length: Option<Cause>) -> Option<Cause> {
        match &self.fault {
            None | Some(Cause::Uneven) => wrong_length.or(self.fault.clone()),
            fault => fault.clone(),
        }
    }

    fn is_header(&self, size: Size) -> bool {
        counts_up(self.squares.iter().copied(), size)
    }
}

/// Whether these number the columns, from 1 or from 0.
pub fn counts_up(squares: impl Iterator<Item = Square> + Clone, size: Size) -> bool {
    (0..2).any(|first| squares.clone().map(Square::number).eq((first..).take(size.side()).map(Some)))
}

/// How rows of single cells are written.
pub fn style_of(lines: &[Line]) -> Style {
    let is_frame =
        |line: &Line| line.kind == Kind::Rule && matches!(line.text.trim().get(..2), Some("*-" | ".-"));
    if lines.iter().any(is_frame) { Style::Framed } else { Style::Rows }
}

/// `lines` are those that the rows were made of.
pub fn assemble(mut rows: &[Row], style: Style, lines: &[Line], size: Size) -> Vec<Part> {
    let (mut parts, is_many) = (Vec::new(), rows.len() >= paragraph(size));
    while let Some(first) = rows.first() {
        let (taken, found) = match first.len() {
            length if length <= short(size) => (
                1,
                Vec::from_iter(
                    is_many.then(|| Part::NearMiss(Cause::RowLength(length, size).at(first.line))),
                ),
            ),
            length if length >= long(size) => long_rows(rows, style, size),
            _ => {
                let length = run_length(rows, size);
                (length, grids(&rows[..length], style, size))
            }
        };
        if !found.iter().any(Part::is_item) {
            let line_of = |row: &Row| &lines[lines.partition_point(|line| line.number < row.line)];
            parts.extend(rows[..taken].iter().map(line_of).map(unread));
        }
        parts.extend(found);
        rows = &rows[taken..];
    }
    if !parts.iter().any(Part::is_item) {
        parts.retain(|part| !matches!(part, Part::Unread(..)));
        parts.extend(lines.iter().filter(|line| matches!(line.kind, Kind::Cells | Kind::Rule)).map(unread));
    }
    parts
}

fn unread(line: &Line) -> Part {
    Part::Unread(line.number, line.text.clone())
}

fn puzzle_of<'a>(rows: impl IntoIterator<Item = &'a [Square]>, size: Size) -> Reading {
    board::read(size, &rows.into_iter().flatten().copied().collect::<Vec<_>>())
}

/// Reads a puzzle on one line, or wrapped over a few. Also gives how many rows it took.
fn long_rows(rows: &[Row], style: Style, size: Size) -> (usize, Vec<Part>) {
    let first = &rows[0];
    let whole = match first.len() {
        length if length == size.area() => puzzle_of([&first.squares[..]], size).ok(),
        _ => beside_other(&rows[..1], size),
    };
    if let Some(puzzle) = whole.filter(|_| first.is_whole()) {
        return (
            1,
            vec![Part::Item(Ok(puzzle), if style == Style::PencilMarks { style } else { Style::Line })],
        );
    }
    let is_alike =
        |row: &&Row| row.len() == first.len() && 2 * first.len() < size.area() && row.gap != Gap::Blank;
    let alike = 1 + rows[1..].iter().take_while(is_alike).count();
    if let Some((puzzle, taken)) = wrapped(rows, alike, size) {
        return (taken, vec![Part::Item(Ok(puzzle), Style::Line)]);
    }
    let is_wide_grid = alike > size.area() / long(size);
    let length =
        if is_wide_grid { Cause::RowLength(first.len(), size) } else { Cause::CellCount(first.len(), size) };
    let error = first
        .fault_or((first.len() != size.area()).then_some(length))
        .unwrap_or(Cause::Uneven)
        .at(first.line);
    // A puzzle has a blank in five cells, and a long number a zero in ten. Near a whole board, it is one anyway.
    let has_blanks = first.blanks() * 5 >= first.len() && (first.fault.is_none() || first.len() >= 60);
    let part = match has_blanks || first.len().abs_diff(size.area()) <= size.side() + 2 {
        true => Some(Part::damage(error)),
        false => (first.fault.is_none() || is_wide_grid).then_some(Part::NearMiss(error)),
    };
    (if is_wide_grid { alike } else { 1 }, Vec::from_iter(part))
}

/// Lines of one length and a shorter last one. That may be chance, so it must also keep the rules.
fn wrapped(rows: &[Row], alike: usize, size: Size) -> Option<(Transcript, usize)> {
    let remainder = size.area().checked_sub(alike * rows[0].len())?;
    let pieces = rows.get(..alike + usize::from(remainder > 0))?;
    // One or two digits are more likely the next puzzle's number.
    let is_end =
        |last: &Row| last.len() == remainder && last.gap == Gap::None && (remainder > 2 || last.blanks() > 0);
    let fits = pieces.get(alike).is_none_or(is_end) && pieces.iter().all(|row| row.fault.is_none());
    let puzzle = fits.then(|| puzzle_of(pieces.iter().map(|row| &row.squares[..]), size).ok())??;
    (!puzzle.rules().has_conflict(&puzzle.clues())).then_some((puzzle, pieces.len()))
}

/// The puzzle, if one half of these rows is a puzzle and the other its solution or its map.
fn beside_other(rows: &[Row], size: Size) -> Option<Transcript> {
    let half = size.area() / rows.len();
    if !rows.iter().all(|row| row.len() == 2 * half && row.fault != Some(Cause::Uneven)) {
        return None;
    }
    let [left, right] =
        [0, half].map(|start| puzzle_of(rows.iter().map(|row| &row.squares[start..start + half]), size));
    let is_sound = rows.iter().all(|row| row.fault.is_none());
    let joined = |(puzzle, other): (&Transcript, &Transcript)| match other.is_map() {
        true => puzzle.clone().with_map(other).ok(),
        false => (is_sound && other.clues().is_full() && continues(&puzzle.clues(), &other.clues()))
            .then(|| puzzle.clone()),
    };
    let (left, right) = (left.ok()?, right.ok()?);
    [(&left, &right), (&right, &left)].into_iter().find_map(joined)
}

/// How many rows belong together: one grid or several, in bands or not.
fn run_length(rows: &[Row], size: Size) -> usize {
    let header = usize::from(rows[0].is_header(size));
    let paragraph_at = |start: usize| {
        1 + rows[start + 1..]
            .iter()
            .take(size.side())
            .take_while(|row| row.gap != Gap::Blank && row.len() > short(size))
            .count()
    };
    let mut above = paragraph_at(0);
    for (index, row) in rows.iter().enumerate().skip(1) {
        let is_parted = row.gap == Gap::Blank;
        let is_title = row.len() <= short(size) && (index % size.side() <= header || is_parted);
        if row.len() >= long(size) || is_title || follows_cut_grid(rows, index, size) {
            return index;
        } else if is_parted {
            let below = paragraph_at(index);
            // One blank line in exactly nine rows parts nothing, unless a row at either end is a number.
            let is_one_grid =
                index + below == size.side() && rows[0].blanks() > 1 && rows[size.side() - 1].blanks() > 1;
            if std::mem::replace(&mut above, below).max(below) >= paragraph(size) && !is_one_grid {
                return index;
            }
        }
    }
    rows.len()
}

/// Whether a grid was cut short before row `index`, where a whole one starts under a rule.
fn follows_cut_grid(rows: &[Row], index: usize, size: Size) -> bool {
    let Some(grid) =
        rows.get(index..index + size.side()).filter(|_| index < size.side() && !rows[0].is_header(size))
    else {
        return false;
    };
    let (band, _) = box_shape(size);
    let is_banded =
        |(place, row): (usize, &Row)| row.gap == if place % band == 0 { Gap::Rule } else { Gap::None };
    (!index.is_multiple_of(band) || rows[index - 1].len() != size.side())
        && grid.iter().enumerate().all(is_banded)
        && rows.get(index + size.side()).is_none_or(|next| next.gap == Gap::Blank)
}

fn grids(rows: &[Row], style: Style, size: Size) -> Vec<Part> {
    let rows = without_headers(rows, size);
    let is_whole = rows.len().is_multiple_of(size.side()) && has_even_gaps(rows, size);
    let part = |rows: &[Row]| match grid(rows, is_whole, size) {
        Ok(puzzle) => Some(Part::Item(Ok(puzzle), style)),
        Err(error) if resembles_grid(rows, size) => Some(Part::damage(error)),
        Err(_) if matches!(rows, [only] if only.fault.is_some()) => None,
        Err(error) => Some(Part::NearMiss(error)),
    };
    rows.chunks(if is_whole { size.side() } else { rows.len() }).filter_map(part).collect()
}

fn without_headers(mut rows: &[Row], size: Size) -> &[Row] {
    if rows.len() > 1 && matches!(rows.len() % size.side(), 1 | 2) && rows[0].is_header(size) {
        rows = &rows[1..];
    }
    if rows.len() > 1 && rows.len() % size.side() == 1 && rows[rows.len() - 1].is_header(size) {
        rows = &rows[..rows.len() - 1];
    }
    rows
}

/// Gaps come after every row or between bands. Any others show that rows are missing or extra.
fn has_even_gaps(rows: &[Row], size: Size) -> bool {
    let inside_bands =
        rows.iter().enumerate().filter(|(index, _)| index % box_shape(size).0 != 0).map(|(_, row)| row.gap);
    let is_harmless = |gap: Gap| gap == Gap::None || (gap == Gap::Blank && rows.len() == size.side());
    // A Markdown table needs a header, and some make the first row serve as one.
    let heads_table = rows.len() == size.side()
        && !rows[0].is_header(size)
        && rows[2..].iter().all(|row| row.gap == Gap::None);
    heads_table || inside_bands.clone().all(is_harmless) || inside_bands.clone().all(|gap| gap != Gap::None)
}

fn grid(rows: &[Row], is_whole: bool, size: Size) -> Result<Transcript, ReadError> {
    let line = rows[0].line;
    if let Some(puzzle) = is_whole.then(|| beside_other(rows, size)).flatten() {
        return Ok(puzzle);
    }
    if let [only] = rows {
        return Err(Cause::CellCount(only.len(), size).at(line));
    }
    let puzzle = || puzzle_of(rows.iter().map(|row| &row.squares[..]), size);
    if let Some(error) = rows.iter().find_map(|row| Some(row.fault_as_row(size)?.at(row.line))) {
        let is_lettered = is_whole && rows.iter().all(|row| row.len() == size.side() && row.is_whole());
        return is_lettered.then(|| puzzle().ok()).flatten().ok_or(error);
    }
    if !is_whole {
        return Err(if rows.len().is_multiple_of(size.side()) {
            Cause::Uneven
        } else {
            Cause::RowCount(rows.len(), size)
        }
        .at(line));
    }
    let puzzle = puzzle().map_err(|cause| cause.at(line))?;
    // Column numbers above eight rows also make nine, but they conflict with the rows.
    let conflicts_in_top_row =
        || puzzle.rules().cells_in_conflict(&puzzle.clues()).iter().filter(|cell| cell.row() == 0).count();
    if rows[0].is_header(size) && !puzzle.clues().is_full() && conflicts_in_top_row() > 1 {
        return Err(Cause::RowCount(size.side() - 1, size).at(rows[1].line));
    }
    Ok(puzzle)
}

/// Whether these rows were surely meant as a puzzle, and are not just numbers in a text.
fn resembles_grid(rows: &[Row], size: Size) -> bool {
    let sound = rows.iter().filter(|row| row.fault.is_none());
    let is_typical = |row: &Row| row.len() == size.side() && (3..size.side()).contains(&row.blanks());
    // A band of rows, or one with a puzzle's share of blanks.
    sound.clone().count() >= 3 || sound.clone().any(is_typical)
}
