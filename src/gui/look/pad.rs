//! The digits and an eraser, as buttons: in the sidebar, and at a cell.

use super::board::columns_of_digits;
use super::theme::{Palette, strong};
use super::{pointer, widgets};
use crate::board::{Digit, Grid, Rules, Size};
use crate::game::{Action, Pen};
use egui::{
    Align2, Button, FontId, Id, PointerButton, Response, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};

const GAP: f32 = 4.0;
/// A lower key has its count beside its digit.
const ROOM_FOR_COUNT_BELOW: f32 = 54.0;
const ROOM_FOR_WORD_BESIDE: f32 = 68.0;

pub struct Pad<'a> {
    /// Tells a screen reader which pad a button is on: "Digit 7".
    pub name: &'a str,
    pub rules: &'a Rules,
    pub pen: Pen,
    pub height: f32,
    /// The digits on the board, to show how many of each are left to place.
    pub counted: Option<Grid>,
    /// Whether there is nothing to erase, and the last key passes on to the next cell instead.
    pub skips: bool,
}

impl Pad<'_> {
    /// Returns what was asked for. A right click, or Ctrl or Alt with a click, writes a pencil mark.
    pub fn show(&self, ui: &mut Ui) -> Option<Action> {
        let size = if self.pen == Pen::Cage { Size::CLASSIC } else { self.rules.size() };
        let (digits, columns) = (Vec::from_iter(size.digits()), columns_of_digits(size));
        let eraser_height = (self.height * 0.15).clamp(24.0, 36.0).round();
        let key_height = ((self.height - eraser_height) / digits.chunks(columns).len() as f32 - GAP).floor();
        let mut pressed = None;
        ui.push_id(self.name, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(GAP);
            ui.spacing_mut().button_padding = vec2(if columns > 3 { 4.0 } else { 10.0 }, 0.0);
            ui.spacing_mut().interact_size = Vec2::ZERO;
            let key_size = vec2(widgets::share(ui, columns), key_height);
            for row in digits.chunks(columns) {
                ui.horizontal(|ui| {
                    if self.pen == Pen::Region {
                        ui.disable();
                    }
                    for &digit in row {
                        pressed = self.digit_key(ui, digit, key_size).or(pressed.take());
                    }
                });
            }
            ui.horizontal(|ui| {
                pressed = self.last_row(ui, vec2(key_size.x, eraser_height)).or(pressed.take())
            });
        });
        pressed.filter(|_| !is_stray_click(ui))
    }

    fn last_row(&self, ui: &mut Ui, key_size: Vec2) -> Option<Action> {
        let zero = Button::new(RichText::new("0").font(strong(17.0)));
        let is_zero = self.pen == Pen::Cage && key(ui, zero, key_size, "Figure 0").clicked();
        let (name, action) =
            if self.skips { ("Skip This Cell", Action::Type(None)) } else { ("Erase", Action::Erase) };
        let is_pressed = key(ui, Button::new(name), vec2(ui.available_width(), key_size.y), name).clicked();
        is_pressed.then_some(action).or(is_zero.then_some(Action::Figure(0)))
    }

    /// A key looks like what it writes.
    fn digit_key(&self, ui: &mut Ui, digit: Digit, size: Vec2) -> Option<Action> {
        let points = (size.y * 0.42).clamp(17.0, 28.0).min(size.min_elem() * 0.7).round();
        if self.pen == Pen::Cage {
            let face = Button::new(RichText::new(digit.to_string()).font(strong(points)));
            return key(ui, face, size, &format!("Figure {digit}"))
                .clicked()
                .then_some(Action::Figure(digit.get()));
        }
        let (palette, symbol) = (Palette::of(ui), self.rules.spell(digit));
        let text = RichText::new(&symbol);
        let face = match self.pen {
            Pen::Clue | Pen::Cage | Pen::Region => text.font(strong(points)),
            Pen::Entry | Pen::EntryRowByRow => text.size(points).italics().color(palette.entry),
            Pen::Pencil => text.size((points * 0.7).round()).color(palette.faint_ink),
        };
        let left = self.counted.map(|board| board.size().side().saturating_sub(board.cells_of(digit).len()));
        let name =
            format!("{} {symbol}{}", self.name, left.map_or(String::new(), |left| format!(", {left} left")));
        let is_low = size.y < ROOM_FOR_COUNT_BELOW;
        let count = left.map(|left| match left {
            0 => ("✓".to_owned(), palette.good),
            _ if is_low && size.x < ROOM_FOR_WORD_BESIDE => (left.to_string(), palette.faint_ink),
            _ => (format!("{left} left"), palette.faint_ink),
        });
        let button =
            if is_low && count.is_some() { Button::new(face).right_text("") } else { Button::new(face) };
        let response = key(ui, button, size, &name);
        if response.hovered() {
            pointer::report(ui, digit);
        }
        if let Some((text, colour)) = count {
            let anchor = if is_low { Align2::RIGHT_CENTER } else { Align2::CENTER_BOTTOM };
            let place = anchor.pos_in_rect(&response.rect.shrink2(vec2(6.0, 3.0)));
            ui.painter().text(place, anchor, text, FontId::proportional(10.5), colour);
        }
        action_of(&response, digit)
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
fn key(ui: &mut Ui, button: Button, size: Vec2, name: &str) -> Response {
    let response = ui.add_sized(size, button.sense(Sense::CLICK));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response
}
