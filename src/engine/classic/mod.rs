//! Counts solutions up to a limit, for sixteen boards or branches at a time.
//!
//! It is candidates, singles and backtracking, with one board in each lane of the processor's vectors:
//!
//! - `layout` packs a board into 27 words, and boards into lanes;
//! - `sweep` makes one pass of deductions over all lanes;
//! - `choose` finds the cell to guess in;
//! - `search` guesses, backtracks and keeps the lanes busy;
//! - `learner` gets a lane out of a branch in which backtracking would stall.

mod choose;
mod layout;
mod learner;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

#[cfg(feature = "internals")]
pub use super::vector::Path;
pub use search::Effort;

use super::vector;
use crate::board::classic::{Grid, Verdict};
use crate::board::{self, Candidates};
use crate::cancel::{Cancel, Cancelled};
use layout::PackedBoard;
use search::{LaneSearch, LaneSolution, PATIENCE, Plan, Start};
use std::slice;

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
    pub fn verdict(&self, puzzle: &Grid) -> Verdict {
        match self.first {
            Some(solution) if self.count == 1 => Verdict::Unique(solution),
            Some(solution) => Verdict::Multiple(solution),
            None => Verdict::without_solution(puzzle),
        }
    }
}

/// Solves `puzzle` and proves whether the solution is the only one.
pub fn solve(puzzle: &Grid) -> Verdict {
    tally(puzzle, 2).verdict(puzzle)
}

/// As [`solve`], with the work that it took.
pub fn solve_with_effort(puzzle: &Grid) -> (Verdict, Effort) {
    let (tallies, effort) = Plan::up_to(2).tally_all(slice::from_ref(puzzle));
    (tallies[0].verdict(puzzle), effort)
}

/// One verdict per puzzle, in order, on the calling thread. It is up to eight times as fast as solving them one by
/// one, since they share the processor's vectors. For more threads, give each a few hundred puzzles.
///
/// ```
/// use ninefold::{Grid, Verdict, solve_all};
///
/// let conflict = format!("{:.<81}", "55").parse()?;
/// assert!(matches!(solve_all(&[Grid::EMPTY, conflict])[..], [Verdict::Multiple(_), Verdict::Conflict]));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn solve_all(puzzles: &[Grid]) -> Vec<Verdict> {
    verdicts(puzzles).collect()
}

/// As [`solve_all`], for a caller that keeps none of them.
pub fn verdicts(puzzles: &[Grid]) -> impl Iterator<Item = Verdict> {
    tally_all(puzzles, 2).into_iter().zip(puzzles).map(|(tally, puzzle)| tally.verdict(puzzle))
}

/// Counts the solutions of `puzzle`, stopping at `limit`. A conflict has none.
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    count_all(slice::from_ref(puzzle), limit)[0]
}

/// One count per puzzle, in order.
pub fn count_all(puzzles: &[Grid], limit: u64) -> Vec<u64> {
    Plan::up_to(limit).search(puzzles, &mut |_| {}).0
}

/// As [`count_all`], but it can be stopped within a search.
pub fn count_all_unless_cancelled(
    puzzles: &[Grid],
    limit: u64,
    cancel: &Cancel,
) -> Result<Vec<u64>, Cancelled> {
    let mut search = LaneSearch::new(Plan::up_to(limit), puzzles);
    search.run(Some(cancel), &mut |_| {})?;
    Ok(search.counts)
}

/// Counts the solutions of `puzzle` up to `limit`, and keeps one.
pub fn tally(puzzle: &Grid, limit: u64) -> Tally {
    tally_all(slice::from_ref(puzzle), limit)[0]
}

/// The same for the solutions that keep `digits` and fill each blank with one of its `candidates`.
pub fn tally_within(digits: &board::Grid, candidates: &Candidates, limit: u64) -> Tally {
    quick_tally_within(digits, candidates, limit).unwrap_or_else(|| {
        let (mut first, board) = (None, PackedBoard::narrowed(digits, candidates));
        let (counts, _) =
            Plan::up_to(limit).search(&[board], &mut |found| first = first.or(Some(found.grid())));
        Tally { count: counts[0], first }
    })
}

/// As [`tally_within`], unless that would take more than about a tenth of a millisecond.
pub fn quick_tally_within(digits: &board::Grid, candidates: &Candidates, limit: u64) -> Option<Tally> {
    let (mut first, boards) = (None, [PackedBoard::within(digits, candidates)]);
    let mut search = LaneSearch::new(Plan::up_to(limit), &boards);
    let has_ended = search.run_round(&mut |found| first = first.or(Some(found.grid())));
    has_ended.then(|| Tally { count: search.counts[0], first })
}

/// One tally per puzzle, in order.
pub fn tally_all(puzzles: &[Grid], limit: u64) -> Vec<Tally> {
    Plan::up_to(limit).tally_all(puzzles).0
}

/// As [`tally_all`], with the instructions of `path`.
#[cfg(any(test, feature = "internals"))]
pub fn tally_all_on(path: vector::Path, puzzles: &[Grid], limit: u64) -> Vec<Tally> {
    Plan { path, ..Plan::up_to(limit) }.tally_all(puzzles).0
}

/// Shows `visit` up to `limit` solutions, in the same order every time, and returns how many there were.
pub fn for_each_solution(
    puzzle: &Grid,
    limit: u64,
    cancel: &Cancel,
    visit: &mut dyn FnMut(&Grid),
) -> Result<u64, Cancelled> {
    let mut search = LaneSearch::new(Plan::up_to(limit), slice::from_ref(puzzle));
    search.run(Some(cancel), &mut |found| visit(&found.grid()))?;
    Ok(search.counts[0])
}

impl Plan {
    fn up_to(limit: u64) -> Self {
        Self { path: vector::Path::fastest(), limit, share: true, patience: PATIENCE }
    }

    fn search(self, puzzles: &[impl Start], visit: &mut dyn FnMut(LaneSolution)) -> (Vec<u64>, Effort) {
        let mut search = LaneSearch::new(self, puzzles);
        // With no flag to raise, it cannot be cancelled.
        let _ = search.run(None, visit);
        (search.counts, search.effort)
    }

    fn tally_all(self, puzzles: &[Grid]) -> (Vec<Tally>, Effort) {
        let mut tallies = vec![Tally::default(); puzzles.len()];
        let mut in_order = vec![false; puzzles.len()];
        let (_, effort) = self.search(puzzles, &mut |found| {
            let tally = &mut tallies[found.puzzle];
            tally.count += 1;
            if found.earlier == 0 || (found.in_order && !in_order[found.puzzle]) {
                tally.first = Some(found.grid());
                in_order[found.puzzle] = found.in_order;
            }
        });
        // Which of several solutions a helping lane meets depends on what else was in the batch.
        let by_chance = |&index: &usize| !in_order[index] && tallies[index].count >= self.limit.clamp(1, 2);
        let again: Vec<usize> = (0..puzzles.len()).filter(by_chance).collect();
        if !again.is_empty() {
            let boards: Vec<Grid> = again.iter().map(|&index| puzzles[index]).collect();
            Self { limit: 1, share: false, ..self }
                .search(&boards, &mut |found| tallies[again[found.puzzle]].first = Some(found.grid()));
        }
        (tallies, effort)
    }
}
