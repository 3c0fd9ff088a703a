//! Simon Tatham's Solo: game ids such as `3x3:4d7_5g…`, and saved games.

use crate::board::{Cell, Digit, Position};
use crate::format::error::Cause;
use crate::format::puzzle::Square;
use crate::format::words::Reading;
use crate::format::{Puzzle, variant};

pub const SAVE_MARK: &str = "SAVEFILE:41:Simon Tatham";

pub fn read_id(line: &str) -> Option<Reading> {
    line.split([' ', '\t', '"', '\'']).find_map(|word| {
        let id = word.rsplit_once(".html#").map_or(word, |(_, id)| id);
        let (parameters, rest) = id.split_once([':', '#'])?;
        let rules = check_rules(parameters)?;
        if id[parameters.len()..].starts_with('#') {
            return Some(rules.and(Err(Cause::Unsupported("a Solo random seed"))));
        }
        let description = rest.trim_end_matches(['.', ',']);
        let is_description = description.len() >= 4
            && description.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b','))
            && description.contains(|c: char| c.is_ascii_lowercase() || c == '_')
            && description.contains(|c: char| c.is_ascii_digit() || c == 'z');
        is_description.then(|| rules.and_then(|()| cells(description)))
    })
}

/// Whether parameters such as `3x3`, `3x3xk` or `9j` are classic. `None` if they are not Solo's.
fn check_rules(parameters: &str) -> Option<Result<(), Cause>> {
    let (across, rest) = leading_number(parameters)?;
    if rest.starts_with('j') {
        return Some(Err(variant::named("jigsaw")));
    }
    let (down, flags) = leading_number(rest.strip_prefix('x')?)?;
    // A symmetry and a difficulty, which may be `dk`, follow the rules.
    let rule = flags.chars().take_while(|flag| !"rmad".contains(*flag)).next();
    Some(match rule {
        Some('x') => Err(variant::named("diagonal")),
        Some('k') => Err(variant::named("killer")),
        Some('j') => Err(variant::named("jigsaw")),
        Some(_) => return None,
        None if (across, down) == (3, 3) => Ok(()),
        // "9x9:" is a label, not a board of 81 by 81.
        None if across * down > 31 => return None,
        None => Err(Cause::Size(across * down)),
    })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((usize::from(text[..text.len() - rest.len()].parse::<u8>().ok()?), rest))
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
        81 => Ok(Puzzle::of_squares(squares)),
        count => Err(Cause::CellCount(count)),
    }
}

/// A saved game: lines of `KEY:length:value`.
pub fn read_save(text: &str) -> Reading {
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
                *position = Position::new(position.clues);
            }
            play(step, position);
        }
    });
    Ok(puzzle)
}

/// `R` writes a digit and `P` toggles a mark; column, row and digit follow.
fn play(step: &str, position: &mut Position) -> Option<()> {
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
