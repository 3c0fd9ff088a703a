//! Links that carry a puzzle in their address.

use super::found::Found;
use super::{packed, solo, word};
use crate::format::error::Cause;
use crate::format::part::Style;
use crate::format::transcript::Reading;
use crate::format::variant;
use percent_encoding::percent_decode_str;

/// Reads the first link on a line, unless the line has a puzzle outside it.
pub fn read(line: &str) -> Option<Found> {
    // An address bar hides the scheme, and often the `www.` too.
    let marks = ["://", "www.", "sudokupad.app/", "sudokuexchange.com/", "sudokuwiki.org/"];
    let is_link = |word: &&str| marks.iter().any(|mark| word.contains(mark));
    let line = Some(line).filter(is_link)?;
    let link = line.split([' ', '\t', '"', '\'', '<', '>', ',', '(', ')', '[', ']']).find(is_link)?;
    if word::read(&line.replacen(link, " ", 1)).is_some() {
        return None;
    }
    let link = percent_decode_str(link).decode_utf8_lossy();
    let reading = solo::read_id(&link).or_else(|| packed::read_link(&link)).or_else(|| digits(&link));
    let reading =
        reading.map_or(Err(Cause::EmptyLink), |reading| variant::in_link(&link).map_or(reading, Err));
    Some(Found::one(reading, Style::Link))
}

fn digits(link: &str) -> Option<Reading> {
    // Some sites put a separator after each row.
    let is_row = |row: &&str| row.len() == 9 && row.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'));
    let rows: Vec<&str> = link.split(['=', '#', '?', '&', '-', '/', '+', '|']).filter(is_row).collect();
    match rows.len() {
        9 => Some(word::cells_of(&rows.concat())),
        _ => word::read(link)?.readings.into_iter().next(),
    }
}
