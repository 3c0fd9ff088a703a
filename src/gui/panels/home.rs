//! What the sidebar offers while no panel is open. The first row and the pad keep their places.

use crate::board::Verdict;
use crate::game::{Action, Pen};
use crate::gui::look::pad::Pad;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::panels::parts::{combinations, finished};
use crate::gui::panels::searching::search_options;
use crate::gui::protocol::{Command, PanelKind, Stage, ViewContext};
use crate::gui::services::status::LiveVerdict;
use crate::gui::services::{examples, keys};
use crate::gui::transfer::Purpose;
use egui::{ScrollArea, Ui};

/// Side by side in the narrowest sidebar.
const MOST_PENS: usize = 4;
const COMBINATIONS: f32 = 90.0;
const COMBINATIONS_ABOVE_LIST: f32 = 64.0;

/// The pad's share of `room`, which is the height below Solve and Clear Board.
pub fn pad_height(room: f32) -> f32 {
    (room * 0.7 - 70.0).clamp(124.0, 340.0)
}

pub fn show(ui: &mut Ui, view: &mut ViewContext, status: &LiveVerdict, room: f32) {
    lead(ui, view, status);
    let stage = Stage::of(view.game);
    if view.game.board().is_finished_by_hand() {
        return finished::achievement(ui, view, status.grade());
    } else if stage == Stage::Finished {
        return search_options::disclosure(ui, view, |_, _| {});
    }
    // A killer's player needs room for the cage's combinations.
    let is_killer = view.game.rules().kind().killer;
    pad_and_pens(ui, view, pad_height(if is_killer { room - COMBINATIONS } else { room }));
    ui.add_space(4.0);
    match status.verdict() {
        _ if stage == Stage::Working => {
            candidates_switch(ui, view);
            combinations::show(ui, view);
        }
        _ if is_blank(view) => other_ways_in(ui, view),
        _ if view.game.pen() == Pen::Region => {
            widgets::faint(ui, "To move a wall, drag across it from the region that is to grow.");
        }
        None | Some(Verdict::Multiple(_) | Verdict::Unsolvable) if view.game.pen() == Pen::Cage => {
            widgets::faint(
                ui,
                "To correct a sum, click its cage and type it again. Delete removes the cage.",
            );
        }
        verdict if view.settings.show_search || matches!(verdict, Some(Verdict::Unique(_))) => {
            search_options::disclosure(ui, view, |_, _| {})
        }
        _ => {
            let insert = keys::PUSH.keys(ui);
            let advice = format!(
                "Backspace takes back a key. If you missed one further up, click there and press {insert}."
            );
            widgets::faint(ui, advice);
        }
    }
}

/// The row under Solve and Clear Board: what the person most likely wants next.
pub fn lead(ui: &mut Ui, view: &mut ViewContext, status: &LiveVerdict) {
    let open = Command::Open;
    let hint = ("Hint", open(PanelKind::Hint));
    let command = match (Stage::of(view.game), status.verdict()) {
        (Stage::Finished, _) => return finished::lead(ui, view),
        _ if !view.game.board().doubts.is_empty() => {
            let emphasis = if view.game.pen().locks_clues() { Emphasis::First } else { Emphasis::None };
            widgets::lead_row(ui, emphasis, [("Looks Right", Command::Edit(Action::Confirm))])
        }
        (Stage::Working, _) => {
            widgets::lead_row(ui, Emphasis::First, [hint, ("Check My Work", open(PanelKind::CheckWork))])
        }
        _ if is_blank(view) => widgets::lead_row(
            ui,
            Emphasis::None,
            [("Open a Picture or a File…", Command::ChooseFile(Purpose::Open))],
        ),
        (_, Some(Verdict::Unique(_))) => {
            widgets::lead_row(ui, Emphasis::None, [hint, ("Reveal a Cell", open(PanelKind::RevealChosen))])
        }
        (_, Some(Verdict::Unsolvable | Verdict::Conflict)) => {
            widgets::lead_row(ui, Emphasis::None, [("Find the Slip", open(PanelKind::Diagnosis))])
        }
        _ if view.game.pen().outlines() => widgets::lead_row(
            ui,
            Emphasis::None,
            [("Go On to the Clues", Command::Edit(Action::SetPen(Pen::Clue)))],
        ),
        _ => {
            let shifts = [keys::PUSH, keys::PULL].map(|binding| (binding.name, (binding.command)()));
            widgets::lead_row(ui, Emphasis::None, shifts)
        }
    };
    view.ask_all(command);
}

/// They keep one height, so that the list does not move with the cursor.
pub fn combinations_above_list(ui: &mut Ui, view: &ViewContext) {
    if view.game.rules().kind().killer {
        let scroll = ScrollArea::vertical().id_salt("combinations").auto_shrink(false);
        scroll.max_height(COMBINATIONS_ABOVE_LIST).show(ui, |ui| combinations::show(ui, view));
    }
}

pub fn pad_and_pens(ui: &mut Ui, view: &mut ViewContext, height: f32) {
    let (pen, rules) = (view.game.pen(), view.game.rules());
    let counted = pen.locks_clues().then(|| view.game.board().shown());
    let skips = pen.moves_on() && view.game.board().shown().get(view.game.selected()).is_none();
    let pad = Pad { name: "Digit", rules, pen, height, counted, skips };
    view.ask_all(pad.show(ui).map(Command::Pick));
    let mut pens = Pen::for_entering(rules);
    if !is_blank(view) || pen.locks_clues() {
        pens.extend([Pen::Entry, Pen::Pencil]);
    }
    // A player has no use for cages and regions until they go back to the clues.
    pens.retain(|other| !other.outlines() || !pen.locks_clues());
    if pens.len() > MOST_PENS {
        pens.pop();
    }
    let mut chosen = if pen == Pen::EntryRowByRow { Pen::Entry } else { pen };
    if pens.len() > 1
        && widgets::choice(ui, &mut chosen, &Vec::from_iter(pens.iter().map(|&pen| (pen, name_of(pen)))))
    {
        view.ask(Command::Edit(Action::SetPen(chosen)));
    }
}

const fn name_of(pen: Pen) -> &'static str {
    match pen {
        Pen::Region => "Regions",
        Pen::Cage => "Cages",
        Pen::Clue => "Clues",
        Pen::Entry | Pen::EntryRowByRow => "My Digits",
        Pen::Pencil => "Pencil",
    }
}

fn is_blank(view: &ViewContext) -> bool {
    view.game.board().is_blank()
}

fn other_ways_in(ui: &mut Ui, view: &mut ViewContext) {
    widgets::faint(ui, "No puzzle at hand?");
    match widgets::button_row(ui, [("Try an Example", true), ("New Puzzle…", false)]) {
        Some(true) => {
            view.ask_all(examples::like(view.game.rules().kind()).and_then(|example| example.load()))
        }
        Some(false) => view.ask(Command::Open(PanelKind::NewPuzzle)),
        None => {}
    }
    if !view.shelf.is_empty() && widgets::wide_button(ui, keys::MY_PUZZLES.name) {
        view.ask((keys::MY_PUZZLES.command)());
    }
}

pub fn candidates_switch(ui: &mut Ui, view: &mut ViewContext) {
    if ui.checkbox(&mut { view.game.board().has_auto_candidates() }, "Automatic candidates").changed() {
        view.ask(Command::ToggleCandidates);
    }
}
