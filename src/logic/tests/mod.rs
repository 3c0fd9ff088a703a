//! Tests across the techniques.

mod advice;
mod chains;
mod kinds;
mod notes;
mod soundness;
mod wording;

use super::{Explanation, explain};
use crate::board::{Grid, Position, Puzzle};
use crate::cancel::Cancel;
use crate::engine::classic::count_solutions;
use crate::testing::{random_solution, shuffled_cells};
use fastrand::Rng;

/// A puzzle with at most `solutions` solutions, from which no clue can go without making more.
fn thinned(rng: &mut Rng, solutions: u64) -> Grid {
    let full = random_solution(rng);
    shuffled_cells(rng).into_iter().fold(full, |puzzle, cell| {
        let thinner = puzzle.with(cell, None);
        if count_solutions(&thinner.as_classic().unwrap(), solutions + 1) <= solutions {
            thinner
        } else {
            puzzle
        }
    })
}

fn start(clues: Grid) -> Position {
    Position::new(Puzzle::classic(clues))
}

fn explained(puzzle: Grid) -> Explanation {
    explain(&start(puzzle), &Cancel::default()).unwrap()
}
