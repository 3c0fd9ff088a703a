//! The cells of a game that OpenSudoku exported.

use crate::board::{DigitSet, Size};
use crate::format::error::Cause;
use crate::format::symbols::{CELLS, digits_in};
use crate::format::transcript::{Reading, Square, Transcript};

/// After `version: N`, each cell is its value, its notes, and whether the player may change it.
/// Version 1 lists the notes, and the later ones give them as bits. Version 2 may put an empty field
/// after them, and version 4 puts the centre notes there.
pub fn read(data: &str) -> Option<Reading> {
    let (version, cells) = data.strip_prefix("version: ")?.split_once(char::is_whitespace)?;
    let fields = cells.trim().split_terminator('|').filter(|field| version != "2" || !field.is_empty());
    let fields: Vec<&str> = fields.take(CELLS * 5 + 1).collect();
    let is_whole = (3..=5).any(|each| fields.len() == CELLS * each);
    let squares = || fields.chunks(fields.len() / CELLS).map(|cell| square(cell, version == "1")).collect();
    let squares: Option<Vec<Square>> = if is_whole { squares() } else { None };
    let damaged = || Cause::Damaged("OpenSudoku game", "its data does not give 81 cells".to_owned());
    cells.contains('|').then(|| squares.map(Transcript::of_squares).ok_or_else(damaged))
}

fn square(fields: &[&str], lists_notes: bool) -> Option<Square> {
    let &[value, notes, ref more @ .., editable] = fields else { return None };
    let centre = more.first().and_then(|bits| bits.parse().ok()).unwrap_or(0);
    match (Square::of_value(value.parse().ok().filter(|&value| value <= 9)?), editable) {
        (Square::Clue(digit), "1") => Some(Square::Entry(digit)),
        (Square::Blank, "1") if lists_notes => Some(Square::Notes(digits_in(notes))),
        (Square::Blank, "1") => Some(Square::Notes(
            DigitSet::from_bits(notes.parse::<u16>().ok()? | centre) & Size::CLASSIC.digit_set(),
        )),
        (square, "0") => Some(square),
        _ => None,
    }
}
