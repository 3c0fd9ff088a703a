//! Taking clues away while the solution stays unique.

use crate::board::{Cell, CellSet, Grid, Symmetry};
use crate::engine;
use crate::logic::Grade;

/// The fewest clues to leave.
#[derive(Clone, Copy)]
pub struct Floor {
    in_all: usize,
    per_house: usize,
    per_digit: usize,
}

impl Floor {
    /// A sparse board is slow going however simple its steps, so the gentler grades keep clues
    /// that they could spare, spread evenly, as a newspaper's do.
    pub const fn of(grade: Grade) -> Self {
        match grade {
            Grade::Easy => Self { in_all: 36, per_house: 3, per_digit: 2 },
            Grade::Medium => Self { in_all: 28, per_house: 1, per_digit: 1 },
            Grade::Hard | Grade::Expert | Grade::Extreme => Self { in_all: 0, per_house: 0, per_digit: 0 },
        }
    }

    fn lets_go(self, puzzle: &Grid, clues: CellSet, orbit: CellSet) -> bool {
        let left = clues - orbit;
        let same_digit = |cell| left.iter().filter(move |&other| puzzle.get(other) == puzzle.get(cell));
        left.len() >= self.in_all
            && orbit.iter().all(|cell| {
                cell.houses().iter().all(|house| (left & house.cells()).len() >= self.per_house)
                    && same_digit(cell).take(self.per_digit).count() == self.per_digit
            })
    }
}

/// The groups of cells that `symmetry` maps onto each other, which stay or go together.
pub fn orbits(symmetry: Option<Symmetry>) -> Vec<CellSet> {
    // No symmetry takes more than four steps to come round.
    let orbit = |cell| std::iter::successors(Some(cell), |&cell| Some(symmetry?.image(cell))).take(4);
    let first_cells = Cell::all().filter(|&cell| orbit(cell).min() == Some(cell));
    first_cells.map(|cell| orbit(cell).collect()).collect()
}

/// Takes each of `orbits` from `solution` in turn, unless that lets in a second solution.
pub fn thinned(solution: &Grid, orbits: &[CellSet], floor: Floor) -> Grid {
    let (mut puzzle, mut clues) = (*solution, CellSet::ALL);
    for &orbit in orbits {
        if floor.lets_go(&puzzle, clues, orbit) {
            let thinner = orbit.iter().fold(puzzle, |board, cell| board.with(cell, None));
            if engine::count_solutions(&thinner, 2) == 1 {
                (puzzle, clues) = (thinner, clues - orbit);
            }
        }
    }
    puzzle
}
