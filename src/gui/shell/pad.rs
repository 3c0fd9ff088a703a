//! The digit pad, and the switch that says what it writes.

use crate::board::Digit;
use crate::gui::look::theme::{Palette, strong};
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Pen, ViewContext};
use egui::{Button, FontId, RichText, Role, Sense, Ui, WidgetInfo};

pub fn show(ui: &mut Ui, pen: Pen, view: &mut ViewContext) {
    let keys: Vec<Option<Digit>> = Digit::all().map(Some).chain([None]).collect();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
        ui.spacing_mut().button_padding.x = 0.0;
        let size = [widgets::share(ui, 5), 30.0];
        for row in keys.chunks(5) {
            ui.horizontal(|ui| {
                for &digit in row {
                    // Tab passes the pad by: whoever uses the keyboard has the digits there.
                    let key = ui
                        .add_sized(size, Button::new(face(digit, pen, Palette::of(ui))).sense(Sense::CLICK));
                    let name = digit.map_or("Blank".to_owned(), |digit| format!("Digit {digit}"));
                    key.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
                    if key.clicked() {
                        view.ask(Command::Type(digit));
                    }
                }
            });
        }
    });
    let mut chosen = pen;
    if widgets::choice(
        ui,
        &mut chosen,
        &[(Pen::Clue, "Clues"), (Pen::Entry, "My Digits"), (Pen::Pencil, "Pencil")],
    ) {
        view.ask(Command::SetPen(chosen));
    }
}

/// A key looks like what it writes.
fn face(digit: Option<Digit>, pen: Pen, palette: &Palette) -> RichText {
    let Some(digit) = digit else {
        return RichText::new(if pen == Pen::Clue { "Blank" } else { "Erase" }).size(12.0);
    };
    let text = RichText::new(digit.to_string());
    match pen {
        Pen::Clue => text.font(strong(17.0)),
        Pen::Entry => text.font(FontId::proportional(17.0)).italics().color(palette.entry),
        Pen::Pencil => text.size(12.0).color(palette.faint_ink),
    }
}
