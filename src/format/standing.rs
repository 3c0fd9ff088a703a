//! The rules that a heading or a map gives to the puzzles under it.

use super::naming::Naming;
use super::part::Heading;
use super::transcript::{Reading, Transcript};
use crate::engine;

#[derive(Default)]
pub struct Standing {
    /// With the line that names them.
    pub naming: Option<(Naming, u64)>,
    /// A map that stands above its clues.
    pub map: Option<Transcript>,
    /// Its line, until clues come.
    pub unused_map: Option<u64>,
    /// Whether a title has come since, which may be one within their chapter or start the next.
    is_in_doubt: bool,
}

impl Standing {
    /// Moves on to an item that has `heading` above it.
    pub fn pass(&mut self, heading: &Heading) {
        let (has_new_map, says_kind) =
            (self.unused_map.take().is_some(), heading.naming.is_some() || heading.is_classic);
        if says_kind {
            self.naming.clone_from(&heading.naming);
            self.map.take_if(|_| !has_new_map);
        }
        self.is_in_doubt = !(has_new_map || says_kind) && (self.is_in_doubt || heading.lines > 0);
    }

    /// In doubt, a puzzle that has one solution as a classic is one. That of another kind needs its rules.
    pub fn apply(&self, puzzle: Transcript) -> Reading {
        let is_proper = |clues| engine::classic::count_solutions(clues, 2) == 1;
        let has_rules = self.naming.is_some() || self.map.is_some();
        let has_own = || {
            puzzle.layout().regions.iter().any(|regions| !regions.is_empty())
                || puzzle.layout().cages.is_some()
        };
        if !has_rules || (self.is_in_doubt && (has_own() || puzzle.as_classic().is_some_and(is_proper))) {
            return Ok(puzzle);
        }
        let puzzle = self.map.iter().try_fold(puzzle, Transcript::with_map)?;
        self.naming.iter().try_fold(puzzle, |puzzle, (naming, _)| naming.apply(puzzle))
    }
}
