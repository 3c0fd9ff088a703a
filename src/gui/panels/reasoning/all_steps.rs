//! Every step that can be taken from the player's position, one technique at a time.

use super::hinting;
use super::step_list::StepList;
use super::step_reader::StepReader;
use super::work_check::EarlierBoards;
use crate::game::Action;
use crate::gui::look::scene::Scene;
use crate::gui::look::speech;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::panels::parts::pending::{prepared, present};
use crate::gui::protocol::{Command, Handled, Panel, Stage, ViewContext};
use crate::logic::{Group, all_steps, grouped, hint};
use egui::Ui;

struct AllSteps {
    /// Never empty.
    groups: Vec<Group>,
    open: usize,
    /// The simplest way to each result of the open group.
    list: StepList,
}

/// Where there is no step short of a forcing chain, or there is a mistake, it gives the hint.
pub fn start(view: &ViewContext) -> Box<dyn Panel> {
    let (position, earlier) = (view.game.board().position.clone(), EarlierBoards::of(view.game));
    prepared(view, "Looking for every step…", move |cancel| {
        let steps = all_steps(&position, cancel)?;
        if steps.is_empty() {
            return hinting::give(hint(&position, cancel)?, &position.rules, &earlier, cancel);
        }
        let groups = grouped(steps);
        let panel = AllSteps { list: list_of(&groups[0]), groups, open: 0 };
        Ok([Command::Edit(Action::CountHint)].into_iter().chain(present(panel)).collect())
    })
}

fn list_of(group: &Group) -> StepList {
    StepList::new(group.results.iter().map(|ways| ways[0].clone()).collect(), None)
}

impl AllSteps {
    fn open(&mut self, index: usize) {
        (self.open, self.list) = (index, list_of(&self.groups[index]));
    }

    /// Up and Down go on past the ends of a group, into its neighbours.
    fn leave_group(&mut self, command: &Command) -> Handled {
        let (is_first, is_last) = (self.list.index == 0, self.list.index + 1 == self.list.rows());
        match command {
            Command::Edit(Action::Move(1, 0)) if is_last && self.open + 1 < self.groups.len() => {
                self.open(self.open + 1);
            }
            Command::Edit(Action::Move(-1, 0)) if is_first && self.open > 0 => {
                self.open(self.open - 1);
                self.list.go_to(self.list.rows().checked_sub(1));
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn show_techniques(&mut self, ui: &mut Ui) {
        let name = |group: &Group| format!("{} ({})", group.technique.name(), group.results.len());
        let names: Vec<String> = self.groups.iter().map(name).collect();
        let options: Vec<(usize, &str)> = names.iter().map(String::as_str).enumerate().collect();
        let mut chosen = self.open;
        if widgets::drop_down(ui, "Technique", ui.available_width(), &mut chosen, &options) {
            self.open(chosen);
        }
        speech::say_on_arrival(ui, &names[self.open]);
    }

    fn show_step(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let Some(reader) = &mut self.list.reader else { return };
        reader.show(ui, view);
        let ways = &self.groups[self.open].results[self.list.index];
        let mut others = ways.iter().filter(|&way| *way != reader.step).peekable();
        if others.peek().is_some() {
            widgets::faint(ui, "The same result by:");
        }
        if let Some(way) = others.filter(|way| widgets::wide_button(ui, way.name())).last() {
            *reader = StepReader::new(way.clone());
        }
    }
}

impl Panel for AllSteps {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Working)
    }

    fn decorate(&self, scene: &mut Scene) {
        self.list.reader.iter().for_each(|reader| reader.decorate(scene));
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        if let (Command::Enter, Some(reader)) = (command, &self.list.reader) {
            reader.apply(Vec::new(), view);
            return Handled::Yes;
        }
        match self.leave_group(command) {
            Handled::No => self.list.intercept(command),
            handled => handled,
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        view.ask_all(widgets::lead_row(
            ui,
            Emphasis::First,
            [("Apply It", Command::Enter), ("Close", Command::ClosePanel)],
        ));
        widgets::heading(ui, "All steps from here");
        self.show_techniques(ui);
        self.list.show(ui, |_, step| step.result());
        // Each way is read from its start.
        let name = self.list.reader.as_ref().map_or("step", |reader| reader.step.name());
        widgets::scrolling(ui, name, |ui| self.show_step(ui, view));
    }
}
