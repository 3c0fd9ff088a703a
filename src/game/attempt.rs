//! One go at one puzzle, with its own history.

use super::{Board, Pen, State};
use crate::board::{CellSet, Grid, Position, Puzzle, Rules};
use crate::logic::Grade;
use std::collections::VecDeque;
use std::time::Duration;

/// How many changes to one puzzle can be undone. It bounds the record written after each change.
pub const HISTORY_LIMIT: usize = 2000;

/// Random, so that no two attempts share one, even in different windows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttemptId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub id: AttemptId,
    /// Random, and new with each change that is more than a move of the cursor or the clock.
    pub edition: u64,
    pub now: State,
    /// Oldest first.
    pub past: VecDeque<State>,
    /// The next redo last.
    pub future: Vec<State>,
    /// Undo gives back neither time nor hints.
    pub time: Duration,
    /// Revealed cells included.
    pub hints: u32,
    pub source: Source,
    /// What reading the same list, picture or saved game would give again, whatever was corrected since.
    pub as_read: Option<Position>,
    pub grade: Option<Grade>,
    /// Whether it belongs on the shelf. A few digits, or a list's item that was only looked at, do not.
    pub is_kept: bool,
}

/// Where an attempt's puzzle came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    #[default]
    Typed,
    /// Ninefold made it, and so can make another like it.
    Generated,
    /// With a title, or the name of a file or of what was pasted.
    Read(String),
}

impl AttemptId {
    pub fn random() -> Self {
        Self(fastrand::u64(..))
    }
}

impl Default for Attempt {
    fn default() -> Self {
        Self::at(State::default(), Source::Typed)
    }
}

impl Attempt {
    pub fn at(now: State, source: Source) -> Self {
        Self {
            id: AttemptId::random(),
            edition: 0,
            is_kept: is_worth_keeping(&now.board),
            now,
            past: VecDeque::new(),
            future: Vec::new(),
            time: Duration::ZERO,
            hints: 0,
            source,
            as_read: None,
            grade: None,
        }
    }

    /// To be played if `position` already holds someone's work, and otherwise ready for corrections.
    pub fn read(position: Position, doubts: CellSet, name: String) -> Self {
        let board = Board { doubts, ..Board::new(position.clone()) };
        let now = State { board, pen: Pen::suiting(&position), ..State::default() };
        Self { as_read: position.has_work().then_some(position), ..Self::at(now, Source::Read(name)) }
    }

    /// Ready for whatever has to be entered first.
    pub fn blank(rules: &Rules) -> Self {
        let board = Board::new(Position::new(Puzzle::empty(rules)));
        Self::at(State { board, pen: Pen::to_enter(rules), ..State::default() }, Source::Typed)
    }

    pub fn generated(position: Position) -> Self {
        Self::at(
            State { board: Board::new(position), pen: Pen::Entry, ..State::default() },
            Source::Generated,
        )
    }

    pub fn clues(&self) -> Grid {
        self.now.board.position.clues
    }

    pub fn puzzle(&self) -> Puzzle {
        self.now.board.position.puzzle()
    }

    pub fn is_begun(&self) -> bool {
        self.now.board.has_work() || self.hints > 0
    }

    /// Another go at the same puzzle.
    pub(super) fn afresh(&self) -> Self {
        let mut now = self.now.clone();
        now.board.restart();
        let as_read = self.as_read.as_ref().map(|read| Position::new(read.puzzle()));
        Self { as_read, grade: self.grade, ..Self::at(now, self.source.clone()) }
    }

    /// Makes the change from `before` a step that can be undone.
    pub(super) fn remember(&mut self, before: State) {
        let unsolved = Board::without_solution;
        self.is_kept |=
            is_worth_keeping(&self.now.board) && unsolved(&self.now.board) != unsolved(&before.board);
        if self.past.len() >= HISTORY_LIMIT {
            self.past.pop_front();
        }
        self.past.push_back(before);
        self.future.clear();
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(self.now.return_to(earlier));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(self.now.return_to(later));
        }
    }

    pub(super) fn note_change(&mut self) {
        self.edition = fastrand::u64(..);
    }
}

fn is_worth_keeping(board: &Board) -> bool {
    board.has_work() || is_more_than_a_start(&board.position.puzzle())
}

/// Whether it has as much as the smallest puzzle of its kind, cages aside.
pub(super) fn is_more_than_a_start(puzzle: &Puzzle) -> bool {
    puzzle.extent() >= puzzle.rules.cleared().fewest_clues()
}
