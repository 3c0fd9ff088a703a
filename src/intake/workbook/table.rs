//! Lays a sheet out as comma-separated text. A **line** here is a row or a column.

use super::allowance::Allowance;
use super::sheet::Sheet;
use crate::format::ReadError;
use std::collections::{BTreeMap, BTreeSet};

/// A puzzle may end in this many empty lines.
const MOST_EMPTY: usize = 2;
/// A longer run of empty lines says no more than one of this length.
const LONGEST_GAP: usize = 10;
/// The most lines that are merged to make a square of a puzzle.
const LARGEST_SQUARE: u32 = 16;
/// What reading a field takes, even an empty one.
const FIELD_BYTES: usize = 8;

/// From A1, so that an empty top row keeps its place. Returns the sheet's row for each row of the text.
pub fn write(sheet: &Sheet, text: &mut String, allowance: &mut Allowance) -> Result<Vec<u32>, ReadError> {
    let mut lines = [0, 1].map(|axis| kept_lines(sheet, axis));
    let mut fields = BTreeMap::new();
    for (place, value) in &sheet.values {
        let at = [0, 1].map(|axis| lines[axis].partition_point(|&line| line <= place[axis]) - 1);
        fields.entry(at).or_insert(value.as_str());
    }
    let first = |axis: usize| fields.keys().map(|at| at[axis]).min().unwrap_or(0);
    let side = small_side(&fields).unwrap_or(9);
    let is_grid = (0..2).all(|axis| lines[axis].len() - first(axis) + MOST_EMPTY >= side);
    let is_in_corner = lines.iter().all(|lines| lines.len() <= side);
    for (axis, lines) in lines.iter_mut().enumerate().filter(|_| is_grid) {
        // A workbook does not store the empty cells at its end. Unless the puzzle has to be within A1 to I9,
        // or starts at the sheet's edge, one more line shows that they may be there.
        let starts_at_edge = fields.iter().any(|(at, value)| at[axis] == 0 && value.parse::<f64>().is_ok());
        let count = if lines.len() <= side && (is_in_corner || starts_at_edge) {
            side
        } else {
            lines.len().max(side) + 1
        };
        lines.extend((lines[lines.len() - 1] + 1..).take(count - lines.len()));
    }
    let [rows, columns] = lines;
    allowance.spend(rows.len().saturating_mul(columns.len() * FIELD_BYTES))?;
    for row in 0..rows.len() {
        let mut values = vec![String::new(); columns.len()];
        for (at, value) in fields.range([row, 0]..[row + 1, 0]) {
            values[at[1]] = value.replace([',', '\n', '\r'], " ");
        }
        *text += &(values.join(",") + "\n");
    }
    Ok(rows)
}

/// The side of the one board below 9×9 that the digits span, if none of them is too high for it.
fn small_side(fields: &BTreeMap<[usize; 2], &str>) -> Option<usize> {
    let digits = || {
        fields
            .iter()
            .filter_map(|(at, value)| Some((at, value.parse::<usize>().ok().filter(|&digit| digit <= 9)?)))
    };
    let span = |axis: usize| {
        Some(digits().map(|(at, _)| at[axis]).max()? + 1 - digits().map(|(at, _)| at[axis]).min()?)
    };
    let side = span(0)?.max(span(1)?).next_multiple_of(2);
    (side < 9 && digits().all(|(_, digit)| digit <= side)).then_some(side)
}

/// Those up to the last with a value, less the inner lines of merged squares and the middles of long gaps.
fn kept_lines(sheet: &Sheet, axis: usize) -> Vec<u32> {
    let inner = inner_lines(sheet, axis);
    let (mut kept, mut next) = (Vec::new(), 0);
    for used in sheet.values.keys().map(|place| place[axis]).collect::<BTreeSet<_>>() {
        let before = kept.len();
        kept.extend((next..=used).rev().filter(|line| !inner.contains(line)).take(LONGEST_GAP + 1));
        kept[before..].reverse();
        next = used + 1;
    }
    kept
}

/// The lines that only continue the squares of a puzzle that is drawn in merged cells. A merged title or
/// note is no square, and must not take a line from the grid beside it.
fn inner_lines(sheet: &Sheet, axis: usize) -> BTreeSet<u32> {
    let merges = || sheet.merges.iter().filter(|(_, size)| size[axis] <= LARGEST_SQUARE);
    let clues = merges().filter(|(place, _)| sheet.has_digit(*place));
    let sizes: BTreeSet<u32> = clues.map(|(_, size)| size[axis]).collect();
    let mut crossings = BTreeMap::<u32, usize>::new();
    for (place, size) in merges().filter(|(_, size)| sizes.contains(&size[axis])) {
        (1..size[axis]).for_each(|step| *crossings.entry(place[axis] + step).or_default() += 1);
    }
    for place in sheet.values.keys().filter(|&&place| sheet.has_digit(place)) {
        crossings.remove(&place[axis]);
    }
    crossings.into_iter().filter(|&(_, squares)| squares >= 9).map(|(line, _)| line).collect()
}
