//! Boards for tests: well-known ones, and seeded random ones of every kind.

mod kinds;
mod puzzles;

pub use kinds::*;
pub use puzzles::*;

use crate::board::{Cell, Digit, Grid, House, Position, Puzzle, Rules, Size};
use fastrand::Rng;

/// Parses a line, padding a short one with blanks.
pub fn grid(line: &str) -> Grid {
    Grid::from_line(&format!("{line:.<81}")).unwrap()
}

/// These clues under the classic rules, with no work.
pub fn classic(clues: Grid) -> Position {
    Position::new(Puzzle::classic(clues))
}

/// As [`plain_solutions_under`] the classic rules.
pub fn plain_solutions(puzzle: &Grid, limit: usize) -> Vec<Grid> {
    plain_solutions_under(Rules::classic(), puzzle, limit)
}

pub fn shuffled_cells(rng: &mut Rng) -> Vec<Cell> {
    shuffled(rng, Size::CLASSIC.cells())
}

pub fn random_solution(rng: &mut Rng) -> Grid {
    // The three boxes on the diagonal see nothing of each other, so any filling can be completed.
    let mut board = grid("");
    for block in [0, 4, 8] {
        let mut digits: Vec<Digit> = Size::CLASSIC.digits().collect();
        rng.shuffle(&mut digits);
        for (cell, digit) in Rules::classic().cells_of(House::Box(block)).iter().zip(digits) {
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
    let candidates = Rules::classic().candidates(puzzle);
    let cell =
        shuffled_cells(rng).into_iter().max_by_key(|cell| candidates[cell.index()].len().min(2)).unwrap();
    let digits: Vec<Digit> = candidates[cell.index()].iter().collect();
    puzzle.with(cell, rng.choice(digits).or(puzzle.get(cell)))
}
