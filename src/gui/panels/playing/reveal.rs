//! One cell of the solution, without the rest.

use crate::board::{Candidate, Cell, Position, Verdict};
use crate::engine;
use crate::english::capitalized;
use crate::game::Action;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::panels::parts::pending::prepared;
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use crate::gui::services::keys;
use egui::Ui;

pub fn selected(view: &ViewContext) -> Box<dyn Panel> {
    let (position, cell) = (view.game.board().position.clone(), view.game.selected());
    prepared(view, "Solving…", move |cancel| {
        Ok(reveal(&position, cell, engine::verdict(&position.puzzle(), cancel)?))
    })
}

fn reveal(position: &Position, cell: Cell, verdict: Verdict) -> Vec<Command> {
    if position.clues.get(cell).is_some() {
        return vec![Command::say(Tone::Plain, "That cell is a clue. Choose another to reveal.")];
    }
    let Verdict::Unique(solution) = verdict else {
        let reason = "A cell can be revealed once the clues have exactly one solution.";
        return vec![Command::Open(PanelKind::Diagnosis), Command::say(Tone::Plain, reason)];
    };
    let Some(digit) = solution.get(cell) else { return Vec::new() };
    let comparison = match position.entries.get(cell) {
        Some(entry) if entry == digit => ", as you wrote".to_owned(),
        Some(entry) => format!(", not your {}", position.rules.spell(entry)),
        None => String::new(),
    };
    vec![
        Command::Edit(Action::CountHint),
        Command::Edit(Action::Deduce { place: vec![Candidate::new(cell, digit)], eliminate: Vec::new() }),
        Command::say(
            Tone::Plain,
            format!("{} is {}{comparison}.", capitalized(&cell.in_words()), position.rules.spell(digit)),
        ),
    ]
}

/// Waits to be shown which cell.
pub struct ChooseCell;

impl Panel for ChooseCell {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Working)
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        match *command {
            Command::Click(Candidate { cell, .. }) => view.ask(Command::Edit(Action::Select(cell))),
            Command::Enter => {}
            _ => return Handled::No,
        }
        view.ask(Command::Open(PanelKind::RevealSelected));
        Handled::Yes
    }

    fn decorate(&self, scene: &mut Scene) {
        scene.shades.push((scene.grid().blanks(), Tone::Accent));
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        view.ask_all(widgets::lead_row(ui, Emphasis::None, [("Cancel", Command::ClosePanel)]));
        widgets::heading(ui, "Reveal a cell");
        widgets::prose(ui, "Click the cell whose digit you want. The rest stays hidden.");
        widgets::faint(ui, format!("At any time, {} reveals the cursor's cell.", keys::REVEAL.keys(ui)));
    }
}
