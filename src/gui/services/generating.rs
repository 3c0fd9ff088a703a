//! Makes a puzzle to play.

use crate::board::Symmetry;
use crate::cancel::{Cancel, Cancelled};
use crate::game::Action;
use crate::generate::{GenerateError, generate};
use crate::gui::look::theme::Tone;
use crate::gui::protocol::Command;
use crate::logic::Grade;

/// The commands that put it on the board, or that say why there is none.
pub fn new_puzzle(
    grade: Grade,
    symmetry: Option<Symmetry>,
    cancel: &Cancel,
) -> Result<Vec<Command>, Cancelled> {
    match generate(grade, symmetry, fastrand::u64(..), 0, cancel) {
        Ok(clues) => Ok(vec![
            Command::Edit(Action::LoadGenerated(clues)),
            Command::say(Tone::Plain, format!("A new {grade} puzzle. Undo brings back the board before it.")),
        ]),
        Err(GenerateError::Cancelled(cancelled)) => Err(cancelled),
        Err(error) => Ok(vec![Command::say(Tone::Bad, format!("Ninefold {error}."))]),
    }
}
