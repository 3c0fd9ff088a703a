//! The board being edited. Input becomes an [`Action`], and only [`Game::apply`] changes anything.

mod board;
pub mod replay;
mod state;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use state::{Pen, Remark, Role, State, Unit};

use crate::board::{Candidate, Cell, Grid, Keystroke, Position};
use crate::diagnose::Typed;
use std::collections::VecDeque;

/// How many changes can be undone. It bounds the file written after each change.
pub const HISTORY_LIMIT: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Select(Cell),
    /// Moves the selection by rows and columns, stopping at the edge.
    Move(isize, isize),
    /// Writes in the selected cell with the pen in hand.
    Type(Keystroke),
    /// Writes in the selected cell as a clue or as an entry, whichever pen is in hand, and stays there.
    Overwrite(Keystroke, Role),
    Delete,
    Backspace,
    /// Opens a gap at the selection, and moves everything after it on.
    Push(Unit),
    /// Drops the selected cell or row, and moves everything after it back.
    Pull(Unit),
    /// Makes the selected clue the player's digit, or the other way round.
    Reassign,
    SetPen(Pen),
    SetAutoCandidates(bool),
    /// Replaces everything with another puzzle.
    Load(Box<Position>, Pen),
    /// Replaces the clues and keeps the player's work. With a cell, typing goes on from there.
    Mend(Grid, Option<Cell>),
    /// Adds clues, marked as made up.
    Invent(Vec<Candidate>),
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

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// Moving the cursor and taking another pen are no change, and no step to undo.
    pub changed: bool,
    pub remark: Option<Remark>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    now: State,
    /// Oldest first.
    past: VecDeque<State>,
    /// The next redo last.
    future: Vec<State>,
    /// The state before each key of an unbroken run of typing, for Backspace to go back to.
    before_keys: Vec<State>,
}

impl Action {
    /// Loads `position`, to be played if it already holds someone's work.
    pub fn load(position: Position) -> Self {
        Self::Load(Box::new(position), Pen::suiting(&position))
    }

    /// Whether it changes whichever cell the cursor is on.
    pub const fn writes_at_cursor(&self) -> bool {
        matches!(
            self,
            Self::Type(_)
                | Self::Overwrite(..)
                | Self::Delete
                | Self::Backspace
                | Self::Push(_)
                | Self::Pull(_)
                | Self::Reassign
        )
    }
}

impl Game {
    pub fn resume(past: Vec<State>, now: State, future: Vec<State>) -> Self {
        Self { now, past: past.into(), future, before_keys: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn clues(&self) -> Grid {
        self.now.board.position.clues
    }

    /// The clues, with the keys that did not fit.
    pub fn typed(&self) -> Typed {
        Typed { clues: self.clues(), overflow: self.now.overflow.clone() }
    }

    pub fn selected(&self) -> Cell {
        self.now.selected
    }

    pub fn pen(&self) -> Pen {
        self.now.pen
    }

    /// Whether the pen in hand cannot write in the selected cell.
    pub fn is_locked(&self) -> bool {
        self.pen().locks_clues() && self.board().is_clue(self.selected())
    }

    pub fn is_being_played(&self) -> bool {
        self.pen().locks_clues() || self.board().position.has_work()
    }

    /// Whether the last thing done was to type a key.
    pub fn is_typing(&self) -> bool {
        !self.before_keys.is_empty()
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

    pub fn apply(&mut self, action: Action) -> Effect {
        let before = self.now.clone();
        let is_key = matches!(action, Action::Type(_) | Action::Overwrite(..));
        let is_from_history = matches!(action, Action::Undo | Action::Redo);
        if !is_key && action != Action::Backspace {
            self.before_keys.clear();
        }
        let lengths = (self.past.len(), self.future.len());
        let remark = self.carry_out(action);
        if is_from_history {
            return Effect { changed: lengths != (self.past.len(), self.future.len()), remark };
        }
        if is_key && self.now != before {
            self.before_keys.push(before.clone());
        }
        let changed = (&self.now.board, &self.now.overflow) != (&before.board, &before.overflow);
        if changed {
            self.remember(before);
        }
        Effect { changed, remark }
    }

    fn carry_out(&mut self, action: Action) -> Option<Remark> {
        let now = &mut self.now;
        match action {
            Action::Select(cell) => now.select(cell),
            Action::Move(down, right) => now.move_by(down, right),
            Action::Type(key) => return now.type_key(key),
            Action::Overwrite(key, Role::Clue) => now.board.write_clue(now.selected, key),
            Action::Overwrite(key, Role::Entry) => now.board.write_entry(now.selected, key),
            Action::Delete => return now.write(None),
            Action::Backspace => match self.before_keys.pop() {
                Some(before_key) => *now = before_key,
                None => return now.erase_backwards(),
            },
            Action::Push(unit) => return now.push(unit),
            Action::Pull(unit) => return now.pull(unit),
            Action::Reassign => now.board.reassign(now.selected),
            Action::SetPen(pen) => now.take_pen(pen),
            Action::SetAutoCandidates(on) => now.board.set_auto_candidates(on),
            Action::Load(position, pen) => {
                *now = State { board: Board::new(*position), pen, ..State::default() }
            }
            Action::Mend(clues, resume) => {
                now.board.replace_clues(&clues);
                now.overflow.clear();
                if let Some(cell) = resume {
                    now.pen = Pen::Clue;
                    now.select(cell);
                }
            }
            Action::Invent(clues) => now.board.invent(&clues),
            Action::Deduce { place, eliminate } => {
                now.board.deduce(&place, &eliminate);
                if !now.pen.locks_clues() {
                    now.take_pen(Pen::Entry);
                }
            }
            Action::ShowSolution(solution) => now.board.show_solution(&solution),
            Action::Restart => {
                let clues = Position::new(now.board.position.clues);
                now.board = Board { invented: now.board.invented, ..Board::new(clues) };
            }
            Action::Clear => *now = State::default(),
            Action::Undo => {
                let earlier = self.past.pop_back()?;
                self.future.push(return_to(earlier, now));
            }
            Action::Redo => {
                let later = self.future.pop()?;
                self.past.push_back(return_to(later, now));
            }
        }
        None
    }

    fn remember(&mut self, state: State) {
        if self.past.len() >= HISTORY_LIMIT {
            self.past.pop_front();
        }
        self.past.push_back(state);
        self.future.clear();
    }
}

/// Makes `state` the present one, and returns the one it replaces. A player keeps the pen in hand.
fn return_to(mut state: State, now: &mut State) -> State {
    if state.pen.locks_clues() && now.pen.locks_clues() {
        state.pen = now.pen;
    }
    std::mem::replace(now, state)
}
