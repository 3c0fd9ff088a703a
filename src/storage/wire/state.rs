//! One state of the history, as JSON.

use super::json::is_default;
use crate::board::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position};
use crate::game::{Board, Colour, Colouring, Pen, State};
use serde::{Deserialize, Serialize};

#[derive(PartialEq, Serialize, Deserialize)]
pub struct StoredPosition {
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

impl StoredPosition {
    pub fn of(position: &Position) -> Self {
        Self {
            clues: position.clues.to_string(),
            entries: line(&position.entries),
            marks: groups(&position.marks),
            auto_candidates: position.marks_are_complete,
        }
    }

    pub fn position(&self) -> Option<Position> {
        let clues: Grid = self.clues.parse::<crate::board::ClassicGrid>().ok()?.into();
        Some(Position {
            rules: Default::default(),
            clues,
            entries: parse_beside(&clues, self.entries.as_deref())?,
            marks: parse_marks(self.marks.as_deref())?,
            marks_are_complete: self.auto_candidates,
        })
    }
}

impl StoredState {
    pub fn of(State { board, selected, also_selected, highlighted, pen, overflow, .. }: &State) -> Self {
        let colour = |(cell, part, colour): (Cell, Option<Digit>, Colour)| {
            (cell.place(), part.map_or(0, Digit::get), colour.name().to_owned())
        };
        Self {
            position: StoredPosition::of(&board.position),
            solved: line(&board.solved),
            playing: pen.locks_clues(),
            marks_aside: groups(&board.marks_aside),
            invented: indices(board.invented),
            doubts: indices(board.doubts),
            colours: board.colouring.iter().map(colour).collect(),
            selected: selected.place(),
            also_selected: indices(*also_selected),
            highlighted: highlighted.map_or(0, Digit::get),
            overflow: overflow.iter().map(|key| key.map_or(0, Digit::get)).collect(),
        }
    }

    pub fn state(&self) -> Option<State> {
        let position = self.position.position()?;
        let board = Board {
            position: position.clone(),
            solved: parse_beside(&position.clues, self.solved.as_deref())?,
            invented: cells(&self.invented).filter(|&cells| (cells - position.clues.filled()).is_empty())?,
            marks_aside: parse_marks(self.marks_aside.as_deref())?,
            doubts: cells(&self.doubts)?,
            colouring: self.colouring()?,
        };
        let selected = Cell::all().nth(self.selected)?;
        let also_selected = cells(&self.also_selected).filter(|cells| self.playing || cells.is_empty())?;
        Some(State {
            board,
            selected,
            also_selected: also_selected - CellSet::only(selected),
            highlighted: Digit::new(self.highlighted),
            overflow: self.overflow.iter().copied().map(Digit::new).collect(),
            pen: if self.playing { Pen::Entry } else { Pen::Clue },
            ..State::default()
        })
    }

    fn colouring(&self) -> Option<Colouring> {
        let mut colouring = Colouring::default();
        for (cell, digit, name) in &self.colours {
            let colour = Colour::ALL.into_iter().find(|colour| colour.name() == name)?;
            colouring.set(Cell::all().nth(*cell)?, Digit::new(*digit), Some(colour));
        }
        Some(colouring)
    }
}

pub fn indices(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::place).collect()
}

pub fn cells(indices: &[usize]) -> Option<CellSet> {
    indices.iter().map(|&index| Cell::all().nth(index)).collect()
}

fn line(grid: &Grid) -> Option<String> {
    (*grid != Grid::EMPTY).then(|| grid.to_string())
}

/// Digits that stand on no clue.
fn parse_beside(clues: &Grid, line: Option<&str>) -> Option<Grid> {
    let grid: Grid = line.map_or(Some(Grid::EMPTY), Grid::from_line)?;
    (grid.filled() & clues.filled()).is_empty().then_some(grid)
}

fn groups(marks: &Candidates) -> Option<String> {
    marks
        .iter()
        .any(|digits| !digits.is_empty())
        .then(|| Vec::from_iter(Cell::all().map(|cell| marks[cell.index()].as_word())).join(","))
}

fn parse_marks(text: Option<&str>) -> Option<Candidates> {
    let Some(text) = text else { return Some(crate::board::NO_CANDIDATES) };
    let cell = |digits: &str| digits.chars().map(Digit::from_char).collect::<Option<DigitSet>>();
    let (groups, mut marks) =
        (text.split(',').map(cell).collect::<Option<Vec<_>>>()?, crate::board::NO_CANDIDATES);
    Cell::all().zip(&groups).for_each(|(cell, &digits)| marks[cell.index()] = digits);
    (groups.len() == 81).then_some(marks)
}
