//! Shortcuts that assume classic rules. Each use is a place that has yet to ask a `Solver`.

use super::*;
use crate::cancel::to_the_end;

fn solver() -> Solver {
    Solver::new(Rules::classic())
}

#[deprecated = "Solver"]
pub fn solve(clues: &Grid) -> Verdict {
    to_the_end(|cancel| solver().verdict(clues, cancel))
}

#[deprecated = "Solver"]
pub fn solve_with_effort(clues: &Grid) -> (Verdict, classic::Effort) {
    let (verdict, effort) = classic::solve_with_effort(&compact(clues));
    (verdict.into(), effort)
}

#[deprecated = "classic::verdicts"]
pub fn verdicts(grids: &[Grid]) -> Vec<Verdict> {
    classic::verdicts(&Vec::from_iter(grids.iter().map(compact))).map(Verdict::from).collect()
}

#[deprecated = "Solver"]
pub fn count_solutions(clues: &Grid, limit: u64) -> u64 {
    classic::count_solutions(&compact(clues), limit)
}

#[deprecated = "Solver"]
pub fn count_all(grids: &[Grid], limit: u64) -> Vec<u64> {
    to_the_end(|cancel| solver().count_all(grids, limit, cancel))
}

#[deprecated = "Solver"]
pub fn count_all_unless_cancelled(
    grids: &[Grid],
    limit: u64,
    cancel: &Cancel,
) -> Result<Vec<u64>, Cancelled> {
    solver().count_all(grids, limit, cancel)
}

#[deprecated = "Solver"]
pub fn tally_within(digits: &Grid, candidates: &Candidates, limit: u64) -> Tally {
    to_the_end(|cancel| solver().tally_within(digits, candidates, limit, cancel))
}

#[deprecated = "Solver"]
pub fn quick_tally_within(digits: &Grid, candidates: &Candidates, limit: u64) -> Option<Tally> {
    solver().quick_tally_within(digits, candidates, limit)
}

#[deprecated = "Solver"]
pub fn for_each_solution(
    clues: &Grid,
    limit: u64,
    cancel: &Cancel,
    visit: &mut dyn FnMut(&Grid),
) -> Result<u64, Cancelled> {
    solver().for_each_solution(clues, limit, cancel, visit)
}
