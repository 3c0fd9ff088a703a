//! Which clues may be taken away.

use crate::board::{CellSet, Grid, Puzzle, Rules, Size, Symmetry};
use crate::logic::Grade;

/// The fewest clues to leave.
#[derive(Clone, Copy)]
pub struct Floor {
    in_all: usize,
    per_house: usize,
    per_digit: usize,
}

impl Floor {
    pub const NONE: Self = Self { in_all: 0, per_house: 0, per_digit: 0 };

    /// A sparse board is slow going however simple its steps, so the gentler grades keep clues
    /// that they could spare, spread evenly, as a newspaper's do.
    pub const fn of(grade: Grade, size: Size) -> Self {
        let (side, area) = (size.side(), size.area());
        match grade {
            Grade::Easy => Self { in_all: area * 36 / 81, per_house: side / 3, per_digit: side / 4 },
            Grade::Medium => Self { in_all: area * 28 / 81, per_house: 1, per_digit: 1 },
            Grade::Hard | Grade::Expert | Grade::Extreme => Self::NONE,
        }
    }

    /// `clues` are the filled cells of `grid`.
    pub fn lets_go(self, rules: &Rules, grid: &Grid, clues: CellSet, orbit: CellSet) -> bool {
        let left = clues - orbit;
        let same_digit = |cell| left.iter().filter(move |&other| grid.get(other) == grid.get(cell));
        left != clues
            && left.len() >= self.in_all
            && orbit.iter().all(|cell| {
                rules.houses_of(cell).all(|house| (left & rules.cells_of(house)).len() >= self.per_house)
                    && same_digit(cell).take(self.per_digit).count() == self.per_digit
            })
    }
}

/// A house that is all but full looks lopsided.
pub fn has_a_crowded_house(Puzzle { rules, clues }: &Puzzle) -> bool {
    let (filled, most) = (clues.filled(), (rules.size().side() * 2).div_ceil(3));
    rules.houses().any(|house| (rules.cells_of(house) & filled).len() > most)
}

/// The groups of cells that `symmetry` maps onto each other, which stay or go together.
pub fn orbits(size: Size, symmetry: Option<Symmetry>) -> Vec<CellSet> {
    // No symmetry takes more than four steps to come round.
    let orbit = |cell| std::iter::successors(Some(cell), |&cell| Some(symmetry?.image(size, cell))).take(4);
    let first_cells = size.cells().filter(|&cell| orbit(cell).min() == Some(cell));
    first_cells.map(|cell| orbit(cell).collect()).collect()
}
