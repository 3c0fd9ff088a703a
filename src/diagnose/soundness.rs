//! What a setter wants to know about a puzzle with one solution.

use crate::board::{CellSet, Grid, Puzzle, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use crate::english::{and_list, capitalized, counted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Soundness {
    /// Any one of these clues can go and leave the solution unique; two together may not.
    pub redundant: CellSet,
    /// The symmetries of the clues' pattern.
    pub symmetries: Vec<Symmetry>,
}

impl Soundness {
    pub fn of(Puzzle { rules, clues }: &Puzzle, cancel: &Cancel) -> Result<Self, Cancelled> {
        let pattern = clues.filled();
        let thinner: Vec<Grid> = pattern.iter().map(|cell| clues.with(cell, None)).collect();
        let counts = Solver::new(rules).count_all(&thinner, 2, cancel)?;
        let redundant = pattern.iter().zip(counts).filter(|(_, count)| *count == 1);
        let redundant = redundant.map(|(cell, _)| cell).collect();
        let symmetries = Symmetry::ALL
            .into_iter()
            .filter(|s| !pattern.is_empty() && s.holes(rules.size(), pattern).is_empty())
            .collect();
        Ok(Self { redundant, symmetries })
    }

    pub fn is_minimal(&self) -> bool {
        self.redundant.is_empty()
    }

    /// "Not minimal: any one of 3 clues could go."
    pub fn minimality_text(&self) -> String {
        if self.is_minimal() {
            return "Minimal: every clue is needed.".to_owned();
        }
        let any = if self.redundant.len() > 1 { "any one of " } else { "" };
        format!("Not minimal: {any}{} could go.", counted(self.redundant.len() as u64, "clue", "clues"))
    }

    /// "Half-turn symmetry."
    pub fn symmetry_text(&self) -> String {
        if self.symmetries.is_empty() {
            return "No symmetry.".to_owned();
        }
        format!("{} symmetry.", capitalized(&and_list(self.symmetries.iter().map(|s| s.name()))))
    }
}
