//! The codes into which SudokuWiki, Sudoku Exchange and SudokuPad pack a puzzle.

use super::found::Found;
use super::walls::parts;
use crate::board::{Cage, CellSet, Digit, DigitSet, Grid, Layout, Size};
use crate::format::error::Cause;
use crate::format::naming::Naming;
use crate::format::part::Style;
use crate::format::symbols::CELLS;
use crate::format::transcript::{Reading, Square, Transcript};

pub fn read_link(link: &str) -> Option<Reading> {
    if let Some(code) = regex!(r"bd=(\d{81}),(\d{162})").captures(link) {
        return Some(wiki_killer(code[1].as_bytes(), &code[2]));
    }
    // A code has letters, and a plain puzzle has none.
    let wiki = regex!(r"bd=([A-Z]9B[0-9a-z]*|[s-z]9b[0-9a-z]*|\d*[a-v][0-9a-v]*)").captures(link);
    let exchange =
        || regex!(r"sudokuexchange\.com/play/?\?(?:.*&)?s=(\d*[A-Za-z][0-9A-Za-z]*)").captures(link);
    let pad = || regex!(r"(?:sudokupad|crackingthecryptic)\S*[/=]scf(.*)").captures(link);
    // The older code has no mark but its length of 162, and may be cut a little short.
    wiki.filter(|code| code[1].len() > 150 || code[1].contains("9B"))
        .map(|code| sudoku_wiki(&code[1]))
        .or_else(|| Some(with_blank_counts(&exchange()?[1]).and_then(whole)))
        .or_else(|| Some(sudoku_pad(&pad()?[1])))
}

/// A code without its link.
pub fn read(line: &str) -> Option<Found> {
    // A row of a large board, or all of one, may start as a code does.
    let is_code =
        || line.len() > 32 && !line.contains([' ', '.', '-', '*']) && Size::of_area(line.len()).is_none();
    let reading = match line.as_bytes() {
        [b'S', b'C', b'v', b'7', b'_', ..] => Some(Err(Cause::Unsupported("sudoku.coach's saved state"))),
        [b'A'..=b'Z' | b's', b'9', b'B' | b'b', b'0'..=b'9' | b'a'..=b'e', ..] if is_code() => {
            Some(sudoku_wiki(line))
        }
        [b's', b'c', b'f', ..] => Some(sudoku_pad(&line[3..])).filter(|reading| *reading != Err(damaged())),
        code if code.len() == 2 * CELLS && code.iter().any(|byte| matches!(byte, b'g'..=b'v')) => {
            sudoku_wiki(line).ok().map(Ok)
        }
        _ => None,
    };
    reading.map(|reading| Found::one(reading, Style::Link))
}

fn damaged() -> Cause {
    Cause::Damaged("link", "its code does not give 81 cells".to_owned())
}

/// Each cell is a number of two characters. Before `9B`, a letter gives the kind of puzzle.
fn sudoku_wiki(code: &str) -> Reading {
    // In lower case, the mark could also be two characters of the older code, which is shorter.
    let marked =
        code.split_once("9B").or_else(|| code.split_once("9b").filter(|_| code.len() == 2 * CELLS + 3));
    let (cells, radix, square): (_, _, fn(u16) -> Option<Square>) = match marked {
        None => (code, 32, flagged_square),
        Some(("S" | "s", cells)) => (cells, 36, numbered_square),
        Some(("X", cells)) => return Naming::of("diagonal").apply(sudoku_wiki(&format!("S9B{cells}"))?),
        Some(_) => return Err(Cause::Unsupported("SudokuWiki's packed code of this kind")),
    };
    let cell = |index: usize| square(u16::from_str_radix(cells.get(2 * index..2 * index + 2)?, radix).ok()?);
    let squares = (0..CELLS).map(cell).collect::<Option<Vec<_>>>().filter(|_| cells.len() == 2 * CELLS);
    squares.map(Transcript::of_squares).ok_or_else(damaged)
}

/// Neighbours of one colour are in one cage. Each cell has two digits, which in one cell of a cage are its sum.
fn wiki_killer(colours: &[u8], sums: &str) -> Reading {
    let size = Size::CLASSIC;
    let cage = |cells: CellSet| {
        let mut sums = cells
            .iter()
            .filter_map(|cell| sums[2 * size.place(cell)..][..2].parse().ok())
            .filter(|&sum| sum > 0);
        sums.next().filter(|_| sums.next().is_none()).map(|sum| Cage { sum, cells })
    };
    let parts = parts(size, |before, after| colours[size.place(before)] == colours[size.place(after)]);
    let cages = parts.into_iter().map(cage).collect::<Option<_>>().ok_or_else(damaged)?;
    Ok(Transcript::new(Layout { cages: Some(cages), ..Layout::plain(size) }, Grid::empty(size))?)
}

/// Adds the regions that a link to SudokuWiki has beside its clues.
pub fn with_jigmap(puzzle: Transcript, link: &str) -> Reading {
    let Some(map) = regex!(r"jigmap=(\d{81})").captures(link) else { return Ok(puzzle) };
    puzzle.with_map(&Transcript::map(Size::CLASSIC, Layout::regions_of(Size::CLASSIC, map[1].bytes())))
}

fn numbered_square(number: u16) -> Option<Square> {
    match number {
        0..=9 => Some(Square::of_value(number as u8)),
        10..=18 => Digit::new(number as u8 - 9).map(Square::Entry),
        19..=529 => Some(Square::Candidates(DigitSet::from_bits(number - 18))),
        _ => None,
    }
}

/// A bit for each digit, above a bit that marks a clue.
fn flagged_square(number: u16) -> Option<Square> {
    let digits = DigitSet::from_bits(number >> 1) & Size::CLASSIC.digit_set();
    match number & 1 {
        1 => digits.single().map(Square::Clue),
        _ => Some(digits.single().map_or(Square::Candidates(digits), Square::Entry)),
    }
}

/// After the cells, a letter switches on a rule, and `t` and `a` start a title and an author, which end at `*`.
fn sudoku_pad(code: &str) -> Reading {
    let (mut puzzle, rest) = with_blank_counts(code)?;
    let mut title = None;
    for part in regex!(r"[wx]|[ta]([^*&#]*)|[&#?].*").captures_iter(rest) {
        match part[0].chars().next() {
            Some('w') => puzzle = Naming::of("windoku").apply(puzzle)?,
            Some('x') => puzzle = Naming::of("diagonal").apply(puzzle)?,
            Some('t') => title = part.get(1),
            _ => {}
        }
    }
    Ok(puzzle.titled(title.map(|title| title.as_str())))
}

/// Each character, counted through 0-9, A-Z and a-x, is a cell plus ten for each blank after it.
/// Also gives what follows the 81st cell.
fn with_blank_counts(code: &str) -> Result<(Transcript, &str), Cause> {
    let (mut squares, mut characters) = (Vec::new(), code.chars());
    while squares.len() < CELLS {
        let character = characters.next();
        let number = ('0'..='9')
            .chain('A'..='Z')
            .chain('a'..='x')
            .position(|symbol| Some(symbol) == character)
            .ok_or_else(damaged)?;
        squares.push(Square::of_value((number % 10) as u8));
        squares.resize(squares.len() + number / 10, Square::Blank);
    }
    (squares.len() == CELLS)
        .then(|| (Transcript::of_squares(squares), characters.as_str()))
        .ok_or_else(damaged)
}

fn whole((puzzle, rest): (Transcript, &str)) -> Reading {
    rest.is_empty().then_some(puzzle).ok_or_else(damaged)
}
