//! A puzzle together with the work done on it.

use super::{Candidate, Candidates, DigitSet, Grid, NO_CANDIDATES, Puzzle, Rules, Size};

/// The rules, the clues, the player's entries and the player's pencil marks, kept apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub rules: Rules,
    pub clues: Grid,
    /// Never on a clue's cell.
    pub entries: Grid,
    /// An empty set is a cell without pencil marks, in which nothing is ruled out yet.
    pub marks: Candidates,
    /// Whether a cell's marks are all that it can hold, as with automatic candidates or a candidate grid from
    /// a file. Otherwise they are notes, which may be partial or misread, and prove nothing.
    pub marks_are_complete: bool,
}

impl Position {
    pub fn new(Puzzle { rules, clues }: Puzzle) -> Self {
        Self {
            entries: Grid::empty(clues.size()),
            rules,
            clues,
            marks: NO_CANDIDATES,
            marks_are_complete: false,
        }
    }

    /// Without the work.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(&self.rules, self.clues)
    }

    pub fn size(&self) -> Size {
        self.clues.size()
    }

    /// Clues and entries together.
    pub fn digits(&self) -> Grid {
        self.clues.over(&self.entries)
    }

    /// Whether the player has written any digit or pencil mark.
    pub fn has_work(&self) -> bool {
        !self.entries.is_empty() || self.has_marks()
    }

    pub fn has_marks(&self) -> bool {
        self.marks != NO_CANDIDATES
    }

    /// What each blank can take: what the rules allow, narrowed to its marks if those are complete.
    pub fn candidates(&self) -> Candidates {
        if self.marks_are_complete {
            self.candidates_within_marks()
        } else {
            self.rules.candidates(&self.digits())
        }
    }

    /// What the rules allow, narrowed to a cell's marks of either kind, if it has any.
    pub fn candidates_within_marks(&self) -> Candidates {
        let mut candidates = self.rules.candidates(&self.digits());
        for (digits, &marks) in candidates.iter_mut().zip(&self.marks) {
            if !marks.is_empty() {
                *digits &= marks;
            }
        }
        candidates
    }

    /// Takes a candidate out of complete marks. Notes make way for them, rather than become facts.
    pub fn rule_out(&mut self, Candidate { cell, digit }: Candidate) {
        if !self.marks_are_complete {
            (self.marks, self.marks_are_complete) = (NO_CANDIDATES, true);
        }
        let marks = &mut self.marks[cell.index()];
        *marks =
            if marks.is_empty() { self.clues.size().digit_set() } else { *marks } - DigitSet::only(digit);
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new(Puzzle::default())
    }
}
