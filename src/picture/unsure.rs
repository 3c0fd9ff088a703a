//! What a person should compare with the picture.

use crate::board::CellSet;
use crate::english::and_list;

/// Cells, by what is in doubt about them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unsure {
    pub digits: CellSet,
    /// The sum or the walls of the cell's cage.
    pub cages: CellSet,
    pub regions: CellSet,
    /// Whether the diagonals or the windows count. A few of their cells stand for them.
    pub houses: CellSet,
    /// Signs of a rule that was left out, such as a thermometer.
    pub other_rules: CellSet,
    /// As read, the puzzle has several solutions. Not every rule shows on a board.
    pub is_open: bool,
}

impl Unsure {
    pub fn cells(&self) -> CellSet {
        self.digits | self.cages | self.regions | self.houses | self.other_rules
    }

    /// What to say of a rule that may have been left out.
    pub fn warning(&self) -> Option<&'static str> {
        match (self.other_rules.is_empty(), self.is_open) {
            (false, _) => {
                Some("the picture has lines, dots or shading that may be a rule, which was left out")
            }
            (_, true) => {
                Some("as read it has several solutions: a clue was missed, or a rule that Ninefold lacks")
            }
            _ => None,
        }
    }

    /// "r1c1 and r4c2, and of the cages at r3c3". Without the other rules.
    pub fn in_words(&self) -> Option<String> {
        let sorts = [
            ("", self.digits),
            ("the cages at ", self.cages),
            ("the regions at ", self.regions),
            ("the diagonals or windows at ", self.houses),
        ];
        let parts = sorts.into_iter().filter(|(_, cells)| !cells.is_empty());
        let parts = parts.map(|(sort, cells)| format!("{sort}{}", and_list(cells.iter())));
        parts.reduce(|all, part| format!("{all}, and of {part}"))
    }
}
