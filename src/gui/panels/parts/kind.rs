//! The controls that choose a kind of puzzle.

use crate::board::{Kind, Layout, Size};
use crate::gui::look::widgets;
use egui::{Checkbox, Ui};

/// Returns whether `kind` changed. It is always one that can exist.
pub fn choose_kind(ui: &mut Ui, kind: &mut Kind) -> bool {
    let before = *kind;
    let name =
        |size: Size| format!("{size}{}", if size.box_shape().is_none() { ", jigsaw only" } else { "" });
    let names = Vec::from_iter(Size::all().map(name));
    let sizes = Vec::from_iter(Size::all().zip(names.iter().map(String::as_str)));
    widgets::drop_down(ui, "Size", ui.available_width(), &mut kind.size, &sizes);
    let has_boxes = kind.size.box_shape().is_some();
    // Regions that only the last size called for go with it.
    kind.jigsaw &= before.size.box_shape().is_some() || !has_boxes;
    for (is_on, name, is_free) in [
        (&mut kind.killer, "Killer: cages with sums", true),
        (&mut kind.jigsaw, "Jigsaw: irregular regions", has_boxes),
        (&mut kind.diagonals, "Diagonal, or Sudoku X", true),
        (&mut kind.windows, "Windoku: four extra boxes", kind.size == Size::CLASSIC),
    ] {
        ui.add_enabled(is_free, Checkbox::new(is_on, name));
    }
    *kind = Layout::from(*kind).kind();
    *kind != before
}
