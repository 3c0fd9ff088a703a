//! A session as JSON. A change other than a new optional key needs a new `VERSION` and a migration here.

use super::{Session, Settings, ZOOM_RANGE};
use crate::board::{Candidates, Cell, Digit, DigitSet, Grid, Position};
use crate::game::{Board, Game, Pen, State};
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;

/// Finishes the sentence "The saved session …".
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("is damaged")]
    Corrupt,
    #[error("is from a newer Ninefold")]
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    settings: Settings,
    board: Stored,
    undo: Vec<Stored>,
    redo: Vec<Stored>,
}

/// A state. What is empty or off is left out, which keeps a long history small.
#[derive(Serialize, Deserialize)]
struct Stored {
    clues: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    entries: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solved: Option<String>,
    /// Each cell's digits, with commas between the cells.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    marks: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    playing: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    auto_candidates: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    invented: Vec<usize>,
    selected: usize,
}

pub fn encode(Session { game, settings }: &Session) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&File {
        version: VERSION,
        settings: settings.clone(),
        board: Stored::of(game.now()),
        undo: game.past().iter().map(Stored::of).collect(),
        redo: game.future().iter().map(Stored::of).collect(),
    })
}

pub fn decode(bytes: &[u8]) -> Result<Session, Unreadable> {
    match serde_json::from_slice(bytes) {
        Ok(Header { version: VERSION }) => {
            serde_json::from_slice(bytes).ok().and_then(File::session).ok_or(Unreadable::Corrupt)
        }
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Corrupt),
    }
}

impl File {
    fn session(mut self) -> Option<Session> {
        let states = |stored: &[Stored]| stored.iter().map(Stored::state).collect::<Option<Vec<_>>>();
        let game = Game::resume(states(&self.undo)?, self.board.state()?, states(&self.redo)?);
        self.settings.zoom_percent = self.settings.zoom_percent.clamp(*ZOOM_RANGE.start(), *ZOOM_RANGE.end());
        Some(Session { game, settings: self.settings })
    }
}

impl Stored {
    fn of(State { board, selected, pen, .. }: &State) -> Self {
        let line = |grid: &Grid| (*grid != Grid::EMPTY).then(|| grid.to_string());
        Self {
            clues: board.position.clues.to_string(),
            entries: line(&board.position.entries),
            solved: line(&board.solved),
            marks: board.position.has_marks().then(|| board.position.marks.map(DigitSet::as_word).join(",")),
            playing: pen.locks_clues(),
            auto_candidates: board.auto_candidates,
            invented: board.invented.iter().map(Cell::index).collect(),
            selected: selected.index(),
        }
    }

    fn state(&self) -> Option<State> {
        let clues: Grid = self.clues.parse().ok()?;
        let beside_clues = |line: &Option<String>| {
            let grid: Grid = line.as_ref().map_or(Ok(Grid::EMPTY), |line| line.parse()).ok()?;
            (grid.filled() & clues.filled()).is_empty().then_some(grid)
        };
        let marks = self.marks.as_deref().map_or(Some([DigitSet::EMPTY; 81]), parse_marks)?;
        let invented = self
            .invented
            .iter()
            .map(|&index| Cell::all().nth(index).filter(|&cell| clues.get(cell).is_some()));
        let board = Board {
            position: Position { clues, entries: beside_clues(&self.entries)?, marks },
            solved: beside_clues(&self.solved)?,
            invented: invented.collect::<Option<_>>()?,
            auto_candidates: self.auto_candidates,
        };
        let pen = if self.playing { Pen::Entry } else { Pen::Clue };
        Some(State { board, selected: Cell::all().nth(self.selected)?, pen, ..State::default() })
    }
}

fn parse_marks(text: &str) -> Option<Candidates> {
    let cell = |digits: &str| digits.chars().map(Digit::from_char).collect::<Option<DigitSet>>();
    text.split(',').map(cell).collect::<Option<Vec<_>>>()?.try_into().ok()
}
