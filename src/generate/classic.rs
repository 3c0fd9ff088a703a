//! Classic drafts in batches: clues are taken away while the solution stays unique.

use super::chance::shuffle;
use super::clues::{self, Floor};
use super::fill::random_solution;
use crate::board::{CellSet, Grid, Puzzle, Rules, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use crate::logic::Grade;
use fastrand::Rng;

/// Classic puzzles thinned as for a grade, which they may or may not have.
pub struct ClassicDrafts {
    grade: Grade,
    orbits: Vec<CellSet>,
}

impl ClassicDrafts {
    pub fn new(grade: Grade, symmetry: Option<Symmetry>) -> Self {
        Self { grade, orbits: clues::orbits(Rules::classic().size(), symmetry) }
    }

    /// About as many tries as it takes to meet the grade. A lopsided one gives None.
    pub fn next(&mut self, rng: &mut Rng, cancel: &Cancel) -> Result<Vec<Option<Puzzle>>, Cancelled> {
        let rules = Rules::classic();
        let count = match self.grade {
            Grade::Easy => 1,
            Grade::Medium | Grade::Hard => 6,
            Grade::Expert | Grade::Extreme => 12,
        };
        let mut drafts = Vec::from_iter((0..count).filter_map(|_| {
            shuffle(&mut self.orbits, rng);
            Some(Draft::new(random_solution(rules, 1, rng)?, self.orbits.clone()))
        }));
        thin(&mut drafts, Floor::of(self.grade, rules.size()), &Solver::new(rules), cancel)?;
        let puzzles = drafts.iter().map(|draft| Puzzle::new(rules, draft.puzzle));
        Ok(puzzles.map(|puzzle| Some(puzzle).filter(|puzzle| !clues::has_a_crowded_house(puzzle))).collect())
    }
}

/// A puzzle on its way from a full board.
struct Draft {
    puzzle: Grid,
    clues: CellSet,
    /// The orbits still to try, the next one last.
    untried: Vec<CellSet>,
}

impl Draft {
    fn new(solution: Grid, orbits: Vec<CellSet>) -> Self {
        Self { puzzle: solution, clues: solution.size().cell_set(), untried: orbits }
    }

    /// The puzzle without the next orbit that `floor` lets go, and that orbit.
    fn propose(&mut self, rules: &Rules, floor: Floor) -> Option<(Grid, CellSet)> {
        let mut orbits = std::iter::from_fn(|| self.untried.pop());
        let orbit = orbits.find(|&orbit| floor.lets_go(rules, &self.puzzle, self.clues, orbit))?;
        Some((self.puzzle.without(orbit), orbit))
    }
}

/// Takes each orbit from each draft in turn, unless that lets in a second solution. The drafts keep in
/// step because the engine is much faster on several boards at once.
fn thin(drafts: &mut [Draft], floor: Floor, solver: &Solver, cancel: &Cancel) -> Result<(), Cancelled> {
    loop {
        let proposals = drafts.iter_mut().filter_map(|draft| {
            let (thinner, orbit) = draft.propose(solver.rules(), floor)?;
            Some((thinner, (draft, orbit)))
        });
        let (boards, owners): (Vec<Grid>, Vec<_>) = proposals.unzip();
        if boards.is_empty() {
            return Ok(());
        }
        for ((board, (draft, orbit)), count) in
            boards.iter().zip(owners).zip(solver.count_all(&boards, 2, cancel)?)
        {
            if count == 1 {
                (draft.puzzle, draft.clues) = (*board, draft.clues - orbit);
            }
        }
    }
}
