//! What is wrong with a puzzle, and how to mend it. `docs/mending.md` gives the reasoning.

mod ambiguity;
mod completion;
mod contradiction;
mod likelihood;
mod repair;
mod slip;
mod soundness;
#[cfg(test)]
mod tests;

pub use ambiguity::Ambiguity;
pub use completion::clues_to_add;
pub use repair::Repair;
pub use soundness::Soundness;

use crate::board::{CellSet, FEWEST_CLUES, Grid, Verdict};
use crate::cancel::{Cancel, Cancelled};
use crate::engine;

/// A puzzle's verdict, and what there is to say about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    pub verdict: Verdict,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// No solution, or a conflict.
    Broken(Breakage),
    Several(Ambiguity),
    One(Soundness),
}

/// Where a puzzle without a solution went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breakage {
    /// Every single slip whose repair leaves exactly one solution, likeliest first.
    pub repairs: Vec<Repair>,
    /// Clues that cannot all be right, although any fewer of them can. Empty if there are repairs.
    pub contradiction: CellSet,
}

pub fn diagnose(puzzle: &Grid, cancel: &Cancel) -> Result<Diagnosis, Cancelled> {
    let (verdict, finding) = match solutions(puzzle, 2, cancel)?[..] {
        [] => (Verdict::without_solution(puzzle), Finding::Broken(breakage(puzzle, cancel)?)),
        [solution] => (Verdict::Unique(solution), Finding::One(Soundness::of(puzzle, cancel)?)),
        _ => {
            let ambiguity = Ambiguity::of(puzzle, cancel)?;
            (Verdict::Multiple(ambiguity.solutions[0]), Finding::Several(ambiguity))
        }
    };
    Ok(Diagnosis { verdict, finding })
}

fn breakage(puzzle: &Grid, cancel: &Cancel) -> Result<Breakage, Cancelled> {
    let repairs = repair::ranked(puzzle, cancel)?;
    let contradiction =
        if repairs.is_empty() { contradiction::minimal(puzzle, cancel)? } else { CellSet::EMPTY };
    Ok(Breakage { repairs, contradiction })
}

/// Counts up to `limit`. Unlike `engine::count_solutions`, it can be stopped within a search.
fn count(puzzle: &Grid, limit: u64, cancel: &Cancel) -> Result<u64, Cancelled> {
    cancel.check()?;
    engine::for_each_solution(puzzle, limit, cancel, &mut |_| {})
}

/// The clues without each of which the number of solutions, counted up to 2, is as `leaves` wants.
fn clues_whose_loss(puzzle: &Grid, leaves: fn(u64) -> bool, cancel: &Cancel) -> Result<CellSet, Cancelled> {
    let mut clues = CellSet::EMPTY;
    for cell in puzzle.filled().iter() {
        if leaves(count(&puzzle.with(cell, None), 2, cancel)?) {
            clues.insert(cell);
        }
    }
    Ok(clues)
}

fn solutions(puzzle: &Grid, limit: u64, cancel: &Cancel) -> Result<Vec<Grid>, Cancelled> {
    cancel.check()?;
    let mut found = Vec::new();
    engine::for_each_solution(puzzle, limit, cancel, &mut |solution| found.push(*solution))?;
    Ok(found)
}
