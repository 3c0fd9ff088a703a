//! Lists that are a grid: all its cells, its rows, or cells that each name their place.

use super::Node;
use crate::board::{Cell, CellSet, Digit, DigitSet, Layout, Size, Symbols};
use crate::format::board;
use crate::format::error::Cause;
use crate::format::symbols::{CELLS, SIDE, square_of_number, square_of_word};
use crate::format::transcript::{Reading, Square};

const VALUE_KEYS: [&str; 7] = ["value", "val", "digit", "number", "num", "v", "given"];
const CLUE_FLAGS: [&str; 8] =
    ["given", "fixed", "locked", "readonly", "clue", "initial", "prefilled", "original"];
const MARK_KEYS: [&str; 6] = ["marks", "pencilmarks", "notes", "candidates", "earmarks", "centerpencilmarks"];
/// A flat list with fewer cells is something else than a damaged puzzle.
const FEWEST_CELLS: usize = 60;

/// `None` for a list of anything else.
pub fn read(items: &[Node]) -> Option<Reading> {
    if items.len() > 1 && items.iter().all(|item| item.place().is_some() && matches!(item, Node::Object(_))) {
        return items.iter().any(is_cell).then(|| placed(items));
    }
    if items.len() >= Size::SMALLEST.area() && is_row(items) {
        let cells: Vec<&Node> = items.iter().collect();
        let size = Size::of_area(cells.len()).ok_or(Cause::CellCount(cells.len(), Size::CLASSIC));
        let reading = size.and_then(|size| puzzle(size, &cells, false));
        let is_sound = reading
            .as_ref()
            .is_ok_and(|puzzle| !puzzle.clues().is_empty() && !puzzle.rules().has_conflict(&puzzle.clues()));
        return (cells.len() >= FEWEST_CELLS || is_sound).then_some(reading);
    }
    let rows: Vec<&[Node]> = items.iter().map(row_in).collect::<Option<_>>()?;
    // The sides of any Sudoku board, so that another size is refused by name.
    let is_grid_row = |row: &&&[Node]| (4..=25).contains(&row.len()) && is_row(row);
    if rows.len() < 4 || rows.iter().filter(is_grid_row).count() * 2 <= rows.len() {
        return None;
    }
    let is_side = |side: &usize| rows.iter().filter(|row| row.len() == *side).count() * 2 > rows.len();
    let side =
        rows.iter().map(|row| row.len()).take(3).find(is_side).filter(|side| side.abs_diff(rows.len()) <= 1);
    let side = side.unwrap_or(SIDE);
    let Some(size) = Size::new(side) else { return Some(Err(Cause::Size(side))) };
    Some(match rows.iter().position(|row| row.len() != side) {
        Some(index) => Err(Cause::NthRowLength(index, rows[index].len(), size)),
        None if rows.len() != side => Err(Cause::RowCount(rows.len(), size)),
        None => puzzle(size, &rows.into_iter().flatten().collect::<Vec<_>>(), false),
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
    let value = if let Node::Object(_) = node { node.get(&VALUE_KEYS) } else { Some(node) };
    value.is_some_and(|value| {
        written(value, Size::LARGEST).is_ok_and(|square| !matches!(square, Square::Number(26..)))
    })
}

fn written(node: &Node, size: Size) -> Result<Square, Cause> {
    let number = node.integer().and_then(|number| number.try_into().ok()).map(square_of_number);
    match node {
        Node::Null | Node::Number(-1.0) => Ok(Square::Blank),
        Node::Number(other) => number.ok_or(other.to_string()),
        Node::Text(text) if text.trim().is_empty() => Ok(Square::Blank),
        Node::Text(text) => square_of_word(text.trim(), size)
            .or_else(|| square_of_word(text.trim(), Size::LARGEST))
            .ok_or(text.to_string()),
        Node::Flag(flag) => Err(flag.to_string()),
        Node::List(_) | Node::Object(_) => Err("[…]".to_owned()),
    }
    .map_err(|text| Cause::bad_cell(text, size))
}

fn digit(square: Square, size: Size) -> Option<Digit> {
    size.digit(square.number()?)
}

pub fn marks(node: &Node, size: Size) -> DigitSet {
    match node {
        Node::List(items) => items.iter().filter_map(|item| digit(written(item, size).ok()?, size)).collect(),
        _ => node
            .text()
            .unwrap_or_default()
            .chars()
            .filter_map(|mark| Symbols::Standard.digit(mark, size))
            .collect(),
    }
}

/// A cell that names no region is in the box that f-puzzles gives it, which may be its row.
pub fn regions(size: Size, cells: &[&Node]) -> Vec<CellSet> {
    let side = size.side();
    let rows = (1..=side.isqrt()).rfind(|&rows| side.is_multiple_of(rows)).unwrap_or(1);
    let label = |(cell, node): (Cell, &&Node)| match node.get(&["region"]) {
        Some(region) => region.integer().ok_or(region.text().map(str::to_owned)),
        None => Ok(cell.row() / rows * rows + cell.column() * rows / side),
    };
    Layout::regions_of(size, size.cells().zip(cells).map(label))
}

/// Where the form or any cell says whether it is a clue, a digit that does not say so is the player's.
pub fn puzzle(size: Size, cells: &[&Node], has_flags: bool) -> Reading {
    let has_flags = has_flags || cells.iter().any(|cell| cell.flag(&CLUE_FLAGS).is_some());
    let squares = cells.iter().map(|cell| square(cell, size, has_flags)).collect::<Result<Vec<_>, _>>()?;
    let mut puzzle = board::read(size, &squares)?;
    if cells.iter().any(|cell| cell.get(&["region"]).is_some()) {
        puzzle = puzzle.with_rules(|layout| layout.regions = Some(regions(size, cells)))?;
    }
    let says_more = |cell: &&Node| {
        let known = usize::from(cell.place().is_some()) * 2 + 1;
        matches!(cell, Node::Object(members) if members.len() > known)
    };
    if puzzle.clues().is_full() && !has_flags && cells.iter().any(says_more) {
        return Err(Cause::Unsupported("a saved game that marks its clues in its own way"));
    }
    Ok(puzzle)
}

fn square(cell: &Node, size: Size, has_flags: bool) -> Result<Square, Cause> {
    let Node::Object(_) = cell else { return written(cell, size) };
    let value = cell.get(&VALUE_KEYS).filter(|value| !matches!(value, Node::Flag(_)));
    let square = written(value.unwrap_or(&Node::Null), size)?;
    let is_entry = match has_flags {
        true => !cell.flag(&CLUE_FLAGS).is_some_and(Node::is_on),
        false => cell.flag(&["editable"]).is_some_and(Node::is_on),
    };
    Ok(match digit(square, size) {
        Some(digit) if is_entry => Square::Entry(digit),
        _ if square.is_blank() => {
            Square::Notes(cell.get(&MARK_KEYS).map(|listed| marks(listed, size)).unwrap_or_default())
        }
        _ => square,
    })
}

fn placed(items: &[Node]) -> Reading {
    let places: Vec<[usize; 2]> = items.iter().filter_map(Node::place).collect();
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
    puzzle(Size::CLASSIC, &cells.map(|cell| cell.unwrap_or(&Node::Null)), false)
}
