//! The board being edited. Input becomes an [`Action`], and only [`Game::apply`] changes anything.

mod board;
pub mod replay;
#[cfg(test)]
mod tests;

pub use board::{Board, Mode};

use crate::board::{Candidate, Cell, Digit, Grid, Position};
use std::collections::VecDeque;

/// How many changes can be undone. It bounds the file written after each change.
pub const HISTORY_LIMIT: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Select(Cell),
    /// Moves the selection by rows and columns, stopping at the edge.
    Move(isize, isize),
    /// Sets or empties the selected cell and, while entering clues, moves on.
    Type(Option<Digit>),
    ToggleMark(Digit),
    Delete,
    Backspace,
    SetMode(Mode),
    SetAutoCandidates(bool),
    /// Replaces everything with another puzzle.
    Load(Box<Position>, Mode),
    /// Replaces the clues and keeps the player's work.
    Mend(Grid),
    Deduce {
        place: Vec<Candidate>,
        eliminate: Vec<Candidate>,
    },
    /// Lays the solver's digits over the board. The empty grid removes them.
    ShowSolution(Grid),
    /// Removes the player's work and the solution, and keeps the clues.
    Restart,
    Clear,
    Undo,
    Redo,
}

/// One entry of the history. Undo also brings the selection back, to show what changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub board: Board,
    pub selected: Cell,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    now: State,
    /// Oldest first.
    past: VecDeque<State>,
    /// The next redo last.
    future: Vec<State>,
}

impl Action {
    /// Loads `position`, to be played if it already holds someone's work.
    pub fn load(position: Position) -> Self {
        let mode = if position.has_work() { Mode::Play } else { Mode::Clues };
        Self::Load(Box::new(position), mode)
    }
}

impl Game {
    pub fn resume(past: Vec<State>, now: State, future: Vec<State>) -> Self {
        Self { now, past: past.into(), future }
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn clues(&self) -> Grid {
        self.now.board.position.clues
    }

    pub fn selected(&self) -> Cell {
        self.now.selected
    }

    pub fn now(&self) -> &State {
        &self.now
    }

    pub fn past(&self) -> &VecDeque<State> {
        &self.past
    }

    pub fn future(&self) -> &[State] {
        &self.future
    }

    /// Carries out `action`, and says whether the board changed.
    pub fn apply(&mut self, action: Action) -> bool {
        let before = self.now;
        match action {
            Action::Undo => return self.undo(),
            Action::Redo => return self.redo(),
            Action::Select(cell) => self.now.selected = cell,
            Action::Move(down, right) => self.now.move_by(down, right),
            Action::Type(digit) => self.now.type_and_move_on(digit),
            Action::ToggleMark(digit) => self.now.board.toggle_mark(before.selected, digit),
            Action::Delete => self.now.board.write(before.selected, None),
            Action::Backspace => self.now.backspace(),
            Action::SetMode(mode) => self.now.board.mode = mode,
            Action::SetAutoCandidates(on) => self.now.board.set_auto_candidates(on),
            Action::Load(position, mode) => {
                self.now = State { board: Board::new(*position, mode), ..State::default() };
            }
            Action::Mend(clues) => self.now.board.replace_clues(&clues),
            Action::Deduce { place, eliminate } => self.now.board.deduce(&place, &eliminate),
            Action::ShowSolution(solution) => self.now.board.show_solution(&solution),
            Action::Restart => self.now.board = Board::new(Position::new(self.clues()), before.board.mode),
            Action::Clear => self.now = State::default(),
        }
        let changed = self.now.board != before.board;
        if changed {
            self.remember(before);
        }
        changed
    }

    fn remember(&mut self, state: State) {
        if self.past.len() >= HISTORY_LIMIT {
            self.past.pop_front();
        }
        self.past.push_back(state);
        self.future.clear();
    }

    fn undo(&mut self) -> bool {
        let Some(earlier) = self.past.pop_back() else { return false };
        self.future.push(std::mem::replace(&mut self.now, earlier));
        true
    }

    fn redo(&mut self) -> bool {
        let Some(later) = self.future.pop() else { return false };
        self.past.push_back(std::mem::replace(&mut self.now, later));
        true
    }
}

impl State {
    fn move_by(&mut self, down: isize, right: isize) {
        let row = self.selected.row().saturating_add_signed(down);
        let column = self.selected.column().saturating_add_signed(right);
        self.selected = Cell::new(row.min(8), column.min(8));
    }

    fn type_and_move_on(&mut self, digit: Option<Digit>) {
        self.board.write(self.selected, digit);
        if self.board.mode == Mode::Clues {
            self.selected = Cell::from_index((self.selected.index() + 1).min(80));
        }
    }

    fn backspace(&mut self) {
        if self.board.is_empty_at(self.selected) {
            self.selected = Cell::from_index(self.selected.index().saturating_sub(1));
        }
        self.board.write(self.selected, None);
    }
}
