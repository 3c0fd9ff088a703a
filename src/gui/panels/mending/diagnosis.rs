//! Checks the clues, and opens the panel that fits what was found.

use super::clue_check::ClueCheck;
use super::contradiction::Contradicting;
use super::several::Several;
use super::suspects::Suspects;
use crate::board::{Grid, Puzzle};
use crate::diagnose::{Ambiguity, Diagnosis, Finding, diagnose};
use crate::engine::Solver;
use crate::gui::look::photo::Photo;
use crate::gui::panels::parts::pending::{prepared, present};
use crate::gui::protocol::{Command, Panel, PanelKind, ViewContext};

const LABEL: &str = "Checking the clues…";

pub fn start(view: &ViewContext) -> Box<dyn Panel> {
    diagnosing(view, |diagnosis, typed, shown| Some(panel_for(diagnosis, typed, shown)))
}

/// For a board that was read from `photo`. One with one solution needs no word.
pub fn of_picture(view: &ViewContext, photo: Photo) -> Box<dyn Panel> {
    diagnosing(view, |diagnosis, typed, shown| match diagnosis.finding {
        Finding::One(_) => None,
        _ if diagnosis.repairs.is_empty() => Some(panel_for(diagnosis, typed, shown)),
        _ => Some(Box::new(Suspects::new(typed, diagnosis, Some(photo)))),
    })
}

/// For clues with several solutions, in which no slip is suspected.
pub fn solutions(view: &ViewContext) -> Box<dyn Panel> {
    let (puzzle, shown) = (view.game.puzzle(), view.game.board().shown());
    prepared(view, LABEL, move |cancel| {
        let ambiguity = Ambiguity::of(&puzzle, cancel)?;
        Ok(present(Several::new(puzzle, &shown, ambiguity)))
    })
}

/// Clues that have a solution get a setter's figures instead.
pub fn unless_solvable(view: &ViewContext) -> Box<dyn Panel> {
    let Puzzle { rules, clues } = view.game.puzzle();
    prepared(view, LABEL, move |cancel| {
        let is_solvable = Solver::new(&rules).count(&clues, 1, cancel)? > 0;
        Ok(if is_solvable {
            present(ClueCheck::default())
        } else {
            vec![Command::Open(PanelKind::Diagnosis)]
        })
    })
}

/// `choose` gets the diagnosis, the puzzle and the digits that show.
fn diagnosing(
    view: &ViewContext,
    choose: impl FnOnce(Diagnosis, Puzzle, &Grid) -> Option<Box<dyn Panel>> + Send + 'static,
) -> Box<dyn Panel> {
    let (typed, shown) = (view.game.typed(), view.game.board().shown());
    prepared(view, LABEL, move |cancel| {
        Ok(Vec::from_iter(choose(diagnose(&typed, cancel)?, typed.puzzle(), &shown).map(Command::Present)))
    })
}

/// Suspects come first, since most people copy a puzzle and few set one.
pub fn panel_for(diagnosis: Diagnosis, typed: Puzzle, shown: &Grid) -> Box<dyn Panel> {
    if !diagnosis.repairs.is_empty() {
        return Box::new(Suspects::new(typed, diagnosis, None));
    }
    match diagnosis.finding {
        Finding::Broken { contradiction } => Box::new(Contradicting {
            contradiction: contradiction.unwrap_or_default(),
            remarks: diagnosis.remarks,
        }),
        Finding::Several(ambiguity) => Box::new(Several::new(typed, shown, ambiguity)),
        Finding::One(_) => Box::new(ClueCheck::default()),
    }
}
