//! Clues that single out one solution.

use super::ambiguity::symmetry_holes;
use super::budget::Budget;
use crate::board::{Candidate, Cell, Grid, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use std::cmp::Reverse;
use std::time::Duration;

/// Below this many solutions, each possible clue is judged by exactly how many it leaves.
const SURVEY_SIZE: u64 = 2_000;
/// After this, a clue that is slow to be shown needless is kept.
const TIME_LIMIT: Duration = Duration::from_secs(8);

/// A small set of clues, none of them needless, that leaves `solution` as the only one of `puzzle`.
pub fn clues_to_add(puzzle: &Puzzle, solution: &Grid, cancel: &Cancel) -> Result<Vec<Candidate>, Cancelled> {
    let (solver, budget) = (&Solver::new(&puzzle.rules), &mut Budget::new(TIME_LIMIT, cancel));
    let mut added: Vec<Cell> = symmetry_holes(puzzle).iter().collect();
    let mut board = added.iter().fold(puzzle.clues, |board, &cell| board.with(cell, solution.get(cell)));
    while let Some(cell) = most_telling(solver, &board, solution, budget)? {
        board.set(cell, solution.get(cell));
        added.push(cell);
    }
    // Last first, so that the symmetry's holes are the last to be found needless.
    for &cell in added.iter().rev() {
        let without = board.with(cell, None);
        if budget.count(solver, &without, 2)? == Some(1) {
            board = without;
        }
    }
    Ok(board.digits().filter(|clue| puzzle.clues.get(clue.cell).is_none()).collect())
}

/// The blank whose digit in `solution` rules out most other solutions, if there are others.
fn most_telling(
    solver: &Solver,
    board: &Grid,
    solution: &Grid,
    budget: &mut Budget,
) -> Result<Option<Cell>, Cancelled> {
    let blanks = (board.blanks() & solution.filled()).iter();
    Ok(match budget.solutions(solver, board, SURVEY_SIZE)? {
        Some(rivals) if rivals.len() < 2 => None,
        Some(rivals) if (rivals.len() as u64) < SURVEY_SIZE => {
            blanks.min_by_key(|&cell| rivals.iter().filter(|r| r.get(cell) == solution.get(cell)).count())
        }
        // The first solutions of a search differ only in its last cells, so they are no fair sample.
        _ => {
            let candidates = solver.rules().candidates(board);
            blanks.min_by_key(|cell| Reverse(candidates[cell.index()].len()))
        }
    })
}
