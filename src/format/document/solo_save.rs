//! A saved game of Simon Tatham's Solo: lines of `KEY:length:value`.

use crate::board::Position;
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
    let (size, (kind, numbers)) = (position.size(), step.split_at_checked(1)?);
    let numbers: Vec<u8> = numbers.split(',').map_while(|number| number.parse().ok()).collect();
    match kind {
        "M" => size.cells().for_each(|cell| position.marks[cell.index()] = size.digit_set()),
        "S" => size
            .cells()
            .zip(&numbers)
            .for_each(|(cell, &value)| position.entries.set(cell, size.digit(value))),
        _ => {}
    }
    let [column, row, value] = numbers[..] else { return None };
    let cell = size.at(row.into(), column.into())?;
    let marks = &mut position.marks[cell.index()];
    match (kind, size.digit(value)) {
        ("P", Some(digit)) if marks.contains(digit) => marks.remove(digit),
        ("P", Some(digit)) => marks.insert(digit),
        (_, digit) => {
            *marks = Default::default();
            position.entries.set(cell, digit);
        }
    }
    Some(())
}
