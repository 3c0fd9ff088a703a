//! What a screen reader says of a cell.

use crate::board::{Cell, CellSet, House, Rules};
use crate::english::{and_list, counted};
use crate::gui::look::scene::{Ink, Scene};

/// "row 1, column 2: clue 9".
pub fn describe(scene: &Scene, cell: Cell, conflicts: CellSet) -> String {
    let (marks, spell) = (scene.marks[cell.index()], |digit| scene.rules.spell(digit));
    let colour = |part, lead: &str| {
        scene.colouring.get(cell, part).map_or(String::new(), |colour| format!("{lead} {}", colour.name()))
    };
    let content = match scene.digits[cell.index()] {
        Some((digit, ink)) => format!("{} {}", writer(ink), spell(digit)),
        None if marks.is_empty() => "empty".to_owned(),
        None => {
            let marks = marks.iter().map(|digit| spell(digit) + &colour(Some(digit), " in"));
            format!("candidates {}", and_list(marks))
        }
    };
    let conflict = if conflicts.contains(cell) { ", conflicting" } else { "" };
    format!(
        "{}: {content}{conflict}{}{}",
        cell.in_words(),
        colour(None, ", coloured"),
        setting(&scene.rules, cell)
    )
}

const fn writer(ink: Ink) -> &'static str {
    match ink {
        Ink::Clue => "clue",
        Ink::Entry => "your",
        Ink::Solved => "solved",
        Ink::Guess => "guess",
        Ink::Invented => "invented clue",
        Ink::Preview | Ink::Moved => "suggested",
    }
}

/// What the eye gets from the lines around a cell, and its row and column do not tell.
fn setting(rules: &Rules, cell: Cell) -> String {
    let mut parts = Vec::new();
    if rules.kind().killer {
        parts.push(rules.cage_of(cell).map_or("no cage".to_owned(), |cage| {
            format!("cage of {} in {}", cage.sum, counted(cage.cells.len() as u64, "cell", "cells"))
        }));
    }
    if rules.kind().jigsaw {
        let region = rules.blocks().iter().position(|cells| cells.contains(cell));
        parts.push(region.map_or("no region".to_owned(), |index| format!("region {}", index + 1)));
    }
    let extra = rules.houses_of(cell).filter(|house| matches!(house, House::Diagonal(_) | House::Window(_)));
    parts.extend(extra.map(|house| rules.name(house)));
    parts.iter().flat_map(|part| ["; ", part]).collect()
}
