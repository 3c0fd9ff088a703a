//! A file of many puzzles, as a list in the sidebar.

mod reopening;
mod solve_all;

pub use reopening::Reopening;

use crate::board::words::{counted, grouped};
use crate::format::Parsed;
use crate::game::Action;
use crate::gui::look::list::{List, Row};
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, ViewContext};
use crate::gui::transfer::{Origin, Purpose};
use crate::intake::Contents;
use crate::picture::Scan;
use crate::storage::{Bookmark, ListSource};
use egui::{DragValue, ProgressBar, Ui};
use solve_all::SolveAll;
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Collection {
    name: String,
    pub items: Arc<Vec<Parsed>>,
    scans: BTreeMap<usize, Scan>,
    current: usize,
    /// How it is kept for the next start, if it can be.
    source: Option<ListSource>,
    list: List,
    solve_all: Option<SolveAll>,
}

impl Collection {
    /// Puts the first readable puzzle on the board, and reports any damage.
    pub fn open(origin: &Origin, Contents { items, scans, .. }: Contents, view: &mut ViewContext) -> Self {
        let (first, items) = (items.iter().position(Result::is_ok).unwrap_or(0), Arc::new(items));
        let (name, source) = (origin.name(), ListSource::of(origin.files(), &items));
        let mut collection =
            Self { name, items, scans, current: 0, source, list: List::default(), solve_all: None };
        collection.go_to(first, view);
        let mut damaged = collection.items.iter().filter_map(|item| item.as_ref().err());
        if let Some(first) = damaged.next() {
            let count = counted(1 + damaged.count() as u64, "item is", "items are");
            view.ask(Command::say(
                Tone::Bad,
                format!("{count} damaged, and marked in the list. First, {first}."),
            ));
        }
        collection
    }

    /// Leaves the board as it is. The list may have grown shorter since.
    fn resume(Bookmark { name, source, current }: Bookmark, Contents { items, scans, .. }: Contents) -> Self {
        let (current, source) = (current.min(items.len().saturating_sub(1)), Some(source));
        Self { name, items: Arc::new(items), scans, current, source, list: List::default(), solve_all: None }
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        Some(Bookmark { name: self.name.clone(), source: self.source.clone()?, current: self.current })
    }

    pub fn update(&mut self, view: &mut ViewContext) {
        if let Some(solve_all) = &mut self.solve_all {
            solve_all.update(view);
        }
    }

    pub fn is_solving(&self) -> bool {
        self.solve_all.as_ref().is_some_and(SolveAll::is_running)
    }

    /// Stops Solve All.
    pub fn stop(&mut self) {
        self.solve_all.iter_mut().for_each(SolveAll::stop);
    }

    pub fn has_next(&self) -> bool {
        self.current + 1 < self.items.len()
    }

    pub fn turn(&mut self, pages: isize, view: &mut ViewContext) {
        if let Some(index) = self.current.checked_add_signed(pages) {
            self.go_to(index, view);
        }
    }

    fn go_to(&mut self, index: usize, view: &mut ViewContext) {
        let Some(item) = self.items.get(index) else { return };
        self.current = index;
        view.ask(match item {
            Ok(puzzle) => Command::Edit(Action::load(puzzle.position())),
            Err(error) => Command::say(
                Tone::Bad,
                format!("Item {} is damaged: {error}. The board is unchanged.", index + 1),
            ),
        });
        // Paging through a booklet stops only for doubts.
        let doubted = self.scan().filter(|scan| !scan.unsure.is_empty());
        view.ask_all(doubted.map(|scan| Command::Review(Box::new(scan.clone()))));
    }

    /// The picture of the current puzzle, if it came from one.
    pub fn scan(&self) -> Option<&Scan> {
        self.scans.get(&self.current)
    }

    /// Previous, next, and a number to type into. It stays in view above any panel.
    pub fn pager(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let (count, mut number) = (self.items.len(), self.current + 1);
        let stepped = widgets::stepper(ui, "puzzle", self.current, count, |ui| {
            let field = DragValue::new(&mut number).range(1..=count).update_while_editing(false);
            let field = field.custom_formatter(|number, _| grouped(number as u64));
            let field = field.custom_parser(|text| text.replace(',', "").trim().parse().ok());
            let noun = if count < 10_000 { "Puzzle " } else { "" };
            let field = ui.add(field.prefix(noun).suffix(format!(" of {}", grouped(count as u64))));
            ui.accesskit_node_builder(field.id, |node| node.set_label("Puzzle number"));
        });
        if let Some(index) = stepped.or((number != self.current + 1).then(|| number - 1)) {
            self.go_to(index, view);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        if widgets::title(ui, &format!("From {}", self.name)) {
            view.ask(Command::CloseCollection);
        }
        self.solve_all_controls(ui, view);
        let row = |index| row(&self.items[index], index, self.solve_all.as_ref());
        let place = (self.current, self.items.len());
        if let Some(index) = self.list.show(ui, "Puzzles", ui.available_height(), place, row) {
            self.go_to(index, view);
        }
    }

    fn solve_all_controls(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let running = self.is_solving();
        let width = widgets::share(ui, 2);
        ui.horizontal(|ui| {
            if widgets::button(ui, if running { "Stop" } else { "Solve All" }, width).clicked() {
                if running {
                    self.stop();
                } else {
                    self.solve_all = Some(SolveAll::start(Arc::clone(&self.items), view.wake));
                }
            }
            match &self.solve_all {
                Some(run) if running => {
                    drop(ui.add(ProgressBar::new(run.progress()).desired_width(width).show_percentage()))
                }
                Some(run) if widgets::button(ui, "Save Results…", width).clicked() => {
                    view.ask(Command::ChooseFile(Purpose::Save(run.output())));
                }
                _ => {}
            }
        });
        if let Some(run) = &self.solve_all {
            widgets::faint(ui, run.summary());
        }
    }
}

fn row(item: &Parsed, index: usize, solve_all: Option<&SolveAll>) -> Row {
    let number = grouped(index as u64 + 1);
    match item {
        Ok(puzzle) => {
            let clues = || counted(puzzle.clues.filled().len() as u64, "clue", "clues");
            let text = format!("{number}.  {}", puzzle.title().map_or_else(clues, str::to_owned));
            let doubts = (!puzzle.unsure().is_empty()).then(|| ("to check".to_owned(), Tone::Caution));
            Row { text, tag: solve_all.and_then(|run| run.tag(index)).or(doubts) }
        }
        Err(error) => {
            Row { text: format!("{number}.  {error}"), tag: Some(("damaged".to_owned(), Tone::Bad)) }
        }
    }
}
