//! Simon Tatham's Solo: game ids such as `3x3:4d7_5g…`.

use super::found::Found;
use crate::format::error::Cause;
use crate::format::part::Style;
use crate::format::symbols::{self, CELLS};
use crate::format::transcript::{Reading, Square, Transcript};
use crate::format::variant;

/// Without its `x3`, an id must be longer than this to be told from a numbered line.
const SHORTEST_DESCRIPTION: usize = 20;

pub fn read(line: &str) -> Option<Found> {
    line.find(':').or_else(|| line.find('#'))?;
    read_id(line).map(|reading| Found::one(reading, Style::Line))
}

pub fn read_id(line: &str) -> Option<Reading> {
    line.split([' ', '\t', '"', '\'']).find_map(|word| {
        let id = word.rsplit_once(".html#").map_or(word, |(_, id)| id);
        let (parameters, rest) = id.split_once([':', '#'])?;
        let is_number = parameters.bytes().all(|byte| byte.is_ascii_digit());
        if id[parameters.len()..].starts_with('#') && !is_number {
            return Some(check_rules(parameters)?.and(Err(Cause::Unsupported("a Solo random seed"))));
        }
        let description = rest.trim_end_matches(['.', ',']);
        let is_description = description.len() >= if is_number { SHORTEST_DESCRIPTION } else { 4 }
            && description.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
            && description.contains(|c: char| c.is_ascii_lowercase() || c == '_')
            && description.contains(|c: char| c.is_ascii_digit() || c == 'z')
            // A numbered puzzle with x or _ for its blanks.
            && !(is_number && description.chars().all(symbols::is_cell));
        is_description.then(|| Some(check_rules(parameters)?.and_then(|()| cells(description))))?
    })
}

/// Whether parameters such as `3`, `3x3`, `3x3xk` or `9j` are classic. `None` if they are not Solo's.
fn check_rules(parameters: &str) -> Option<Result<(), Cause>> {
    // A box's size, then rules among a symmetry and a difficulty.
    let parts = regex!(r"^(\d\d?)(?:x(\d\d?))?(?:([xkj])|[rm]d?\d|a|d[a-z])*$").captures(parameters)?;
    let across: usize = parts[1].parse().ok()?;
    let down = parts.get(2).map_or(Some(across), |down| down.as_str().parse().ok())?;
    Some(match parts.get(3).map(|rule| rule.as_str()) {
        Some("x") => Err(variant::named("diagonal")),
        Some("k") => Err(variant::named("killer")),
        Some(_) => Err(variant::named("jigsaw")),
        None if (across, down) == (3, 3) => Ok(()),
        // Solo goes up to 31 digits, so "9x9:" is a label.
        None if across * down > 31 => return None,
        None => Err(Cause::Size(across * down)),
    })
}

/// A letter is a run of blanks, from `a` for one, and `_` only parts two numbers.
fn cells(description: &str) -> Reading {
    if description.contains(',') {
        return Err(variant::named("jigsaw or killer"));
    }
    if let Some(number) =
        description.split(|c: char| !c.is_ascii_digit()).find(|run| run.len() > 1 || *run == "0")
    {
        return Err(Cause::bad_cell(number));
    }
    let squares = description.bytes().flat_map(|byte| match byte {
        b'a'..=b'z' => std::iter::repeat_n(Square::Blank, usize::from(byte - b'a') + 1),
        _ => std::iter::repeat_n(Square::of_value(byte.wrapping_sub(b'0')), usize::from(byte != b'_')),
    });
    match squares.clone().count() {
        CELLS => Ok(Transcript::of_squares(squares)),
        count => Err(Cause::CellCount(count)),
    }
}
