//! Pencil-mark grids, in which each cell is a word that lists its candidates.

use super::rows::{self, Row, with_gaps};
use super::shape::{BRACKETS, Line};
use crate::board::{Digit, Size};
use crate::format::error::Cause;
use crate::format::part::{Part, Style};
use crate::format::symbols::{self, CELLS, SIDE, count, digits_in, is_digit};
use crate::format::transcript::{Square, Transcript};

/// Fewer words with several digits are more likely slips of the finger.
const FEWEST_MARKED: usize = 4;
const FEWEST_MARKED_AMONG_BLANKS: usize = 12;

pub fn read(lines: &[Line]) -> Option<Vec<Part>> {
    let rows = marked_rows(lines, rows::style_of(lines) == Style::Framed)?;
    let with_candidates = |part| match part {
        Part::Item(item, style) => Part::Item(item.map(Transcript::into_candidate_grid), style),
        part => part,
    };
    Some(
        rows::assemble(&rows, Style::PencilMarks, lines, Size::CLASSIC)
            .into_iter()
            .map(with_candidates)
            .collect(),
    )
}

fn marked_rows(lines: &[Line], is_framed: bool) -> Option<Vec<Row>> {
    let lines = with_gaps(lines).filter(|(line, _)| words(&line.text).next().is_some());
    let rows: Vec<Row> = lines.map(|(line, gap)| Row { line: line.number, gap, ..row(&line.text) }).collect();
    let is_sound = |row: &&Row| row.fault.is_none() && matches!(row.len(), SIDE | CELLS);
    let sound = rows.iter().filter(is_sound);
    let count = |is_counted: fn(&&Square) -> bool| {
        sound.clone().flat_map(|row| &row.squares).filter(is_counted).count()
    };
    let has_blanks = count(|square| square.is_blank()) > 0;
    let fewest = match (has_blanks, is_framed) {
        (true, _) => FEWEST_MARKED_AMONG_BLANKS,
        (false, false) => FEWEST_MARKED,
        // A program drew the frame, and made no slips.
        (false, true) => 1,
    };
    let is_marked = count(|square| matches!(square, Square::Candidates(_))) >= fewest
        || count(|square| matches!(square, Square::Entry(_))) > 0;
    (is_marked && sound.count() * 2 > rows.len()).then_some(rows)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_cell = |word: &&str| word.contains(is_digit) || matches!(*word, "." | "0" | "_" | "0?");
    text.split(|character| " \t|,!:\"'".contains(character) || BRACKETS.contains(&character)).filter(is_cell)
}

fn row(text: &str) -> Row {
    let mut row = Row::default();
    for word in words(text) {
        row.squares.push(square(word).unwrap_or_else(|| {
            row.fault.get_or_insert_with(|| Cause::bad_cell(word, Size::CLASSIC));
            Square::Blank
        }));
    }
    row
}

/// Letters and signs in a word are a solver's annotations.
fn square(word: &str) -> Option<Square> {
    if let Some(digits) = symbols::slotted_digits(word.as_bytes()) {
        return Some(Square::of_candidates(digits));
    }
    if let Some(square) = symbols::square_of_word(word, Size::CLASSIC) {
        return Some(square);
    }
    match *word.as_bytes() {
        [b'u', digit] => return Digit::from_char(char::from(digit)).map(Square::Entry),
        // A blank with one candidate or none.
        [b'0'..=b'9', b'?'] => return Some(Square::Candidates(digits_in(word))),
        _ => {}
    }
    let digits = digits_in(word);
    let is_set = digits.len() == count(word, is_digit) && !word.contains(['0', '.']);
    // Nine characters in any other order are a row of a puzzle on one line.
    let is_row = word.len() == SIDE && !word.bytes().filter(u8::is_ascii_digit).is_sorted();
    // HoDoKu puts a minus before each candidate that a step removes.
    let has_blanks =
        count(word, |character| !is_digit(character)) > 3 && !regex!(r"^\D?(-?\d)+$").is_match(word);
    (is_set && !is_row && !has_blanks).then(|| Square::of_candidates(digits))
}
