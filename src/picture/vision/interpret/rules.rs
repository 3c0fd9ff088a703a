//! Settles what the network doubts by the rule that a puzzle has one solution, and says what stays unsure.

use super::roles::Roles;
use crate::board::{Cell, CellSet, Digit, Grid, Position, Puzzle, Symmetry};
use crate::picture::vision::glimpse::Glimpse;
use crate::picture::vision::{SIZE, only_solution};
use std::array;

/// A reading less likely than this, beside the best one, is never chosen: what is seen clearly stands.
const CONCEIVABLE: f32 = 0.004;
/// A reading this likely beside the chosen one makes the cell unsure, if the rules allow it too.
const RIVAL: f32 = 0.03;
/// How much likelier a player is to write the right digit than a particular wrong one.
const RIGHT_ENTRY: f32 = 200.0;
/// Where nobody has plainly written anything, a faint shape is this much likelier to be a smudge.
const UNTOUCHED: f32 = 50.0;
const MOST_CHANGES: usize = 3;
/// A pattern that lacks more clues than this was never meant to be symmetric.
const MOST_HOLES: usize = 2;
const MOST_ALTERNATIVES: usize = 14;
/// How many cells are doubted on a board without exactly one solution, besides its conflicts.
const WEAKEST: usize = 3;

pub struct Settled {
    /// Without pencil marks.
    pub position: Position,
    pub unsure: CellSet,
    pub has_one_solution: bool,
}

/// Another reading of one cell's clue.
#[derive(Clone, Copy)]
struct Alternative {
    cell: Cell,
    clue: Option<Digit>,
    /// Its probability over that of the best reading.
    ratio: f32,
}

pub fn settle(glimpses: &[Glimpse; 81], roles: &Roles) -> Settled {
    let (seen, alternatives) = read_clues(glimpses, roles);
    let mended = mend(&seen, &alternatives);
    let clues = mended.map_or(seen, |(clues, _)| clues);
    let solution = mended.map(|(_, solution)| solution);
    let mut position = Position::new(Puzzle::classic(clues));
    let mut unsure = clues.differences(&seen);
    for rival in alternatives.iter().take_while(|alternative| alternative.ratio > RIVAL) {
        if solution.is_none() || only_solution(&clues.with(rival.cell, rival.clue)).is_some() {
            unsure.insert(rival.cell);
        }
    }
    let players: CellSet = clues.blanks().iter().filter(|&cell| roles.clue[SIZE.place(cell)] < 1.0).collect();
    let is_started = players.iter().any(|cell| glimpses[SIZE.place(cell)].values[0] < 0.01);
    for cell in players.iter() {
        let mut chances = glimpses[SIZE.place(cell)];
        chances.values[0] *= if is_started { 1.0 } else { UNTOUCHED };
        let (entry, is_sure) = read_entry(&chances, solution.and_then(|grid| grid.get(cell)));
        position.entries.set(cell, entry);
        unsure |= CellSet::from_iter((!is_sure).then_some(cell));
    }
    unsure |= super::cells_where(glimpses, Glimpse::is_foreign);
    // A clue lost to glare or a thumb may leave one solution, but breaks the symmetry.
    let holes = Symmetry::HalfTurn.holes(SIZE, clues.filled());
    if holes.len() <= MOST_HOLES {
        unsure |= holes;
    }
    if solution.is_none() {
        let mut cells: Vec<Cell> = SIZE.cells().collect();
        cells.sort_by(|a, b| {
            glimpses[SIZE.place(*a)].certainty().total_cmp(&glimpses[SIZE.place(*b)].certainty())
        });
        unsure |=
            position.rules.cells_in_conflict(&position.digits()) | cells.into_iter().take(WEAKEST).collect();
    }
    Settled { position, unsure, has_one_solution: solution.is_some() }
}

/// The likeliest clues, and the conceivable departures from them, likeliest first.
fn read_clues(glimpses: &[Glimpse; 81], roles: &Roles) -> (Grid, Vec<Alternative>) {
    let (mut clues, mut alternatives) = (Grid::empty(SIZE), Vec::new());
    for cell in SIZE.cells() {
        let (values, is_clue) = (glimpses[SIZE.place(cell)].values, roles.clue[SIZE.place(cell)]);
        let mut chances = values.map(|chance| chance * is_clue);
        chances[0] += 1.0 - is_clue;
        let [best, rest @ ..] = ranked(chances);
        clues.set(cell, best.0);
        let others = rest.map(|(clue, chance)| Alternative { cell, clue, ratio: chance / best.1 });
        alternatives.extend(others.into_iter().filter(|other| other.ratio > CONCEIVABLE));
    }
    alternatives.sort_by(|a, b| b.ratio.total_cmp(&a.ratio));
    (clues, alternatives)
}

/// The likeliest conceivable clues that have exactly one solution, and that solution.
fn mend(seen: &Grid, alternatives: &[Alternative]) -> Option<(Grid, Grid)> {
    let mut readings = vec![(*seen, 1.0, CellSet::EMPTY)];
    for other in alternatives.iter().take(MOST_ALTERNATIVES) {
        for index in 0..readings.len() {
            let (clues, ratio, changed) = readings[index];
            // Several changes together may be a little less likely than any one alone.
            let is_conceivable = ratio * other.ratio > CONCEIVABLE / 10.0;
            if is_conceivable && changed.len() < MOST_CHANGES && !changed.contains(other.cell) {
                let changed = changed | CellSet::only(other.cell);
                readings.push((clues.with(other.cell, other.clue), ratio * other.ratio, changed));
            }
        }
    }
    readings.sort_by(|a, b| b.1.total_cmp(&a.1));
    readings.into_iter().find_map(|(clues, ..)| Some((clues, only_solution(&clues)?)))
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
fn ranked(chances: [f32; 10]) -> [(Option<Digit>, f32); 10] {
    let mut ranked = array::from_fn(|value| (Digit::new(value as u8), chances[value]));
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    ranked
}
