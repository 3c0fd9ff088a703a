//! What a player's own pencil marks say, which is less than all that each cell can hold.

use super::{Candidate, Candidates, Cell, DigitSet, NO_CANDIDATES, Position, Rules};

/// The noted digits that no peer holds. A position whose marks are complete has none.
pub struct Notes {
    rules: Rules,
    digits: Candidates,
}

impl Notes {
    pub fn of(position: &Position) -> Self {
        let rules = position.rules.clone();
        if position.marks_are_complete {
            return Self { rules, digits: NO_CANDIDATES };
        }
        let allowed = rules.unseen_digits(&position.digits());
        Self { rules, digits: std::array::from_fn(|index| position.marks[index] & allowed[index]) }
    }

    pub fn at(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    pub fn is_empty(&self) -> bool {
        self.digits == NO_CANDIDATES
    }

    /// Whether its cell is noted without it, and its box or region has the digit noted elsewhere. A digit that
    /// is noted nowhere there has not been ruled out, only not been looked at.
    pub fn leave_out(&self, Candidate { cell, digit }: Candidate) -> bool {
        let block = self.rules.block_of(cell).map(|block| self.rules.cells_of(block)).unwrap_or_default();
        let own = self.at(cell);
        !own.is_empty() && !own.contains(digit) && block.iter().any(|other| self.at(other).contains(digit))
    }
}

impl Position {
    /// The candidates as the player would list them, which is not for reasoning from. Notes narrow them only
    /// if every blank has some, as for someone who keeps full candidates by hand.
    pub fn stated_candidates(&self) -> Candidates {
        let (mut candidates, notes) = (self.candidates(), Notes::of(self));
        let blanks = self.digits().blanks();
        if blanks.iter().all(|cell| !notes.at(cell).is_empty()) {
            for cell in blanks.iter() {
                let digits = &mut candidates[cell.index()];
                *digits =
                    digits.iter().filter(|&digit| !notes.leave_out(Candidate::new(cell, digit))).collect();
            }
        }
        candidates
    }
}
