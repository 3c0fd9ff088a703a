//! From the glimpses of cells to clues, entries and pencil marks.

use super::reading::{Alternative, Change};
use super::roles::Roles;
use super::settle::RIVAL;
use crate::board::{CellSet, Digit, Grid, Position};
use crate::picture::vision::per_cell::PerCell;
use crate::picture::vision::sight::{Chances, Glimpse, Sight};
use crate::picture::vision::statistics::{median, probability};
use std::array;

/// A digit below this share of the usual height is likelier a pencil mark. Handwriting varies more.
const PRINTED_MARK: f32 = 0.73;
const WRITTEN_MARK: f32 = 0.55;
/// How unsure the network's measure of that share is.
const HEIGHT_ERROR: f32 = 0.02;
/// How much likelier a player is to write the right digit than a particular wrong one.
const RIGHT_ENTRY: f32 = 200.0;
/// Where nobody has plainly written anything, a faint shape is this much likelier to be a smudge.
const UNTOUCHED: f32 = 50.0;

/// A lone pencil mark in the middle of its cell differs from a digit only by the size of the others. Print is
/// measured against print, since handwriting may be twice as large.
pub fn without_small_digits(glimpses: &PerCell<Glimpse>) -> PerCell<Glimpse> {
    let filled = glimpses.cells_where(|glimpse| glimpse.digit().is_some());
    let printed = filled & glimpses.cells_where(|glimpse| glimpse.handwritten < 0.0);
    let usual = |cells: CellSet| median(cells.iter().map(|cell| glimpses[cell].height));
    let type_height = usual(if printed.len() * 4 >= filled.len() { printed } else { filled });
    let smallest_print = PRINTED_MARK * type_height;
    let smallest_writing = (WRITTEN_MARK * usual(filled)).min(type_height);
    glimpses.map(|&(mut glimpse)| {
        let smallest = if glimpse.handwritten > 0.0 { smallest_writing } else { smallest_print };
        let is_mark = probability((smallest - glimpse.height) / type_height.max(f32::EPSILON) / HEIGHT_ERROR);
        glimpse.values = glimpse.values.map(|chance| chance * (1.0 - is_mark));
        glimpse.values[0] += is_mark;
        glimpse
    })
}

/// The likeliest clues. The departures from them join `alternatives`.
pub fn read_clues(glimpses: &PerCell<Glimpse>, roles: &Roles, alternatives: &mut Vec<Alternative>) -> Grid {
    let mut clues = Grid::empty(glimpses.size());
    for cell in glimpses.size().cells() {
        let mut chances = glimpses[cell].values.map(|chance| chance * roles.clue[cell]);
        chances[0] += 1.0 - roles.clue[cell];
        let [best, rest @ ..] = ranked(chances);
        clues.set(cell, best.0);
        alternatives.extend(
            rest.map(|(clue, chance)| Alternative {
                change: Change::Clue(cell, clue),
                ratio: chance / best.1,
            }),
        );
    }
    clues
}

/// Fills in the player's digits, and returns the cells that are unsure.
pub fn read_entries(
    position: &mut Position,
    glimpses: &PerCell<Glimpse>,
    roles: &Roles,
    solution: Option<Grid>,
) -> CellSet {
    let players = position.clues.blanks() & roles.clue.cells_where(|&is_clue| is_clue < 1.0);
    let is_started = players.iter().any(|cell| glimpses[cell].values[0] < 0.01);
    let mut unsure = CellSet::EMPTY;
    for cell in players.iter() {
        let mut chances = glimpses[cell];
        chances.values[0] *= if is_started { 1.0 } else { UNTOUCHED };
        let (entry, is_sure) = read_entry(&chances, solution.and_then(|grid| grid.get(cell)));
        position.entries.set(cell, entry);
        unsure |= CellSet::from_iter((!is_sure).then_some(cell));
    }
    unsure
}

/// Fills the blanks with their marks. One that was seen as a digit had only a lone mark, in its middle.
pub fn read_marks(position: &mut Position, sight: &Sight, filled: CellSet) {
    for cell in (position.digits().blanks() - filled).iter() {
        let lone = sight.glimpses[cell].digit().filter(|_| !sight.glimpses[cell].is_foreign());
        position.marks[cell.index()] = sight.marks[cell] | lone.into_iter().collect();
    }
}

/// The player's digit in a cell whose solution may be known, and whether that reading is sure.
fn read_entry(glimpse: &Glimpse, right: Option<Digit>) -> (Option<Digit>, bool) {
    let mut chances = glimpse.values;
    if let Some(right) = right {
        chances[0] *= RIGHT_ENTRY;
        chances[usize::from(right.get())] *= RIGHT_ENTRY;
    }
    let [(entry, best), (_, second), ..] = ranked(chances);
    // A wrong digit in handwriting is as often a misreading as a mistake.
    let is_suspect = entry.is_some() && right.is_some() && entry != right && glimpse.handwritten > 0.0;
    (entry, second / best < RIVAL && !is_suspect && entry == glimpse.digit())
}

/// No digit and each digit with its chance, likeliest first.
fn ranked(chances: Chances) -> [(Option<Digit>, f32); Digit::CAPACITY + 1] {
    let mut ranked = array::from_fn(|value| (Digit::new(value as u8), chances[value]));
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Size};

    #[test]
    fn print_beside_large_handwriting_stays_and_a_lone_mark_does_not() {
        let one = |handwritten, height| {
            let values = array::from_fn(|value| f32::from(value == 1));
            Glimpse { values, foreign: 0.0, handwritten, height, marked: 0.0 }
        };
        let glimpses = PerCell::new(Size::CLASSIC, |cell| match cell.row() {
            _ if cell == Cell::new(0, 0) => one(-5.0, 0.22),
            0..3 => one(-5.0, 0.42),
            _ => one(5.0, 0.8),
        });
        let blanks = without_small_digits(&glimpses).cells_where(|glimpse| glimpse.digit().is_none());
        assert_eq!(blanks, CellSet::only(Cell::new(0, 0)));
    }
}
