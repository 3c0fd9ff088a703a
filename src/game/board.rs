//! Everything on the board that undo brings back, and the rules for changing it.

use super::colouring::{Colour, Colouring, Part};
use crate::board::{
    Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Keystroke, NO_CANDIDATES, Notes, Position,
    Puzzle, Rules, Size, Stretch,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Complete marks show as automatic candidates. They record only what has been ruled out, so erasing a digit
    /// gives its peers their candidates back.
    pub position: Position,
    /// The solver's digits, never on a clue. They cover the player's entries without erasing them.
    pub solved: Grid,
    /// The clues that Ninefold made up to leave one solution, which are on no paper.
    pub invented: CellSet,
    /// The cells that may have been misread from a picture, and have been neither typed over nor accepted.
    pub doubts: CellSet,
    /// The marks of the kind that does not show: the notes while candidates are automatic, and otherwise what had
    /// been ruled out of those. Switching loses neither, and makes no fact of a note.
    pub marks_aside: Candidates,
    pub colouring: Colouring,
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Board {
    pub fn new(mut position: Position) -> Self {
        // A candidate grid leaves out what its entries forbid, which has to come back if one of them is erased.
        if position.marks_are_complete {
            let free = position.rules.candidates(&position.entries);
            let all = position.size().digit_set();
            for (marks, free) in position.marks.iter_mut().zip(free).filter(|(marks, _)| !marks.is_empty()) {
                *marks |= all - free;
            }
        }
        Self {
            solved: Grid::empty(position.size()),
            position,
            invented: CellSet::EMPTY,
            doubts: CellSet::EMPTY,
            marks_aside: NO_CANDIDATES,
            colouring: Colouring::default(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.position.rules
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    /// Whether blanks show their candidates, and not the player's notes.
    pub fn has_auto_candidates(&self) -> bool {
        self.position.marks_are_complete
    }

    pub fn has_marks_aside(&self) -> bool {
        self.marks_aside != NO_CANDIDATES
    }

    /// The digit that shows in each cell.
    pub fn shown(&self) -> Grid {
        self.position.clues.over(&self.solved).over(&self.position.entries)
    }

    /// The pencil marks that show in each blank.
    pub fn shown_marks(&self) -> Candidates {
        let marks = if self.has_auto_candidates() { self.position.candidates() } else { self.position.marks };
        let (can_show, filled) = (self.marks_that_can_show(), self.shown().filled());
        std::array::from_fn(|index| match filled.contains(Cell::from_index(index)) {
            true => DigitSet::EMPTY,
            false => marks[index] & can_show[index],
        })
    }

    /// An entry hides its peers' notes of that digit, and does not erase them, since it may be a slip.
    fn marks_that_can_show(&self) -> Candidates {
        match self.has_auto_candidates() {
            true => self.rules().candidates(&self.position.digits()),
            false => self.rules().unseen_digits(&self.position.entries),
        }
    }

    /// The cells that show `digit` as a pencil mark.
    pub fn cells_marked(&self, digit: Digit) -> CellSet {
        let marks = self.shown_marks();
        self.size().cells().filter(|cell| marks[cell.index()].contains(digit)).collect()
    }

    /// The position as it shows, with the solver's digits as entries.
    pub fn shown_position(&self) -> Position {
        let clues = self.position.clues;
        Position {
            entries: self.shown().without(clues.filled()),
            marks: self.shown_marks(),
            ..self.position.clone()
        }
    }

    pub fn has_solution(&self) -> bool {
        !self.solved.is_empty()
    }

    pub fn hide_solution(&mut self) {
        self.solved = Grid::empty(self.size());
    }

    pub fn without_solution(&self) -> Self {
        Self { solved: Grid::empty(self.size()), ..self.clone() }
    }

    /// Whether nothing has been entered on it but its kind.
    pub fn is_blank(&self) -> bool {
        self.position.puzzle().is_blank() && self.shown().is_empty()
    }

    /// The cells where the solver's digit covers a different one of the player's.
    pub fn disagreements(&self) -> CellSet {
        let differs =
            |entry: &Candidate| self.solved.get(entry.cell).is_some_and(|digit| digit != entry.digit);
        self.position.entries.digits().filter(differs).map(|entry| entry.cell).collect()
    }

    /// Whether the digits that show are a solution, whoever wrote them.
    pub fn is_complete(&self) -> bool {
        self.rules().is_solution(&self.shown(), &self.position.clues)
    }

    pub fn is_finished_by_hand(&self) -> bool {
        !self.position.entries.is_empty()
            && self.rules().is_solution(&self.position.digits(), &self.position.clues)
    }

    /// Whether there is anything for Start Afresh to leave behind.
    pub fn has_work(&self) -> bool {
        self.position.has_work() || self.has_marks_aside() || !self.colouring.is_empty()
    }

    pub fn is_clue(&self, cell: Cell) -> bool {
        self.position.clues.get(cell).is_some()
    }

    pub(super) fn is_empty_at(&self, cell: Cell) -> bool {
        let marks = self.position.marks[cell.index()] & self.marks_that_can_show()[cell.index()];
        self.shown().get(cell).is_none() && marks.is_empty()
    }

    /// A clue stays as it is. Emptying a cell takes its digit first, and its pencil marks the next time.
    pub(super) fn write_entry(&mut self, cell: Cell, key: Keystroke) {
        if self.is_clue(cell) {
            return;
        }
        if key.is_none() && self.shown().get(cell).is_none() {
            self.position.marks[cell.index()] = DigitSet::EMPTY;
        }
        self.hide_solution();
        self.doubts.remove(cell);
        self.position.entries.set(cell, key);
    }

    pub(super) fn write_clue(&mut self, cell: Cell, key: Keystroke) {
        self.hide_solution();
        self.invented.remove(cell);
        self.doubts.remove(cell);
        self.position.clues.set(cell, key);
        self.position.entries.set(cell, None);
        self.position.marks[cell.index()] = DigitSet::EMPTY;
        self.marks_aside[cell.index()] = DigitSet::EMPTY;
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
        self.rearrange(|size, cells| stretch.push(size, cells, count));
    }

    pub(super) fn pull(&mut self, stretch: Stretch, count: usize) {
        self.rearrange(|size, cells| stretch.pull(size, cells, count));
    }

    /// Moves everything in a cell together. `shift` rearranges the cells' own names.
    fn rearrange(&mut self, shift: impl FnOnce(Size, &mut [Option<Cell>])) {
        let size = self.size();
        let mut sources = Vec::from_iter(size.cells().map(Some));
        shift(size, &mut sources);
        let old = std::mem::replace(self, self.bare(Grid::empty(size)));
        for (cell, source) in size.cells().zip(sources).filter_map(|(cell, source)| Some((cell, source?))) {
            self.position.clues.set(cell, old.position.clues.get(source));
            self.position.entries.set(cell, old.position.entries.get(source));
            self.position.marks[cell.index()] = old.position.marks[source.index()];
            self.marks_aside[cell.index()] = old.marks_aside[source.index()];
            self.colouring.copy_cell(cell, &old.colouring, source);
            if old.invented.contains(source) {
                self.invented.insert(cell);
            }
            if old.doubts.contains(source) {
                self.doubts.insert(cell);
            }
        }
    }

    /// They must be of the board's size.
    pub(super) fn set_rules(&mut self, rules: Rules) {
        if rules != self.position.rules {
            self.hide_solution();
            self.position.rules = rules;
        }
    }

    pub(super) fn replace_puzzle(&mut self, Puzzle { rules, clues }: Puzzle) {
        self.hide_solution();
        self.set_rules(rules);
        for cell in clues.differences(&self.position.clues).iter() {
            self.write_clue(cell, clues.get(cell));
        }
    }

    /// Cells that differ are first made alike: all get a hand-written mark, or lose an automatic one.
    pub(super) fn toggle_mark(&mut self, cells: CellSet, digit: Digit) {
        let (is_automatic, can_show) = (self.has_auto_candidates(), self.marks_that_can_show());
        let all = self.size().digit_set();
        let can_take = |cell: &Cell| can_show[cell.index()].contains(digit);
        let cells: CellSet = (cells & self.position.digits().blanks()).iter().filter(can_take).collect();
        if cells.is_empty() {
            return;
        }
        self.hide_solution();
        let marked = cells & self.cells_marked(digit);
        let removes = if is_automatic { !marked.is_empty() } else { marked == cells };
        for cell in cells.iter() {
            let marks = &mut self.position.marks[cell.index()];
            if is_automatic && marks.is_empty() {
                *marks = all;
            }
            if removes {
                marks.remove(digit)
            } else {
                marks.insert(digit)
            }
            // No marks at all would rule nothing out, and bring every candidate back.
            if is_automatic && marks.is_empty() {
                *marks = all - can_show[cell.index()];
            }
        }
    }

    /// Switching off brings the notes back. A cell that was narrowed shows that, in its notes or as new ones.
    pub(super) fn set_auto_candidates(&mut self, on: bool) {
        if on == self.has_auto_candidates() {
            return;
        }
        if !on {
            let allowed = self.rules().candidates(&self.position.clues);
            for ((notes, kept), allowed) in self.marks_aside.iter_mut().zip(self.position.marks).zip(allowed)
            {
                if !kept.is_empty() {
                    *notes = kept & if notes.is_empty() { allowed } else { *notes };
                }
            }
        }
        std::mem::swap(&mut self.position.marks, &mut self.marks_aside);
        self.position.marks_are_complete = on;
    }

    /// An elimination that the notes are too few to show switches automatic candidates on.
    pub fn deduce(&mut self, place: &[Candidate], eliminate: &[Candidate]) {
        self.hide_solution();
        let mut erased = self.position.clone();
        eliminate.iter().for_each(|gone| erased.marks[gone.cell.index()].remove(gone.digit));
        let notes = Notes::of(&erased);
        if eliminate.iter().all(|&gone| notes.leave_out(gone)) {
            self.position = erased;
        } else {
            self.set_auto_candidates(true);
            eliminate.iter().for_each(|&gone| self.position.rule_out(gone));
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
        *self = Self {
            invented: self.invented,
            doubts: self.doubts - self.position.entries.filled(),
            ..self.bare(self.position.clues)
        };
    }

    /// Only `clues`, with automatic candidates on or off as they are here.
    fn bare(&self, clues: Grid) -> Self {
        Self::new(Position {
            marks_are_complete: self.has_auto_candidates(),
            ..Position::new(Puzzle::new(self.rules(), clues))
        })
    }

    pub(super) fn show_solution(&mut self, solution: &Grid) {
        self.solved = solution.without(self.position.clues.filled());
    }
}
