//! What is wrong with a puzzle, and how to mend it. `docs/mending.md` gives the reasoning.
//!
//! A **slip** is one mistake in copying a puzzle, and a **repair** undoes one or two. By Bayes' rule, a
//! repair's weight is the `likelihood` of its slips times the chance that its puzzle is `printed`.

mod ambiguity;
mod completion;
mod contradiction;
mod counting;
mod likelihood;
mod one_slip;
mod printed;
mod repair;
mod rows;
mod slip;
mod soundness;
#[cfg(test)]
mod tests;
mod two_slips;
mod wording;

pub use ambiguity::{Ambiguity, COUNT_CAP};
pub use completion::clues_to_add;
#[cfg(feature = "internals")]
pub use printed::{TRAIT_WEIGHTS, Traits, traits};
pub use repair::Repair;
pub use slip::Typed;
pub use soundness::Soundness;

use crate::board::{CellSet, FEWEST_CLUES, Verdict};
use crate::cancel::{Cancel, Cancelled};
use counting::solutions;

/// A puzzle's verdict, and what there is to say about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub verdict: Verdict,
    /// Likeliest first: every repair of one slip or, if there is none, the likeliest of two.
    pub repairs: Vec<Repair>,
    /// Whether the search went on to two slips.
    pub tried_two_slips: bool,
    pub finding: Finding,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// No solution, or a conflict. With it, unless one slip explains it, clues that cannot all be right
    /// although any fewer of them can.
    Broken {
        contradiction: CellSet,
    },
    Several(Ambiguity),
    One(Soundness),
}

pub fn diagnose(typed: &Typed, cancel: &Cancel) -> Result<Diagnosis, Cancelled> {
    let puzzle = &typed.clues;
    let found = solutions(puzzle, 2, cancel)?;
    if let [solution] = found[..] {
        let finding = Finding::One(Soundness::of(puzzle, cancel)?);
        let verdict = Verdict::Unique(solution);
        return Ok(Diagnosis { verdict, repairs: Vec::new(), tried_two_slips: false, finding });
    }
    let (repairs, tried_two_slips) = repairs(typed, cancel)?;
    let (verdict, finding) = if found.is_empty() {
        let contradiction =
            if tried_two_slips { contradiction::minimal(puzzle, cancel)? } else { CellSet::EMPTY };
        (Verdict::without_solution(crate::board::Rules::classic(), puzzle), Finding::Broken { contradiction })
    } else {
        let ambiguity = Ambiguity::of(puzzle, cancel)?;
        (Verdict::Multiple(ambiguity.solutions[0]), Finding::Several(ambiguity))
    };
    Ok(Diagnosis { verdict, repairs, tried_two_slips, finding })
}

/// The repairs of one slip or, if there is none, of two; and whether it came to two.
pub fn repairs(typed: &Typed, cancel: &Cancel) -> Result<(Vec<Repair>, bool), Cancelled> {
    let of_one = repairs_of_one_slip(typed, cancel)?;
    Ok(if of_one.is_empty() { (pairs_besides(&[], typed, cancel)?, true) } else { (of_one, false) })
}

/// Every repair of one slip, likeliest first.
pub fn repairs_of_one_slip(typed: &Typed, cancel: &Cancel) -> Result<Vec<Repair>, Cancelled> {
    if !is_within_slips_of_a_puzzle(typed, 1) {
        return Ok(Vec::new());
    }
    Ok(repair::ranked([one_slip::repairs(typed, cancel)?, rows::repairs(typed, cancel)?].concat()))
}

/// The likeliest repairs of two slips that are found within a time limit.
pub fn repairs_of_two_slips(typed: &Typed, cancel: &Cancel) -> Result<Vec<Repair>, Cancelled> {
    pairs_besides(&one_slip::repairs(typed, cancel)?, typed, cancel)
}

/// Two slips can amount to one, so those that give a puzzle of `of_one` are left out.
fn pairs_besides(of_one: &[Repair], typed: &Typed, cancel: &Cancel) -> Result<Vec<Repair>, Cancelled> {
    if !is_within_slips_of_a_puzzle(typed, 2) {
        return Ok(Vec::new());
    }
    let mut repairs = repair::ranked(two_slips::repairs(typed, cancel)?);
    repairs.retain(|repair| of_one.iter().all(|simpler| simpler.puzzle != repair.puzzle));
    repairs.truncate(two_slips::MOST_LISTED);
    Ok(repairs)
}

/// A slip loses one clue at most. A row left out loses more, but a board so sparse is likelier half typed.
fn is_within_slips_of_a_puzzle(typed: &Typed, slips: usize) -> bool {
    typed.clues.filled().len() + slips >= FEWEST_CLUES
}
