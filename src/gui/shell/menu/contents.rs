//! What is in each menu.

use super::items::{dress, formats, item, menu, one_of, pressed, switch, unbound};
use crate::game::{Action, Pen, Unit};
use crate::gui::protocol::{Command, PanelKind, ViewContext};
use crate::gui::services::examples::{self, Example};
use crate::gui::services::keys::{self, Binding};
use crate::gui::shell::views::Views;
use crate::gui::transfer::{Content, Origin};
use crate::storage::Appearance;
use egui::{Button, Ui};

type Contents = fn(&mut Ui, &mut Views);

pub const MENUS: [(&str, Contents); 6] =
    [("File", file), ("Edit", edit), ("Puzzle", puzzle), ("Play", play), ("View", view), ("Help", help)];

fn file(ui: &mut Ui, Views { view, .. }: &mut Views) {
    let board = view.game.board();
    item(ui, view, &keys::OPEN, true);
    if !view.settings.recent_files.is_empty() {
        menu(ui, "Open Recent", |ui| recent_files(ui, view));
    }
    if !view.shelf.is_empty() {
        item(ui, view, &keys::MY_PUZZLES, true);
    }
    ui.separator();
    item(ui, view, &keys::SAVE, true);
    menu(ui, "Save As", |ui| {
        formats(ui, view, |format| Command::SaveAs(Content::Work, format));
        if board.position.has_work() {
            menu(ui, "Only the Clues", |ui| {
                formats(ui, view, |format| Command::SaveAs(Content::Clues, format))
            });
        }
        if board.has_solution() {
            menu(ui, "With the Solution", |ui| {
                formats(ui, view, |format| Command::SaveAs(Content::Board, format))
            });
        }
    });
    item(ui, view, &keys::EXPORT, true);
    ui.separator();
    item(ui, view, &keys::QUIT, true);
}

fn recent_files(ui: &mut Ui, view: &mut ViewContext) {
    for path in view.settings.recent_files.clone() {
        let origin = Origin::File(path.clone());
        if pressed(ui, Button::new(origin.name())).on_hover_text(path.display().to_string()).clicked() {
            view.ask(Command::Read(origin));
        }
    }
}

fn edit(ui: &mut Ui, Views { view, .. }: &mut Views) {
    let board = view.game.board();
    item(ui, view, &keys::UNDO, view.game.trail().can_undo());
    item(ui, view, &keys::REDO, view.game.trail().can_redo());
    ui.separator();
    item(ui, view, &keys::COPY, true);
    menu(ui, "Copy As", |ui| {
        formats(ui, view, |format| Command::Copy(Content::Board, format));
        if board.position.has_work() || board.has_solution() {
            menu(ui, "Only the Clues", |ui| {
                formats(ui, view, |format| Command::Copy(Content::Clues, format))
            });
        }
    });
    item(ui, view, &keys::PASTE, true);
    ui.separator();
    item(ui, view, &keys::CLEAR, true);
}

fn puzzle(ui: &mut Ui, views: &mut Views) {
    let view = &mut views.view;
    item(ui, view, &keys::NEW, true);
    item(ui, view, &keys::KIND, true);
    menu(ui, "Examples", |ui| {
        examples::classic().for_each(|one| example(ui, view, &one));
        ui.separator();
        menu(ui, "Other Kinds", |ui| examples::of_other_kinds().for_each(|one| example(ui, view, &one)));
    });
    if views.list.is_some() {
        menu(ui, "List", |ui| all(ui, view, &[&keys::NEXT, &keys::PREVIOUS]));
    }
    ui.separator();
    if view.game.board().has_solution() {
        item(ui, view, &keys::UNSOLVE, true);
    } else if view.game.is_being_played() {
        item(ui, view, &Binding { name: keys::SOLVE.name, ..keys::SOLVE_IN_A_GAME }, true);
    } else {
        item(ui, view, &keys::SOLVE, true);
    }
    item(ui, view, &keys::DIAGNOSE, true);
    menu(ui, "Correct the Clues", |ui| corrections(ui, views));
}

fn example(ui: &mut Ui, view: &mut ViewContext, example: &Example) {
    if pressed(ui, Button::new(example.name)).clicked() {
        view.ask_all(example.load());
    }
}

fn corrections(ui: &mut Ui, Views { view, panel, scan, .. }: &mut Views) {
    if panel.as_ref().is_some_and(|panel| panel.takes_answers()) {
        all(ui, view, &[&keys::ACCEPT, &keys::DECLINE]);
        ui.separator();
    } else if let Some(scan) = scan {
        unbound(ui, view, "Check Against the Picture", Command::Review(Box::new(scan.clone())), true);
        ui.separator();
    }
    shifts(ui, view);
    ui.separator();
    item(ui, view, &keys::REASSIGN, true);
    unbound(ui, view, "Sort Clues from My Digits…", Command::Open(PanelKind::Sorting), true);
}

fn shifts(ui: &mut Ui, view: &mut ViewContext) {
    let enabled = !view.game.pen().locks_clues();
    item(ui, view, &keys::PUSH, enabled);
    item(ui, view, &keys::PULL, enabled);
    unbound(ui, view, "Push Rows Down", Command::Edit(Action::Push(Unit::Row)), enabled);
    unbound(ui, view, "Pull Rows Up", Command::Edit(Action::Pull(Unit::Row)), enabled);
}

fn play(ui: &mut Ui, Views { view, .. }: &mut Views) {
    let (pen, board) = (view.game.pen(), view.game.board());
    menu(ui, "Write", |ui| {
        switch(ui, view, &keys::MY_DIGITS, pen == Pen::Entry);
        switch(ui, view, &keys::ROW_BY_ROW, pen == Pen::EntryRowByRow);
        switch(ui, view, &keys::PENCIL, pen == Pen::Pencil);
        item(ui, view, &keys::OUTLINE, Pen::for_entering(board.rules()).len() > 1);
    });
    switch(ui, view, &keys::CANDIDATES, board.has_auto_candidates());
    item(ui, view, &keys::COLOURS, true);
    ui.separator();
    item(ui, view, &keys::HINT, true);
    menu(ui, "More Help", |ui| {
        all(ui, view, &[&keys::REVEAL, &keys::NEXT_DIGIT, &keys::ALL_STEPS, &keys::EXPLAIN])
    });
    item(ui, view, &keys::CHECK_WORK, true);
    if board.has_work() {
        ui.separator();
        unbound(ui, view, "Start Afresh", Command::Edit(Action::StartAfresh), true);
    }
}

fn view(ui: &mut Ui, Views { view, .. }: &mut Views) {
    let appearances =
        [(Appearance::System, "Follow the System"), (Appearance::Light, "Light"), (Appearance::Dark, "Dark")];
    menu(ui, "Theme", |ui| one_of(ui, &mut view.settings.appearance, appearances));
    menu(ui, "Zoom", |ui| {
        all(ui, view, &[&keys::ZOOM_IN, &keys::ZOOM_OUT, &keys::ZOOM_RESET, &keys::FULL_SCREEN])
    });
    menu(ui, "Read Out", |ui| all(ui, view, &[&keys::READ_ROW, &keys::READ_COLUMN, &keys::READ_BOX]));
}

fn help(ui: &mut Ui, Views { view, .. }: &mut Views) {
    item(ui, view, &keys::HELP, true);
    unbound(ui, view, "About Ninefold", Command::Open(PanelKind::About), true);
}

/// What a right click on the selected cell offers.
pub fn for_cell(ui: &mut Ui, view: &mut ViewContext) {
    dress(ui);
    let (position, cell) = (&view.game.board().position, view.game.selected());
    item(ui, view, &keys::REVEAL, !view.game.board().is_clue(cell));
    unbound(ui, view, "Erase", Command::Edit(Action::Erase), !view.game.is_locked());
    let name = if position.entries.get(cell).is_some() { "This Is a Clue" } else { "This Is My Digit" };
    item(ui, view, &Binding { name, ..keys::REASSIGN }, position.digits().get(cell).is_some());
    ui.separator();
    if view.game.pen().locks_clues() {
        item(ui, view, &keys::COLOURS, true)
    } else {
        shifts(ui, view)
    }
    ui.separator();
    item(ui, view, &keys::PASTE, true);
}

fn all(ui: &mut Ui, view: &mut ViewContext, bindings: &[&Binding]) {
    bindings.iter().for_each(|binding| item(ui, view, binding, true));
}
