//! Taking clues away while the solution stays unique.

use crate::board::{CellSet, Grid, Rules, Size, Symmetry};
use crate::cancel::to_the_end;
use crate::engine::Solver;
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
                Rules::classic()
                    .houses_of(cell)
                    .all(|house| (left & Rules::classic().cells_of(house)).len() >= self.per_house)
                    && same_digit(cell).take(self.per_digit).count() == self.per_digit
            })
    }
}

/// The groups of cells that `symmetry` maps onto each other, which stay or go together.
pub fn orbits(symmetry: Option<Symmetry>) -> Vec<CellSet> {
    // No symmetry takes more than four steps to come round.
    let orbit =
        |cell| std::iter::successors(Some(cell), |&cell| Some(symmetry?.image(Size::CLASSIC, cell))).take(4);
    let first_cells = Size::CLASSIC.cells().filter(|&cell| orbit(cell).min() == Some(cell));
    first_cells.map(|cell| orbit(cell).collect()).collect()
}

/// A puzzle on its way from a full board.
pub struct Draft {
    pub puzzle: Grid,
    clues: CellSet,
    /// The orbits still to try, the next one last.
    untried: Vec<CellSet>,
}

impl Draft {
    pub fn new(solution: Grid, orbits: Vec<CellSet>) -> Self {
        Self { puzzle: solution, clues: solution.filled(), untried: orbits }
    }

    /// The puzzle without the next orbit that `floor` lets go, and that orbit.
    fn propose(&mut self, floor: Floor) -> Option<(Grid, CellSet)> {
        let mut orbits = std::iter::from_fn(|| self.untried.pop());
        let orbit = orbits.find(|&orbit| floor.lets_go(&self.puzzle, self.clues, orbit))?;
        Some((self.puzzle.without(orbit), orbit))
    }
}

/// Takes each orbit from each draft in turn, unless that lets in a second solution. The drafts keep in
/// step because the engine is much faster on several boards at once.
pub fn thin(drafts: &mut [Draft], floor: Floor, solver: &Solver) {
    loop {
        let proposals = drafts.iter_mut().filter_map(|draft| {
            let (thinner, orbit) = draft.propose(floor)?;
            Some((thinner, (draft, orbit)))
        });
        let (boards, owners): (Vec<Grid>, Vec<_>) = proposals.unzip();
        if boards.is_empty() {
            return;
        }
        for ((board, (draft, orbit)), count) in
            boards.iter().zip(owners).zip(to_the_end(|cancel| solver.count_all(&boards, 2, cancel)))
        {
            if count == 1 {
                (draft.puzzle, draft.clues) = (*board, draft.clues - orbit);
            }
        }
    }
}
