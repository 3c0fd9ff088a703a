//! Lines that hold whole puzzles.

mod compressed;
mod constraints;
mod found;
mod hodoku;
mod jsudoku;
mod link;
mod packed;
pub mod simple_sudoku;
pub mod solo;
mod walls;
mod word;

pub use found::Found;
pub use word::{is_long_id, with_spaces};

/// The first form that knows the line reads it, so those that announce themselves come first.
const FORMS: [fn(&str) -> Option<Found>; 7] =
    [link::read, constraints::read, jsudoku::read, hodoku::read, solo::read, packed::read, word::read];

/// `None` for a line in which nothing resembles a whole puzzle.
pub fn read(line: &str) -> Option<Found> {
    FORMS.iter().find_map(|form| form(line.trim()))
}

/// GNOME Sudoku's clipboard code: `#`, five characters of counts, and one character for each of 17 to 81 clues.
pub fn is_gnome_code(line: &str) -> bool {
    regex!("^[!-q]{23,87}$").is_match(line)
        && regex!("[A-Z]").is_match(line)
        && line.bytes().filter(u8::is_ascii_punctuation).count() > 3
}
