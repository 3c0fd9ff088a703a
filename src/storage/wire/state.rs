//! One state of the history, as JSON.

use super::json::is_default;
use super::rules::{StoredRules, cells, places};
use crate::board::{
    Candidates, Cell, CellSet, Digit, DigitSet, Grid, NO_CANDIDATES, Position, Rules, Size, Symbols,
};
use crate::game::{Board, Colour, Colouring, Pen, State};
use serde::{Deserialize, Serialize};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct StoredPosition {
    #[serde(default, skip_serializing_if = "is_default")]
    rules: Option<StoredRules>,
    clues: String,
    #[serde(default, skip_serializing_if = "is_default")]
    entries: Option<String>,
    /// Each cell's digits, with commas between the cells.
    #[serde(default, skip_serializing_if = "is_default")]
    marks: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    auto_candidates: bool,
}

#[derive(Serialize, Deserialize)]
pub struct StoredState {
    #[serde(flatten)]
    position: StoredPosition,
    #[serde(default, skip_serializing_if = "is_default")]
    solved: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    playing: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    outlining: Option<Outlining>,
    #[serde(default, skip_serializing_if = "is_default")]
    marks_aside: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    invented: Vec<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    doubts: Vec<usize>,
    /// A cell, a candidate's digit or 0 for the cell itself, and a colour.
    #[serde(default, skip_serializing_if = "is_default")]
    colours: Vec<(usize, u8, String)>,
    selected: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    also_selected: Vec<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    highlighted: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    overflow: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Outlining {
    Cages,
    Regions,
}

impl StoredPosition {
    pub fn of(position: &Position, usual: &Rules) -> Self {
        Self {
            rules: StoredRules::of(&position.rules, usual),
            clues: position.clues.to_string(),
            entries: line(&position.entries),
            marks: groups(position.size(), &position.marks),
            auto_candidates: position.marks_are_complete,
        }
    }

    pub fn position(&self, usual: &Rules) -> Option<Position> {
        let rules = StoredRules::or_usual(self.rules.as_ref(), usual)?;
        let clues = Grid::from_line(&self.clues).filter(|clues| clues.size() == rules.size())?;
        Some(Position {
            rules,
            clues,
            entries: parse_beside(&clues, self.entries.as_deref())?,
            marks: parse_marks(clues.size(), self.marks.as_deref())?,
            marks_are_complete: self.auto_candidates,
        })
    }
}

impl StoredState {
    pub fn of(state: &State, usual: &Rules) -> Self {
        let (State { board, selected, also_selected, highlighted, pen, overflow, .. }, size) =
            (state, state.size());
        let colour = |(cell, part, colour): (Cell, Option<Digit>, Colour)| {
            (size.place(cell), part.map_or(0, Digit::get), colour.name().to_owned())
        };
        Self {
            position: StoredPosition::of(&board.position, usual),
            solved: line(&board.solved),
            playing: pen.locks_clues(),
            outlining: match pen {
                Pen::Cage => Some(Outlining::Cages),
                Pen::Region => Some(Outlining::Regions),
                _ => None,
            },
            marks_aside: groups(size, &board.marks_aside),
            invented: places(size, board.invented),
            doubts: places(size, board.doubts),
            colours: board.colouring.iter().map(colour).collect(),
            selected: size.place(*selected),
            also_selected: places(size, *also_selected),
            highlighted: highlighted.map_or(0, Digit::get),
            overflow: overflow.iter().map(|key| key.map_or(0, Digit::get)).collect(),
        }
    }

    pub fn state(&self, usual: &Rules) -> Option<State> {
        let position = self.position.position(usual).filter(|position| position.size() == usual.size())?;
        let size = position.size();
        let board = Board {
            solved: parse_beside(&position.clues, self.solved.as_deref())?,
            invented: cells(size, &self.invented)
                .filter(|&cells| (cells - position.clues.filled()).is_empty())?,
            marks_aside: parse_marks(size, self.marks_aside.as_deref())?,
            doubts: cells(size, &self.doubts)?,
            colouring: self.colouring(size)?,
            position,
        };
        let selected = size.cells().nth(self.selected)?;
        let pen = match (self.playing, self.outlining) {
            (true, _) => Pen::Entry,
            (_, Some(Outlining::Cages)) => Pen::Cage,
            (_, Some(Outlining::Regions)) => Pen::Region,
            (_, None) => Pen::Clue,
        };
        let also_selected =
            cells(size, &self.also_selected).filter(|cells| !pen.moves_on() || cells.is_empty())?;
        Some(State {
            board,
            selected,
            also_selected: also_selected - CellSet::only(selected),
            highlighted: size.digit(self.highlighted),
            overflow: self.overflow.iter().map(|&value| size.digit(value)).collect(),
            pen,
            ..State::default()
        })
    }

    fn colouring(&self, size: Size) -> Option<Colouring> {
        let mut colouring = Colouring::default();
        for (cell, digit, name) in &self.colours {
            let colour = Colour::ALL.into_iter().find(|colour| colour.name() == name)?;
            colouring.set(size.cells().nth(*cell)?, size.digit(*digit), Some(colour));
        }
        Some(colouring)
    }
}

fn line(grid: &Grid) -> Option<String> {
    (!grid.is_empty()).then(|| grid.to_string())
}

/// Digits that stand on no clue.
fn parse_beside(clues: &Grid, line: Option<&str>) -> Option<Grid> {
    let grid = line.map_or(Some(Grid::empty(clues.size())), Grid::from_line)?;
    (grid.size() == clues.size() && (grid.filled() & clues.filled()).is_empty()).then_some(grid)
}

fn groups(size: Size, marks: &Candidates) -> Option<String> {
    (*marks != NO_CANDIDATES)
        .then(|| Vec::from_iter(size.cells().map(|cell| marks[cell.index()].as_word())).join(","))
}

fn parse_marks(size: Size, text: Option<&str>) -> Option<Candidates> {
    let mut marks = NO_CANDIDATES;
    let Some(text) = text else { return Some(marks) };
    for (cell, group) in size.cells().zip(text.split(',')) {
        let digits = group.chars().map(|symbol| Symbols::Standard.digit(symbol, size));
        marks[cell.index()] = digits.collect::<Option<DigitSet>>()?;
    }
    (text.split(',').count() == size.area()).then_some(marks)
}
