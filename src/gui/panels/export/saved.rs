//! Offers to open what was just exported.

use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::protocol::{Command, Handled, Panel, Stage, ViewContext};
use crate::gui::transfer::name_of;
use egui::Ui;
use std::path::PathBuf;

struct Saved(PathBuf);

pub fn offer_to_open(path: PathBuf) -> Box<dyn Panel> {
    Box::new(Saved(path))
}

impl Panel for Saved {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Checking)
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        let (Command::Enter | Command::Accept) = command else { return Handled::No };
        view.ask_all([Command::ClosePanel, Command::Launch(self.0.clone())]);
        Handled::Yes
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        view.ask_all(widgets::lead_row(
            ui,
            Emphasis::First,
            [("Open It", Command::Enter), ("Not Now", Command::ClosePanel)],
        ));
        widgets::heading(ui, "Ready to print");
        widgets::prose(ui, format!("Open {} to look at it and print it.", name_of(&self.0)));
    }
}
