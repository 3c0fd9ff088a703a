//! Checks the clues, and opens the panel that fits what was found.

use super::clue_check::ClueCheck;
use super::pending::prepared;
use super::several::Several;
use super::suspects::Suspects;
use super::title;
use crate::board::words::counted;
use crate::board::{CellSet, Grid};
use crate::diagnose::{Diagnosis, Finding, diagnose};
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Panel, PanelKind, ViewContext};
use egui::Ui;

pub fn start(view: &ViewContext) -> Box<dyn Panel> {
    start_if(view, |_| true)
}

/// The same, but a puzzle with one solution needs no word.
pub fn unless_proper(view: &ViewContext) -> Box<dyn Panel> {
    start_if(view, |diagnosis| !matches!(diagnosis.finding, Finding::One(_)))
}

fn start_if(view: &ViewContext, is_wanted: fn(&Diagnosis) -> bool) -> Box<dyn Panel> {
    let (typed, shown) = (view.game.typed(), view.game.board().shown());
    prepared(view, PanelKind::Diagnosis, "Checking the clues…", move |cancel| {
        let diagnosis = Some(diagnose(&typed, cancel)?).filter(is_wanted);
        Ok(Vec::from_iter(
            diagnosis.map(|diagnosis| Command::Present(panel_for(diagnosis, typed.clues, &shown))),
        ))
    })
}

/// Suspects come first, since most people copy a puzzle and few set one.
pub fn panel_for(diagnosis: Diagnosis, clues: Grid, shown: &Grid) -> Box<dyn Panel> {
    if !diagnosis.repairs.is_empty() {
        return Box::new(Suspects::new(clues, diagnosis));
    }
    match diagnosis.finding {
        Finding::Broken { contradiction } => Box::new(Contradiction(contradiction)),
        Finding::Several(ambiguity) => Box::new(Several::new(clues, shown, ambiguity)),
        Finding::One(_) => Box::new(ClueCheck::default()),
    }
}

/// Clues that cannot all be right.
struct Contradiction(CellSet);

impl Panel for Contradiction {
    fn decorate(&self, scene: &mut Scene) {
        scene.guides = false;
        scene.point_at(self.0, Tone::Bad);
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        title(ui, view, "Clues that contradict");
        let clues = counted(self.0.len() as u64, "framed clue", "framed clues");
        widgets::prose(
            ui,
            format!(
                "Neither one slip nor two seem to explain it, but the {clues} cannot all be right. Check them against the paper."
            ),
        );
    }
}
