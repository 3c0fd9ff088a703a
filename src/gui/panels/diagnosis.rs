//! Checks the clues, and opens the panel that fits what was found.

use super::clue_check::ClueCheck;
use super::contradiction::Contradiction;
use super::pending::prepared;
use super::several::Several;
use super::suspects::Suspects;
use crate::board::Grid;
use crate::diagnose::{Diagnosis, Finding, diagnose};
use crate::gui::protocol::{Command, Panel, PanelKind, ViewContext};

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
