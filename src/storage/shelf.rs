//! The summaries of all records, found by their rules and clues.

use super::Summary;
use crate::board::Puzzle;
use crate::game::AttemptId;
use std::cmp::Reverse;
use std::collections::HashMap;

#[derive(Default)]
pub struct Shelf {
    summaries: HashMap<AttemptId, Summary>,
    by_puzzle: HashMap<Puzzle, Vec<AttemptId>>,
}

impl Shelf {
    pub fn is_empty(&self) -> bool {
        self.summaries.is_empty()
    }

    pub fn get(&self, id: AttemptId) -> Option<&Summary> {
        self.summaries.get(&id)
    }

    /// The goes at a puzzle, newest first.
    pub fn goes_at(&self, puzzle: &Puzzle) -> Vec<&Summary> {
        let ids = self.by_puzzle.get(puzzle).into_iter().flatten();
        newest_first(ids.filter_map(|&id| self.get(id)))
    }

    /// Newest first. A go that was never begun is left out if there is a later one at the same puzzle.
    pub fn listed(&self) -> Vec<&Summary> {
        let is_superseded = |summary: &Summary| {
            let others =
                self.by_puzzle.get(&summary.puzzle).into_iter().flatten().filter(|&&id| id != summary.id);
            others
                .filter_map(|&id| self.get(id))
                .any(|other| other.puzzle == summary.puzzle && other.seen > summary.seen)
        };
        newest_first(self.summaries.values().filter(|summary| summary.is_begun || !is_superseded(summary)))
    }

    pub fn has_corrections(&self) -> bool {
        self.summaries.values().any(|summary| summary.puzzle != summary.as_read)
    }

    pub(super) fn put(&mut self, summary: Summary) {
        self.remove(summary.id);
        self.by_puzzle.entry(summary.puzzle.clone()).or_default().push(summary.id);
        if summary.as_read != summary.puzzle {
            self.by_puzzle.entry(summary.as_read.clone()).or_default().push(summary.id);
        }
        self.summaries.insert(summary.id, summary);
    }

    pub(super) fn remove(&mut self, id: AttemptId) {
        for puzzle in self.summaries.remove(&id).into_iter().flat_map(|old| [old.puzzle, old.as_read]) {
            self.by_puzzle.entry(puzzle).or_default().retain(|&other| other != id);
        }
    }
}

fn newest_first<'a>(summaries: impl Iterator<Item = &'a Summary>) -> Vec<&'a Summary> {
    let mut summaries: Vec<&Summary> = summaries.collect();
    summaries.sort_unstable_by_key(|summary| Reverse((summary.seen, summary.id)));
    summaries
}
