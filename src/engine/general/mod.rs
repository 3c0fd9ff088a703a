//! Counts solutions under any rules, for sixteen branches of one puzzle at a time.
//!
//! A **group** is some cells whose digits differ: a house, a cage, or the overlap of two of those. For each
//! cell and group the search knows the digits that it may hold, and those that it must.
//!
//! - `implied` finds the groups and sums that follow from the rules;
//! - `model` lists what a sweep has to look at;
//! - `sweep` makes one pass of deductions over all lanes;
//! - `choose` finds the cell to guess in, going by where the dead ends were;
//! - `search` guesses, backtracks and keeps the lanes busy;
//! - `strategy` decides when to work harder, and when to start again.

mod choose;
mod implied;
mod model;
mod search;
mod strategy;
mod sweep;
#[cfg(test)]
mod tests;

use super::Tally;
use super::vector::Path;
use crate::board::{Candidates, DigitSet, Grid, Rules};
use crate::cancel::Cancelled;
use model::Models;
use search::Search;
use strategy::Strategy;

pub struct Solver {
    models: Models,
    path: Path,
}

impl Solver {
    pub fn new(rules: &Rules) -> Self {
        Self { models: Models::new(rules), path: Path::fastest() }
    }

    /// Shows `visit` up to `limit` solutions that keep `digits` and fill each blank with one of its `candidates`.
    /// Before each sweep it asks whether to `go_on`.
    pub fn search(
        &self,
        digits: &Grid,
        candidates: &Candidates,
        limit: u64,
        go_on: &mut dyn FnMut() -> Result<(), Cancelled>,
        visit: &mut dyn FnMut(&Grid),
    ) -> Result<Tally, Cancelled> {
        let mut root = *candidates;
        digits.digits().for_each(|clue| root[clue.cell.index()] = DigitSet::only(clue.digit));
        let (mut search, mut tally) = (Search::new(&self.models.stated, self.path, &root), Tally::default());
        let mut strategy = Strategy::new(&self.models, root);
        while tally.count < limit && !search.is_over() {
            go_on()?;
            // Only the first solution is recognised when it comes round again.
            strategy.steer(&mut search, tally.count <= 1);
            search.step(&mut |solution| {
                if tally.count < limit && tally.first.as_ref() != Some(solution) {
                    visit(solution);
                    tally.first.get_or_insert(*solution);
                    tally.count += 1;
                }
            });
        }
        Ok(tally)
    }
}
