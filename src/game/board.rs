//! Everything on the board that undo brings back, and the rules for changing it.

use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position};

/// What typing writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Clues,
    /// The player's own digits and pencil marks. The clues are locked.
    Play,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub position: Position,
    /// The solver's digits, never on a clue. They cover the player's entries without erasing them.
    pub solved: Grid,
    pub mode: Mode,
    /// Whether blanks show their candidates. The marks then record only what the player ruled out,
    /// so erasing a digit gives its peers their candidates back.
    pub auto_candidates: bool,
}

impl Board {
    pub(super) fn new(position: Position, mode: Mode) -> Self {
        Self { position, mode, ..Self::default() }
    }

    /// The digit that shows in each cell.
    pub fn shown(&self) -> Grid {
        self.position.clues.over(&self.solved).over(&self.position.entries)
    }

    /// The pencil marks that show in each blank.
    pub fn shown_marks(&self) -> Candidates {
        let mut marks = if self.auto_candidates { self.position.candidates() } else { self.position.marks };
        for cell in self.shown().filled().iter() {
            marks[cell.index()] = DigitSet::EMPTY;
        }
        marks
    }

    pub fn has_solution(&self) -> bool {
        self.solved != Grid::EMPTY
    }

    /// The cells where the solver's digit covers a different one of the player's.
    pub fn disagreements(&self) -> CellSet {
        let differs =
            |entry: &Candidate| self.solved.get(entry.cell).is_some_and(|digit| digit != entry.digit);
        self.position.entries.digits().filter(differs).map(|entry| entry.cell).collect()
    }

    pub fn is_finished_by_hand(&self) -> bool {
        self.position.entries != Grid::EMPTY && self.position.digits().solves(&self.position.clues)
    }

    pub fn is_locked(&self, cell: Cell) -> bool {
        self.mode == Mode::Play && self.position.clues.get(cell).is_some()
    }

    pub(super) fn is_empty_at(&self, cell: Cell) -> bool {
        self.shown().get(cell).is_none() && self.position.marks[cell.index()].is_empty()
    }

    /// Emptying a cell takes its digit first, and its pencil marks the next time.
    pub(super) fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.is_locked(cell) {
            return;
        }
        if digit.is_none() && self.shown().get(cell).is_none() {
            self.position.marks[cell.index()] = DigitSet::EMPTY;
        }
        self.solved = Grid::EMPTY;
        match self.mode {
            Mode::Clues => self.set_clue(cell, digit),
            Mode::Play => self.position.entries.set(cell, digit),
        }
    }

    fn set_clue(&mut self, cell: Cell, digit: Option<Digit>) {
        self.position.clues.set(cell, digit);
        self.position.entries.set(cell, None);
        self.position.marks[cell.index()] = DigitSet::EMPTY;
    }

    pub(super) fn replace_clues(&mut self, clues: &Grid) {
        self.solved = Grid::EMPTY;
        for cell in Cell::all() {
            if clues.get(cell) != self.position.clues.get(cell) {
                self.set_clue(cell, clues.get(cell));
            }
        }
    }

    pub(super) fn toggle_mark(&mut self, cell: Cell, digit: Digit) {
        let digits = self.position.digits();
        let ruled_out_by_a_peer = self.auto_candidates && !digits.candidates()[cell.index()].contains(digit);
        if digits.get(cell).is_some() || ruled_out_by_a_peer {
            return;
        }
        self.solved = Grid::EMPTY;
        let marks = self.marks_to_edit(cell);
        if marks.contains(digit) { marks.remove(digit) } else { marks.insert(digit) }
    }

    fn marks_to_edit(&mut self, cell: Cell) -> &mut DigitSet {
        let marks = &mut self.position.marks[cell.index()];
        if self.auto_candidates && marks.is_empty() {
            *marks = DigitSet::ALL;
        }
        marks
    }

    /// Switching off keeps, as pencil marks, the candidates of the cells the player narrowed.
    pub(super) fn set_auto_candidates(&mut self, on: bool) {
        if self.auto_candidates && !on {
            let candidates = self.position.candidates();
            for (marks, candidates) in self.position.marks.iter_mut().zip(candidates) {
                *marks &= candidates;
            }
        }
        self.auto_candidates = on;
    }

    /// An elimination only shows against candidates, so it switches them on.
    pub(super) fn deduce(&mut self, place: &[Candidate], eliminate: &[Candidate]) {
        self.solved = Grid::EMPTY;
        self.mode = Mode::Play;
        self.auto_candidates |= !eliminate.is_empty();
        for gone in eliminate {
            self.marks_to_edit(gone.cell).remove(gone.digit);
        }
        for placed in place {
            self.write(placed.cell, Some(placed.digit));
        }
    }

    pub(super) fn show_solution(&mut self, solution: &Grid) {
        self.solved = solution.without(self.position.clues.filled());
    }
}
