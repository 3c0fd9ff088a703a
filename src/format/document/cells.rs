//! Lists that are a grid: 81 cells, nine rows of nine, or cells that each name their place.

use super::node::Node;
use crate::board::{Digit, DigitSet};
use crate::format::error::Cause;
use crate::format::symbols::{CELLS, SIDE, digits_in, value_of_word};
use crate::format::transcript::{Reading, Square, Transcript};
use crate::format::variant;

const VALUE_KEYS: [&str; 7] = ["value", "val", "digit", "number", "num", "v", "given"];
const CLUE_FLAGS: [&str; 8] =
    ["given", "fixed", "locked", "readonly", "clue", "initial", "prefilled", "original"];
const MARK_KEYS: [&str; 6] = ["marks", "pencilmarks", "notes", "candidates", "earmarks", "centerpencilmarks"];
/// A flat list with fewer cells is something else than a damaged puzzle.
const FEWEST_CELLS: usize = 60;

/// `None` for a list of anything else.
pub fn read(items: &[Node]) -> Option<Reading> {
    if items.len() > 1 && items.iter().all(|item| place_of(item).is_some() && matches!(item, Node::Object(_)))
    {
        return items.iter().any(is_cell).then(|| placed(items));
    }
    if items.len() >= FEWEST_CELLS && is_row(items) {
        let cells: Vec<&Node> = items.iter().collect();
        return Some(if cells.len() == CELLS { puzzle(&cells) } else { Err(Cause::CellCount(cells.len())) });
    }
    let rows: Vec<&[Node]> = items.iter().map(row_in).collect::<Option<_>>()?;
    // The sides of any Sudoku board, so that another size is refused by name.
    let is_grid_row = |row: &&&[Node]| (4..=25).contains(&row.len()) && is_row(row);
    if rows.len() < 4 || rows.iter().filter(is_grid_row).count() * 2 <= rows.len() {
        return None;
    }
    let side = rows.len();
    Some(match rows.iter().position(|row| row.len() != SIDE) {
        _ if side != SIDE && rows.iter().all(|row| row.len() == side) => Err(Cause::Size(side)),
        Some(index) => Err(Cause::NthRowLength(index, rows[index].len())),
        None if side != SIDE => Err(Cause::RowCount(side)),
        None => puzzle(&rows.into_iter().flatten().collect::<Vec<_>>()),
    })
}

fn row_in(node: &Node) -> Option<&[Node]> {
    match node.get(&["cell", "cells", "col", "column"]).unwrap_or(node) {
        Node::List(cells) => Some(cells),
        _ => None,
    }
}

/// Most items are cells, and not all of them empty objects.
fn is_row(items: &[Node]) -> bool {
    let is_blank_object = |item: &Node| matches!(item, Node::Object(members) if members.is_empty());
    items.iter().filter(|item| is_cell(item) || is_blank_object(item)).count() * 2 > items.len()
}

fn is_cell(node: &Node) -> bool {
    match node {
        Node::Object(_) => node.get(&VALUE_KEYS).is_some_and(|value| value_of(value).is_ok()),
        _ => value_of(node).is_ok(),
    }
}

fn value_of(node: &Node) -> Result<u8, Cause> {
    match node {
        Node::Null => Ok(0),
        Node::Number(number) if *number == -1.0 => Ok(0),
        Node::Number(number) => node
            .integer()
            .filter(|&value| value <= 9)
            .map(|value| value as u8)
            .ok_or_else(|| Cause::bad_cell(number)),
        Node::Text(text) if text.trim().is_empty() => Ok(0),
        Node::Text(text) => value_of_word(text.trim()).ok_or_else(|| Cause::bad_cell(text)),
        Node::Flag(flag) => Err(Cause::bad_cell(flag)),
        Node::List(_) | Node::Object(_) => Err(Cause::bad_cell("[…]")),
    }
}

pub fn marks(node: &Node) -> DigitSet {
    match node {
        Node::List(items) => items.iter().filter_map(|item| Digit::new(value_of(item).ok()?)).collect(),
        _ => digits_in(node.text().unwrap_or_default()),
    }
}

/// Where any cell says whether it is a clue, a digit that does not say so is the player's.
fn puzzle(cells: &[&Node]) -> Reading {
    if cells.iter().any(|cell| cell.get(&["region"]).is_some()) {
        return Err(variant::named("jigsaw"));
    }
    let has_flags = cells.iter().any(|cell| cell.flag(&CLUE_FLAGS).is_some());
    let squares = cells.iter().map(|cell| square(cell, has_flags)).collect::<Result<Vec<_>, _>>()?;
    let puzzle = Transcript::of_squares(squares);
    let says_more = |cell: &&Node| {
        let known = usize::from(place_of(cell).is_some()) * 2 + 1;
        matches!(cell, Node::Object(members) if members.len() > known)
    };
    if puzzle.clues().is_full() && !has_flags && cells.iter().any(says_more) {
        return Err(Cause::Unsupported("a saved game that marks its clues in its own way"));
    }
    Ok(puzzle)
}

fn square(cell: &Node, has_flags: bool) -> Result<Square, Cause> {
    let Node::Object(_) = cell else { return value_of(cell).map(Square::of_value) };
    let value =
        cell.get(&VALUE_KEYS).filter(|value| !matches!(value, Node::Flag(_))).map_or(Ok(0), value_of)?;
    let is_entry = match has_flags {
        true => !cell.flag(&CLUE_FLAGS).is_some_and(Node::is_on),
        false => cell.flag(&["editable"]).is_some_and(Node::is_on),
    };
    Ok(match Digit::new(value) {
        Some(digit) if is_entry => Square::Entry(digit),
        Some(digit) => Square::Clue(digit),
        None => Square::Notes(cell.get(&MARK_KEYS).map(marks).unwrap_or_default()),
    })
}

/// The row and the column that a cell names.
fn place_of(cell: &Node) -> Option<[usize; 2]> {
    let (row, column) = match cell.get(&["position"]) {
        Some(Node::List(pair)) if pair.len() == 2 => (&pair[0], &pair[1]),
        _ => (cell.get(&["row", "r", "y"])?, cell.get(&["col", "column", "c", "x"])?),
    };
    Some([row.integer()?, column.integer()?])
}

fn placed(items: &[Node]) -> Reading {
    let places: Vec<[usize; 2]> = items.iter().filter_map(place_of).collect();
    let numbers = || places.iter().flatten().copied();
    let first = match (numbers().min(), numbers().max()) {
        (Some(0), Some(8)) => 0,
        (Some(1), Some(9)) => 1,
        _ => return Err(Cause::Damaged("list of cells", "its rows and columns do not span 9×9".to_owned())),
    };
    let mut cells = [None; CELLS];
    for (item, [row, column]) in items.iter().zip(places) {
        if cells[(row - first) * SIDE + column - first].replace(item).is_some() {
            return Err(Cause::Damaged("list of cells", "it names one cell twice".to_owned()));
        }
    }
    puzzle(&cells.map(|cell| cell.unwrap_or(&Node::Null)))
}
