//! Tests across the techniques.

mod advice;
mod chains;
mod notes;
mod soundness;
mod wording;

use super::{Explanation, explain};
use crate::board::{Grid, Position};
use crate::cancel::Cancel;
use crate::engine::count_solutions;
use crate::testing::{random_solution, shuffled_cells};
use fastrand::Rng;

/// A puzzle with at most `solutions` solutions, from which no clue can go without making more.
fn thinned(rng: &mut Rng, solutions: u64) -> Grid {
    let full = random_solution(rng);
    shuffled_cells(rng).into_iter().fold(full, |puzzle, cell| {
        let thinner = puzzle.with(cell, None);
        if count_solutions(&thinner, solutions + 1) <= solutions { thinner } else { puzzle }
    })
}

fn explained(puzzle: Grid) -> Explanation {
    explain(&Position::classic(puzzle), &Cancel::default()).unwrap()
}
