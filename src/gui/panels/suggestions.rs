//! What the panel offers while no panel is open.

use crate::board::{Grid, Verdict};
use crate::game::Mode;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, PanelKind, ViewContext};
use crate::gui::services::examples;
use egui::Ui;

pub fn suggestions(ui: &mut Ui, view: &mut ViewContext, verdict: Option<Verdict>) {
    let board = *view.game.board();
    if board.mode == Mode::Play {
        play_tools(ui, view);
    } else if board.shown() == Grid::EMPTY {
        widgets::faint(ui, "No puzzle at hand?");
        let example = examples::all().next().map(|example| example.load());
        let buttons =
            [("Try an Example", example), ("New Puzzle…", Some(Command::Open(PanelKind::NewPuzzle)))];
        view.ask_all(widgets::button_row(ui, buttons).flatten());
    } else if matches!(verdict, Some(Verdict::Unique(_))) {
        let buttons = [("Hint", PanelKind::Hint), ("Explain", PanelKind::Explain)];
        view.ask_all(widgets::button_row(ui, buttons).map(Command::Open));
    }
}

/// The tools of someone working on the puzzle, and nothing for anyone else.
pub fn play_tools(ui: &mut Ui, view: &mut ViewContext) {
    let mut board = *view.game.board();
    if board.mode != Mode::Play {
        return;
    }
    let buttons = [("Hint", PanelKind::Hint), ("Check My Work", PanelKind::CheckWork)];
    view.ask_all(widgets::button_row(ui, buttons).map(Command::Open));
    if ui.checkbox(&mut board.auto_candidates, "Automatic candidates").changed() {
        view.ask(Command::ToggleCandidates);
    }
}
