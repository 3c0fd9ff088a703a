//! Work coming back from the shelf, and leaving it.

use super::App;
use crate::game::{Action, Amendment, Attempt, AttemptId, Pen, State};
use crate::gui::look::notice::{Notice, Offer};
use crate::gui::look::theme::Tone;
use crate::storage::{News, Summary};

impl App {
    pub(super) fn keep(&mut self) {
        let place = self.place_in_list();
        self.model.store.keep(&self.model.game, &self.model.settings, place);
    }

    pub(super) fn place_in_list(&mut self) -> usize {
        self.place_in_list = self.list.as_ref().map_or(self.place_in_list, |list| list.place());
        self.place_in_list
    }

    pub(super) fn hear_from_the_store(&mut self) {
        // The first reading waits for the first frame, which it would slow. Later ones find other windows' work.
        let has_focus = self.ctx.input(|input| input.focused);
        if self.ctx.cumulative_frame_nr() == 0 {
            self.ctx.request_repaint();
        } else if has_focus && !self.had_focus || !self.model.store.has_read_the_shelf() {
            self.model.store.refresh();
        }
        self.had_focus = has_focus;
        for news in self.model.store.news() {
            let warning = match news {
                News::Warning(warning) => warning,
                News::Parted(old, new) => {
                    self.model.game.amend(old, Amendment::Renamed(new));
                    "Another window has worked on this puzzle too. Both goes are kept in My Puzzles."
                        .to_owned()
                }
            };
            self.say(Notice::new(Tone::Caution, warning));
        }
        if self.model.store.has_read_the_shelf() {
            self.model.commands.append(&mut self.awaiting_the_shelf);
        }
    }

    pub(super) fn load(&mut self, fresh: Attempt) {
        let attempt = match self.earlier_go(&fresh).and_then(|id| self.take_down(id)) {
            Some(earlier) => {
                let now = if earlier.is_begun() {
                    to_play_on(earlier.now)
                } else {
                    to_begin(earlier.now, fresh.now.pen)
                };
                Attempt { now, as_read: earlier.as_read.or(fresh.as_read), ..earlier }
            }
            None => return self.arrive(Action::Begin(Box::new(fresh))),
        };
        let has_more = attempt.is_begun() && (attempt.hints > 0 || attempt.now.board != fresh.now.board);
        self.arrive(Action::Begin(Box::new(attempt)));
        if has_more {
            self.say_that_work_is_back();
        }
    }

    /// A file or a picture that has work of its own is never hidden behind other work on its clues.
    fn earlier_go(&self, fresh: &Attempt) -> Option<AttemptId> {
        let (store, puzzle) = (&self.model.store, fresh.puzzle());
        let goes_on_from_it = |go: Attempt| {
            go.as_read == fresh.as_read || go.now.board.shown_position() == fresh.now.board.shown_position()
        };
        let fits = |go: &&Summary| match fresh.is_begun() {
            true => store.read(go.id).is_some_and(goes_on_from_it),
            false => go.puzzle == puzzle || go.is_begun || fresh.as_read.is_some(),
        };
        store.shelf().goes_at(&puzzle).into_iter().find(fits).filter(|_| !puzzle.is_blank()).map(|go| go.id)
    }

    /// The board's own attempt is ahead of its record by the time and the cursor.
    fn take_down(&mut self, id: AttemptId) -> Option<Attempt> {
        let (stored, own) = (self.model.store.take_down(id)?, self.model.game.attempt());
        Some(if (stored.id, stored.edition) == (own.id, own.edition) { own.clone() } else { stored })
    }

    fn arrive(&mut self, action: Action) {
        self.edit(action);
        self.list.iter_mut().for_each(|list| list.follow(self.model.game.attempt()));
        // Paging through a booklet stops only for doubts.
        if let Some(scan) = self.current_scan().filter(|_| !self.model.game.board().doubts.is_empty()) {
            self.review(&scan);
        }
    }

    fn say_that_work_is_back(&mut self) {
        let is_finished = self.model.game.board().is_finished_by_hand();
        let text = if is_finished {
            "You have finished this puzzle before."
        } else {
            "Your work on this puzzle is back."
        };
        self.say(Notice::offering(Offer::StartAfresh, text));
    }

    /// Once typing has ended on the clues of a puzzle that was begun before, that go takes the board.
    pub(super) fn recognise_typed_puzzle(&mut self) {
        let (game, store) = (&self.model.game, &self.model.store);
        if !store.has_read_the_shelf()
            || !std::mem::take(&mut self.has_new_clues)
            || game.attempt().is_begun()
        {
            return;
        }
        let (typed, puzzle) = (game.attempt().id, game.puzzle());
        let earlier =
            store.shelf().goes_at(&puzzle).into_iter().find(|go| go.id != typed && go.puzzle == puzzle);
        let earlier = earlier.filter(|go| go.is_begun && !puzzle.is_blank()).map(|go| go.id);
        if let Some(attempt) = earlier.and_then(|id| self.take_down(id)) {
            self.take_off_the_shelf(typed);
            self.arrive(Action::Begin(Box::new(Attempt { now: to_play_on(attempt.now), ..attempt })));
            self.say_that_work_is_back();
        }
    }

    pub(super) fn resume(&mut self, id: AttemptId) {
        match self.take_down(id) {
            Some(mut attempt) => {
                attempt.now.board.hide_solution();
                self.panel = None;
                self.arrive(Action::Resume(Box::new(attempt)));
            }
            None => self.model.store.refresh(),
        }
    }

    pub(super) fn remove(&mut self, id: AttemptId) {
        let Some(attempt) = self.take_down(id) else { return self.model.store.refresh() };
        self.removed.push(attempt);
        self.take_off_the_shelf(id);
        if self.model.game.attempt().id == id {
            let panel = self.panel.take();
            self.edit(Action::Clear);
            self.panel = panel;
        }
        self.say(Notice::offering(Offer::PutBack, "Removed from My Puzzles."));
    }

    /// With nothing to put back, it is an Undo like any other.
    pub(super) fn put_back(&mut self) {
        let Some(attempt) = self.removed.pop() else { return self.edit(Action::Undo) };
        self.model.store.put(&attempt);
        self.model.game.amend(attempt.id, Amendment::Kept(true));
        self.remark("It is back in My Puzzles.");
    }

    fn take_off_the_shelf(&mut self, id: AttemptId) {
        self.model.game.amend(id, Amendment::Kept(false));
        self.model.store.remove(id);
    }
}

fn to_play_on(mut state: State) -> State {
    state.board.hide_solution();
    State { pen: Pen::Entry, is_past_end: false, is_mid_sum: false, ..state }
}

fn to_begin(state: State, pen: Pen) -> State {
    State { board: to_play_on(state).board, pen, ..State::default() }
}

impl Drop for App {
    fn drop(&mut self) {
        let place = self.place_in_list();
        self.model.store.keep_at_exit(&self.model.game, &self.model.settings, place);
    }
}
