//! Paints the rules: walls, diagonals, and cages with their sums.

use super::paint::Canvas;
use crate::board::Cage;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::strong;
use crate::outline;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

/// How far inside its edge a cage's line runs, as a share of a cell.
const CAGE_INSET: f32 = 0.075;

impl Canvas<'_> {
    /// The thin lines and the border are what shows between the cells, which are painted on top.
    pub(super) fn ground(&self) {
        self.painter.rect_filled(self.geometry.board(), 0, self.palette.heavy_rule);
        self.painter.rect_filled(self.geometry.board().shrink(self.geometry.heavy), 0, self.palette.rule);
    }

    pub(super) fn walls_and_diagonals(&self) {
        let (geometry, heavy) = (&self.geometry, self.geometry.heavy);
        let inside = self.painter.with_clip_rect(geometry.board().shrink(heavy));
        for diagonal in outline::diagonals(self.rules) {
            let stroke = Stroke::new(heavy, self.palette.faint_ink.gamma_multiply(0.3));
            inside.line_segment(diagonal.map(|end| geometry.point(end)), stroke);
        }
        for wall in outline::walls(self.rules) {
            let [from, to] = wall.map(|end| geometry.crisp(end, heavy));
            inside.rect_filled(Rect::from_two_pos(from, to).expand(heavy / 2.0), 0, self.palette.heavy_rule);
        }
    }

    pub(super) fn region_sizes(&self, scene: &Scene) {
        let font = strong((self.geometry.cell_size * 0.24).max(10.0).round());
        for region in &scene.counted {
            let corner =
                self.geometry.cell(region.first().unwrap_or_default()).shrink(1.5 * self.geometry.heavy).min;
            self.painter.text(corner, Align2::LEFT_TOP, region.len(), font.clone(), self.palette.caution);
        }
    }

    pub(super) fn cages(&self, scene: &Scene) {
        let digits = scene.grid();
        for cage in self.rules.cages() {
            let is_missed = cage.is_missed(&digits) && (cage.cells & scene.open_sum).is_empty();
            self.cage(cage, is_missed);
        }
    }

    /// A cage that cannot make its sum differs by a solid line as well as by colour.
    fn cage(&self, cage: &Cage, is_missed: bool) {
        let (geometry, palette) = (&self.geometry, self.palette);
        let (ink, line) =
            if is_missed { (palette.bad, palette.bad) } else { (palette.ink, palette.faint_ink) };
        let points = (geometry.cell_size * 0.22).clamp(9.0, 22.0).round();
        let sum = self.painter.layout_no_wrap(cage.sum.to_string(), strong(points), ink);
        let margin = Vec2::splat((geometry.cell_size * 0.05).max(geometry.heavy / 2.0 + 1.0));
        let label = (margin + sum.mesh_bounds.size() + vec2(2.0, 2.0)) / geometry.cell_size;
        let corner = geometry.point(outline::sum_corner(cage)) + margin - sum.mesh_bounds.min.to_vec2();
        self.painter.galley(corner, sum, ink);
        let inset = CAGE_INSET.max((geometry.heavy / 2.0 + 2.0 * geometry.thin) / geometry.cell_size);
        for corners in outline::around_cage(cage, inset, label.into()) {
            for ends in corners.windows(2) {
                let [from, to] = [ends[0], ends[1]].map(|end| geometry.crisp(end, geometry.thin));
                self.painter.extend(self.dashes(from, to, line, is_missed));
            }
        }
    }

    /// They are spaced so that the line begins and ends on a dash, which keeps its corners sharp.
    fn dashes(&self, from: Pos2, to: Pos2, colour: Color32, is_solid: bool) -> impl Iterator<Item = Shape> {
        let period = (self.geometry.cell_size * 0.1).max(5.0);
        let count = if is_solid { 0.0 } else { (from.distance(to) / period).round() };
        let (half, at) = (self.geometry.thin / 2.0, move |along: f32| from.lerp(to, along / (count + 0.45)));
        (0..=count as u32).map(move |dash| {
            Shape::rect_filled(
                Rect::from_two_pos(at(dash as f32), at(dash as f32 + 0.45)).expand(half),
                0,
                colour,
            )
        })
    }
}
