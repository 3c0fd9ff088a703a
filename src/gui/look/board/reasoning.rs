//! Paints what a panel points at: rays, crosses, frames, marked candidates, links and badges.

use super::paint::Canvas;
use crate::board::{Candidate, Cell};
use crate::gui::look::scene::{Arrow, Scene};
use crate::gui::look::theme::strong;
use egui::epaint::QuadraticBezierShape;
use egui::text::TextFormat;
use egui::{Color32, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

impl Canvas<'_> {
    fn pen(&self, colour: Color32) -> Stroke {
        Stroke::new((self.geometry.cell_size / 36.0).max(1.3), colour)
    }

    pub(super) fn rays(&self, scene: &Scene) {
        let width = self.geometry.cell_size * 0.2;
        for &(from, to) in &scene.rays {
            let [from, to] = [from, to].map(|cell| self.geometry.cell(cell).center());
            let band =
                Rect::from_two_pos(from + (to - from).normalized() * self.geometry.cell_size * 0.55, to);
            self.painter.rect_filled(
                band.expand(width / 2.0),
                width / 2.0,
                self.palette.caution.gamma_multiply(0.22),
            );
        }
    }

    pub(super) fn cross(&self, cell: Cell) {
        let (square, pen) = (self.geometry.cell(cell).scale_from_center(0.34), self.pen(self.palette.bad));
        self.painter.line_segment([square.left_top(), square.right_bottom()], pen);
        self.painter.line_segment([square.left_bottom(), square.right_top()], pen);
    }

    pub(super) fn frames(&self, scene: &Scene) {
        for &(cells, tone) in &scene.frames {
            for cell in cells.iter() {
                let rect = self.geometry.cell(cell).shrink(self.geometry.thin);
                let stroke =
                    Stroke::new(self.geometry.heavy.min(2.0 * self.geometry.thin), self.palette.tone(tone));
                self.painter.rect_stroke(rect, self.geometry.cell_size * 0.08, stroke, StrokeKind::Inside);
            }
        }
    }

    pub(super) fn reasoning(&self, scene: &Scene) {
        let radius = self.geometry.mark_radius();
        for bond in &scene.bonds {
            let (ends, band) =
                (bond.map(|end| self.geometry.mark(end)), self.palette.accent.gamma_multiply(0.3));
            self.painter.line_segment(ends, (radius * 2.0, band));
        }
        for &(candidate, tone) in &scene.pale_spots {
            let colour = self.palette.wash(self.palette.tone(tone), 0.3);
            self.painter.circle_filled(self.geometry.mark(candidate), radius, colour);
            self.mark(candidate, self.palette.ink);
        }
        scene.arrows.iter().for_each(|arrow| self.arrow(arrow));
        for &(candidate, tone) in &scene.spots {
            self.painter.circle_filled(self.geometry.mark(candidate), radius, self.palette.tone(tone));
            self.mark(candidate, self.palette.on_accent);
        }
        scene.struck.iter().for_each(|&candidate| self.strike(candidate));
        for (cell, text, tone) in &scene.badges {
            let radius = radius.max(6.0);
            let centre = self.geometry.cell(*cell).right_top();
            self.painter.circle_filled(centre, radius, self.palette.tone(*tone));
            self.centred(
                centre,
                text,
                TextFormat::simple(strong((radius * 1.4).round()), self.palette.on_accent),
            );
        }
    }

    fn strike(&self, candidate: Candidate) {
        let (centre, radius, bad) =
            (self.geometry.mark(candidate), self.geometry.mark_radius(), self.palette.bad);
        let pen = Stroke::new(self.pen(bad).width * 0.75, bad);
        self.painter.circle_filled(centre, radius, self.palette.wash(bad, 0.3));
        self.mark(candidate, self.palette.ink);
        let reach = vec2(radius, -radius) * 0.95;
        self.painter.line_segment([centre - reach, centre + reach], pen);
    }

    /// Bowed to one side, so that it passes beside the marks in its row or column, not through them.
    fn arrow(&self, arrow: &Arrow) {
        let (from, to) = (self.geometry.mark(arrow.from), self.geometry.mark(arrow.to));
        let (radius, pen) = (self.geometry.mark_radius(), self.pen(self.palette.ink.gamma_multiply(0.8)));
        let span = to - from;
        let (middle, side) = (from + span / 2.0, span.normalized().rot90());
        let bow = if arrow.from.cell == arrow.to.cell {
            // Inwards, to stay in the cell.
            (radius * 2.6).copysign(side.dot(self.geometry.cell(arrow.from.cell).center() - middle))
        } else {
            (span.length() * 0.16).min(radius * 3.5)
        };
        let bend = middle + side * bow;
        let heading = (to - bend).normalized();
        let (start, tip) = (from + (bend - from).normalized() * radius, to - heading * radius);
        let head = radius * 0.85;
        let neck = tip - heading * head;

        let curve =
            QuadraticBezierShape::from_points_stroke([start, bend, neck], false, Color32::TRANSPARENT, pen);
        if arrow.solid {
            self.painter.add(curve);
        } else {
            self.painter.extend(Shape::dashed_line(
                &curve.flatten(Some(0.3)),
                pen,
                radius * 0.55,
                radius * 0.45,
            ));
        }
        let wing: Vec2 = heading.rot90() * head * 0.45;
        self.painter.add(Shape::convex_polygon(vec![tip, neck - wing, neck + wing], pen.color, Stroke::NONE));
    }
}
