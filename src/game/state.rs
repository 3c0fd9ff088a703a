//! The board together with the cursor and the pen, and what typing does to them.

use super::Board;
use crate::board::{Cell, CellSet, Digit, Keystroke, Position, Stretch};

/// Two rows. A held key adds no more.
const MOST_OVERFLOW: usize = 18;

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    /// Clues, moving on after each key.
    #[default]
    Clue,
    Entry,
    /// Entries, moving on after each key, to copy a half-done paper.
    EntryRowByRow,
    Pencil,
}

/// Whose a digit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Clue,
    Entry,
}

/// What Insert and Ctrl+Delete move by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Cell,
    Row,
}

/// Something that the person should be told about what they just did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Nothing was done, because the pen in hand cannot change clues.
    CluesAreLocked,
    /// No pencil mark was written, because this digit would hide it.
    PeerHolds(Digit),
    /// A key came after the last cell.
    TooManyKeys,
    /// A clue was pushed off the end of the board, and waits there.
    PushedOff,
    /// Copying row by row, a digit was typed on a different clue.
    OutOfStep(Cell),
    /// Copying row by row has reached the last cell.
    Copied,
}

/// One step of the history. Undo also brings the cursor back, to show what changed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub board: Board,
    /// The cell that the cursor is on.
    pub selected: Cell,
    /// The other cells of a selection of several.
    pub also_selected: CellSet,
    /// The digit that stays highlighted wherever the cursor goes.
    pub highlighted: Option<Digit>,
    pub pen: Pen,
    /// The last cell has just been typed, so a further key has no cell to go in.
    pub is_past_end: bool,
    /// The keys that did not fit on the board. Pulling cells back brings them in.
    pub overflow: Vec<Keystroke>,
}

impl Role {
    /// Of the digit in `cell`, if there is one.
    pub fn at(position: &Position, cell: Cell) -> Option<Self> {
        position.clues.get(cell).map(|_| Self::Clue).or(position.entries.get(cell).map(|_| Self::Entry))
    }
}

impl Pen {
    /// For a puzzle that arrives with someone's work, or without.
    pub fn suiting(position: &Position) -> Self {
        if position.has_work() { Self::Entry } else { Self::Clue }
    }

    /// What this pen's key takes up: the pen itself or, if that is `in_hand`, the one to go back to.
    pub fn toggled_from(self, in_hand: Self) -> Self {
        match self {
            _ if self != in_hand => self,
            Self::Clue | Self::Entry => Self::Clue,
            Self::EntryRowByRow | Self::Pencil => Self::Entry,
        }
    }

    pub fn locks_clues(self) -> bool {
        self != Self::Clue
    }

    /// Whether the cursor goes to the next cell after each key.
    pub const fn moves_on(self) -> bool {
        matches!(self, Self::Clue | Self::EntryRowByRow)
    }
}

impl State {
    pub fn selection(&self) -> CellSet {
        self.also_selected | CellSet::only(self.selected)
    }

    pub(super) fn select(&mut self, cell: Cell) {
        (self.selected, self.also_selected, self.is_past_end) = (cell, CellSet::EMPTY, false);
    }

    /// Moves the cursor and keeps the selection. A pen that moves on has no use for several cells.
    pub(super) fn extend(&mut self, cell: Cell) {
        let kept = if self.pen.moves_on() { CellSet::EMPTY } else { self.selection() };
        self.select(cell);
        self.also_selected = kept - CellSet::only(cell);
    }

    pub(super) fn toggle_selected(&mut self, cell: Cell) {
        if !self.selection().contains(cell) {
            return self.extend(cell);
        }
        if cell == self.selected {
            self.selected = self.also_selected.first().unwrap_or(cell);
        }
        self.also_selected -= CellSet::only(cell) | CellSet::only(self.selected);
    }

    /// The cell this far from the cursor, stopping at the edge.
    pub(super) fn towards(&self, down: isize, right: isize) -> Cell {
        let row = self.selected.row().saturating_add_signed(down);
        let column = self.selected.column().saturating_add_signed(right);
        Cell::new(row.min(8), column.min(8))
    }

    pub(super) fn take_pen(&mut self, pen: Pen) {
        self.pen = pen;
        self.extend(if pen == Pen::EntryRowByRow { Cell::default() } else { self.selected });
    }

    /// Whoever writes a pencil mark or takes a hint is playing, and their next digit is not a clue.
    pub(super) fn start_playing(&mut self) {
        if !self.pen.locks_clues() {
            self.take_pen(Pen::Entry);
        }
    }

    /// Becomes `state`, and returns what it was. A player keeps the pen in hand, and the highlight.
    pub(super) fn return_to(&mut self, mut state: Self) -> Self {
        if state.pen.locks_clues() && self.pen.locks_clues() {
            state.pen = self.pen;
        }
        state.highlighted = self.highlighted;
        std::mem::replace(self, state)
    }

    pub(super) fn type_key(&mut self, key: Keystroke) -> Option<Remark> {
        match (self.pen, key) {
            (Pen::Clue | Pen::EntryRowByRow, _) if self.is_past_end => Some(self.overflow_with(key)),
            (Pen::Clue, _) => {
                self.write(key);
                self.move_on();
                None
            }
            (Pen::EntryRowByRow, _) => self.copy_entry(key),
            (Pen::Pencil, Some(digit)) => self.mark(digit),
            (Pen::Entry, Some(digit)) if !self.also_selected.is_empty() => self.mark(digit),
            (Pen::Entry | Pen::Pencil, _) => self.write(key),
        }
    }

    /// Sets or empties the selected cells, and stays there.
    pub(super) fn write(&mut self, key: Keystroke) -> Option<Remark> {
        let cell = self.selected;
        self.is_past_end = false;
        match self.pen {
            Pen::Clue => self.board.write_clue(cell, key),
            _ if self.is_locked() => return Some(Remark::CluesAreLocked),
            _ => self.selection().iter().for_each(|cell| self.board.write_entry(cell, key)),
        }
        // Whatever lay beyond the last cell followed its old content.
        if cell == Cell::LAST {
            self.overflow.clear();
        }
        None
    }

    pub(super) fn mark(&mut self, digit: Digit) -> Option<Remark> {
        self.start_playing();
        let before = self.board.clone();
        self.board.toggle_mark(self.selection(), digit);
        if self.is_locked() {
            return Some(Remark::CluesAreLocked);
        }
        let has_blank = !(self.selection() & before.position.digits().blanks()).is_empty();
        (has_blank && self.board == before).then_some(Remark::PeerHolds(digit))
    }

    /// Whether the pen in hand cannot write in any selected cell.
    pub fn is_locked(&self) -> bool {
        self.pen.locks_clues() && self.selection().iter().all(|cell| self.board.is_clue(cell))
    }

    /// A clue takes a key like any cell, its own digit or a blank, so that a paper is always 81 keys.
    fn copy_entry(&mut self, key: Keystroke) -> Option<Remark> {
        let cell = self.selected;
        if key.is_some() && self.board.position.clues.get(cell).is_some_and(|clue| Some(clue) != key) {
            return Some(Remark::OutOfStep(cell));
        }
        self.board.write_entry(cell, key);
        self.move_on();
        self.is_past_end.then_some(Remark::Copied)
    }

    fn move_on(&mut self) {
        match self.selected.next() {
            Some(next) => self.selected = next,
            None => self.is_past_end = true,
        }
    }

    fn overflow_with(&mut self, key: Keystroke) -> Remark {
        if self.pen == Pen::Clue && self.overflow.len() < MOST_OVERFLOW {
            self.overflow.push(key);
        }
        Remark::TooManyKeys
    }

    /// Goes back to the cursor of `before`, and empties the cell that was typed there.
    pub(super) fn remove_digit_typed_on(&mut self, before: &Self) {
        if before.is_past_end {
            return self.overflow.truncate(before.overflow.len());
        }
        self.select(before.selected);
        self.write(None);
    }

    /// Empties the cell or, if it is empty, the one before.
    pub(super) fn erase_backwards(&mut self) -> Option<Remark> {
        if self.also_selected.is_empty() && self.board.is_empty_at(self.selected) {
            self.select(Cell::from_place(self.selected.place().saturating_sub(1)));
        }
        self.write(None)
    }

    pub(super) fn push(&mut self, unit: Unit) -> Option<Remark> {
        if self.pen.locks_clues() {
            return Some(Remark::CluesAreLocked);
        }
        let (stretch, count) = self.stretch(unit);
        let fallen: Vec<Keystroke> =
            last_cells(count).map(|cell| self.board.position.clues.get(cell)).collect();
        let remark = fallen.iter().any(Option::is_some).then_some(Remark::PushedOff);
        if remark.is_some() || !self.overflow.is_empty() {
            self.overflow.splice(..0, fallen);
            self.overflow.truncate(MOST_OVERFLOW);
        }
        self.board.push(stretch, count);
        self.select(stretch.start);
        remark
    }

    pub(super) fn pull(&mut self, unit: Unit) -> Option<Remark> {
        if self.pen.locks_clues() {
            return Some(Remark::CluesAreLocked);
        }
        let (stretch, count) = self.stretch(unit);
        self.board.pull(stretch, count);
        for (cell, key) in last_cells(count).zip(self.overflow.drain(..count.min(self.overflow.len()))) {
            self.board.write_clue(cell, key);
        }
        self.select(stretch.start);
        None
    }

    fn stretch(&self, unit: Unit) -> (Stretch, usize) {
        match unit {
            Unit::Cell => (Stretch::onward(self.selected), 1),
            Unit::Row => (Stretch::onward(Cell::new(self.selected.row(), 0)), 9),
        }
    }
}

fn last_cells(count: usize) -> impl Iterator<Item = Cell> {
    Cell::all().skip(81 - count)
}
