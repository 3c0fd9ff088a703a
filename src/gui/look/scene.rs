//! What the board shows in one frame, as data. The current panel adds to it; `board` draws it.

use super::theme::Tone;
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Position, Puzzle, Rules};
use crate::game::{Board, Colouring};
use egui::TextureId;

/// Who wrote a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Clue,
    /// A clue that Ninefold made up for a setter.
    Invented,
    Entry,
    Solved,
    Guess,
    /// What a repair or a hint would put there.
    Preview,
    /// A clue where a repair would shift it.
    Moved,
}

/// A link of a chain, between two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Candidate,
    pub to: Candidate,
    pub solid: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub rules: Rules,
    pub digits: [Option<(Digit, Ink)>; Cell::CAPACITY],
    pub marks: Candidates,
    /// Whether those are automatic candidates, and not notes.
    marks_are_complete: bool,
    /// Tinted cells. Later ones cover earlier ones.
    pub shades: Vec<(CellSet, Tone)>,
    /// Greyed cells, which still lack their cage or region.
    pub vacant: CellSet,
    /// Regions of the wrong size, which show how many cells they have.
    pub counted: Vec<CellSet>,
    /// The cage whose sum is half typed, and so not wrong yet.
    pub open_sum: CellSet,
    /// Cells with a frame inside their edge.
    pub frames: Vec<(CellSet, Tone)>,
    /// Candidates on a coloured disc. They show even where `marks` lacks them.
    pub spots: Vec<(Candidate, Tone)>,
    /// The same in a pale colour, for what an argument has already dealt with.
    pub pale_spots: Vec<(Candidate, Tone)>,
    /// Pairs of spots in a group of which one, not each, is true.
    pub bonds: Vec<[Candidate; 2]>,
    pub struck: Vec<Candidate>,
    pub arrows: Vec<Arrow>,
    /// A band from the middle of one cell to that of another.
    pub rays: Vec<(Cell, Cell)>,
    /// Empty cells with a cross in place of their marks.
    pub crossed: CellSet,
    /// The digits that stand out, placed or as pencil marks.
    pub highlighted: DigitSet,
    pub colouring: Colouring,
    /// How far the wave that greets a finished board has come, from 0 to 1.
    pub wave: Option<f32>,
    /// A small text in a cell's corner, such as the digit that a repair replaces.
    pub badges: Vec<(Cell, String, Tone)>,
    /// A straightened picture, and the cells that show their part of it beside their digit. Sums always do.
    pub insets: Option<(TextureId, CellSet)>,
    /// Whether to show the selection's houses, and the player's highlights and colours. They would muddle
    /// a drawing.
    pub guides: bool,
    /// Whether the digits are what the board would become, and not what it is.
    pub is_proposal: bool,
}

impl Scene {
    pub fn of(board: &Board) -> Self {
        let mut scene = Self {
            rules: board.rules().clone(),
            digits: [None; Cell::CAPACITY],
            marks: board.shown_marks(),
            marks_are_complete: board.has_auto_candidates(),
            shades: Vec::new(),
            vacant: CellSet::EMPTY,
            counted: Vec::new(),
            open_sum: CellSet::EMPTY,
            frames: Vec::new(),
            spots: Vec::new(),
            pale_spots: Vec::new(),
            bonds: Vec::new(),
            struck: Vec::new(),
            arrows: Vec::new(),
            rays: Vec::new(),
            crossed: CellSet::EMPTY,
            highlighted: DigitSet::EMPTY,
            colouring: board.colouring.clone(),
            wave: None,
            badges: Vec::new(),
            insets: None,
            guides: !board.is_complete(),
            is_proposal: false,
        };
        let overruled = board.disagreements();
        scene.fill(&board.position.clues.without(board.invented), Ink::Clue);
        scene.fill(&board.position.clues, Ink::Invented);
        scene.fill(&board.position.entries.without(overruled), Ink::Entry);
        scene.fill(&board.solved, Ink::Solved);
        for entry in board.position.entries.digits().filter(|entry| overruled.contains(entry.cell)) {
            scene.badges.push((entry.cell, board.rules().spell(entry.digit), Tone::Bad));
        }
        if !board.doubts.is_empty() {
            scene.point_at(board.doubts, Tone::Caution);
        }
        scene
    }

    /// Just the puzzle, without guides.
    pub fn bare(puzzle: Puzzle) -> Self {
        Self { guides: false, ..Self::of(&Board::new(Position::new(puzzle))) }
    }

    /// Starts again from just these clues, under the same rules.
    pub fn reset(&mut self, clues: &Grid) {
        *self = Self::bare(Puzzle::new(&self.rules, *clues));
    }

    /// Writes the digits of `grid` into the cells that have none yet.
    pub fn fill(&mut self, grid: &Grid, ink: Ink) {
        for Candidate { cell, digit } in grid.digits() {
            self.digits[cell.index()].get_or_insert((digit, ink));
            self.marks[cell.index()] = DigitSet::EMPTY;
        }
    }

    /// Tints and frames `cells`.
    pub fn point_at(&mut self, cells: CellSet, tone: Tone) {
        self.shades.push((cells, tone));
        self.frames.push((cells, tone));
    }

    /// What shows, with every digit that is not a clue as an entry.
    pub fn position(&self) -> Position {
        let entries = self.grid().without(self.cells_in(Ink::Clue) | self.cells_in(Ink::Invented));
        Position {
            rules: self.rules.clone(),
            clues: self.grid().without(entries.filled()),
            entries,
            marks: self.marks,
            marks_are_complete: self.marks_are_complete,
        }
    }

    /// The digits that show.
    pub fn grid(&self) -> Grid {
        let size = self.rules.size();
        size.cells().fold(Grid::empty(size), |grid, cell| {
            grid.with(cell, self.digits[cell.index()].map(|(digit, _)| digit))
        })
    }

    pub fn cells_in(&self, ink: Ink) -> CellSet {
        self.rules
            .size()
            .cells()
            .filter(|cell| self.digits[cell.index()].is_some_and(|(_, its)| its == ink))
            .collect()
    }
}
