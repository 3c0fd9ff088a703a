//! The notations of particular programs.

mod hodoku;
mod link;
pub mod opensudoku;
pub mod sadman;
pub mod simple_sudoku;
pub mod solo;

use super::error::Cause;
use super::queue::Form;
use super::words::Reading;

/// Reads a line in one of the notations that fit on one.
pub fn read(line: &str) -> Option<(Reading, Form)> {
    let line = line.trim();
    if line.starts_with("SCv7_") {
        return Some((Err(Cause::Unsupported("sudoku.coach's saved state")), Form::Link));
    }
    if memchr::memchr2(b':', b'/', line.as_bytes()).is_none() && !line.contains('#') {
        return None;
    }
    let link = link::read(line).map(|reading| (reading, Form::Link));
    link.or_else(|| Some((hodoku::read(line).or_else(|| solo::read_id(line))?, Form::Line)))
}

/// GNOME Sudoku's clipboard code: `#`, five characters of counts, and one character a clue.
pub fn is_gnome_code(line: &str) -> bool {
    (23..=87).contains(&line.len())
        && line.bytes().all(|byte| matches!(byte, b'!'..=b'q'))
        && line.bytes().filter(u8::is_ascii_punctuation).count() > 3
        && line.bytes().any(|byte| byte.is_ascii_uppercase())
}
