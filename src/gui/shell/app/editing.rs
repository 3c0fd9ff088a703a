//! What keys and clicks do to the game, given the open panel.

use super::App;
use crate::board::{Cell, Verdict};
use crate::game::{Action, Pen, Role};
use crate::gui::look::speech;
use crate::gui::protocol::{Command, Stage};
use crate::gui::services::puzzle_list::PuzzleList;
use crate::gui::services::{keyboard, keys};
use crate::gui::shell::{echo, remarks};

impl App {
    pub(super) fn edit(&mut self, action: Action) {
        if action.writes_at_cursor() && self.is_watching() {
            return self.remark("The board is not being edited. Press Esc to go back to it.");
        }
        let action = match (action, self.overwrites_as()) {
            (Action::Type(key), Some(role)) => Action::Overwrite(key, role),
            (Action::Erase | Action::Delete, Some(role)) => Action::Overwrite(None, role),
            (Action::Backspace, Some(role)) if !self.model.game.is_typing() => Action::Overwrite(None, role),
            (action, _) => action,
        };
        let (id, before) = (self.model.game.attempt().id, self.model.game.now().clone());
        let effect = self.model.game.apply(action.clone());
        let now = self.model.game.now();
        // Undo and Redo can lead to another attempt too. That ends a search even if the board stays the same.
        let is_other_attempt = self.model.game.attempt().id != id;
        if is_other_attempt {
            self.has_new_clues = false;
            self.list.iter_mut().for_each(|list| list.follow(self.model.game.attempt()));
        } else if now.board.position.puzzle() != before.board.position.puzzle() {
            self.has_new_clues = !matches!(action, Action::Undo | Action::Redo);
            self.list.iter_mut().for_each(PuzzleList::note_correction);
        }
        for words in
            [echo::of_pen(&action, &before, now), echo::of(&action, &before, now)].into_iter().flatten()
        {
            speech::say(&self.ctx, words);
        }
        if effect.changed {
            self.drop_passing_notice();
            self.panel.take_if(|panel| !panel.outlives_edit(is_other_attempt));
        }
        if self.model.game.board().is_finished_by_hand()
            && !before.board.is_finished_by_hand()
            && !is_other_attempt
        {
            self.finished_at = Some(self.clock);
        }
        if let Some(text) = effect.remark.and_then(|remark| remarks::in_words(remark, self.model.game.now()))
        {
            self.remark(text);
        }
        if action == Action::Clear && effect.changed {
            self.remark(format!("Cleared. Undo ({}) brings the board back.", keys::UNDO.keys(&self.ctx)));
        } else if action == Action::StartAfresh && effect.changed {
            self.remark("Started afresh. Your earlier go is in My Puzzles.");
        }
    }

    /// A digit of the board comes before a command.
    pub(super) fn typed(&mut self, character: char) {
        let (game, numeral) = (&self.model.game, character.to_digit(10));
        let (symbols, size) = (game.rules().symbols(), game.size());
        match (symbols.digit(character, size), numeral) {
            (_, Some(figure)) if game.pen() == Pen::Cage => {
                self.run(Command::Edit(Action::Figure(figure as u8)))
            }
            (Some(digit), _) => self.run(Command::Edit(Action::Type(Some(digit)))),
            (None, Some(0)) => self.run(Command::Edit(Action::Type(None))),
            (None, Some(_)) => {
                self.remark(format!("This {size} board has the digits {}.", symbols.range(size)))
            }
            (None, None) => {
                keyboard::for_letter(character).into_iter().for_each(|command| self.letter(command))
            }
        }
    }

    pub(super) fn next_entering_pen(&mut self) {
        let pens = Pen::for_entering(self.model.game.rules());
        let next =
            pens.iter().position(|&pen| pen == self.model.game.pen()).map_or(0, |at| (at + 1) % pens.len());
        self.run(Command::Edit(Action::SetPen(pens[next])));
    }

    /// In the middle of a puzzle a letter is a finger's slip, and the keys after it must not go astray.
    fn letter(&mut self, command: Command) {
        let game = &self.model.game;
        let is_answer = matches!(command, Command::Accept | Command::Decline)
            && self.panel.as_ref().is_some_and(|panel| panel.takes_answers());
        let is_mended = game.is_correcting() && matches!(self.status.verdict(), Some(Verdict::Unique(_)));
        if game.is_mid_puzzle() && !is_answer && !is_mended {
            self.remark("Letters do nothing while you type a puzzle. Keep typing, or press Esc first.");
        } else {
            self.run(command);
        }
    }

    /// Ends a run of typing, and leaves all else as it is.
    pub(super) fn stop_typing(&mut self) {
        self.edit(Action::Select(self.model.game.selected()));
    }

    pub(super) fn click(&mut self, cell: Cell) {
        let game = &self.model.game;
        let (was_selected, kept) = (game.now().selection().single() == Some(cell), game.now().highlighted);
        // A second click on a clue keeps its digit highlighted.
        match game.clues().get(cell).filter(|_| game.pen().locks_clues() && self.panel.is_none()) {
            Some(clue) if was_selected => self.edit(Action::Highlight((kept != Some(clue)).then_some(clue))),
            _ => self.edit(Action::Click(cell)),
        }
        self.picker.cell_clicked(was_selected);
        if self.model.game.is_locked() && self.overwrites_as().is_none()
            || self.is_watching()
            || self.model.game.pen().outlines()
        {
            self.picker.close();
        }
    }

    pub(super) fn pick(&mut self, action: Action) {
        let now = self.model.game.now();
        let is_mark = match action {
            Action::Type(key) => key.is_some() && (now.pen == Pen::Pencil || !now.also_selected.is_empty()),
            Action::Mark(_) => true,
            _ => false,
        };
        self.picker.digit_picked(is_mark);
        self.edit(action);
    }

    /// Whether something else than the game is in the board's place.
    pub(super) fn is_watching(&self) -> bool {
        self.panel.as_ref().is_some_and(|panel| panel.stage() == Some(Stage::Watching))
    }

    fn overwrites_as(&self) -> Option<Role> {
        self.panel.as_ref()?.overwrites_as(&self.model.game)
    }
}
