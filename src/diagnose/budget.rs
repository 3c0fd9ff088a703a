//! The engine's answers within a time limit. One search on a large or sparse board can take hours.

use crate::board::{Grid, Puzzle, Rules};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use std::time::{Duration, Instant};

/// Every search gets this long, however many slow ones came before it.
const LEAST_TURN: Duration = Duration::from_millis(2);

/// Time for many questions. None may take more than half of what is left, so that the easy ones are all answered.
pub struct Budget<'a> {
    pub cancel: &'a Cancel,
    deadline: Instant,
    /// Whether a question went without its answer.
    pub ran_out: bool,
}

impl<'a> Budget<'a> {
    pub fn new(time: Duration, cancel: &'a Cancel) -> Self {
        Self { cancel, deadline: Instant::now() + time, ran_out: false }
    }

    pub fn is_spent(&self) -> bool {
        Instant::now() >= self.deadline
    }

    fn turn(&self) -> Duration {
        (self.deadline.saturating_duration_since(Instant::now()) / 2).max(LEAST_TURN)
    }

    /// Up to `limit` solutions, or None if the time ran out.
    pub fn solutions(
        &mut self,
        solver: &Solver,
        clues: &Grid,
        limit: u64,
    ) -> Result<Option<Vec<Grid>>, Cancelled> {
        let mut found = Vec::new();
        let ended = self.visit(solver, clues, limit, &mut |solution| found.push(*solution))?;
        Ok(ended.map(|_| found))
    }

    pub fn count(&mut self, solver: &Solver, clues: &Grid, limit: u64) -> Result<Option<u64>, Cancelled> {
        self.visit(solver, clues, limit, &mut |_| {})
    }

    pub fn visit(
        &mut self,
        solver: &Solver,
        clues: &Grid,
        limit: u64,
        visit: &mut dyn FnMut(&Grid),
    ) -> Result<Option<u64>, Cancelled> {
        let count = self
            .cancel
            .within(self.turn(), |cancel| solver.for_each_solution(clues, limit, cancel, visit))?;
        self.ran_out |= count.is_none();
        Ok(count)
    }

    /// The number of solutions of each puzzle, up to 2. Slow searches wait until the others have had a turn.
    pub fn counts(&mut self, puzzles: &[Puzzle]) -> Result<Vec<Option<u64>>, Cancelled> {
        self.cancel.check()?;
        let mut solver = Solver::new(Rules::classic());
        // Classic searches all end soon, and soonest when they are made together.
        if puzzles.iter().all(|puzzle| puzzle.rules.is_classic()) {
            let boards = Vec::from_iter(puzzles.iter().map(|puzzle| puzzle.clues));
            return Ok(solver.count_all(&boards, 2, self.cancel)?.into_iter().map(Some).collect());
        }
        let (mut counts, mut turn) = (vec![None; puzzles.len()], 5 * LEAST_TURN);
        self.cancel.within(self.turn(), |cancel| {
            while counts.contains(&None) {
                for (puzzle, count) in puzzles.iter().zip(&mut counts).filter(|(_, count)| count.is_none()) {
                    if *solver.rules() != puzzle.rules {
                        solver = Solver::new(&puzzle.rules);
                    }
                    *count = cancel.within(turn, |cancel| solver.count(&puzzle.clues, 2, cancel))?;
                }
                turn *= 8;
            }
            Ok(())
        })?;
        self.ran_out |= counts.contains(&None);
        Ok(counts)
    }
}
