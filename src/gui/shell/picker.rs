//! The digits beside the selected cell, which spare the mouse a trip to the pad.

use crate::gui::look::pad::Pad;
use crate::gui::protocol::{Command, ViewContext};
use egui::{Area, Frame, Id, Order, Rect, Ui, Vec2, pos2, vec2};

const PAD: Vec2 = vec2(128.0, 138.0);
const MARGIN: f32 = 5.0;

/// A second click on a cell opens it. For someone who wrote the last digit by mouse, so does the first.
#[derive(Default)]
pub struct Picker {
    is_open: bool,
    last_digit_was_picked: bool,
}

impl Picker {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn cell_clicked(&mut self, was_selected: bool) {
        self.is_open = was_selected || self.last_digit_was_picked;
    }

    /// Pencil marks come several to a cell, so `stays` keeps it open.
    pub fn digit_picked(&mut self, stays: bool) {
        self.is_open &= stays;
        self.last_digit_was_picked = true;
    }

    pub fn digit_typed(&mut self) {
        *self = Self::default();
    }

    pub fn close(&mut self) {
        self.is_open = false;
    }

    /// Below `cell` if there is room, and otherwise above, so that the rest of its row stays in reach.
    pub fn show(&mut self, ui: &Ui, cell: Rect, view: &mut ViewContext) {
        if !self.is_open {
            return;
        }
        let (size, window) = (PAD + Vec2::splat(2.0 * MARGIN + 2.0), ui.ctx().content_rect());
        let fits_below = cell.bottom() + size.y + 4.0 <= window.bottom();
        let top = if fits_below { cell.bottom() + 3.0 } else { cell.top() - 3.0 - size.y };
        let area = Area::new(Id::unique("picker")).order(Order::Foreground).fade_in(false);
        let area = area.fixed_pos(pos2(cell.center().x - size.x / 2.0, top)).show(ui.ctx(), |ui| {
            Frame::popup(ui.style()).inner_margin(MARGIN).show(ui, |ui| {
                ui.set_width(PAD.x);
                let pad = Pad {
                    name: "Pick",
                    rules: view.game.rules(),
                    pen: view.game.pen(),
                    height: PAD.y,
                    counted: None,
                    skips: false,
                };
                view.ask_all(pad.show(ui).map(Command::Pick));
            });
        });
        // A click on a cell opens it again, when its command is carried out.
        if area.response.clicked_elsewhere() {
            self.close();
        }
    }
}
