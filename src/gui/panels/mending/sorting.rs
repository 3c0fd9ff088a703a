//! Tells the printed digits from the player's, once both are on the board.

use crate::game::{Action, Pen};
use crate::gui::look::cards;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::protocol::{Command, Handled, Panel, Stage, ViewContext};
use egui::Ui;

pub struct Sorting;

impl Panel for Sorting {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Checking)
    }

    fn outlives_edit(&self, is_other_attempt: bool) -> bool {
        !is_other_attempt
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        match *command {
            Command::Click(at) => {
                view.ask_all([Action::Select(at.cell), Action::Reassign].map(Command::Edit))
            }
            Command::Space => view.ask(Command::Edit(Action::Reassign)),
            Command::Enter => {
                let pen = Pen::suiting(&view.game.board().position);
                view.ask_all([Command::ClosePanel, Command::Edit(Action::SetPen(pen))]);
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        view.ask_all(widgets::lead_row(ui, Emphasis::First, [("Done", Command::Enter)]));
        widgets::heading(ui, "Which digits are yours?");
        widgets::prose(
            ui,
            "Click each digit that you wrote yourself, or press Space on it. Do it again to make it a clue.",
        );
        let position = view.game.board().position.clone();
        let counts = [("Clues", position.clues), ("Your digits", position.entries)];
        cards::figures(ui, counts.map(|(name, digits)| (name, digits.filled().len().to_string())));
    }
}
