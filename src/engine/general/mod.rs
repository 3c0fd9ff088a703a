//! Counts solutions under any rules, for sixteen branches of one puzzle at a time.
//!
//! A **group** is some cells whose digits differ: a house, a cage, or the overlap of two of those. For each
//! cell and group the search knows the digits that it may hold, and those that it must.
//!
//! - `implied` finds the groups and sums that follow from the rules;
//! - `model` lists what a sweep has to look at;
//! - `sweep` makes one pass of deductions over all lanes;
//! - `choose` finds the cell to guess in, going by where the dead ends were;
//! - `search` guesses, backtracks and keeps the lanes busy.

mod choose;
mod implied;
mod model;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

use super::Tally;
use super::vector::Path;
use crate::board::{Candidates, Grid, Rules};
use crate::cancel::Cancelled;
use model::Model;
use search::Search;
use std::sync::OnceLock;

/// Most puzzles are over in fewer dead ends, and sooner than the implied rules could be worked out.
const FIRST_PATIENCE: u64 = 16;
const LATER_PATIENCE: u64 = 64;
/// A search that has ruled out this share of its branches will end sooner than a new one would.
const WELL_UNDER_WAY: f32 = 0.05;

pub struct Solver {
    rules: Rules,
    path: Path,
    stated: Model,
    implied: OnceLock<Model>,
}

impl Solver {
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            path: Path::fastest(),
            stated: Model::stated(rules),
            implied: OnceLock::new(),
        }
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
        let mut search = Search::new(&self.rules, &self.stated, self.path, digits, candidates);
        let (mut tally, mut patience) = (Tally::default(), FIRST_PATIENCE);
        while tally.count < limit && !search.is_over() {
            go_on()?;
            search.step(&mut |solution| {
                if tally.count < limit && tally.first.as_ref() != Some(solution) {
                    visit(solution);
                    tally.first.get_or_insert(*solution);
                    tally.count += 1;
                }
            });
            if search.dead_ends >= patience && !search.is_over() {
                // The first guesses were made knowing the least. Starting again is cheap while there is only
                // the first solution to be recognised when it comes round once more.
                if tally.count <= 1 && (patience == FIRST_PATIENCE || search.ruled_out < WELL_UNDER_WAY) {
                    search.restart();
                }
                if patience == FIRST_PATIENCE {
                    search.change_model(self.implied.get_or_init(|| Model::implied(&self.rules)));
                }
                patience = LATER_PATIENCE.max(2 * patience);
            }
        }
        Ok(tally)
    }
}
