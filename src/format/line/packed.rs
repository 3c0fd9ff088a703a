//! The codes into which SudokuWiki, Sudoku Exchange and SudokuPad pack a puzzle.

use super::found::Found;
use crate::board::{Digit, DigitSet, Size};
use crate::format::error::Cause;
use crate::format::part::Style;
use crate::format::symbols::CELLS;
use crate::format::transcript::{Reading, Square, Transcript};
use crate::format::variant;

pub fn read_link(link: &str) -> Option<Reading> {
    if regex!(r"\?load=N4Ig|[/=](fpuz|sclN|ctcN)").is_match(link) {
        let what = "a compressed f-puzzles or SudokuPad link, which may hold variant rules,";
        return Some(Err(Cause::Unsupported(what)));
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
    let reading = match line.as_bytes() {
        [b'S', b'C', b'v', b'7', b'_', ..] => Some(Err(Cause::Unsupported("sudoku.coach's saved state"))),
        [b'A'..=b'Z' | b's', b'9', b'B' | b'b', b'0'..=b'9' | b'a'..=b'e', ..] if !line.contains(' ') => {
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
        Some(_) => return Err(variant::named("SudokuWiki's X, jigsaw or killer")),
    };
    let cell = |index: usize| square(u16::from_str_radix(cells.get(2 * index..2 * index + 2)?, radix).ok()?);
    let squares = (0..CELLS).map(cell).collect::<Option<Vec<_>>>().filter(|_| cells.len() == 2 * CELLS);
    squares.map(Transcript::of_squares).ok_or_else(damaged)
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
    let (puzzle, rest) = with_blank_counts(code)?;
    let mut title = None;
    for part in regex!(r"[wx]|[ta]([^*&#]*)|[&#?].*").captures_iter(rest) {
        match part[0].chars().next() {
            Some('w') => return Err(variant::named("windoku")),
            Some('x') => return Err(variant::named("diagonal")),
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
