//! A full board: what was achieved, and what can still be done with it.

use crate::english::{capitalized, clock};
use crate::game::Action;
use crate::gui::look::cards;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::protocol::{Command, PanelKind, ViewContext};
use crate::logic::Grade;
use crate::named::Named;
use egui::Ui;

pub fn lead(ui: &mut Ui, view: &mut ViewContext) {
    let second = match view.game.board().has_solution() {
        true => ("Hide Solution", Command::Edit(Action::HideSolution)),
        false => ("New Puzzle…", Command::Open(PanelKind::NewPuzzle)),
    };
    view.ask_all(widgets::lead_row(
        ui,
        Emphasis::None,
        [("Explain", Command::Open(PanelKind::Explain)), second],
    ));
}

/// Of a board that the player has finished.
pub fn achievement(ui: &mut Ui, view: &ViewContext, grade: Option<Grade>) {
    let attempt = view.game.attempt();
    let time = (attempt.time.as_secs() > 0).then(|| ("Time", clock(attempt.time)));
    let grade = grade.map(|grade| ("Grade", capitalized(grade.id())));
    cards::figures(ui, [time, Some(("Hints used", attempt.hints.to_string())), grade].into_iter().flatten());
}
