//! What a setter wants to know about a puzzle with one solution.

use super::counting::counts;
use crate::board::{CellSet, Grid, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::english::{and_list, capitalized, counted};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Soundness {
    /// Any one of these clues can go and leave the solution unique; two together may not.
    pub redundant: CellSet,
    /// The symmetries of the clues' pattern.
    pub symmetries: Vec<Symmetry>,
}

impl Soundness {
    pub fn of(puzzle: &Grid, cancel: &Cancel) -> Result<Self, Cancelled> {
        let pattern = puzzle.filled();
        let thinner: Vec<Grid> = pattern.iter().map(|cell| puzzle.with(cell, None)).collect();
        let redundant = pattern.iter().zip(counts(&thinner, cancel)?).filter(|(_, count)| *count == 1);
        let redundant = redundant.map(|(cell, _)| cell).collect();
        let symmetries = Symmetry::ALL
            .into_iter()
            .filter(|s| s.holes(crate::board::Size::CLASSIC, pattern).is_empty())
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
