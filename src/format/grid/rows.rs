//! Makes grids of rows, and says what is wrong where they do not add up.

use super::shape::{Kind, Line, SHORT};
use crate::format::error::{Cause, ReadError};
use crate::format::part::{Part, Style};
use crate::format::symbols::{CELLS, SIDE, continues};
use crate::format::transcript::{Square, Transcript};

/// A row with this many cells is a whole puzzle, or was meant as one.
pub const LONG: usize = 20;
/// This many rows without a blank line are a grid of their own, not a band of one.
const PARAGRAPH: usize = 7;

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
        self.squares.iter().filter(|&&square| square == Square::Blank).count()
    }

    /// Why this is not one row of a grid.
    pub fn fault_as_row(&self) -> Option<Cause> {
        self.fault_or((self.len() != SIDE).then_some(Cause::RowLength(self.len())))
    }

    fn fault_or(&self, wrong_length: Option<Cause>) -> Option<Cause> {
        match &self.fault {
            None | Some(Cause::Uneven) => wrong_length.or(self.fault.clone()),
            fault => fault.clone(),
        }
    }

    /// The numbers 1 to 9, or 0 to 8.
    fn is_header(&self) -> bool {
        (0..2).any(|first| self.squares.iter().copied().eq((first..first + SIDE as u8).map(Square::of_value)))
    }
}

/// How rows of single cells are written.
pub fn style_of(lines: &[Line]) -> Style {
    let is_frame =
        |line: &Line| line.kind == Kind::Rule && matches!(line.text.trim().get(..2), Some("*-" | ".-"));
    if lines.iter().any(is_frame) { Style::Framed } else { Style::Rows }
}

/// `lines` are those that the rows were made of.
pub fn assemble(mut rows: &[Row], style: Style, lines: &[Line]) -> Vec<Part> {
    let (mut parts, is_many) = (Vec::new(), rows.len() >= PARAGRAPH);
    while let Some(first) = rows.first() {
        let (taken, found) = match first.len() {
            length @ ..=SHORT => {
                (1, Vec::from_iter(is_many.then(|| Part::NearMiss(Cause::RowLength(length).at(first.line)))))
            }
            LONG.. => long_rows(rows, style),
            _ => {
                let length = run_length(rows);
                (length, grids(&rows[..length], style))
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

fn puzzle_of<'a>(rows: impl IntoIterator<Item = &'a [Square]>) -> Transcript {
    Transcript::of_squares(rows.into_iter().flatten().copied())
}

/// Reads a puzzle on one line, or wrapped over a few. Also gives how many rows it took.
fn long_rows(rows: &[Row], style: Style) -> (usize, Vec<Part>) {
    let first = &rows[0];
    let whole = match first.len() {
        CELLS => Some(puzzle_of([&first.squares[..]])),
        _ => beside_solution(&rows[..1]),
    };
    if let Some(puzzle) = whole.filter(|_| first.fault.is_none()) {
        return (
            1,
            vec![Part::Item(Ok(puzzle), if style == Style::PencilMarks { style } else { Style::Line })],
        );
    }
    let is_alike = |row: &&Row| row.len() == first.len() && 2 * first.len() < CELLS && row.gap != Gap::Blank;
    let alike = 1 + rows[1..].iter().take_while(is_alike).count();
    if let Some((puzzle, taken)) = wrapped(rows, alike) {
        return (taken, vec![Part::Item(Ok(puzzle), Style::Line)]);
    }
    let is_wide_grid = alike > CELLS / LONG;
    let length = if is_wide_grid { Cause::RowLength(first.len()) } else { Cause::CellCount(first.len()) };
    let error =
        first.fault_or((first.len() != CELLS).then_some(length)).unwrap_or(Cause::Uneven).at(first.line);
    // A puzzle has a blank in five cells, and a long number a zero in ten. Near 81 cells, it is one anyway.
    let has_blanks = first.blanks() * 5 >= first.len() && (first.fault.is_none() || first.len() >= 60);
    let part = match has_blanks || (70..=92).contains(&first.len()) {
        true => Some(Part::damage(error)),
        false => (first.fault.is_none() || is_wide_grid).then_some(Part::NearMiss(error)),
    };
    (if is_wide_grid { alike } else { 1 }, Vec::from_iter(part))
}

/// Lines of one length and a shorter last one. That may be chance, so it must also keep the rules.
fn wrapped(rows: &[Row], alike: usize) -> Option<(Transcript, usize)> {
    let remainder = CELLS.checked_sub(alike * rows[0].len())?;
    let pieces = rows.get(..alike + usize::from(remainder > 0))?;
    // One or two digits are more likely the next puzzle's number.
    let is_end =
        |last: &Row| last.len() == remainder && last.gap == Gap::None && (remainder > 2 || last.blanks() > 0);
    let fits = pieces.get(alike).is_none_or(is_end) && pieces.iter().all(|row| row.fault.is_none());
    let puzzle = fits.then(|| puzzle_of(pieces.iter().map(|row| &row.squares[..])))?;
    (!puzzle.rules().has_conflict(&puzzle.clues())).then_some((puzzle, pieces.len()))
}

/// The puzzle, if one half of these rows is a puzzle and the other its solution.
fn beside_solution(rows: &[Row]) -> Option<Transcript> {
    let half = CELLS / rows.len();
    if !rows.iter().all(|row| row.len() == 2 * half && row.fault.is_none()) {
        return None;
    }
    let side = |start: usize| puzzle_of(rows.iter().map(|row| &row.squares[start..start + half]));
    let solves = |(puzzle, solution): &(Transcript, Transcript)| {
        solution.clues().is_full() && continues(&puzzle.clues(), &solution.clues())
    };
    [(side(0), side(half)), (side(half), side(0))].into_iter().find(solves).map(|(puzzle, _)| puzzle)
}

/// How many rows belong together: one grid or several, in bands or not.
fn run_length(rows: &[Row]) -> usize {
    let header = usize::from(rows[0].is_header());
    let paragraph_at = |start: usize| {
        1 + rows[start + 1..]
            .iter()
            .take(SIDE)
            .take_while(|row| row.gap != Gap::Blank && row.len() > SHORT)
            .count()
    };
    let mut above = paragraph_at(0);
    for (index, row) in rows.iter().enumerate().skip(1) {
        let is_parted = row.gap == Gap::Blank;
        let is_title = row.len() <= SHORT && (index % SIDE <= header || is_parted);
        if row.len() >= LONG || is_title || follows_cut_grid(rows, index) {
            return index;
        } else if is_parted {
            let below = paragraph_at(index);
            // One blank line in exactly nine rows parts nothing, unless a row at either end is a number.
            let is_one_grid = index + below == SIDE && rows[0].blanks() > 1 && rows[SIDE - 1].blanks() > 1;
            if std::mem::replace(&mut above, below).max(below) >= PARAGRAPH && !is_one_grid {
                return index;
            }
        }
    }
    rows.len()
}

/// Whether a grid was cut short before row `index`, where a whole one starts under a rule.
fn follows_cut_grid(rows: &[Row], index: usize) -> bool {
    let Some(grid) = rows.get(index..index + SIDE).filter(|_| index < SIDE && !rows[0].is_header()) else {
        return false;
    };
    let is_banded =
        |(place, row): (usize, &Row)| row.gap == if place % 3 == 0 { Gap::Rule } else { Gap::None };
    (!index.is_multiple_of(3) || rows[index - 1].len() != SIDE)
        && grid.iter().enumerate().all(is_banded)
        && rows.get(index + SIDE).is_none_or(|next| next.gap == Gap::Blank)
}

fn grids(rows: &[Row], style: Style) -> Vec<Part> {
    let rows = without_headers(rows);
    let is_whole = rows.len().is_multiple_of(SIDE) && has_even_gaps(rows);
    let part = |rows: &[Row]| match grid(rows, is_whole) {
        Ok(puzzle) => Some(Part::Item(Ok(puzzle), style)),
        Err(error) if resembles_grid(rows) => Some(Part::damage(error)),
        Err(_) if matches!(rows, [only] if only.fault.is_some()) => None,
        Err(error) => Some(Part::NearMiss(error)),
    };
    rows.chunks(if is_whole { SIDE } else { rows.len() }).filter_map(part).collect()
}

fn without_headers(mut rows: &[Row]) -> &[Row] {
    if rows.len() > 1 && matches!(rows.len() % SIDE, 1 | 2) && rows[0].is_header() {
        rows = &rows[1..];
    }
    if rows.len() > 1 && rows.len() % SIDE == 1 && rows[rows.len() - 1].is_header() {
        rows = &rows[..rows.len() - 1];
    }
    rows
}

/// Gaps come after every row or between bands. Any others show that rows are missing or extra.
fn has_even_gaps(rows: &[Row]) -> bool {
    let inside_bands = rows.iter().enumerate().filter(|(index, _)| index % 3 != 0).map(|(_, row)| row.gap);
    let is_harmless = |gap: Gap| gap == Gap::None || (gap == Gap::Blank && rows.len() == SIDE);
    // A Markdown table needs a header, and some make the first row serve as one.
    let heads_table =
        rows.len() == SIDE && !rows[0].is_header() && rows[2..].iter().all(|row| row.gap == Gap::None);
    heads_table || inside_bands.clone().all(is_harmless) || inside_bands.clone().all(|gap| gap != Gap::None)
}

fn grid(rows: &[Row], is_whole: bool) -> Result<Transcript, ReadError> {
    let line = rows[0].line;
    if let Some(puzzle) = is_whole.then(|| beside_solution(rows)).flatten() {
        return Ok(puzzle);
    }
    if let [only] = rows {
        return Err(Cause::CellCount(only.len()).at(line));
    }
    if let Some(error) = rows.iter().find_map(|row| Some(row.fault_as_row()?.at(row.line))) {
        return Err(error);
    }
    if !is_whole {
        return Err(if rows.len().is_multiple_of(SIDE) {
            Cause::Uneven
        } else {
            Cause::RowCount(rows.len())
        }
        .at(line));
    }
    let puzzle = puzzle_of(rows.iter().map(|row| &row.squares[..]));
    // Column numbers above eight rows also make nine, but they conflict with the rows.
    let conflicts_in_top_row =
        || puzzle.rules().cells_in_conflict(&puzzle.clues()).iter().filter(|cell| cell.row() == 0).count();
    if rows[0].is_header() && !puzzle.clues().is_full() && conflicts_in_top_row() > 1 {
        return Err(Cause::RowCount(8).at(rows[1].line));
    }
    Ok(puzzle)
}

/// Whether these rows were surely meant as a puzzle, and are not just numbers in a text.
fn resembles_grid(rows: &[Row]) -> bool {
    let sound = rows.iter().filter(|row| row.fault.is_none());
    let is_typical = |row: &Row| row.len() == SIDE && (3..SIDE).contains(&row.blanks());
    // A band of rows, or one with a puzzle's share of blanks.
    sound.clone().count() >= 3 || sound.clone().any(is_typical)
}
