//! A suspected slip, and the puzzle without it.

use crate::board::{Cell, CellSet, Puzzle};

#[derive(Clone, Debug, PartialEq)]
pub struct Repair {
    /// "Row 4, column 7 has 3. Is it 8?"
    pub text: String,
    /// Where to look on the paper. After a shift, many more cells change.
    pub to_check: CellSet,
    /// Has exactly one solution, unless typing must `resume` or the text says otherwise.
    pub puzzle: Puzzle,
    /// Where the keys start that only the paper can supply.
    pub resume: Option<Cell>,
    /// Goes with the chance that this is the puzzle on the paper. Only ratios mean anything.
    pub weight: f64,
}

impl Repair {
    /// The cells whose clue differs from `typed`, or else those whose rules do.
    pub fn changed(&self, typed: &Puzzle) -> CellSet {
        if self.puzzle.rules == typed.rules {
            self.puzzle.clues.differences(&typed.clues)
        } else {
            self.to_check
        }
    }
}

/// Likeliest first, each puzzle once: slips that give the same one add up, under the words of the likeliest.
///
/// Of equals, the later wins. In a run of blanks, that is where the copy can be seen to part from the paper.
pub fn ranked(mut repairs: Vec<Repair>) -> Vec<Repair> {
    repairs.reverse();
    repairs.sort_by(|a, b| {
        a.puzzle.clues.values().cmp(b.puzzle.clues.values()).then(b.weight.total_cmp(&a.weight))
    });
    repairs.dedup_by(|other, kept| {
        let is_same = (&other.puzzle, other.resume) == (&kept.puzzle, kept.resume);
        if is_same {
            kept.weight += other.weight;
        }
        is_same
    });
    repairs.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    repairs
}
