//! Makes a puzzle to play.

use crate::board::{Kind, Position};
use crate::cancel::{Cancel, Cancelled};
use crate::game::{Action, Attempt};
use crate::generate::{Aim, GenerateError, Series};
use crate::gui::look::theme::Tone;
use crate::gui::protocol::Command;

/// The commands that put the first of `series` on the board, or that say why there is none. A puzzle to
/// practise a technique on `opens_at_it`, or else at the start.
pub fn new_puzzle(
    series: Series,
    opens_at_it: bool,
    cancel: &Cancel,
    tell: &dyn Fn(f32),
) -> Result<Vec<Command>, Cancelled> {
    let position = match series.position(0, cancel, tell) {
        Ok(position) if opens_at_it => position,
        Ok(position) => Position::new(position.puzzle()),
        Err(GenerateError::Cancelled(cancelled)) => return Err(cancelled),
        Err(error) => return Ok(vec![Command::say(Tone::Bad, format!("Ninefold {error}."))]),
    };
    let puzzle = match series.kind {
        classic if classic == Kind::default() => "puzzle".to_owned(),
        kind => format!("{} puzzle", kind.name().to_lowercase()),
    };
    let words = match series.aim {
        Aim::Grade(grade) => format!("A new {grade} {puzzle}."),
        Aim::Technique(technique) if opens_at_it => format!("The next step here is “{}”.", technique.name()),
        Aim::Technique(technique) => format!("A new {puzzle} that needs “{}”.", technique.name()),
    };
    Ok(vec![
        Command::Edit(Action::Begin(Box::new(Attempt::generated(position)))),
        Command::say(Tone::Plain, format!("{words} Undo brings back the board before it.")),
    ])
}
