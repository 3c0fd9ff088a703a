//! Slips in words, for someone holding the paper. The board may have been typed, pasted or read from a picture.

use super::slip::{Slip, Sort};
use crate::board::{Cell, Grid, Keystroke, Reach, Rules, Stretch};
use crate::english::{capitalized, with_article};

/// What to check on the paper, if `slip` led to `typed`.
pub fn question(slip: Slip, rules: &Rules, typed: &Grid) -> String {
    let spelt = |key: Keystroke| key.map(|digit| rules.spell(digit));
    let (place, key) = (slip.cell().in_words(), spelt(typed.get(slip.cell())));
    let about_the_cell = |question: String| {
        let holds = key.as_ref().map_or("is blank".to_owned(), |digit| format!("has {digit}"));
        format!("{} {holds}. {question}", capitalized(&place))
    };
    match slip {
        Slip::Mistyped(_, None) => about_the_cell("Is that cell blank?".to_owned()),
        Slip::Mistyped(_, Some(meant)) => about_the_cell(format!("Is it {}?", rules.spell(meant))),
        Slip::Exchanged(from, to) => about_the_cell(match spelt(typed.get(to)) {
            None => format!("Does it belong one cell {}?", direction(from, to)),
            Some(other) => format!("Is it swapped with the {other} one cell {}?", direction(from, to)),
        }),
        // With only blanks after it, nothing has moved.
        Slip::Missed(stretch, Some(meant)) if typed.pushed(stretch, 1) == *typed => {
            about_the_cell(format!("Is it {}?", rules.spell(meant)))
        }
        Slip::Missed(stretch, missed) => {
            let missed = spelt(missed).map_or("a blank".to_owned(), |digit| with_article(&digit));
            format!("{} seems to be missing at {place}; {} early.", capitalized(&missed), rest(stretch))
        }
        Slip::Surplus(stretch, last) => {
            let surplus = match (&key, slip.sort(typed)) {
                (None, _) => format!("There seems to be a blank too many at {place}"),
                (Some(digit), Sort::Doubled(_)) => format!("The {digit} at {place} seems to be there twice"),
                (Some(digit), _) => format!("The {digit} at {place} seems to be a digit too many"),
            };
            let row = stretch.end(typed.size()).row() + 1;
            let ending =
                spelt(last).map_or(String::new(), |digit| format!(" Row {row} should end in {digit}."));
            format!("{surplus}; {} late.{ending}", rest(stretch))
        }
    }
}

const fn rest(stretch: Stretch) -> &'static str {
    match stretch.reach {
        Reach::Row => "the rest of that row is one cell",
        Reach::Board => "everything after it is one cell",
    }
}

pub fn direction(from: Cell, to: Cell) -> &'static str {
    use std::cmp::Ordering::{Equal, Greater, Less};
    match (to.row().cmp(&from.row()), to.column().cmp(&from.column())) {
        (Less, Less) => "up and to the left",
        (Less, Equal) => "up",
        (Less, Greater) => "up and to the right",
        (Equal, Less) => "to the left",
        (Equal, _) => "to the right",
        (Greater, Less) => "down and to the left",
        (Greater, Equal) => "down",
        (Greater, Greater) => "down and to the right",
    }
}
