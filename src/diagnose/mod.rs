//! What is wrong with a puzzle, and how to mend it. `docs/mending.md` gives the reasoning.
//!
//! A **slip** is one mistake in copying a puzzle, and a **repair** undoes one or two. By Bayes' rule, a
//! repair's weight is the `likelihood` of its slips times the chance that its puzzle is `printed`.

mod ambiguity;
mod budget;
mod completion;
mod contradiction;
mod likelihood;
mod one_slip;
mod printed;
mod repair;
mod rows;
mod rule_slips;
mod slip;
mod soundness;
mod sums;
#[cfg(test)]
mod tests;
mod two_slips;
mod wording;

pub use ambiguity::{Ambiguity, COUNT_CAP};
pub use completion::clues_to_add;
pub use contradiction::Contradiction;
#[cfg(feature = "internals")]
pub use printed::{TRAIT_WEIGHTS, Traits, traits};
pub use repair::Repair;
pub use slip::Typed;
pub use soundness::Soundness;

use crate::board::{Grid, Verdict};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use budget::Budget;
use std::time::Duration;

/// For all the single slips. Only a puzzle made to defeat solvers takes so long.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// More would bury the suspects.
const MOST_SUM_FAULTS: usize = 2;

/// A puzzle's verdict, and what there is to say about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub verdict: Verdict,
    /// Likeliest first: every repair of one slip or, if there is none, the likeliest of two.
    pub repairs: Vec<Repair>,
    /// Whether the search went on to two slips.
    pub tried_two_slips: bool,
    /// Sentences on sums that cannot be right, on missing cages, and on a search that was cut short.
    pub remarks: Vec<String>,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// No solution, or a conflict.
    Broken {
        /// Unless one slip explains it.
        contradiction: Option<Contradiction>,
    },
    Several(Ambiguity),
    One(Soundness),
}

pub fn diagnose(typed: &Typed, cancel: &Cancel) -> Result<Diagnosis, Cancelled> {
    cancel.check()?;
    let (puzzle, sum_faults) = (typed.puzzle(), sums::faults(&typed.rules, &typed.clues));
    let mut solutions = Vec::new();
    if sum_faults.is_empty() {
        Solver::new(&typed.rules)
            .for_each_solution(&typed.clues, 2, cancel, &mut |found| solutions.push(*found))?;
    }
    if let [solution] = solutions[..] {
        let (verdict, finding) = (Verdict::Unique(solution), Finding::One(Soundness::of(&puzzle, cancel)?));
        return Ok(Diagnosis {
            verdict,
            repairs: Vec::new(),
            tried_two_slips: false,
            remarks: Vec::new(),
            finding,
        });
    }
    let budget = &mut Budget::new(TIME_LIMIT, cancel);
    let (repairs, tried_two_slips) = of_one_or_two(typed, budget)?;
    let mut remarks = Vec::from_iter(sum_faults.into_iter().take(MOST_SUM_FAULTS).map(|fault| fault.text));
    remarks.extend(budget.ran_out.then(|| "The time ran out before every slip was tried.".to_owned()));
    let (verdict, finding) = if solutions.is_empty() {
        let is_explained = !tried_two_slips && !repairs.is_empty();
        let contradiction = if is_explained { None } else { Some(Contradiction::of(&puzzle, cancel)?) };
        (Verdict::without_solution(&typed.rules, &typed.clues), Finding::Broken { contradiction })
    } else {
        remarks.extend(sums::uncaged_text(&typed.rules));
        let ambiguity = Ambiguity::of(&puzzle, cancel)?;
        (Verdict::Multiple(ambiguity.solutions[0]), Finding::Several(ambiguity))
    };
    Ok(Diagnosis { verdict, repairs, tried_two_slips, remarks, finding })
}

/// The repairs of one slip or, if there is none, of two; and whether it came to two.
pub fn repairs(typed: &Typed, cancel: &Cancel) -> Result<(Vec<Repair>, bool), Cancelled> {
    of_one_or_two(typed, &mut Budget::new(TIME_LIMIT, cancel))
}

/// Every repair of one slip, likeliest first.
pub fn repairs_of_one_slip(typed: &Typed, cancel: &Cancel) -> Result<Vec<Repair>, Cancelled> {
    of_one(typed, &mut Budget::new(TIME_LIMIT, cancel))
}

/// The likeliest repairs of two slips that are found within a time limit.
pub fn repairs_of_two_slips(typed: &Typed, cancel: &Cancel) -> Result<Vec<Repair>, Cancelled> {
    pairs_besides(&one_slip::repairs(typed, &mut Budget::new(TIME_LIMIT, cancel))?, typed, cancel)
}

fn of_one_or_two(typed: &Typed, budget: &mut Budget) -> Result<(Vec<Repair>, bool), Cancelled> {
    let repairs = of_one(typed, budget)?;
    if repairs.is_empty() && !budget.ran_out {
        return Ok((pairs_besides(&[], typed, budget.cancel)?, true));
    }
    Ok((repairs, false))
}

fn of_one(typed: &Typed, budget: &mut Budget) -> Result<Vec<Repair>, Cancelled> {
    let mut repairs = rule_slips::repairs(typed, budget)?;
    if may_be_slips_of_clues(typed, 1) {
        repairs.extend(one_slip::repairs(typed, budget)?);
        repairs.extend(rows::repairs(typed, budget)?);
    }
    Ok(repair::ranked(repairs))
}

/// Two slips can amount to one, so those that give a puzzle of `of_one` are left out.
fn pairs_besides(of_one: &[Repair], typed: &Typed, cancel: &Cancel) -> Result<Vec<Repair>, Cancelled> {
    if typed.clues.is_empty() || !may_be_slips_of_clues(typed, 2) {
        return Ok(Vec::new());
    }
    let mut repairs = repair::ranked(two_slips::repairs(typed, cancel)?);
    repairs.retain(|repair| of_one.iter().all(|simpler| simpler.puzzle != repair.puzzle));
    repairs.truncate(two_slips::MOST_LISTED);
    Ok(repairs)
}

/// A slip loses one clue at most. A row left out loses more, but a board so sparse is likelier half typed.
fn may_be_slips_of_clues(typed: &Typed, slips: usize) -> bool {
    typed.clues.filled().len() + slips >= printed::fewest_clues(&typed.rules)
        && typed.rules.unfinished().is_none()
        && sums::faults(&typed.rules, &Grid::empty(typed.rules.size())).is_empty()
}
