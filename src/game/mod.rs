//! The board being edited. Input becomes an [`Action`], and only [`Game::apply`] changes a board.

mod action;
mod attempt;
mod board;
mod colouring;
mod outlining;
pub mod replay;
mod state;
#[cfg(test)]
mod tests;
mod trail;
mod typing;

pub use action::{Action, Amendment};
pub use attempt::{Attempt, AttemptId, Source};
pub use board::Board;
pub use colouring::{Colour, Colouring, Part};
pub use state::{Pen, Remark, Role, State, Unit};
pub use trail::{TRAIL_LIMIT, Trail, Visit};

use crate::board::{Cell, CellSet, Grid, Position, Puzzle, Rules, Size};
use crate::diagnose::Typed;
use attempt::is_more_than_a_start;
use typing::{Key, Typing};

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    /// Moving the cursor and taking another pen are no change, and no step to undo.
    pub changed: bool,
    pub remark: Option<Remark>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    trail: Trail,
    typing: Typing,
    /// The position that the last hint was counted for.
    hinted: Option<Position>,
}

impl Game {
    pub fn resume(trail: Trail) -> Self {
        Self { trail, ..Self::default() }
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    pub fn attempt(&self) -> &Attempt {
        &self.trail.current
    }

    pub fn board(&self) -> &Board {
        &self.now().board
    }

    pub fn clues(&self) -> Grid {
        self.now().board.position.clues
    }

    pub fn rules(&self) -> &Rules {
        self.now().rules()
    }

    pub fn size(&self) -> Size {
        self.now().size()
    }

    pub fn puzzle(&self) -> Puzzle {
        self.attempt().puzzle()
    }

    /// The clues, with the keys that did not fit.
    pub fn typed(&self) -> Typed {
        Typed { rules: self.rules().clone(), clues: self.clues(), overflow: self.now().overflow.clone() }
    }

    pub fn selected(&self) -> Cell {
        self.now().selected
    }

    pub fn pen(&self) -> Pen {
        self.now().pen
    }

    pub fn is_locked(&self) -> bool {
        self.now().is_locked()
    }

    /// The boards that this attempt has been through with its present puzzle, latest first.
    pub fn earlier_boards(&self) -> impl Iterator<Item = Board> {
        let boards = self.attempt().past.iter().rev().map(|state| state.board.clone());
        boards.take_while(|board| board.position.puzzle() == self.puzzle())
    }

    pub fn is_being_played(&self) -> bool {
        self.pen().locks_clues() || self.board().position.has_work()
    }

    /// Whether the last thing done was to type a key.
    pub fn is_typing(&self) -> bool {
        !self.typing.run.is_empty()
    }

    /// Whether a puzzle is being copied key by key, and its last cell is still to come.
    pub fn is_mid_puzzle(&self) -> bool {
        self.is_typing() && self.pen().moves_on() && !self.now().is_past_end
    }

    /// Whether the last key was of a cage's sum, and more cages may follow.
    pub fn is_mid_cages(&self) -> bool {
        self.is_typing() && self.pen() == Pen::Cage && !self.rules().uncaged().is_empty()
    }

    /// Whether a digit leaves the cursor on its clue, as it does after a click.
    pub fn is_correcting(&self) -> bool {
        self.pen() == Pen::Clue && self.typing.held.is_some()
    }

    /// Whether the last key ended a row of clues, and not the last.
    pub fn has_just_typed_a_row(&self) -> bool {
        self.is_typing()
            && self.pen() == Pen::Clue
            && !self.is_correcting()
            && self.selected().column() == 0
            && self.selected().row() > 0
    }

    pub fn now(&self) -> &State {
        &self.attempt().now
    }

    pub fn apply(&mut self, action: Action) -> Effect {
        let (id, before) = (self.attempt().id, self.now().clone());
        let is_digit = matches!(action, Action::Type(Some(_)));
        let is_key =
            matches!(action, Action::Type(_) | Action::Figure(_) | Action::Mark(_) | Action::Overwrite(..))
                || action == Action::Delete && self.typing.before_last_digit().is_some();
        // A sum is one step, however many figures it has.
        let ends_last_step = before.is_mid_sum && matches!(action, Action::Figure(_));
        let is_from_history = matches!(action, Action::Undo | Action::Redo);
        if !is_key && !matches!(action, Action::Backspace | Action::Spend(_)) {
            self.typing.run.clear();
        }
        let remark = self.carry_out(action);
        if self.attempt().id != id {
            self.typing = Typing::default();
            return Effect { changed: true, remark };
        }
        let attempt = &mut self.trail.current;
        let now = &attempt.now;
        self.typing.held.take_if(|cell| *cell != now.selected);
        if is_key && *now != before {
            self.typing.last_cell = before.pen.moves_on().then_some(before.selected);
            self.typing.run.push(Key { before: before.clone(), is_digit });
        }
        let changed = (&now.board, &now.overflow) != (&before.board, &before.overflow);
        attempt.grade.take_if(|_| now.board.position.puzzle() != before.board.position.puzzle());
        if changed {
            attempt.note_change();
        }
        if changed && !is_from_history && !ends_last_step {
            self.trail.remember(before);
            self.part_from_overtyped();
        }
        Effect { changed, remark }
    }

    /// Changes what is known about an attempt, and neither a board nor the history.
    pub fn amend(&mut self, id: AttemptId, amendment: Amendment) {
        let Some(attempt) = self.trail.attempt_mut(id) else { return };
        match amendment {
            Amendment::Graded(grade) => attempt.grade = Some(grade),
            Amendment::Kept(is_kept) => attempt.is_kept = is_kept,
            Amendment::Renamed(new) => self.trail.rename(id, new),
        }
    }

    #[cfg(test)]
    pub fn after(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        for action in actions {
            self.apply(action);
        }
        self
    }

    /// A puzzle that is typed over another from the first cell on is a new attempt, and the other stays whole.
    fn part_from_overtyped(&mut self) {
        let Some(start) = self.typing.run.first().map(|key| &key.before) else { return };
        let old = start.board.position.clues;
        if start.selected != Cell::default()
            || !is_more_than_a_start(&Puzzle::new(&start.rules().cleared(), old))
            || old.resembles(&self.clues())
        {
            return;
        }
        let State { selected, is_past_end, .. } = *self.now();
        let untyped =
            self.size().cells().skip(self.size().place(selected) + usize::from(is_past_end)).collect();
        let board = Board::new(Position::new(Puzzle::new(self.rules(), self.clues().without(untyped))));
        let now = State { board, selected, is_past_end, ..State::default() };
        let steps = self.attempt().past.iter().rev().position(|state| state.board == start.board);
        (0..steps.map_or(0, |steps| steps + 1)).for_each(|_| self.trail.undo());
        self.trail.current.future.clear();
        self.typing.run = vec![Key { before: now.clone(), is_digit: false }];
        self.begin(Attempt::at(now, Source::Typed));
    }

    fn begin(&mut self, attempt: Attempt) {
        let visit = Visit::to(attempt.id);
        self.trail.arrive(attempt, visit);
    }

    /// A board that is just like it, and has no history, is not worth going back to.
    fn begin_blank(&mut self, rules: &Rules) {
        let (attempt, blank) = (&mut self.trail.current, Attempt::blank(rules));
        if attempt.now.board == blank.now.board && attempt.past.is_empty() && attempt.future.is_empty() {
            attempt.now = blank.now;
        } else {
            self.begin(blank);
        }
    }

    fn carry_out(&mut self, action: Action) -> Option<Remark> {
        let is_correcting = self.is_correcting();
        let attempt = &mut self.trail.current;
        let now = &mut attempt.now;
        match action {
            Action::Select(cell) => now.select(cell),
            Action::Click(cell) => {
                self.typing.click(cell, &now.board.position.clues);
                now.select(cell);
            }
            Action::Move(down, right) => now.select(now.towards(down, right)),
            Action::Extend(cell) => now.extend(cell),
            Action::ExtendBy(down, right) => {
                now.extend(now.towards(down, right));
                if now.pen == Pen::Region {
                    now.leave_whole_region();
                }
            }
            Action::ToggleSelected(cell) => now.toggle_selected(cell),
            Action::Type(key @ Some(_)) if is_correcting => return now.write(key),
            Action::Type(key) => return now.type_key(key),
            Action::Figure(figure) => now.type_figure(figure),
            Action::Mark(digit) => return now.mark(digit),
            Action::Colour(part, colour) => now.board.colour(now.selection(), part, colour),
            Action::ClearColours => now.board.colouring = Colouring::default(),
            Action::Highlight(digit) => now.highlighted = digit,
            Action::Overwrite(key, Role::Clue) => now.board.write_clue(now.selected, key),
            Action::Overwrite(key, Role::Entry) => now.board.write_entry(now.selected, key),
            Action::Erase => return now.write(None),
            Action::Delete => match self.typing.before_last_digit() {
                Some(before) => now.remove_digit_typed_on(before),
                None => return now.write(None),
            },
            Action::Backspace => match self.typing.run.pop() {
                Some(key) => drop(now.return_to(key.before)),
                None => return now.erase_backwards(),
            },
            Action::Push(unit) => return now.push(unit),
            Action::Pull(unit) => return now.pull(unit),
            Action::Reassign => now.board.reassign(now.selected),
            Action::SetPen(pen) => now.take_pen(pen),
            Action::SetRules(rules) if rules.size() == now.size() => now.set_rules(rules),
            Action::SetRules(rules) => self.begin_blank(&rules),
            Action::SetAutoCandidates(on) => now.board.set_auto_candidates(on),
            Action::Confirm => now.board.doubts = CellSet::EMPTY,
            Action::Begin(attempt) => self.begin(*attempt),
            Action::Resume(attempt) => {
                let visit = Visit::through(&attempt);
                self.trail.arrive(*attempt, visit);
            }
            Action::GoTo(board) => {
                now.board = board.without_solution();
                now.start_playing();
            }
            Action::Mend(puzzle, resume) => {
                now.board.replace_puzzle(puzzle);

                now.overflow.clear();
                if let Some(cell) = resume {
                    now.pen = Pen::Clue;
                    now.select(cell);
                }
            }
            Action::Invent(clues) => now.board.invent(&clues),
            Action::Deduce { place, eliminate } => {
                now.board.deduce(&place, &eliminate);
                now.start_playing();
            }
            Action::ShowSolution(solution) => now.board.show_solution(&solution),
            Action::HideSolution => now.board.hide_solution(),
            Action::Spend(time) => attempt.time = attempt.time.saturating_add(time),
            Action::CountHint => {
                let is_new =
                    self.hinted.replace(now.board.position.clone()) != Some(now.board.position.clone());
                now.start_playing();
                if is_new || attempt.hints == 0 {
                    (attempt.hints, attempt.is_kept) = (attempt.hints.saturating_add(1), true);
                    attempt.note_change();
                }
            }
            Action::StartAfresh => {
                let afresh = attempt.afresh();
                self.begin(afresh);
            }
            Action::Clear => {
                let rules = now.rules().cleared();
                self.begin_blank(&rules);
            }
            Action::Undo => self.trail.undo(),
            Action::Redo => self.trail.redo(),
        }
        None
    }
}
