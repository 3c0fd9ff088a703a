//! An open list of puzzles, and the place in it. It holds no work: that is on the shelf.

mod controls;
mod solve_all;

use crate::board::Puzzle;
use crate::english::{counted, grouped};
use crate::format::{Item, Transcript};
use crate::game::{Attempt, Pen};
use crate::gui::look::list::List;
use crate::gui::look::theme::Tone;
use crate::gui::protocol::{Command, ViewContext};
use crate::picture::Scan;
use crate::storage::Shelf;
use solve_all::SolveAll;
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct PuzzleList {
    name: String,
    items: Arc<Vec<Item>>,
    scans: BTreeMap<usize, Scan>,
    /// Where paging goes on from.
    place: usize,
    /// Whether the board has the item at that place.
    is_on_board: bool,
    rows: List,
    solve_all: Option<SolveAll>,
}

impl PuzzleList {
    /// At the item of `attempt` if that is one of them, and otherwise at `place`.
    pub fn new(
        name: String,
        items: Arc<Vec<Item>>,
        scans: BTreeMap<usize, Scan>,
        place: usize,
        attempt: &Attempt,
    ) -> Self {
        let place = place.min(items.len().saturating_sub(1));
        let mut list =
            Self { name, items, scans, place, is_on_board: false, rows: List::default(), solve_all: None };
        list.follow(attempt);
        list
    }

    pub fn report_damage(&self, view: &mut ViewContext) {
        let mut damaged = self.items.iter().filter_map(|item| item.as_ref().err());
        if let Some(first) = damaged.next() {
            let count = counted(1 + damaged.count() as u64, "item is", "items are");
            view.ask(Command::say(
                Tone::Bad,
                format!("{count} damaged, and marked in the list. First, {first}."),
            ));
        }
    }

    pub fn update(&mut self, view: &mut ViewContext) {
        if let Some(solve_all) = &mut self.solve_all {
            solve_all.update(view);
        }
    }

    /// Finds its place when another attempt has taken the board.
    pub fn follow(&mut self, attempt: &Attempt) {
        let found = attempt.as_read.as_ref().and_then(|as_read| {
            let puzzles = [as_read.puzzle(), attempt.puzzle()];
            let is_it = |item: &Item| {
                let is = |read: &Transcript, puzzle: &Puzzle| {
                    read.clues() == puzzle.clues && read.rules() == puzzle.rules
                };
                item.as_ref().is_ok_and(|read| puzzles.iter().any(|puzzle| is(read, puzzle)))
            };
            let is_here = self.items.get(self.place).is_some_and(is_it);
            if is_here { Some(self.place) } else { self.items.iter().position(is_it) }
        });
        (self.place, self.is_on_board) = (found.unwrap_or(self.place), found.is_some());
    }

    /// Solve All's verdict on the board's item is of other clues now.
    pub fn note_correction(&mut self) {
        self.solve_all.take_if(|_| self.is_on_board);
    }

    /// The items with their clues as corrected. A list without corrections is not copied.
    pub fn corrected_items(&self, shelf: &Shelf) -> Arc<Vec<Item>> {
        let mut corrected = Arc::clone(&self.items);
        if shelf.has_corrections() {
            for (index, puzzle) in
                self.items.iter().enumerate().filter_map(|(index, item)| Some((index, item.as_ref().ok()?)))
            {
                let as_read = puzzle.puzzle();
                if let Some(go) = shelf.goes_at(&as_read).first().filter(|go| go.puzzle != as_read) {
                    Arc::make_mut(&mut corrected)[index] =
                        Ok(Transcript::from(go.puzzle.clone()).titled(puzzle.title()));
                }
            }
        }
        corrected
    }

    pub fn is_solving(&self) -> bool {
        self.solve_all.as_ref().is_some_and(SolveAll::is_running)
    }

    /// Stops Solve All.
    pub fn stop(&mut self) {
        self.solve_all.iter_mut().for_each(SolveAll::stop);
    }

    pub const fn place(&self) -> usize {
        self.place
    }

    pub fn has_next(&self) -> bool {
        self.is_on_board && self.place + 1 < self.items.len()
    }

    pub fn turn(&mut self, pages: isize, view: &mut ViewContext) {
        if let Some(index) = self.place.checked_add_signed(pages) {
            self.go_to(index, view);
        }
    }

    fn go_to(&mut self, index: usize, view: &mut ViewContext) {
        if index < self.items.len() {
            (self.place, self.is_on_board) = (index, false);
            view.ask_all(self.load(view.game.pen().locks_clues()));
        }
    }

    /// The command that puts the item at this place on the board. Whoever `is_playing` goes on playing, so that
    /// their next digit is no clue.
    pub fn load(&self, is_playing: bool) -> Option<Command> {
        let number = grouped(self.place as u64 + 1);
        Some(match self.items.get(self.place)? {
            Ok(puzzle) => {
                let name =
                    puzzle.title().map_or_else(|| format!("No. {number} of {}", self.name), str::to_owned);
                let mut attempt = Attempt::read(puzzle.position(), puzzle.unsure(), name);
                // Looking at an item is not yet a go at it.
                (attempt.is_kept, attempt.as_read) = (false, Some(puzzle.position()));
                if is_playing && puzzle.unsure().is_empty() {
                    attempt.now.pen = Pen::Entry;
                }
                Command::Load(Box::new(attempt))
            }
            Err(error) => {
                Command::say(Tone::Bad, format!("Item {number} is damaged: {error}. The board is unchanged."))
            }
        })
    }

    /// The picture of the board's puzzle, if it is an item that came from one.
    pub fn scan(&self) -> Option<&Scan> {
        self.scans.get(&self.place).filter(|_| self.is_on_board)
    }
}
