//! The list of keys.

use crate::gui::look::theme::strong;
use crate::gui::services::keys::GLOBAL;
use egui::{Label, RichText, Ui};

const ON_THE_BOARD: [(&str, &str); 12] = [
    ("1 to 9", "Write; clues move on"),
    ("0  .  Space", "Blank; clues move on"),
    ("Alt+1 to 9", "Write a pencil mark"),
    ("Shift+Arrows", "Select, or paint a region"),
    ("Delete", "Erase, or the last digit"),
    ("Backspace", "Take the last key back"),
    ("Arrows", "Move; Home, End too"),
    ("Enter", "Solve; skip the replay"),
    ("Space", "Pause the replay"),
    ("Left, Right", "Step a replay or a chain"),
    ("Esc", "Stop, dismiss or close"),
    ("Tab", "Go to the controls"),
];

pub fn show(ui: &mut Ui) {
    let commands = Vec::from_iter(GLOBAL.iter().map(|binding| (binding.keys(ui), binding.name)));
    let is_mac = ui.os().is_mac();
    let on_the_board = ON_THE_BOARD.map(|row| match row {
        ("Delete", meaning) if is_mac => ("⇧Backspace", meaning),
        ("Alt+1 to 9", meaning) if is_mac => ("⌥1 to 9", meaning),
        ("Shift+Arrows", meaning) if is_mac => ("⇧Arrows", meaning),
        ("Arrows", _) if is_mac => ("Arrows", "Move; with ⌘, to the edge"),
        _ => row,
    });
    let rows = on_the_board.map(|(keys, meaning)| (keys.to_owned(), meaning)).into_iter().chain(commands);
    egui::Grid::new("keys").num_columns(2).spacing([8.0, 3.0]).min_row_height(0.0).show(ui, |ui| {
        for (keys, meaning) in rows {
            let spoken = format!("{meaning}: {keys}");
            ui.add(Label::new(RichText::new(keys).font(strong(11.5))).extend());
            // A stop for Tab on each row lets the keyboard scroll the list.
            let meaning = RichText::new(meaning.trim_end_matches('…')).size(12.0);
            let row = ui.add(Label::new(meaning).wrap().sense(egui::Sense::focusable_noninteractive()));
            ui.accesskit_node_builder(row.id, |node| node.set_value(spoken));
            ui.end_row();
        }
    });
}
