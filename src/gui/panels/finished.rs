//! A full board: what was achieved, and the way to the next.

use crate::board::Grid;
use crate::english::{capitalized, clock};
use crate::game::Action;
use crate::gui::look::cards;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::protocol::{Command, PanelKind, ViewContext};
use crate::logic::Grade;
use crate::named::Named;
use egui::Ui;

pub fn lead(ui: &mut Ui, view: &mut ViewContext) {
    view.ask_all(widgets::lead_row(ui, Emphasis::First, [("Another Puzzle", Command::AnotherPuzzle)]));
}

pub fn achievement(ui: &mut Ui, view: &mut ViewContext, grade: Option<Grade>) {
    let board = *view.game.board();
    let own = board.position.entries.filled() - board.disagreements();
    let by_solver = board.solved.filled() - own;
    let counts =
        [("Clues", board.position.clues.filled()), ("Your digits", own), ("The solver's digits", by_solver)];
    let counts = counts.into_iter().filter(|(_, cells)| !cells.is_empty());
    let attempt = view.game.now().attempt;
    let figures: Vec<(&str, String)> = if board.is_finished_by_hand() && attempt.time.as_secs() > 0 {
        vec![("Time", clock(attempt.time)), ("Hints used", attempt.hints.to_string())]
    } else {
        counts.map(|(name, cells)| (name, cells.len().to_string())).collect()
    };
    cards::figures(ui, figures.into_iter().chain(grade.map(|grade| ("Grade", capitalized(grade.id())))));
    let second = match board.has_solution() {
        true => ("Hide Solution", Command::Edit(Action::ShowSolution(Grid::EMPTY))),
        false => ("New Puzzle…", Command::Open(PanelKind::NewPuzzle)),
    };
    view.ask_all(widgets::button_row(ui, [("Explain", Command::Open(PanelKind::Explain)), second]));
}
