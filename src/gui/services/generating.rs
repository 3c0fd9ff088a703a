//! Makes a puzzle to play.

use crate::board::{Position, Puzzle, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::game::{Action, Attempt};
use crate::generate::{GenerateError, generate, generate_for};
use crate::gui::look::theme::Tone;
use crate::gui::protocol::Command;
use crate::logic::{Grade, Technique};

#[derive(Clone, Copy)]
pub enum Wish {
    Grade(Grade),
    Practice { technique: Technique, opens_at_it: bool },
}

/// The commands that put it on the board, or that say why there is none.
pub fn new_puzzle(
    wish: Wish,
    symmetry: Option<Symmetry>,
    cancel: &Cancel,
) -> Result<Vec<Command>, Cancelled> {
    let seed = fastrand::u64(..);
    let made = match wish {
        Wish::Grade(grade) => generate(grade, symmetry, seed, 0, cancel)
            .map(|clues| (Position::new(Puzzle::classic(clues)), format!("A new {grade} puzzle."))),
        Wish::Practice { technique, opens_at_it } => {
            generate_for(technique, symmetry, seed, 0, cancel).map(|need| match opens_at_it {
                true => (need.position, format!("The next step here is “{}”.", technique.name())),
                false => (
                    Position::new(need.position.puzzle()),
                    format!("A new puzzle that needs “{}”.", technique.name()),
                ),
            })
        }
    };
    match made {
        Ok((position, words)) => Ok(vec![
            Command::Edit(Action::Begin(Box::new(Attempt::generated(position)))),
            Command::say(Tone::Plain, format!("{words} Undo brings back the board before it.")),
        ]),
        Err(GenerateError::Cancelled(cancelled)) => Err(cancelled),
        Err(error) => Ok(vec![Command::say(Tone::Bad, format!("Ninefold {error}."))]),
    }
}
