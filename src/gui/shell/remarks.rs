//! What the window says about an edit.

use crate::board::Digit;
use crate::game::{Remark, State};

/// None where the headline already says it.
pub fn in_words(remark: Remark, now: &State) -> Option<String> {
    Some(match remark {
        Remark::CluesAreLocked => {
            "The clues are locked while you work. Switch to Clues to change them.".to_owned()
        }
        Remark::PeerHolds(digit) => where_it_stands(digit, now),
        Remark::SumForbids(digit) => {
            format!("With {} here, the cage cannot make its sum.", now.rules().spell(digit))
        }
        Remark::RegionsArePainted => {
            "Regions are painted by dragging. Switch to Clues to type digits.".to_owned()
        }
        Remark::TooManyKeys if !now.pen.locks_clues() => return None,
        Remark::TooManyKeys => "That was a key too many, and changed nothing.".to_owned(),
        Remark::PushedOff => {
            "That pushed a clue off the end of the board. Pull Clues Back, or Undo, brings it back."
                .to_owned()
        }
        Remark::OutOfStep(cell) => {
            format!(
                "There is another clue at {}, so a key may be missing or doubled before it.",
                cell.in_words()
            )
        }
        Remark::Copied => {
            "That was the last cell. Check My Work tells you whether it is all right.".to_owned()
        }
    })
}

fn where_it_stands(digit: Digit, now: &State) -> String {
    let peers = now.rules().peers(now.selected) & now.board.position.digits().cells_of(digit);
    let place = peers.first().map_or(String::new(), |peer| format!(", at {}", peer.in_words()));
    format!("That {} is already taken{place}.", now.rules().spell(digit))
}
