//! Makes a new puzzle.

use super::title;
use crate::board::words::capitalized;
use crate::board::{Position, Symmetry};
use crate::game::{Action, Pen};
use crate::generate::{GenerateError, generate};
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use crate::logic::Grade;
use crate::worker::Job;
use clap::ValueEnum;
use egui::Ui;
use std::time::Duration;

const SYMMETRIES: [(Option<Symmetry>, &str); 4] = [
    (Some(Symmetry::HalfTurn), "Half-turn"),
    (Some(Symmetry::Mirror), "Mirror"),
    (Some(Symmetry::Diagonal), "Diagonal"),
    (None, "None"),
];

#[derive(Default)]
pub struct NewPuzzle {
    job: Option<Job<Vec<Command>>>,
    has_been_shown: bool,
}

impl NewPuzzle {
    fn create(&mut self, view: &ViewContext) {
        let (grade, symmetry) = (view.settings.grade, view.settings.symmetry);
        self.job = Some(Job::once(view.wake, move |cancel| {
            match generate(grade, symmetry, fastrand::u64(..), 0, cancel) {
                Ok(clues) => Ok(vec![
                    Command::Edit(Action::Load(Box::new(Position::new(clues)), Pen::Entry)),
                    Command::say(
                        Tone::Plain,
                        format!("A new {grade} puzzle. Undo brings back the board before it."),
                    ),
                ]),
                Err(GenerateError::Cancelled(cancelled)) => Err(cancelled),
                Err(error) => Ok(vec![Command::say(Tone::Bad, format!("Ninefold {error}."))]),
            }
        }));
    }
}

impl Panel for NewPuzzle {
    fn update(&mut self, view: &mut ViewContext, _: Duration) {
        if let Some(commands) = self.job.as_mut().and_then(|job| view.collect(job)) {
            self.job = None;
            view.ask_all(commands);
        }
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        let Command::Open(PanelKind::NewPuzzle) = command else { return Handled::No };
        self.create(view);
        Handled::Yes
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    fn stage(&self) -> Option<Stage> {
        Some(Stage::Checking)
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        title(ui, view, "New puzzle");
        let grades = Grade::ALL.map(|grade| (grade, capitalized(grade.id())));
        widgets::choice(ui, &mut view.settings.grade, &grades);
        let help =
            view.settings.grade.to_possible_value().and_then(|grade| Some(grade.get_help()?.to_string()));
        widgets::fixed_height(ui, 36.0, |ui| {
            drop(widgets::faint(ui, format!("{}.", help.unwrap_or_default())))
        });
        ui.label("Symmetry of the clues");
        widgets::choice(ui, &mut view.settings.symmetry, &SYMMETRIES);
        ui.add_space(4.0);
        if widgets::default_button(
            ui,
            if self.is_busy() { "Stop" } else { "Create" },
            &mut self.has_been_shown,
        ) {
            if self.is_busy() {
                self.job = None;
            } else {
                self.create(view);
            }
        }
    }
}
