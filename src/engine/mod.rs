//! Counts solutions up to a limit.

use crate::board::{Cell, Grid, Verdict};
use crate::cancel::{Cancel, Cancelled};

/// The solutions found before the search ended or reached its limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub count: u64,
    pub first: Option<Grid>,
}

/// Solves `puzzle` and proves whether the solution is the only one.
pub fn solve(puzzle: &Grid) -> Verdict {
    match tally(puzzle, 2) {
        Tally { count: 1, first: Some(solution) } => Verdict::Unique(solution),
        Tally { first: Some(solution), .. } => Verdict::Multiple(solution),
        _ if puzzle.clashes().is_empty() => Verdict::Unsolvable,
        _ => Verdict::Conflict,
    }
}

/// One verdict per puzzle, in order.
pub fn solve_all(puzzles: &[Grid]) -> Vec<Verdict> {
    puzzles.iter().map(solve).collect()
}

/// Counts the solutions of `puzzle`, stopping at `limit`. A conflict has none.
pub fn count_solutions(puzzle: &Grid, limit: u64) -> u64 {
    tally(puzzle, limit).count
}

pub fn tally(puzzle: &Grid, limit: u64) -> Tally {
    let mut tally = Tally::default();
    let mut keep_first = |solution: &Grid| tally.first = tally.first.or(Some(*solution));
    tally.count = for_each_solution(puzzle, limit, &Cancel::default(), &mut keep_first).unwrap_or(0);
    tally
}

/// One tally per puzzle, in order.
pub fn tally_all(puzzles: &[Grid], limit: u64) -> Vec<Tally> {
    puzzles.iter().map(|puzzle| tally(puzzle, limit)).collect()
}

/// Shows `visit` up to `limit` solutions and returns how many there were.
pub fn for_each_solution(
    puzzle: &Grid,
    limit: u64,
    cancel: &Cancel,
    visit: &mut dyn FnMut(&Grid),
) -> Result<u64, Cancelled> {
    let mut count = 0;
    let mut pending = if puzzle.clashes().is_empty() { vec![*puzzle] } else { Vec::new() };
    while count < limit
        && let Some(grid) = pending.pop()
    {
        cancel.check()?;
        let candidates = grid.candidates();
        let choices = |cell: Cell| candidates[cell.index()];
        match grid.blanks().iter().min_by_key(|&cell| choices(cell).len()) {
            Some(cell) => pending.extend(choices(cell).iter().map(|digit| grid.with(cell, Some(digit)))),
            None => {
                visit(&grid);
                count += 1;
            }
        }
    }
    Ok(count)
}
