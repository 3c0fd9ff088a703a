//! Paints what a player works with: pencil marks, highlights and colours.

use super::paint::Canvas;
use crate::board::{Candidate, Cell};
use crate::game::{Colour, Part};
use crate::gui::look::scene::Scene;
use crate::gui::look::swatch;
use crate::gui::look::theme::strong;
use egui::Stroke;

pub fn colour_of(scene: &Scene, cell: Cell, part: Part) -> Option<Colour> {
    scene.colouring.get(cell, part).filter(|_| scene.guides)
}

impl Canvas<'_> {
    pub(super) fn marks(&self, scene: &Scene, cell: Cell) {
        let (palette, radius) = (self.palette, self.geometry.mark_radius());
        let plain = if colour_of(scene, cell, None).is_some() { palette.ink } else { palette.faint_ink };
        for digit in scene.marks[cell.index()].iter() {
            let candidate = Candidate::new(cell, digit);
            let (centre, colour) = (self.geometry.mark(candidate), colour_of(scene, cell, Some(digit)));
            if let Some(colour) = colour {
                let edge = Stroke::new(self.geometry.thin, palette.faint_ink);
                self.painter.add(swatch::shape(colour, centre, radius, palette.colour(colour), edge));
            }
            if scene.highlighted.contains(digit) {
                if colour.is_none() {
                    self.painter.circle_filled(centre, radius, palette.wash(palette.accent, 0.35));
                }
                self.mark_in(strong, candidate, palette.ink);
            } else {
                self.mark(candidate, if colour.is_some() { palette.ink } else { plain });
            }
        }
    }

    /// The colour's shape, small, on the top edge between two places for marks.
    pub(super) fn colour_tag(&self, cell: Cell, colour: Colour) {
        let centre = self.geometry.cell(cell).lerp_inside(egui::vec2(0.655, 0.085));
        self.painter.add(swatch::shape(
            colour,
            centre,
            self.geometry.cell_size * 0.05,
            self.palette.ink,
            Stroke::NONE,
        ));
    }
}
