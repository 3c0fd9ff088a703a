//! An open list of puzzles, and the place in it.

mod controls;
mod reopening;
mod revisions;
mod solve_all;

pub use reopening::Reopening;

use crate::english::counted;
use crate::format::Item;
use crate::game::{Action, Game, Pen, State};
use crate::gui::look::list::List;
use crate::gui::look::theme::Tone;
use crate::gui::protocol::{Command, ViewContext};
use crate::gui::transfer::Origin;
use crate::intake::Contents;
use crate::picture::Scan;
use crate::storage::{Bookmark, ListSource};
use revisions::Revised;
use solve_all::SolveAll;
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Collection {
    name: String,
    revised: Revised,
    scans: BTreeMap<usize, Scan>,
    current: usize,
    /// How it is kept for the next start, if it can be.
    source: Option<ListSource>,
    list: List,
    solve_all: Option<SolveAll>,
}

impl Collection {
    /// Puts the first readable puzzle on the board, and reports any damage. It takes up the `earlier` work that
    /// is on its items, and stays on the item that the board has.
    pub fn open(
        origin: &Origin,
        Contents { items, scans, .. }: Contents,
        earlier: &[State],
        view: &mut ViewContext,
    ) -> Self {
        let (first, items) = (items.iter().position(Result::is_ok).unwrap_or(0), Arc::new(items));
        let (name, source) = (origin.name(), ListSource::of(origin.files(), &items));
        let (mut revised, now) = (Revised { items, revisions: Arc::default() }, view.game.now());
        let current = revised.index_of(now).unwrap_or(first);
        // A file has the last word on its clues, but a picture would only be misread again.
        let is_welcome = |state: &&State| {
            let place = state.attempt.list_place();
            place.is_some_and(|place| {
                place.clues == state.board.position.clues || scans.contains_key(&place.index)
            })
        };
        earlier.iter().filter(is_welcome).for_each(|state| revised.keep(state));
        let revision = revised.revision(current, now).filter(is_welcome).cloned();
        let collection =
            Self { name, revised, scans, current, source, list: List::default(), solve_all: None };
        collection.load(revision, false, view);
        collection.report_damage(view);
        collection
    }

    /// Leaves the board as it is. The list may have grown shorter since.
    fn resume(bookmark: Bookmark, Contents { items, scans, .. }: Contents) -> Self {
        let Bookmark { name, source, current, revisions } = bookmark;
        let (current, source) = (current.min(items.len().saturating_sub(1)), Some(source));
        let revised = Revised { items: Arc::new(items), revisions };
        Self { name, revised, scans, current, source, list: List::default(), solve_all: None }
    }

    fn report_damage(&self, view: &mut ViewContext) {
        let mut damaged = self.revised.items.iter().filter_map(|item| item.as_ref().err());
        if let Some(first) = damaged.next() {
            let count = counted(1 + damaged.count() as u64, "item is", "items are");
            view.ask(Command::say(
                Tone::Bad,
                format!("{count} damaged, and marked in the list. First, {first}."),
            ));
        }
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        let (name, revisions) = (self.name.clone(), Arc::clone(&self.revised.revisions));
        Some(Bookmark { name, source: self.source.clone()?, current: self.current, revisions })
    }

    pub fn update(&mut self, view: &mut ViewContext) {
        if let Some(solve_all) = &mut self.solve_all {
            solve_all.update(view);
        }
    }

    /// Sees every edit, so that the list follows Undo and loses nothing when an item leaves the board.
    pub fn follow(&mut self, before: &State, now: &State) {
        let (left, reached) = (self.revised.index_of(before), self.revised.index_of(now));
        if left != reached {
            if left.is_some_and(|index| self.revised.revision(index, before).is_some()) {
                self.revised.keep(before);
            }
            self.current = reached.unwrap_or(self.current);
        } else if left.is_some() && before.board.position.clues != now.board.position.clues {
            // Its verdict is of other clues.
            self.solve_all = None;
        }
    }

    /// Whether `state` is an attempt at one of the items.
    pub fn holds(&self, state: &State) -> bool {
        self.revised.index_of(state).is_some()
    }

    /// The item on the board has been compared with its picture, and needs no more checking.
    pub fn accept(&mut self, game: &Game) {
        self.revised.keep(game.now());
    }

    pub fn revisions(&self) -> &[State] {
        &self.revised.revisions
    }

    pub fn corrected_items(&self, game: &Game) -> Arc<Vec<Item>> {
        self.revised.corrected(game.now())
    }

    pub fn is_solving(&self) -> bool {
        self.solve_all.as_ref().is_some_and(SolveAll::is_running)
    }

    /// Stops Solve All.
    pub fn stop(&mut self) {
        self.solve_all.iter_mut().for_each(SolveAll::stop);
    }

    fn len(&self) -> usize {
        self.revised.items.len()
    }

    pub fn has_next(&self) -> bool {
        self.current + 1 < self.len()
    }

    pub fn turn(&mut self, pages: isize, view: &mut ViewContext) {
        if let Some(index) = self.current.checked_add_signed(pages) {
            self.go_to(index, view);
        }
    }

    fn go_to(&mut self, index: usize, view: &mut ViewContext) {
        if index < self.len() {
            self.current = index;
            self.load(
                self.revised.revision(index, view.game.now()).cloned(),
                view.game.pen().locks_clues(),
                view,
            );
        }
    }

    /// Puts the current item on the board, as it was left or else as it was read. Whoever `is_playing`
    /// goes on playing, so that their next digit is no clue.
    fn load(&self, revision: Option<State>, is_playing: bool, view: &mut ViewContext) {
        // Paging through a booklet stops only for doubts.
        let doubted = self.scan().filter(|scan| !scan.unsure.is_empty() && revision.is_none());
        view.ask_all(self.revised.items.get(self.current).map(|item| match item {
            Ok(puzzle) => {
                let mut state = revision.unwrap_or_else(|| State::of_item(self.current, puzzle.position()));
                if is_playing && !state.pen.locks_clues() && doubted.is_none() {
                    state.pen = Pen::Entry;
                }
                Command::Edit(Action::Resume(Box::new(state)))
            }
            Err(error) => Command::say(
                Tone::Bad,
                format!("Item {} is damaged: {error}. The board is unchanged.", self.current + 1),
            ),
        }));
        view.ask_all(doubted.map(|scan| Command::Review(Box::new(scan.clone()))));
    }

    /// The picture of the current puzzle, if it came from one.
    pub fn scan(&self) -> Option<&Scan> {
        self.scans.get(&self.current)
    }
}
