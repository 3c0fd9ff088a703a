//! A saved game of Simon Tatham's Solo: lines of `KEY:length:value`.

use crate::board::{Cell, ClassicGrid, Digit, Position, Size};
use crate::format::error::Cause;
use crate::format::line::solo::read_id;
use crate::format::transcript::Reading;

pub const MARK: &str = "SAVEFILE:41:Simon Tatham";

pub fn read(text: &str) -> Reading {
    let records = text.lines().filter_map(|line| {
        let (key, rest) = line.split_once(':')?;
        Some((key.trim(), rest.split_once(':')?.1.trim()))
    });
    let value = |name: &str| records.clone().find(|(key, _)| *key == name).map_or("", |(_, value)| value);
    if value("GAME") != "Solo" {
        return Err(Cause::Damaged("saved game", "it is not one of Solo".to_owned()));
    }
    let id = format!("{}:{}", value("CPARAMS"), value("DESC"));
    let mut puzzle = read_id(&id).ok_or(Cause::Damaged("saved game", "it has no game id".to_owned()))??;
    // Moves past the current state are those that were undone.
    let made = value("STATEPOS").parse::<usize>().unwrap_or_default().saturating_sub(1);
    let moves = records.filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(key)).take(made);
    puzzle.amend(|position| {
        for (key, step) in moves {
            if key == "RESTART" {
                *position = Position::new(position.puzzle());
            }
            play(step, position);
        }
    });
    Ok(puzzle)
}

/// `R` writes a digit and `P` toggles a mark; column, row and digit follow. `M` fills in all marks,
/// and `S` the solution.
fn play(step: &str, position: &mut Position) -> Option<()> {
    if step == "M" {
        position.marks.fill(Size::CLASSIC.digit_set());
    } else if let Some(solution) = step.strip_prefix('S') {
        position.entries = solution.replace(',', "").parse::<ClassicGrid>().ok()?.into();
    }
    let &[kind, column @ b'0'..=b'8', b',', row @ b'0'..=b'8', b',', digit] = step.as_bytes() else {
        return None;
    };
    let cell = Cell::new(usize::from(row - b'0'), usize::from(column - b'0'));
    let marks = &mut position.marks[cell.index()];
    match (kind, Digit::from_char(char::from(digit))) {
        (b'P', Some(digit)) if marks.contains(digit) => marks.remove(digit),
        (b'P', Some(digit)) => marks.insert(digit),
        (_, digit) => {
            *marks = Default::default();
            position.entries.set(cell, digit);
        }
    }
    Some(())
}
