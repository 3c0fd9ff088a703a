//! A line of JSON just as Ninefold writes it, which is read without building a tree.

use crate::board::Grid;
use crate::format::rule_keys::{CageKeys, RuleKeys};
use crate::format::transcript::Transcript;

/// The rules' keys are spelled out, since flattening them would copy the whole line.
#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Object<'a> {
    puzzle: &'a str,
    size: Option<usize>,
    diagonals: bool,
    windows: bool,
    regions: Option<String>,
    cages: Vec<CageKeys>,
    symbols: Option<String>,
    #[serde(rename = "solution")]
    _solution: Option<&'a str>,
}

/// `None` if there is anything else in the line, or anything wrong with it.
pub fn read(line: &str) -> Option<Transcript> {
    let line = Some(line).filter(|line| line.starts_with('{') && line.ends_with('}'))?;
    let Object { puzzle, size, diagonals, windows, regions, cages, symbols, .. } =
        serde_json::from_str(line).ok()?;
    let clues = Grid::from_line(puzzle)?;
    let layout = RuleKeys { size, diagonals, windows, regions, cages, symbols }.layout(clues.size());
    Transcript::new(layout.ok()?, clues).ok()
}
