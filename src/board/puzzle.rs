//! Rules and clues.

use super::{CellSet, Grid, Rules};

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

    /// How much of it there is to enter: its clues, and the cells of its cages and regions.
    pub fn extent(&self) -> usize {
        let regions = self.rules.layout().regions.iter().flatten().copied();
        let parts = regions.chain(self.rules.cages().iter().map(|cage| cage.cells));
        self.clues.filled().len() + parts.map(CellSet::len).sum::<usize>()
    }

    pub fn is_blank(&self) -> bool {
        self.extent() == 0
    }
}

impl Default for Puzzle {
    fn default() -> Self {
        Self::empty(Rules::classic())
    }
}
