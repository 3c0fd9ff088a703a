//! The sets of digits that the selected cage can still hold.

use crate::board::DigitSet;
use crate::english::counted;
use crate::gui::look::widgets;
use crate::gui::protocol::ViewContext;
use egui::{RichText, Ui};

/// A cage of a 9×9 has at most twelve. One of a 16×16 can have hundreds.
const MOST_SHOWN: usize = 24;

pub fn show(ui: &mut Ui, view: &ViewContext) {
    let position = &view.game.board().position;
    let (rules, digits, candidates) = (&position.rules, position.digits(), position.candidates());
    let Some(cage) = rules.cage_of(view.game.selected()) else { return };
    let written: DigitSet = cage.cells.iter().filter_map(|cell| digits.get(cell)).collect();
    let mut sets = Vec::from_iter(cage.completions_within(&digits, &candidates).map(|rest| rest | written));
    sets.sort_by(|a, b| a.iter().cmp(b.iter()));
    let spell = |set: &DigitSet| Vec::from_iter(set.iter().map(|digit| digit.to_string())).join("+");
    let mut words = Vec::from_iter(sets.iter().take(MOST_SHOWN).map(spell));
    words.extend((sets.len() > MOST_SHOWN).then(|| format!("and {} more", sets.len() - MOST_SHOWN)));
    let lead = format!("{} in {}", cage.sum, counted(cage.cells.len() as u64, "cell", "cells"));
    if sets.is_empty() {
        widgets::faint(ui, format!("{lead} can no longer be made."));
    } else {
        widgets::faint(ui, format!("{lead} can still be"));
        ui.label(RichText::new(words.join("   ")).size(15.0));
    }
}
