//! Every test reads whole inputs, as users give them.

mod cuts;
mod documents;
mod forms;
mod hostile;
mod kinds;
mod lists;
mod refusals;
mod round_trip;
mod tables;

use super::{Item, Transcript, read};
use crate::board::{Grid, Position, Puzzle, Rules};
use crate::testing::{EASY, INKALA, grid, plain_solutions};

/// The first puzzle of most tests.
const A: &str = EASY;
/// A second one, sparse and with empty corners.
const B: &str = INKALA;
/// One whose first row is empty.
const C: &str = ".........3...7.6.2...36.15..5.8..3.....1...2...7...4.87.8....3.1...2...6..5...81.";

fn classic(clues: Grid) -> Position {
    Position::new(Puzzle::classic(clues))
}

fn solution(puzzle: &str) -> String {
    plain_solutions(&grid(puzzle), 1)[0].to_string()
}

fn zeros(puzzle: &str) -> String {
    puzzle.replace('.', "0")
}

/// Each row with `blank` for its blanks and `separator` between its cells.
fn rows(puzzle: &str, blank: &str, separator: &str) -> Vec<String> {
    let cell = |&byte: &u8| if byte == b'.' { blank.to_owned() } else { char::from(byte).to_string() };
    puzzle.as_bytes().chunks(9).map(|row| row.iter().map(cell).collect::<Vec<_>>().join(separator)).collect()
}

/// Lines in which `@` is the row and `$` its number.
fn lines(rows: &[String], pattern: &str) -> String {
    let line =
        |(number, row): (usize, &String)| pattern.replace('$', &number.to_string()).replace('@', row) + "\n";
    (1..).zip(rows).map(line).collect()
}

fn plain(puzzle: &str) -> String {
    lines(&rows(puzzle, ".", ""), "@")
}

/// Rows drawn by a pattern in which each `@` is a cell, with `rule` between the bands.
fn drawn(puzzle: &str, blank: &str, pattern: &str, rule: &str) -> String {
    let draw = |(index, row): (usize, &String)| {
        let line = row.split('/').fold(pattern.to_owned(), |line, cell| line.replacen('@', cell, 1));
        let letter = char::from(b'A' + index as u8).to_string();
        line.replace('$', &(index + 1).to_string()).replace('^', &letter)
            + "\n"
            + if index % 3 == 2 && index < 8 { rule } else { "" }
    };
    rows(puzzle, blank, "/").iter().enumerate().map(draw).collect()
}

fn items(text: impl AsRef<[u8]>) -> Vec<Item> {
    read(text.as_ref()).collect()
}

fn warnings(text: &str) -> Vec<String> {
    let mut reader = read(text.as_bytes());
    reader.by_ref().for_each(drop);
    reader.take_warnings().iter().map(ToString::to_string).collect()
}

/// Each item as its clues or its message.
fn shown(text: impl AsRef<[u8]>) -> Vec<String> {
    let show = |item: Item| item.map_or_else(|error| error.to_string(), |puzzle| puzzle.clues().to_string());
    items(text).into_iter().map(show).collect()
}

fn only(text: &str) -> Transcript {
    match &items(text)[..] {
        [Ok(puzzle)] => puzzle.clone(),
        other => panic!("{other:?} from\n{text}"),
    }
}

/// Checks every case before failing. An expected item is its clues, or a part of its message.
#[track_caller]
fn expect_each<'a>(cases: impl IntoIterator<Item = (String, Vec<&'a str>)>) {
    let failure = |(text, expected): (String, Vec<&str>)| {
        let got = shown(&text);
        let is_right =
            got.len() == expected.len() && got.iter().zip(&expected).all(|(got, part)| got.contains(part));
        (!is_right).then(|| format!("{text:.700}\n=> {got:?}\nexpected {expected:?}\n"))
    };
    let failures: Vec<String> = cases.into_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[track_caller]
fn all_read_as(puzzles: &[&str], texts: impl IntoIterator<Item = String>) {
    expect_each(texts.into_iter().map(|text| (text, puzzles.to_vec())));
}

fn fuzz_rounds() -> u64 {
    std::env::var("NINEFOLD_FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap())
}
