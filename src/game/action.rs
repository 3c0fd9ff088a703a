//! Everything that can be done to a game.

use super::{Attempt, AttemptId, Board, Colour, Part, Pen, Role, Unit};
use crate::board::{Candidate, Cell, Digit, Grid, Keystroke, Puzzle, Rules};
use crate::logic::Grade;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Select(Cell),
    /// Selects by mouse. A clue's digit then leaves the cursor there, unless typing begins or goes on from there.
    Click(Cell),
    /// Moves the cursor by rows and columns, stopping at the edge.
    Move(isize, isize),
    /// Moves the cursor there, and keeps the cells that are selected. The pen for regions paints the way.
    Extend(Cell),
    ExtendBy(isize, isize),
    /// Adds a cell to the selection, or takes it out.
    ToggleSelected(Cell),
    /// Writes in the selected cell with the pen in hand. Several cells get a pencil mark.
    Type(Keystroke),
    /// One figure of a cage's sum, from 0 to 9.
    Figure(u8),
    /// Writes or erases a pencil mark in the selected cells, whichever pen is in hand.
    Mark(Digit),
    /// Colours the selected cells or a candidate of theirs, or takes that colour off again.
    Colour(Part, Colour),
    ClearColours,
    Highlight(Option<Digit>),
    /// Writes in the selected cell as a clue or as an entry, whichever pen is in hand, and stays there.
    Overwrite(Keystroke, Role),
    /// Empties the selected cells.
    Erase,
    /// The same, unless the cursor has just left a digit behind: then it removes that one.
    Delete,
    Backspace,
    /// Opens a gap at the selection, and moves everything after it on.
    Push(Unit),
    /// Drops the selected cell or row, and moves everything after it back.
    Pull(Unit),
    /// Makes the selected clue the player's digit, or the other way round.
    Reassign,
    SetPen(Pen),
    /// Keeps the digits and the work, unless the size changes: that begins another attempt.
    SetRules(Rules),
    SetAutoCandidates(bool),
    /// Says that no cell is in doubt any more.
    Confirm,
    /// Puts another attempt on the board. Undo takes that back.
    Begin(Box<Attempt>),
    /// The same, but Undo first goes back through that attempt's own history.
    Resume(Box<Attempt>),
    /// Plays on from another board of this puzzle, as a change that can be undone.
    GoTo(Box<Board>),
    /// Replaces the rules and the clues, and keeps the player's work. With a cell, typing goes on from there.
    Mend(Puzzle, Option<Cell>),
    /// Adds clues, marked as made up.
    Invent(Vec<Candidate>),
    Deduce {
        place: Vec<Candidate>,
        eliminate: Vec<Candidate>,
    },
    /// Lays the solver's digits over the board.
    ShowSolution(Grid),
    HideSolution,
    /// Adds to the attempt's time.
    Spend(Duration),
    /// Counts a hint, unless one was just counted for the same position.
    CountHint,
    /// Begins another attempt at the same clues.
    StartAfresh,
    /// Begins an empty board of the same kind.
    Clear,
    Undo,
    Redo,
}

/// Something learnt about an attempt, which is no step to undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amendment {
    Graded(Grade),
    Kept(bool),
    /// Another window has gone on with it under its old id.
    Renamed(AttemptId),
}

impl Action {
    #[cfg(test)]
    pub fn load(position: crate::board::Position) -> Self {
        Self::Begin(Box::new(Attempt::read(position, Default::default(), "A test".to_owned())))
    }

    /// Whether another puzzle, or none, takes the board.
    pub const fn replaces_puzzle(&self) -> bool {
        matches!(self, Self::Begin(_) | Self::Resume(_) | Self::Clear)
    }

    /// Whether it changes whichever cell the cursor is on.
    pub const fn writes_at_cursor(&self) -> bool {
        matches!(
            self,
            Self::Type(_)
                | Self::Figure(_)
                | Self::Mark(_)
                | Self::Colour(..)
                | Self::Overwrite(..)
                | Self::Erase
                | Self::Delete
                | Self::Backspace
                | Self::Push(_)
                | Self::Pull(_)
                | Self::Reassign
        )
    }
}
