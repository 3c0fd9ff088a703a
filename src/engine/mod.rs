//! The search behind every verdict and count. One front chooses between two solvers:
//!
//! - `classic` packs boards tightly, and knows only the classic rules;
//! - `general` takes any rules.
//!
//! Both use `matching` for counting arguments, and `vector` for the best instructions of the processor.

pub mod classic;
mod general;
mod matching;
mod vector;

use crate::board::{Candidates, Cell, ClassicGrid, DigitSet, Grid, Puzzle, Rules, Verdict};
use crate::cancel::{Cancel, Cancelled};

const ANY_DIGIT: Candidates = [DigitSet::from_bits(u16::MAX); Cell::CAPACITY];
const QUICK_SWEEPS: u32 = 100;

/// The solutions found before the search ended or reached its limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// At most the limit.
    pub count: u64,
    /// Depends on the puzzle alone: not on the limit, the processor or the other puzzles of a batch.
    pub first: Option<Grid>,
}

impl Tally {
    /// The limit must have been 2 or more.
    pub fn verdict(&self, rules: &Rules, clues: &Grid) -> Verdict {
        match self.first {
            Some(solution) if self.count == 1 => Verdict::Unique(solution),
            Some(solution) => Verdict::Multiple(solution),
            None => Verdict::without_solution(rules, clues),
        }
    }
}

impl From<classic::Tally> for Tally {
    fn from(tally: classic::Tally) -> Self {
        Self { count: tally.count, first: tally.first.map(Grid::from) }
    }
}

/// Solves `puzzle` and proves whether the solution is the only one.
pub fn verdict(puzzle: &Puzzle, cancel: &Cancel) -> Result<Verdict, Cancelled> {
    Solver::new(&puzzle.rules).verdict(&puzzle.clues, cancel)
}

/// Prepared for one set of rules, to be asked about many grids of their size.
pub struct Solver {
    rules: Rules,
    /// None for the classic rules.
    general: Option<general::Solver>,
}

impl Solver {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), general: (!rules.is_classic()).then(|| general::Solver::new(rules)) }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn verdict(&self, clues: &Grid, cancel: &Cancel) -> Result<Verdict, Cancelled> {
        Ok(self.tally(clues, 2, cancel)?.verdict(&self.rules, clues))
    }

    /// Counts the solutions up to `limit`, and keeps one.
    pub fn tally(&self, clues: &Grid, limit: u64, cancel: &Cancel) -> Result<Tally, Cancelled> {
        match self.general {
            Some(_) => self.tally_within(clues, &ANY_DIGIT, limit, cancel),
            None => Ok(classic::tally(&compact(clues), limit).into()),
        }
    }

    /// The same for the solutions that keep `digits` and fill each blank with one of its `candidates`.
    pub fn tally_within(
        &self,
        digits: &Grid,
        candidates: &Candidates,
        limit: u64,
        cancel: &Cancel,
    ) -> Result<Tally, Cancelled> {
        match &self.general {
            Some(general) => general.search(digits, candidates, limit, &mut || cancel.check(), &mut |_| {}),
            None => Ok(classic::tally_within(digits, candidates, limit).into()),
        }
    }

    /// As [`Solver::tally_within`], unless that would take more than about a hundred sweeps.
    pub fn quick_tally_within(&self, digits: &Grid, candidates: &Candidates, limit: u64) -> Option<Tally> {
        match &self.general {
            Some(general) => {
                let mut sweeps = 0..QUICK_SWEEPS;
                let go_on = &mut || sweeps.next().map(drop).ok_or(Cancelled);
                general.search(digits, candidates, limit, go_on, &mut |_| {}).ok()
            }
            None => classic::quick_tally_within(digits, candidates, limit).map(Tally::from),
        }
    }

    /// Counts the solutions up to `limit`. A conflict has none.
    pub fn count(&self, clues: &Grid, limit: u64, cancel: &Cancel) -> Result<u64, Cancelled> {
        self.for_each_solution(clues, limit, cancel, &mut |_| {})
    }

    /// One count per grid, in order.
    pub fn count_all(&self, grids: &[Grid], limit: u64, cancel: &Cancel) -> Result<Vec<u64>, Cancelled> {
        match self.general {
            Some(_) => grids.iter().map(|clues| self.count(clues, limit, cancel)).collect(),
            None => {
                classic::count_all_unless_cancelled(&Vec::from_iter(grids.iter().map(compact)), limit, cancel)
            }
        }
    }

    /// Shows `visit` up to `limit` solutions, in the same order every time, and returns how many there were.
    pub fn for_each_solution(
        &self,
        clues: &Grid,
        limit: u64,
        cancel: &Cancel,
        visit: &mut dyn FnMut(&Grid),
    ) -> Result<u64, Cancelled> {
        match &self.general {
            Some(general) => {
                Ok(general.search(clues, &ANY_DIGIT, limit, &mut || cancel.check(), visit)?.count)
            }
            None => {
                classic::for_each_solution(&compact(clues), limit, cancel, &mut |&found| visit(&found.into()))
            }
        }
    }
}

fn compact(grid: &Grid) -> ClassicGrid {
    grid.as_classic().expect("a grid is of its rules' size")
}
