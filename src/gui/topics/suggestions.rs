//! What the panel offers while no topic is open.

use crate::board::{Grid, Verdict};
use crate::game::Mode;
use crate::gui::command::{Command, Desk, Subject};
use crate::gui::{examples, widgets};
use egui::Ui;

pub fn suggestions(ui: &mut Ui, desk: &mut Desk, verdict: Option<Verdict>) {
    let board = *desk.game.board();
    if board.mode == Mode::Play {
        play_tools(ui, desk);
    } else if board.shown() == Grid::EMPTY {
        widgets::faint(ui, "No puzzle at hand?");
        let example = examples::all().next().map(|example| example.load());
        let buttons = [("Try an Example", example), ("New Puzzle…", Some(Command::Show(Subject::NewPuzzle)))];
        desk.queue.extend(widgets::button_row(ui, buttons).flatten());
    } else if matches!(verdict, Some(Verdict::Unique(_))) {
        let buttons = [("Hint", Subject::Hint), ("Explain", Subject::Explain)];
        desk.queue.extend(widgets::button_row(ui, buttons).map(Command::Show));
    }
}

/// The tools of someone working on the puzzle, and nothing for anyone else.
pub fn play_tools(ui: &mut Ui, desk: &mut Desk) {
    let mut board = *desk.game.board();
    if board.mode != Mode::Play {
        return;
    }
    let buttons = [("Hint", Subject::Hint), ("Check My Work", Subject::CheckWork)];
    desk.queue.extend(widgets::button_row(ui, buttons).map(Command::Show));
    if ui.checkbox(&mut board.auto_candidates, "Automatic candidates").changed() {
        desk.ask(Command::ToggleCandidates);
    }
}
