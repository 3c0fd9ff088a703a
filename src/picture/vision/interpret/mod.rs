//! From 81 separate glimpses to one position, using what the cells say about each other.

mod looks;
mod roles;
mod rules;
mod styles;
mod variants;

use super::glimpse::Glimpse;
use super::median;
use super::network::probability;
use super::reader::UprightGrid;
use crate::board::{Cell, CellSet, Position};
use crate::picture::Refusal;
use crate::picture::vision::SIZE;

/// With fewer, a grid is a form, a keypad or another kind of puzzle. A puzzle has 17, but two may be missed.
const FEWEST_DIGITS: usize = 15;
/// A misprint or a few slips put no more clues than this in conflict.
const MOST_CONFLICTS: usize = 12;
/// A digit below this share of the usual height is likelier a pencil mark. Handwriting varies more.
const PRINTED_MARK: f32 = 0.73;
const WRITTEN_MARK: f32 = 0.55;
/// How unsure the network's measure of that share is.
const HEIGHT_ERROR: f32 = 0.02;
/// Unless one pencil mark on the board is this likely, they are all smudges, and would mislead a hint.
const PLAIN_MARK: f32 = 0.9;
/// A printed solution may have a few digits too small to read.
const NEARLY_FULL: usize = 75;

pub struct Interpretation {
    pub position: Position,
    pub unsure: CellSet,
    pub has_one_solution: bool,
    /// Whether the grid is printed full.
    pub is_solution: bool,
}

pub fn interpret(reading: &UprightGrid) -> Result<Interpretation, Refusal> {
    let mut glimpses = reading.glimpses;
    variants::check_contents(&glimpses)?;
    demote_small_digits(&mut glimpses);
    let filled = cells_where(&glimpses, |glimpse| glimpse.digit().is_some());
    if filled.len() < FEWEST_DIGITS {
        return Err(Refusal::TooFewDigits);
    }
    let roles = roles::assign(&reading.flat, &glimpses);
    let rules::Settled { mut position, unsure, has_one_solution } = rules::settle(&glimpses, &roles);
    if !has_one_solution {
        if variants::is_jigsaw(&reading.flat) {
            return Err(Refusal::Jigsaw);
        }
        if position.rules.cells_in_conflict(&position.clues).len() > MOST_CONFLICTS {
            return Err(Refusal::Illegible);
        }
    }
    let blanks = position.digits().blanks();
    let has_plain_mark = |cell: Cell| glimpses[SIZE.place(cell)].marks.iter().any(|&mark| mark > PLAIN_MARK);
    let marked = if blanks.iter().any(has_plain_mark) { blanks } else { CellSet::EMPTY };
    for cell in marked.iter() {
        let marks = glimpses[SIZE.place(cell)].marks;
        position.marks[cell.index()] = SIZE.digits().filter(|digit| marks[digit.index()] > 0.5).collect();
    }
    let is_solution = filled.len() >= NEARLY_FULL && !roles.has_handwriting;
    Ok(Interpretation { position, unsure, has_one_solution, is_solution })
}

/// A lone pencil mark in the middle of its cell differs from a digit only by the size of the others.
fn demote_small_digits(glimpses: &mut [Glimpse; 81]) {
    let heights = glimpses.iter().filter(|glimpse| glimpse.digit().is_some()).map(|glimpse| glimpse.height);
    let usual = median(heights);
    for glimpse in glimpses {
        let Some(digit) = glimpse.digit() else { continue };
        let limit = if glimpse.handwritten > 0.0 { WRITTEN_MARK } else { PRINTED_MARK };
        let is_mark = probability((limit - glimpse.height / usual) / HEIGHT_ERROR);
        glimpse.values = glimpse.values.map(|chance| chance * (1.0 - is_mark));
        glimpse.values[0] += is_mark;
        if glimpse.digit().is_none() {
            glimpse.marks = std::array::from_fn(|index| f32::from(index == digit.index()));
        }
    }
}

fn cells_where(glimpses: &[Glimpse; 81], holds: impl Fn(&Glimpse) -> bool) -> CellSet {
    SIZE.cells().filter(|&cell| holds(&glimpses[SIZE.place(cell)])).collect()
}
