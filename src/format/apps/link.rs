//! Links that carry a puzzle in their address.

use super::solo;
use crate::board::{Digit, DigitSet};
use crate::format::error::Cause;
use crate::format::puzzle::Square;
use crate::format::words::{self, Reading};
use crate::format::{Puzzle, variant};

/// Reads the first link on a line, unless the line has a puzzle outside it.
pub fn read(line: &str) -> Option<Reading> {
    let is_link = |word: &&str| ["://", "www.", "sudokupad.app/"].iter().any(|mark| word.contains(mark));
    let link = line.split([' ', '\t', '"', '\'', '<', '>', ',', '(', ')', '[', ']']).find(is_link)?;
    if !words::read(&line.replacen(link, " ", 1)).readings.is_empty() {
        return None;
    }
    let link = percent_decoded(link);
    let reading = solo::read_id(&link).or_else(|| packed(&link)).or_else(|| digits(&link));
    match (reading, variant::in_link(&link)) {
        (Some(_), Some(variant)) => Some(Err(variant)),
        (Some(reading), None) => Some(reading),
        (None, _) => Some(Err(Cause::EmptyLink)),
    }
}

fn digits(link: &str) -> Option<Reading> {
    // Some sites put a separator after each row.
    let is_row = |row: &&str| row.len() == 9 && row.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'));
    let rows: Vec<&str> = link.split(['=', '#', '?', '&', '-', '/', '+', '|']).filter(is_row).collect();
    match rows.len() {
        9 => Some(words::cells_of(&rows.concat())),
        _ => words::read(link).readings.into_iter().next(),
    }
}

fn packed(link: &str) -> Option<Reading> {
    let after =
        |marks: &[&str]| marks.iter().find_map(|mark| link.split_once(mark)?.1.split(['&', '#', '?']).next());
    let has_letters = |code: &&str| code.contains(|c: char| c.is_ascii_alphabetic());
    let damaged = || Cause::Damaged("link", "its code does not give 81 cells".to_owned());
    if after(&["?load=N4Ig", "/fpuzzles", "/fpuz", "=fpuzzles", "/sclN", "/ctcN"]).is_some() {
        Some(Err(Cause::Unsupported(
            "a compressed f-puzzles or SudokuPad link, which may hold variant rules,",
        )))
    } else if let Some(code) = after(&["bd=S9B"]) {
        Some(in_pairs(code, 36, numbered_square).ok_or_else(damaged))
    } else if let Some(code) = after(&["bd="]).filter(|code| code.len() > 150).filter(has_letters) {
        Some(in_pairs(code, 32, flagged_square).ok_or_else(damaged))
    } else {
        let code = after(&["sudokuexchange.com/play/?s=", "sudokuexchange.com/play?s=", "sudokupad.app/scf"]);
        code.filter(has_letters).map(|code| with_blank_counts(code).ok_or_else(damaged))
    }
}

/// SudokuWiki writes each cell as a number of two characters.
fn in_pairs(code: &str, radix: u32, square: fn(u16) -> Option<Square>) -> Option<Puzzle> {
    let cell = |index: usize| square(u16::from_str_radix(code.get(2 * index..2 * index + 2)?, radix).ok()?);
    (0..81).map(cell).collect::<Option<Vec<_>>>().filter(|_| code.len() == 162).map(Puzzle::of_squares)
}

fn numbered_square(number: u16) -> Option<Square> {
    match number {
        0..=9 => Some(Square::of_value(number as u8)),
        10..=18 => Digit::new(number as u8 - 9).map(Square::Entry),
        19..=529 => Some(Square::Marks(DigitSet::from_bits(number - 18))),
        _ => None,
    }
}

/// A bit for each digit, above a bit that marks a clue.
fn flagged_square(number: u16) -> Option<Square> {
    let digits = DigitSet::from_bits(number >> 1);
    match number & 1 {
        1 => digits.single().map(Square::Clue),
        _ => Some(digits.single().map_or(Square::Marks(digits), Square::Entry)),
    }
}

/// Each character, counted through 0-9, A-Z and a-x, is a cell plus ten for each blank after it.
fn with_blank_counts(code: &str) -> Option<Puzzle> {
    let mut squares = Vec::new();
    for character in code.chars().take(82) {
        let number = ('0'..='9').chain('A'..='Z').chain('a'..='x').position(|symbol| symbol == character)?;
        squares.push(Square::of_value((number % 10) as u8));
        squares.resize(squares.len() + number / 10, Square::Blank);
    }
    (squares.len() == 81).then(|| Puzzle::of_squares(squares))
}

fn percent_decoded(link: &str) -> String {
    let mut parts = link.split('%');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte) => text.extend([char::from(byte)].into_iter().chain(part[2..].chars())),
            None => text.extend(["%", part]),
        }
    }
    text
}
