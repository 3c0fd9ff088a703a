//! Boards for tests: well-known ones, and seeded random ones of every kind.

mod puzzles;

pub use puzzles::*;

use crate::board::{Cell, Digit, Grid};
use fastrand::Rng;

/// Parses a line, padding a short one with blanks.
pub fn grid(line: &str) -> Grid {
    format!("{line:.<81}").parse().unwrap()
}

/// The solutions of `puzzle`, up to `limit`, by a search too plain to share a fault with the others.
pub fn plain_solutions(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    let mut solutions = Vec::new();
    let mut pending = if !puzzle.has_conflict() { vec![*puzzle] } else { Vec::new() };
    while solutions.len() < limit
        && let Some(board) = pending.pop()
    {
        let candidates = board.candidates();
        let choices = |cell: Cell| candidates[cell.index()];
        match board.blanks().iter().min_by_key(|&cell| choices(cell).len()) {
            Some(cell) => pending.extend(choices(cell).iter().map(|digit| board.with(cell, Some(digit)))),
            None => solutions.push(board),
        }
    }
    solutions
}

pub fn shuffled_cells(rng: &mut Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Cell::all().collect();
    rng.shuffle(&mut cells);
    cells
}

pub fn random_solution(rng: &mut Rng) -> Grid {
    // The three boxes on the diagonal see nothing of each other, so any filling can be completed.
    let mut board = Grid::EMPTY;
    for block in [0, 4, 8] {
        let mut digits: Vec<Digit> = Digit::all().collect();
        rng.shuffle(&mut digits);
        for (cell, digit) in Cell::all().filter(|cell| cell.box_index() == block).zip(digits) {
            board.set(cell, Some(digit));
        }
    }
    plain_solutions(&board, 1)[0]
}

/// `clues` cells of a random solution: solvable, and below about 45 clues usually ambiguous.
pub fn random_solvable(rng: &mut Rng, clues: usize) -> Grid {
    let solution = random_solution(rng);
    shuffled_cells(rng)[clues..].iter().fold(solution, |board, &cell| board.with(cell, None))
}

/// A puzzle with one solution, thinned to `clues` or until no clue can go.
pub fn random_unique(rng: &mut Rng, clues: usize) -> Grid {
    let mut puzzle = random_solution(rng);
    for cell in shuffled_cells(rng) {
        let thinner = puzzle.with(cell, None);
        if puzzle.filled().len() > clues && plain_solutions(&thinner, 2).len() == 1 {
            puzzle = thinner;
        }
    }
    puzzle
}

/// `puzzle` with one more clue that conflicts with nothing, and is usually wrong.
pub fn with_random_clue(rng: &mut Rng, puzzle: &Grid) -> Grid {
    let candidates = puzzle.candidates();
    let cell =
        shuffled_cells(rng).into_iter().max_by_key(|cell| candidates[cell.index()].len().min(2)).unwrap();
    let digits: Vec<Digit> = candidates[cell.index()].iter().collect();
    puzzle.with(cell, rng.choice(digits).or(puzzle.get(cell)))
}
