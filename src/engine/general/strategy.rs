//! When a search calls on the implied rules, and when it starts again.

use super::model::Models;
use super::search::Search;
use crate::board::Candidates;
use crate::engine::matching;

/// Most puzzles are over in fewer dead ends, and sooner than the implied rules could be worked out.
const FIRST_PATIENCE: u64 = 16;
/// With more cells left open, the stated rules seldom get far.
const MOST_OPEN_CELLS: usize = 100;
/// A search that has ruled out this share of its branches will end sooner than a new one would.
const WELL_UNDER_WAY: f32 = 0.2;

pub struct Strategy<'a> {
    models: &'a Models,
    /// The candidates before the first guess.
    root: Candidates,
    uses_implied: bool,
    /// After how many dead ends to think again. It doubles, so that every search ends.
    patience: u64,
}

impl<'a> Strategy<'a> {
    pub fn new(models: &'a Models, root: Candidates) -> Self {
        Self { models, root, uses_implied: false, patience: FIRST_PATIENCE }
    }

    /// To be called before each step.
    pub fn steer(&mut self, search: &mut Search<'a>, may_restart: bool) {
        if let Some(root) = search.stuck_root() {
            self.root = root;
            if self.uses_implied {
                // It would cost too much in every branch.
                matching::narrow_houses(&self.models.rules, &mut self.root);
                if self.root != root {
                    search.start(&self.root);
                }
            } else if root.iter().filter(|digits| digits.has_several()).count() > MOST_OPEN_CELLS {
                self.use_implied(search);
            }
        } else if search.dead_ends >= self.patience {
            // The first guesses were made knowing the least, and a bad one can cost more than all the rest.
            if may_restart && (!self.uses_implied || search.ruled_out < WELL_UNDER_WAY) {
                matching::narrow_fully(&self.models.rules, &mut self.root);
                search.start(&self.root);
            }
            self.patience *= 2;
            self.use_implied(search);
        }
    }

    fn use_implied(&mut self, search: &mut Search<'a>) {
        if !std::mem::replace(&mut self.uses_implied, true) {
            search.change_model(self.models.implied());
            self.patience = 4 * FIRST_PATIENCE;
        }
    }
}
