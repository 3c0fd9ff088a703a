//! Paints parts of a picture beside what was read from them.

use super::paint::Canvas;
use crate::board::Cell;
use crate::gui::look::photo;
use egui::{Color32, Rect, StrokeKind, TextureId, pos2};

/// These are parts of a cell: what is shown of the picture's, where it goes in the board's, and what is left.
const DIGIT: [Rect; 3] =
    [part(0.11, 0.04, 0.89, 0.96), part(0.08, 0.2, 0.59, 0.8), part(0.56, 0.13, 0.98, 0.87)];
const CAGED_DIGIT: [Rect; 3] =
    [part(0.11, 0.1, 0.89, 0.94), part(0.13, 0.42, 0.57, 0.89), part(0.53, 0.3, 0.93, 1.0)];
const SUM: [Rect; 2] = [part(0.0, 0.0, 0.56, 0.4), part(0.45, 0.03, 0.97, 0.4)];

const fn part(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
    Rect { min: pos2(left, top), max: pos2(right, bottom) }
}

fn within(cell: Rect, part: Rect) -> Rect {
    Rect { min: cell.lerp_inside(part.min.to_vec2()), max: cell.lerp_inside(part.max.to_vec2()) }
}

impl Canvas<'_> {
    /// Returns the place that is left for the cell's digit.
    pub(super) fn digit_inset(&self, cell: Cell, picture: TextureId) -> Rect {
        let [shown, place, rest] = if self.geometry.is_caged { CAGED_DIGIT } else { DIGIT };
        self.inset(cell, picture, [shown, place]);
        within(self.geometry.cell(cell), rest)
    }

    pub(super) fn sum_insets(&self, picture: TextureId) {
        for cell in self.rules.cages().iter().filter_map(|cage| cage.cells.first()) {
            self.inset(cell, picture, SUM);
        }
    }

    fn inset(&self, cell: Cell, picture: TextureId, [shown, place]: [Rect; 2]) {
        let shown = within(photo::cell_in(photo::WHOLE, self.rules.size(), cell), shown);
        let place = within(self.geometry.cell(cell), place);
        self.painter.image(picture, place, shown, Color32::WHITE);
        self.painter.rect_stroke(place, 0, (self.geometry.thin, self.palette.rule), StrokeKind::Inside);
    }
}
