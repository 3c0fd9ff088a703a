//! The nine digits and a blank, as buttons: in the sidebar, and at a cell.

use super::theme::{Palette, strong};
use super::{pointer, widgets};
use crate::board::{Digit, Grid};
use crate::game::{Action, Pen};
use egui::{
    Align2, Button, FontId, Id, PointerButton, Response, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};

const GAP: f32 = 4.0;

pub struct Pad<'a> {
    /// Tells a screen reader which pad a button is on: "Digit 7".
    pub name: &'a str,
    pub pen: Pen,
    pub height: f32,
    /// The digits on the board, to show how many of each are left to place.
    pub counted: Option<Grid>,
}

impl Pad<'_> {
    /// Returns what was asked for. A right click, or Ctrl or Alt with a click, writes a pencil mark.
    pub fn show(&self, ui: &mut Ui) -> Option<Action> {
        let blank_height = (self.height * 0.15).clamp(24.0, 36.0).round();
        let key_height = ((self.height - blank_height) / 3.0 - GAP).floor();
        let digits: Vec<Digit> = Digit::all().collect();
        let mut pressed = None;
        ui.push_id(self.name, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            ui.spacing_mut().button_padding = Vec2::ZERO;
            let (size, width) = (vec2(widgets::share(ui, 3), key_height), ui.available_width());
            for row in digits.chunks(3) {
                ui.horizontal(|ui| {
                    for &digit in row {
                        pressed = action_of(&self.digit_key(ui, digit, size), digit).or(pressed.take());
                    }
                });
            }
            let blank = if self.pen.moves_on() { "Blank" } else { "Erase" };
            if key(ui, RichText::new(blank), vec2(width, blank_height), blank).clicked() {
                pressed = Some(Action::Type(None));
            }
        });
        pressed.filter(|_| !is_stray_click(ui))
    }

    /// A key looks like what it writes.
    fn digit_key(&self, ui: &mut Ui, digit: Digit, size: Vec2) -> Response {
        let (palette, text) = (Palette::of(ui), RichText::new(digit.to_string()));
        let points = (size.y * 0.42).clamp(17.0, 28.0).round();
        let face = match self.pen {
            Pen::Clue => text.font(strong(points)),
            Pen::Entry | Pen::EntryRowByRow => text.size(points).italics().color(palette.entry),
            Pen::Pencil => text.size((points * 0.7).round()).color(palette.faint_ink),
        };
        let left = self.counted.map(|board| 9_usize.saturating_sub(board.cells_of(digit).len()));
        let name =
            format!("{} {digit}{}", self.name, left.map_or(String::new(), |left| format!(", {left} left")));
        let response = key(ui, face, size, &name);
        if response.hovered() {
            pointer::report(ui, digit);
        }
        if let Some(left) = left {
            let (text, colour) = if left == 0 {
                ("✓".to_owned(), palette.good)
            } else {
                (left.to_string(), palette.faint_ink)
            };
            let corner = response.rect.right_top() + vec2(-7.0, 4.0);
            ui.painter().text(corner, Align2::RIGHT_TOP, text, FontId::proportional(11.0), colour);
        }
        response
    }
}

/// Whether a click on a pad ends a double click on something that was in its place, such as Create.
fn is_stray_click(ui: &Ui) -> bool {
    let (now, is_double) =
        ui.input(|input| (input.time, input.pointer.button_double_clicked(PointerButton::Primary)));
    let last = ui.data_mut(|data| data.get_temp_mut_or(Id::unique("last click on a pad"), None).replace(now));
    let delay = ui.options(|options| options.input_options.max_double_click_delay);
    is_double && last.is_none_or(|last: f64| now - last > delay)
}

fn action_of(key: &Response, digit: Digit) -> Option<Action> {
    let is_modified = key.ctx.input(|input| input.modifiers.command || input.modifiers.alt);
    if key.secondary_clicked() || key.clicked() && is_modified {
        Some(Action::Mark(digit))
    } else {
        key.clicked().then_some(Action::Type(Some(digit)))
    }
}

/// Tab passes a pad by: whoever uses the keyboard has the digits there.
fn key(ui: &mut Ui, face: RichText, size: Vec2, name: &str) -> Response {
    let response = ui.add_sized(size, Button::new(face).sense(Sense::CLICK));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response
}
