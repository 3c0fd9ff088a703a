//! What a screen reader says of an edit, and of a row, a column or a box.

use crate::board::House;
use crate::english::{capitalized, counted};
use crate::game::{Action, Pen, State};
use crate::gui::look::board;
use crate::gui::look::scene::Scene;

pub fn of(action: &Action, before: &State, now: &State) -> Option<String> {
    let has_moved_on = (before.selected, before.is_past_end) != (now.selected, now.is_past_end);
    let words = match action {
        Action::Type(Some(digit)) if has_moved_on => return Some(now.rules().spell(*digit)),
        Action::Figure(figure) if now.is_mid_sum => return Some(figure.to_string()),
        Action::Figure(_) => {
            let cage = now.rules().cage_of(before.selected)?;
            return Some(format!("{} in {}", cage.sum, counted(cage.cells.len() as u64, "cell", "cells")));
        }
        Action::SetRules(rules) => return Some(rules.kind().name()),
        Action::Type(None) if has_moved_on => "Blank",
        Action::Begin(_) | Action::Resume(_) => {
            let kind =
                if now.rules().is_classic() { String::new() } else { now.rules().kind().name() + ", " };
            return Some(format!("{kind}{} clues", now.board.position.clues.filled().len()));
        }
        _ if before == now => return None,
        Action::Extend(_) | Action::ExtendBy(..) | Action::ToggleSelected(_) if now.selection().len() > 1 => {
            return Some(format!("{} cells selected", now.selection().len()));
        }
        Action::Highlight(Some(digit)) => {
            let places = counted(now.board.cells_marked(*digit).len() as u64, "pencil mark", "pencil marks");
            return Some(format!("Highlighting the {}s, with {places}", now.rules().spell(*digit)));
        }
        Action::Highlight(None) => "No digit highlighted",
        Action::ClearColours => "Colours cleared",
        Action::Push(_) => "Pushed on",
        Action::Pull(_) => "Pulled back",
        _ if action.writes_at_cursor() && before.selected == now.selected => {
            let conflicts = now.rules().cells_in_conflict(&now.board.shown());
            return Some(board::describe(&Scene::of(&now.board), now.selected, conflicts));
        }
        Action::Undo => "Undone",
        Action::Redo => "Redone",
        Action::Deduce { .. } => "Applied",
        Action::SetAutoCandidates(true) => "Automatic candidates on",
        Action::SetAutoCandidates(false) => "Automatic candidates off",
        _ => return None,
    };
    Some(words.to_owned())
}

/// A pencil mark or a hint changes the pen too. A new puzzle has a pen of its own, which is no news.
pub fn of_pen(action: &Action, before: &State, now: &State) -> Option<String> {
    let what = match now.pen {
        Pen::Clue => "clues",
        Pen::Cage => "cages",
        Pen::Region => "regions",
        Pen::Entry => "my digits",
        Pen::EntryRowByRow => "my digits row by row",
        Pen::Pencil => "pencil marks",
    };
    (now.pen != before.pen && !action.replaces_puzzle()).then(|| format!("Writing {what}"))
}

/// "Row 1: 8, blank, 2; …", a few at a time.
pub fn of_house(house: House, scene: &Scene) -> String {
    let (rules, digits) = (&scene.rules, scene.grid());
    let word = |cell| digits.get(cell).map_or("blank".to_owned(), |digit| rules.spell(digit));
    let words: Vec<String> = rules.cells_of(house).iter().map(word).collect();
    let runs: Vec<String> =
        words.chunks(board::columns_of_digits(rules.size())).map(|run| run.join(", ")).collect();
    format!("{}: {}.", capitalized(&rules.name(house)), runs.join("; "))
}
