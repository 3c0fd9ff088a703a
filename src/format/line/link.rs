//! Links that carry a puzzle in their address.

use super::found::Found;
use super::{compressed, constraints, packed, solo, word};
use crate::board::Size;
use crate::format::error::Cause;
use crate::format::naming::Naming;
use crate::format::part::Style;
use crate::format::transcript::Reading;
use percent_encoding::percent_decode_str;

/// Reads the first link on a line, unless the line has a puzzle outside it.
pub fn read(line: &str) -> Option<Found> {
    // An address bar hides the scheme, and often the `www.` too.
    let marks = ["://", "www.", "sudokupad.app/", "sudokuexchange.com/", "sudokuwiki.org/", "f-puzzles.com/"];
    let is_link = |word: &&str| marks.iter().any(|mark| word.contains(mark));
    if line.starts_with(['f', 's', 'c']) && !is_link(&line) {
        return compressed::read(line).map(|reading| Found::one(reading, Style::Link));
    }
    let line = Some(line).filter(is_link)?;
    let link = line.split([' ', '\t', '"', '\'', '<', '>', ',', '(', ')', '[', ']']).find(is_link)?;
    if word::read(&line.replacen(link, " ", 1)).is_some() {
        return None;
    }
    let link = percent_decode_str(link).decode_utf8_lossy();
    let named = || {
        let reading = packed::read_link(&link).or_else(|| digits(&link))?;
        Some(reading.and_then(|puzzle| Naming::in_link(&link).apply(packed::with_jigmap(puzzle, &link)?)))
    };
    let listed = || constraints::read(&link)?.readings.pop();
    let reading = compressed::read(&link).or_else(|| solo::read_id(&link)).or_else(listed).or_else(named);
    let reading = reading.unwrap_or(Err(Cause::EmptyLink));
    Some(Found::one(reading, Style::Link))
}

fn digits(link: &str) -> Option<Reading> {
    // Some sites put a separator after each row.
    let is_row = |row: &&str| row.len() == 9 && row.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9'));
    let rows: Vec<&str> = link.split(['=', '#', '?', '&', '-', '/', '+', '|']).filter(is_row).collect();
    match rows.len() {
        9 => Some(word::cells_of(&rows.concat(), Size::CLASSIC)),
        // An id may have the length of a small board.
        _ => word::read(link)?.readings.into_iter().find(|reading| !word::is_small(reading)),
    }
}
