//! How an open list shows in the sidebar.

use super::{Collection, Revised, SolveAll};
use crate::english::{counted, grouped};
use crate::format::Puzzle;
use crate::game::State;
use crate::gui::look::list::Row;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, ViewContext};
use crate::gui::transfer::Purpose;
use egui::{DragValue, ProgressBar, Ui};

impl Collection {
    /// Previous, next, and a number to type into. It stays in view above any panel.
    pub fn pager(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let (count, mut number) = (self.len(), self.current + 1);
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
        let (revised, place) = (&self.revised, (self.current, self.len()));
        let row = |index| row(revised, index, view.game.now(), self.solve_all.as_ref());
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
                    self.solve_all = Some(SolveAll::start(self.corrected_items(view.game), view.wake));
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

fn row(revised: &Revised, index: usize, now: &State, solve_all: Option<&SolveAll>) -> Row {
    let number = grouped(index as u64 + 1);
    match &revised.items[index] {
        Ok(puzzle) => {
            let revision = revised.revision(index, now);
            let clues = revision.map_or(puzzle.clues, |state| state.board.position.clues);
            let clues = || counted(clues.filled().len() as u64, "clue", "clues");
            let text = format!("{number}.  {}", puzzle.title().map_or_else(clues, str::to_owned));
            let progress = || progress(puzzle, revision).map(|(word, tone)| (word.to_owned(), tone));
            Row { text, tag: solve_all.and_then(|run| run.tag(index)).or_else(progress) }
        }
        Err(error) => {
            Row { text: format!("{number}.  {error}"), tag: Some(("damaged".to_owned(), Tone::Bad)) }
        }
    }
}

fn progress(puzzle: &Puzzle, revision: Option<&State>) -> Option<(&'static str, Tone)> {
    match revision.map(|state| &state.board) {
        Some(board) if board.is_finished_by_hand() => Some(("finished", Tone::Good)),
        Some(board) if board.position.clues != puzzle.clues => Some(("edited", Tone::Plain)),
        Some(board) => board.has_work().then_some(("begun", Tone::Plain)),
        None => (!puzzle.unsure().is_empty()).then_some(("to check", Tone::Caution)),
    }
}
