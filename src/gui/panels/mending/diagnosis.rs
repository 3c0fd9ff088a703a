//! Checks the clues, and opens the panel that fits what was found.

use super::clue_check::ClueCheck;
use super::contradiction::Contradiction;
use super::several::Several;
use super::suspects::Suspects;
use crate::board::Grid;
use crate::diagnose::{Ambiguity, Diagnosis, Finding, diagnose};
use crate::engine;
use crate::gui::look::photo::Photo;
use crate::gui::panels::parts::pending::{prepared, present};
use crate::gui::protocol::{Command, Panel, PanelKind, ViewContext};

const LABEL: &str = "Checking the clues…";

pub fn start(view: &ViewContext) -> Box<dyn Panel> {
    diagnosing(view, |diagnosis, clues, shown| Some(panel_for(diagnosis, clues, shown)))
}

/// For a board that was read from `photo`. One with one solution needs no word.
pub fn of_picture(view: &ViewContext, photo: Photo) -> Box<dyn Panel> {
    diagnosing(view, |diagnosis, clues, shown| match diagnosis.finding {
        Finding::One(_) => None,
        _ if diagnosis.repairs.is_empty() => Some(panel_for(diagnosis, clues, shown)),
        _ => Some(Box::new(Suspects::new(clues, diagnosis, Some(photo)))),
    })
}

/// For clues with several solutions, in which no slip is suspected.
pub fn solutions(view: &ViewContext) -> Box<dyn Panel> {
    let (clues, shown) = (view.game.clues(), view.game.board().shown());
    prepared(view, LABEL, move |cancel| {
        Ok(present(Several::new(
            clues,
            &shown,
            Ambiguity::of(&crate::board::Puzzle::classic(clues), cancel)?,
        )))
    })
}

/// Clues that have a solution get a setter's figures instead.
pub fn unless_solvable(view: &ViewContext) -> Box<dyn Panel> {
    let clues = view.game.clues();
    prepared(view, LABEL, move |cancel| {
        let is_solvable = engine::for_each_solution(&clues, 1, cancel, &mut |_| {})? > 0;
        Ok(if is_solvable {
            present(ClueCheck::default())
        } else {
            vec![Command::Open(PanelKind::Diagnosis)]
        })
    })
}

/// `choose` gets the diagnosis, the clues and the digits that show.
fn diagnosing(
    view: &ViewContext,
    choose: impl FnOnce(Diagnosis, Grid, &Grid) -> Option<Box<dyn Panel>> + Send + 'static,
) -> Box<dyn Panel> {
    let (typed, shown) = (view.game.typed(), view.game.board().shown());
    prepared(view, LABEL, move |cancel| {
        Ok(Vec::from_iter(choose(diagnose(&typed, cancel)?, typed.clues, &shown).map(Command::Present)))
    })
}

/// Suspects come first, since most people copy a puzzle and few set one.
pub fn panel_for(diagnosis: Diagnosis, clues: Grid, shown: &Grid) -> Box<dyn Panel> {
    if !diagnosis.repairs.is_empty() {
        return Box::new(Suspects::new(clues, diagnosis, None));
    }
    match diagnosis.finding {
        Finding::Broken { contradiction, .. } => {
            Box::new(Contradiction(contradiction.unwrap_or_default().cells()))
        }
        Finding::Several(ambiguity) => Box::new(Several::new(clues, shown, ambiguity)),
        Finding::One(_) => Box::new(ClueCheck::default()),
    }
}
