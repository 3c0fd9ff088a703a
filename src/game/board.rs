//! Everything on the board that undo brings back, and the rules for changing it.

use super::colouring::{Colour, Colouring, Part};
use crate::board::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Keystroke, Position, Stretch,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub position: Position,
    /// The solver's digits, never on a clue. They cover the player's entries without erasing them.
    pub solved: Grid,
    /// The clues that Ninefold made up to leave one solution, which are on no paper.
    pub invented: CellSet,
    /// Whether blanks show their candidates. The marks then record only what the player ruled out,
    /// so erasing a digit gives its peers their candidates back.
    pub auto_candidates: bool,
    pub colouring: Colouring,
}

impl Board {
    pub(super) fn new(position: Position) -> Self {
        Self { position, ..Self::default() }
    }

    /// A position that steps have led to. If they have removed candidates, those have to show.
    pub fn reasoned_to(position: Position) -> Self {
        Self { auto_candidates: position.has_marks(), ..Self::new(position) }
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

    /// The cells that show `digit` as a pencil mark.
    pub fn cells_marked(&self, digit: Digit) -> CellSet {
        let marks = self.shown_marks();
        Cell::all().filter(|cell| marks[cell.index()].contains(digit)).collect()
    }

    /// The position as it shows, with the solver's digits as entries.
    pub fn shown_position(&self) -> Position {
        let clues = self.position.clues;
        Position { clues, entries: self.shown().without(clues.filled()), marks: self.shown_marks() }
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

    /// Whether the digits that show are a solution, whoever wrote them.
    pub fn is_complete(&self) -> bool {
        self.shown().solves(&self.position.clues)
    }

    pub fn is_finished_by_hand(&self) -> bool {
        self.position.entries != Grid::EMPTY && self.position.digits().solves(&self.position.clues)
    }

    /// Whether there is anything for Restart to clear.
    pub fn has_work(&self) -> bool {
        self.position.has_work() || !self.colouring.is_empty()
    }

    pub fn is_clue(&self, cell: Cell) -> bool {
        self.position.clues.get(cell).is_some()
    }

    pub(super) fn is_empty_at(&self, cell: Cell) -> bool {
        self.shown().get(cell).is_none() && self.position.marks[cell.index()].is_empty()
    }

    /// A clue stays as it is. Emptying a cell takes its digit first, and its pencil marks the next time.
    pub(super) fn write_entry(&mut self, cell: Cell, key: Keystroke) {
        if self.is_clue(cell) {
            return;
        }
        if key.is_none() && self.shown().get(cell).is_none() {
            self.position.marks[cell.index()] = DigitSet::EMPTY;
        }
        self.solved = Grid::EMPTY;
        self.position.entries.set(cell, key);
        if let Some(digit) = key.filter(|_| !self.auto_candidates) {
            cell.peers().iter().for_each(|peer| self.position.marks[peer.index()].remove(digit));
        }
    }

    /// Gives back the marks that the entry in `cell` took, if one of `earlier` is this board without it.
    pub(super) fn give_marks_back(&mut self, cell: Cell, mut earlier: impl Iterator<Item = Self>) {
        let Some(entry) = self.position.entries.get(cell) else { return };
        let leads_here = |&(mut board): &Self| {
            board.write_entry(cell, Some(entry));
            board == *self
        };
        if let Some(board) = earlier.find(leads_here) {
            self.position.marks = board.position.marks;
        }
    }

    pub(super) fn write_clue(&mut self, cell: Cell, key: Keystroke) {
        self.solved = Grid::EMPTY;
        self.invented.remove(cell);
        self.position.clues.set(cell, key);
        self.position.entries.set(cell, None);
        self.position.marks[cell.index()] = DigitSet::EMPTY;
    }

    pub(super) fn invent(&mut self, clues: &[Candidate]) {
        for clue in clues {
            self.write_clue(clue.cell, Some(clue.digit));
            self.invented.insert(clue.cell);
        }
    }

    /// Makes a clue the player's digit, or the player's digit a clue.
    pub(super) fn reassign(&mut self, cell: Cell) {
        if let Some(clue) = self.position.clues.get(cell) {
            self.write_clue(cell, None);
            self.write_entry(cell, Some(clue));
        } else if let Some(entry) = self.position.entries.get(cell) {
            self.write_clue(cell, Some(entry));
        }
    }

    pub(super) fn push(&mut self, stretch: Stretch, count: usize) {
        self.rearrange(|cells| stretch.push(cells, count));
    }

    pub(super) fn pull(&mut self, stretch: Stretch, count: usize) {
        self.rearrange(|cells| stretch.pull(cells, count));
    }

    /// Moves everything in a cell together. `shift` rearranges the cells' own names.
    fn rearrange(&mut self, shift: impl FnOnce(&mut [Option<Cell>; 81])) {
        let mut sources = std::array::from_fn(|index| Some(Cell::from_index(index)));
        shift(&mut sources);
        let old = std::mem::replace(self, Self { auto_candidates: self.auto_candidates, ..Self::default() });
        for (cell, source) in Cell::all().zip(sources).filter_map(|(cell, source)| Some((cell, source?))) {
            self.position.clues.set(cell, old.position.clues.get(source));
            self.position.entries.set(cell, old.position.entries.get(source));
            self.position.marks[cell.index()] = old.position.marks[source.index()];
            self.colouring.copy_cell(cell, &old.colouring, source);
            if old.invented.contains(source) {
                self.invented.insert(cell);
            }
        }
    }

    pub(super) fn replace_clues(&mut self, clues: &Grid) {
        self.solved = Grid::EMPTY;
        for cell in clues.differences(&self.position.clues).iter() {
            self.write_clue(cell, clues.get(cell));
        }
    }

    /// Cells that differ are first made alike: all get a hand-written mark, or lose an automatic one.
    pub(super) fn toggle_mark(&mut self, cells: CellSet, digit: Digit) {
        let digits = self.position.digits();
        let allowed = digits.candidates();
        let can_take = |cell: &Cell| !self.auto_candidates || allowed[cell.index()].contains(digit);
        let cells: CellSet = (cells & digits.blanks()).iter().filter(can_take).collect();
        if cells.is_empty() {
            return;
        }
        self.solved = Grid::EMPTY;
        let marked = cells & self.cells_marked(digit);
        let removes = if self.auto_candidates { !marked.is_empty() } else { marked == cells };
        for cell in cells.iter() {
            let is_automatic = self.auto_candidates;
            let marks = self.marks_to_edit(cell);
            if removes {
                marks.remove(digit)
            } else {
                marks.insert(digit)
            }
            // No marks at all would rule nothing out, and bring every candidate back.
            if is_automatic && marks.is_empty() {
                *marks = DigitSet::ALL - allowed[cell.index()];
            }
        }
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
        self.auto_candidates |= !eliminate.is_empty();
        for gone in eliminate {
            self.marks_to_edit(gone.cell).remove(gone.digit);
        }
        for placed in place {
            self.write_entry(placed.cell, Some(placed.digit));
        }
    }

    /// Only a candidate that shows can be coloured.
    pub(super) fn colour(&mut self, cells: CellSet, part: Part, colour: Colour) {
        self.colouring.toggle(part.map_or(cells, |digit| cells & self.cells_marked(digit)), part, colour);
    }

    pub(super) fn restart(&mut self) {
        let bare = Self::new(Position::new(self.position.clues));
        *self = Self { invented: self.invented, auto_candidates: self.auto_candidates, ..bare };
    }

    pub(super) fn show_solution(&mut self, solution: &Grid) {
        self.solved = solution.without(self.position.clues.filled());
    }
}
