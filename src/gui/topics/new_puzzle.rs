//! Makes a new puzzle.

use super::{Topic, title};
use crate::board::words::capitalized;
use crate::board::{Position, Symmetry};
use crate::game::{Action, Mode};
use crate::generate::{GenerateError, generate};
use crate::gui::command::{Command, Desk, Subject};
use crate::gui::theme::Tone;
use crate::gui::widgets;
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
    fn create(&mut self, desk: &Desk) {
        let (grade, symmetry) = (desk.settings.grade, desk.settings.symmetry);
        self.job = Some(Job::once(&desk.wake, move |cancel| {
            match generate(grade, symmetry, fastrand::u64(..), 0, cancel) {
                Ok(clues) => Ok(vec![
                    Command::Edit(Action::Load(Box::new(Position::new(clues)), Mode::Play)),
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

impl Topic for NewPuzzle {
    fn update(&mut self, desk: &mut Desk, _: Duration) {
        if let Some(commands) = self.job.as_mut().and_then(|job| desk.collect(job)) {
            self.job = None;
            desk.queue.extend(commands);
        }
    }

    fn intercept(&mut self, command: &Command, desk: &mut Desk) -> bool {
        let is_repeat = matches!(command, Command::Show(Subject::NewPuzzle));
        if is_repeat {
            self.create(desk);
        }
        is_repeat
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    fn wants_room(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        title(ui, desk, "New puzzle");
        let grades = Grade::ALL.map(|grade| (grade, capitalized(grade.id())));
        widgets::choice(ui, &mut desk.settings.grade, &grades);
        let help =
            desk.settings.grade.to_possible_value().and_then(|grade| Some(grade.get_help()?.to_string()));
        widgets::fixed_height(ui, 32.0, |ui| {
            drop(widgets::faint(ui, format!("{}.", help.unwrap_or_default())))
        });
        ui.label("Symmetry of the clues");
        widgets::choice(ui, &mut desk.settings.symmetry, &SYMMETRIES);
        ui.add_space(4.0);
        if widgets::default_button(
            ui,
            if self.is_busy() { "Creating…" } else { "Create" },
            &mut self.has_been_shown,
        ) {
            self.create(desk);
        }
    }
}
