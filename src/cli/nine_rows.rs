//! `ninefold ROW ROW …`: nine rows in, nine rows or `Error` out.

use super::input::has_extension;
use super::status::{Outcome, Status, complain};
use crate::board::{Cell, ClassicGrid, ClassicVerdict as Verdict, Digit, Grid, Rules, Size};
use crate::engine;
use crate::english::and_list;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

/// A row with every key doubled.
const LONGEST_ROW: usize = 18;

/// Whether the arguments are an attempt at rows, good or bad, rather than a command or an input.
pub fn is_meant(arguments: &[OsString]) -> bool {
    let is_file = |argument: &OsString| Path::new(argument).is_file();
    let is_row_like = |argument: &OsString| {
        let text = argument.to_string_lossy();
        let cells = text.chars().filter(|character| matches!(character, '0'..='9' | '.')).count();
        text.len() <= LONGEST_ROW && cells * 2 > text.len() && !is_file(argument)
    };
    // Nine names of which most are files are a wildcard's.
    let are_nine_texts =
        || arguments.len() == 9 && arguments.iter().filter(|&name| is_file(name)).count() < 5;
    match arguments {
        [] => false,
        [only] => is_row_like(only) && !has_extension(&only.to_string_lossy()),
        [first, ..] => {
            !super::is_command_or_flag(first) && (are_nine_texts() || arguments.iter().any(is_row_like))
        }
    }
}

pub fn run(rows: &[OsString]) -> Outcome {
    let (status, reason) = match parse(rows).map(|puzzle| (puzzle, engine::classic::solve(&puzzle))) {
        Ok((_, Verdict::Unique(solution))) => return print(&solution),
        Ok((_, Verdict::Multiple(solution))) => {
            complain("the puzzle has several solutions; this is one of them");
            return print(&solution);
        }
        Ok((puzzle, Verdict::Conflict)) => {
            (Status::NotUnique, and_list(Rules::classic().conflicts(&puzzle.into())))
        }
        Ok((_, Verdict::Unsolvable)) => (Status::NotUnique, "the puzzle has no solution".to_owned()),
        Err(reason) => (Status::BadInput, reason),
    };
    complain(reason);
    writeln!(io::stdout(), "Error")?;
    Ok(status)
}

fn parse(rows: &[OsString]) -> Result<ClassicGrid, String> {
    if rows.len() != 9 {
        return Err(format!("expected 9 rows, found {}", rows.len()));
    }
    let mut puzzle = Grid::empty(Size::CLASSIC);
    for (row, text) in rows.iter().map(|text| text.to_string_lossy()).enumerate() {
        let length = text.chars().count();
        if length != 9 {
            return Err(format!("row {}: expected 9 characters, found {length}", row + 1));
        }
        for (column, character) in text.chars().enumerate().filter(|&(_, character)| character != '.') {
            let cell = Cell::new(row, column);
            let not_a_digit = || format!("{}: {character:?} is neither 1-9 nor a dot", cell.in_words());
            puzzle.set(cell, Some(Digit::from_char(character).ok_or_else(not_a_digit)?));
        }
    }
    Ok(puzzle.as_classic().unwrap_or_default())
}

fn print(solution: &ClassicGrid) -> Outcome {
    let lines = solution.rows().map(|row| row.map(|digit| digit.to_string()).join(" "));
    writeln!(io::stdout(), "{}", lines.join("\n"))?;
    Ok(Status::Success)
}
