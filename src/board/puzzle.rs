//! Rules and clues.

use super::{Grid, Rules};

/// The clues are always of the rules' size. The default is an empty classic board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub rules: Rules,
    pub clues: Grid,
}

impl Puzzle {
    pub fn new(rules: &Rules, clues: Grid) -> Self {
        debug_assert_eq!(rules.size(), clues.size());
        Self { rules: rules.clone(), clues }
    }

    pub fn classic(clues: Grid) -> Self {
        Self::new(Rules::classic(), clues)
    }

    pub fn empty(rules: &Rules) -> Self {
        Self::new(rules, Grid::empty(rules.size()))
    }
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::empty(Rules::classic())
    }
}
