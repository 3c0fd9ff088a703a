//! The board together with the cursor and the pen, and what typing does to them.

use super::Board;
use crate::board::{Cell, CellSet, Digit, Keystroke, Position, Rules, Size, Stretch};

/// A held key adds no more.
const MOST_ROWS_OF_OVERFLOW: usize = 2;

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    /// Clues, moving on after each key.
    #[default]
    Clue,
    /// The sum of the selected cells, which become a cage.
    Cage,
    /// Nothing: the cursor paints regions as it is dragged.
    Region,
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
    /// No pencil mark was written, because the cage's sum rules this digit out.
    SumForbids(Digit),
    /// A digit was typed with the pen for regions.
    RegionsArePainted,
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
    /// The sum of the cursor's cage has just been begun, and may get another figure.
    pub is_mid_sum: bool,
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

    /// For what an empty or half-entered puzzle needs first.
    pub fn to_enter(rules: &Rules) -> Self {
        if rules.unfinished().is_some() {
            Self::Region
        } else if rules.kind().killer && !rules.uncaged().is_empty() {
            Self::Cage
        } else {
            Self::Clue
        }
    }

    /// Those that enter a puzzle of these rules, in the order of its making.
    pub fn for_entering(rules: &Rules) -> Vec<Self> {
        let pens =
            [(Self::Region, rules.kind().jigsaw), (Self::Cage, rules.kind().killer), (Self::Clue, true)];
        pens.into_iter().filter_map(|(pen, applies)| applies.then_some(pen)).collect()
    }

    /// What this pen's key takes up: the pen itself or, if that is `in_hand`, the one to go back to.
    pub fn toggled_from(self, in_hand: Self) -> Self {
        match self {
            _ if self != in_hand => self,
            Self::Clue | Self::Cage | Self::Region | Self::Entry => Self::Clue,
            Self::EntryRowByRow | Self::Pencil => Self::Entry,
        }
    }

    pub fn locks_clues(self) -> bool {
        self != Self::Clue && !self.outlines()
    }

    /// Whether it enters rules, and not digits.
    pub const fn outlines(self) -> bool {
        matches!(self, Self::Cage | Self::Region)
    }

    /// Whether the cursor goes to the next cell after each key.
    pub const fn moves_on(self) -> bool {
        matches!(self, Self::Clue | Self::EntryRowByRow)
    }
}

impl State {
    pub fn rules(&self) -> &Rules {
        self.board.rules()
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn selection(&self) -> CellSet {
        self.also_selected | CellSet::only(self.selected)
    }

    pub(super) fn select(&mut self, cell: Cell) {
        (self.selected, self.also_selected) = (cell, CellSet::EMPTY);
        (self.is_past_end, self.is_mid_sum) = (false, false);
    }

    /// Moves the cursor and keeps the selection. A pen that moves on has no use for several cells.
    pub(super) fn extend(&mut self, cell: Cell) {
        if self.pen == Pen::Region {
            return self.paint(cell);
        }
        let kept = if self.pen.moves_on() || self.is_mid_sum { CellSet::EMPTY } else { self.selection() };
        self.select(cell);
        self.also_selected = kept - CellSet::only(cell);
    }

    pub(super) fn toggle_selected(&mut self, cell: Cell) {
        if !self.selection().contains(cell) {
            return self.extend(cell);
        }
        self.is_mid_sum = false;
        if cell == self.selected {
            self.selected = self.also_selected.first().unwrap_or(cell);
        }
        self.also_selected -= CellSet::only(cell) | CellSet::only(self.selected);
    }

    /// The cell this far from the cursor, stopping at the edge.
    pub(super) fn towards(&self, down: isize, right: isize) -> Cell {
        let row = self.selected.row().saturating_add_signed(down);
        let column = self.selected.column().saturating_add_signed(right);
        let last = self.size().last();
        Cell::new(row.min(last.row()), column.min(last.column()))
    }

    pub(super) fn take_pen(&mut self, pen: Pen) {
        let keeps_selection = pen.locks_clues() && self.pen.locks_clues() && !pen.moves_on();
        let others = if keeps_selection { self.also_selected } else { CellSet::EMPTY };
        self.select(if pen == Pen::EntryRowByRow { Cell::default() } else { self.selected });
        (self.pen, self.also_selected) = (pen, others);
    }

    /// Whoever is entering a puzzle goes on with what the new rules need first.
    pub(super) fn set_rules(&mut self, rules: Rules) {
        self.board.set_rules(rules);
        if !self.pen.locks_clues() || self.rules().unfinished().is_some() {
            self.take_pen(Pen::to_enter(self.rules()));
        }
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
            (Pen::Region, Some(_)) => Some(Remark::RegionsArePainted),
            (Pen::Region, None) => self.write(None),
            (Pen::Cage, _) => {
                self.end_sum();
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
        (self.is_past_end, self.is_mid_sum) = (false, false);
        match self.pen {
            Pen::Cage | Pen::Region => self.erase_outline(),
            Pen::Clue => self.board.write_clue(cell, key),
            _ if self.is_locked() => return Some(Remark::CluesAreLocked),
            _ => self.selection().iter().for_each(|cell| self.board.write_entry(cell, key)),
        }
        // Whatever lay beyond the last cell followed its old content.
        if cell == self.size().last() {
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
        let is_seen =
            !self.rules().unseen_digits(&before.position.digits())[self.selected.index()].contains(digit);
        (has_blank && self.board == before).then_some(if is_seen {
            Remark::PeerHolds(digit)
        } else {
            Remark::SumForbids(digit)
        })
    }

    /// Whether the pen in hand cannot write in any selected cell.
    pub fn is_locked(&self) -> bool {
        self.pen.locks_clues() && self.selection().iter().all(|cell| self.board.is_clue(cell))
    }

    /// A clue takes a key like any cell, its own digit or a blank, so that a paper is always a key a cell.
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
        match self.size().next(self.selected) {
            Some(next) => self.selected = next,
            None => self.is_past_end = true,
        }
    }

    fn most_overflow(&self) -> usize {
        MOST_ROWS_OF_OVERFLOW * self.size().side()
    }

    fn overflow_with(&mut self, key: Keystroke) -> Remark {
        if self.pen == Pen::Clue && self.overflow.len() < self.most_overflow() {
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
        if self.also_selected.is_empty() && !self.pen.outlines() && self.board.is_empty_at(self.selected) {
            self.select(self.size().previous(self.selected).unwrap_or_default());
        }
        self.write(None)
    }

    pub(super) fn push(&mut self, unit: Unit) -> Option<Remark> {
        if self.pen.locks_clues() {
            return Some(Remark::CluesAreLocked);
        }
        let (stretch, count) = self.stretch(unit);
        let fallen: Vec<Keystroke> =
            last_cells(self.size(), count).map(|cell| self.board.position.clues.get(cell)).collect();
        let remark = fallen.iter().any(Option::is_some).then_some(Remark::PushedOff);
        if remark.is_some() || !self.overflow.is_empty() {
            self.overflow.splice(..0, fallen);
            self.overflow.truncate(self.most_overflow());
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
        for (cell, key) in
            last_cells(self.size(), count).zip(self.overflow.drain(..count.min(self.overflow.len())))
        {
            self.board.write_clue(cell, key);
        }
        self.select(stretch.start);
        None
    }

    fn stretch(&self, unit: Unit) -> (Stretch, usize) {
        match unit {
            Unit::Cell => (Stretch::onward(self.selected), 1),
            Unit::Row => (Stretch::onward(Cell::new(self.selected.row(), 0)), self.size().side()),
        }
    }
}

fn last_cells(size: Size, count: usize) -> impl Iterator<Item = Cell> {
    size.cells().skip(size.area() - count)
}
