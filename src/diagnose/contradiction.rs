//! A minimal set of clues and cages that cannot all be right.

use super::budget::Budget;
use super::sums;
use crate::board::{Cage, Candidate, Cell, CellSet, Digit, Grid, Layout, Puzzle, Rules};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use std::time::Duration;

/// After this, a clue or a cage that is slow to be shown spare is kept.
const TIME_LIMIT: Duration = Duration::from_secs(6);

/// With neither clues nor cages, the houses alone allow no solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Contradiction {
    pub clues: CellSet,
    pub cages: Vec<Cage>,
}

impl Contradiction {
    pub const OF_HOUSES: &str = "These rules allow no solution, whatever the clues.";

    /// `puzzle` must have no solution.
    pub fn of(Puzzle { rules, clues }: &Puzzle, cancel: &Cancel) -> Result<Self, Cancelled> {
        if let Some(conflict) = rules.conflicts(clues).first() {
            return Ok(Self { clues: conflict.cells.iter().take(2).collect(), cages: Vec::new() });
        }
        if let Some(fault) = sums::faults(rules, &Grid::empty(rules.size())).into_iter().next() {
            return Ok(Self { clues: CellSet::EMPTY, cages: fault.cages });
        }
        let budget = &mut Budget::new(TIME_LIMIT, cancel);
        let clues = needed_clues(&Solver::new(rules), clues, budget)?;
        Ok(Self { clues: clues.filled(), cages: needed_cages(rules, &clues, budget)? })
    }

    /// What it is made of, in words.
    pub fn parts(&self) -> Option<&'static str> {
        match (self.clues.is_empty(), self.cages.is_empty()) {
            (false, true) => Some("clues"),
            (true, false) => Some("cages"),
            (false, false) => Some("clues and cages"),
            (true, true) => None,
        }
    }

    pub fn cells(&self) -> CellSet {
        self.cages.iter().fold(self.clues, |cells, cage| cells | cage.cells)
    }
}

/// Drops each clue in turn unless that lets a solution in.
fn needed_clues(solver: &Solver, clues: &Grid, budget: &mut Budget) -> Result<Grid, Cancelled> {
    // Which minimal set remains depends on the order, and a smaller one is less to check.
    let orders: [fn(&Candidate) -> usize; 4] = [
        |clue| clue.cell.index(),
        |clue| Cell::CAPACITY - clue.cell.index(),
        |clue| clue.digit.index(),
        |clue| Digit::CAPACITY - clue.digit.index(),
    ];
    let mut smallest = *clues;
    for order in orders {
        let (mut kept, mut in_order) = (*clues, Vec::from_iter(clues.digits()));
        in_order.sort_by_key(order);
        for clue in in_order {
            let without = kept.with(clue.cell, None);
            if budget.count(solver, &without, 1)? == Some(0) {
                kept = without;
            }
        }
        smallest = std::cmp::min_by_key(smallest, kept, |clues| clues.filled().len());
    }
    Ok(smallest)
}

/// The same for cages.
fn needed_cages(rules: &Rules, clues: &Grid, budget: &mut Budget) -> Result<Vec<Cage>, Cancelled> {
    let mut kept = rules.cages().to_vec();
    for cage in rules.cages() {
        let others = Vec::from_iter(kept.iter().copied().filter(|other| other != cage));
        let without = Rules::draft(Layout { cages: Some(others.clone()), ..rules.layout().clone() });
        if budget.count(&Solver::new(&without.expect("the cages were sound")), clues, 1)? == Some(0) {
            kept = others;
        }
    }
    Ok(kept)
}
