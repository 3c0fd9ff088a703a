//! The Interactive Sudoku Solver's lists of constraints: `.Shape~6x6.Cage~3~R1C1~R1C2.~R1C5_4`.

use super::found::Found;
use crate::board::{Cage, Cell, Grid, Layout, Size};
use crate::format::error::Cause;
use crate::format::part::Style;
use crate::format::transcript::{Reading, Transcript};

pub fn read(line: &str) -> Option<Found> {
    line.find('~')?;
    let list = regex!(r"(?:^|[?&]q=)(\.[A-Z~].*)").captures(line)?.get(1)?.as_str();
    regex!(r"~R\wC\w").is_match(list).then(|| Found::one(puzzle(list), Style::Link))
}

fn puzzle(list: &str) -> Reading {
    let damaged =
        || Cause::Damaged("list of constraints", "a cell or a number does not fit the board".to_owned());
    let side = regex!(r"\.Shape~(\d+)x")
        .captures(list)
        .map_or(Ok(9), |shape| shape[1].parse())
        .map_err(|_| damaged())?;
    let size = Size::new(side).ok_or(Cause::Size(side))?;
    let (mut layout, mut clues, mut diagonals) = (Layout::plain(size), Grid::empty(size), Vec::new());
    let has_boxes = !list.contains(".NoBoxes");
    for constraint in list.split('.').map(str::trim).filter(|constraint| !constraint.is_empty()) {
        match constraint.split('~').collect::<Vec<_>>()[..] {
            ["Shape", shape] if shape == format!("{side}x{side}") => {}
            ["NoBoxes"] if list.contains(".Jigsaw~") => {}
            ["Jigsaw", labels] if !has_boxes && labels.len() == size.area() => {
                layout.regions = Some(Layout::regions_of(size, labels.bytes()));
            }
            ["Windoku"] => layout.windows = true,
            ["Diagonal", direction] => diagonals.push(direction),
            ["Cage", sum, ref names @ ..] => {
                let cells =
                    names.iter().map(|name| cell(size, name)).collect::<Option<_>>().ok_or_else(damaged)?;
                let sum =
                    sum.parse().ok().filter(|&sum| sum > 0).ok_or(Cause::variant("a cage without a sum"))?;
                layout.cages.get_or_insert_default().push(Cage { sum, cells });
            }
            ["" | "Given" | "Givens", ref givens @ ..] => {
                for given in givens {
                    let (name, value) = given.split_once('_').ok_or_else(damaged)?;
                    let digit = value.parse().ok().and_then(|value| size.digit(value));
                    clues.set(cell(size, name).ok_or_else(damaged)?, Some(digit.ok_or_else(damaged)?));
                }
            }
            ref other => return Err(Cause::variant(other[0])),
        }
    }
    layout.diagonals = diagonals.contains(&"1") && diagonals.contains(&"-1");
    if !layout.diagonals && !diagonals.is_empty() {
        return Err(Cause::variant("only one diagonal"));
    }
    Ok(Transcript::new(layout, clues)?)
}

/// `R1Ca` is in row 1 and column 10.
fn cell(size: Size, name: &str) -> Option<Cell> {
    let &[b'R', row, b'C', column] = name.as_bytes() else { return None };
    let index = |line: u8| (char::from(line).to_digit(17)? as usize).checked_sub(1);
    size.at(index(row)?, index(column)?)
}
