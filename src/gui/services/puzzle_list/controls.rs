//! How an open list shows in the sidebar.

use super::{PuzzleList, SolveAll};
use crate::board::Puzzle;
use crate::english::{counted, grouped};
use crate::format::{Item, Transcript};
use crate::gui::look::list::Row;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, ViewContext};
use crate::gui::transfer::Purpose;
use crate::storage::{Shelf, Summary};
use egui::{DragValue, ProgressBar, Ui};

impl PuzzleList {
    /// Previous, next, and a number to type into. It stays in view above any panel.
    pub fn pager(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let (count, mut number) = (self.items.len(), self.place + 1);
        let stepped = widgets::stepper(ui, "puzzle", self.place, count, |ui| {
            let field = DragValue::new(&mut number).range(1..=count).update_while_editing(false);
            // A board that is not from the list has no number in it.
            let is_unnumbered = |number: f64| !self.is_on_board && number as usize == self.place + 1;
            let field = field.custom_formatter(|number, _| {
                if is_unnumbered(number) { "–".to_owned() } else { grouped(number as u64) }
            });
            let field = field.custom_parser(|text| text.replace(',', "").trim().parse().ok());
            let noun = if count < 10_000 { "Puzzle " } else { "" };
            let field = ui.add(field.prefix(noun).suffix(format!(" of {}", grouped(count as u64))));
            ui.accesskit_node_builder(field.id, |node| node.set_label("Puzzle number"));
        });
        if let Some(index) = stepped.or((number != self.place + 1).then(|| number - 1)) {
            self.go_to(index, view);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        if widgets::title(ui, &format!("From {}", self.name)) {
            view.ask(Command::CloseList);
        }
        self.solve_all_controls(ui, view);
        let place = (self.is_on_board.then_some(self.place), self.items.len());
        let row = |index| row(&self.items, index, view.shelf, self.solve_all.as_ref());
        if let Some(index) = self.rows.show(ui, "Puzzles", ui.available_height(), place, row) {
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
                    self.solve_all = Some(SolveAll::start(self.corrected_items(view.shelf), view.wake));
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

fn row(items: &[Item], index: usize, shelf: &Shelf, solve_all: Option<&SolveAll>) -> Row {
    let number = grouped(index as u64 + 1);
    match &items[index] {
        Ok(puzzle) => {
            let go = shelf.goes_at(&puzzle.puzzle()).first().copied();
            let in_short = || in_short(&go.map_or_else(|| puzzle.puzzle(), |go| go.puzzle.clone()));
            let text = format!("{number}.  {}", puzzle.title().map_or_else(in_short, str::to_owned));
            let progress = || progress(puzzle, go).map(|(word, tone)| (word.to_owned(), tone));
            Row { text, tag: solve_all.and_then(|run| run.tag(index)).or_else(progress) }
        }
        Err(error) => {
            Row { text: format!("{number}.  {error}"), tag: Some(("damaged".to_owned(), Tone::Bad)) }
        }
    }
}

fn in_short(puzzle: &Puzzle) -> String {
    let clues = counted(puzzle.clues.filled().len() as u64, "clue", "clues");
    match puzzle.rules.kind() {
        _ if puzzle.rules.is_classic() => clues,
        kind if kind.killer => kind.name(),
        kind => format!("{}, {clues}", kind.name()),
    }
}

fn progress(puzzle: &Transcript, go: Option<&Summary>) -> Option<(&'static str, Tone)> {
    match go {
        _ if go.map_or(!puzzle.unsure().is_empty(), |go| go.has_doubts) => Some(("to check", Tone::Caution)),
        Some(go) if go.is_finished => Some(("finished", Tone::Good)),
        Some(go) if go.is_begun => Some(("begun", Tone::Plain)),
        Some(go) if go.puzzle != puzzle.puzzle() => Some(("edited", Tone::Plain)),
        _ => None,
    }
}
