//! A page as it will print.

use super::theme::{Palette, strong};
use crate::print::artwork::{Artwork, Bar, Line, Shape};
use crate::print::fonts::Weight;
use egui::{Color32, FontId, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

/// As large as fits `space`. `name` is what a screen reader says.
pub fn show(ui: &Ui, space: Rect, page: &Artwork, name: &str) {
    let (size, painter, pixel) = (vec2(page.width, page.height), ui.painter(), ui.pixels_per_point().recip());
    let scale = (space.size() / size).min_elem();
    let paper = Rect::from_center_size(space.center(), size * scale);
    let response = ui.interact(paper, ui.scope_id().with("page"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    painter.rect(paper, 0, Color32::WHITE, (1.0, Palette::of(ui).rule), StrokeKind::Outside);
    let place = |point: [f32; 2]| paper.min + Vec2::from(point) * scale;
    for shape in &page.shapes {
        match *shape {
            Shape::Bar(Bar { left, top, width, height, grey }) => {
                let size = (vec2(width, height) * scale).max(Vec2::splat(pixel));
                painter.rect_filled(
                    Rect::from_min_size(place([left, top]), size),
                    0,
                    Color32::from_gray(grey),
                );
            }
            Shape::Line(Line { ends, thickness, dash, grey }) => {
                let (ends, stroke) =
                    (ends.map(place), ((thickness * scale).max(0.75 * pixel), Color32::from_gray(grey)));
                match dash.map(|dash| dash * scale) {
                    Some(dash) => {
                        painter.extend(egui::Shape::dashed_line(&ends, stroke, dash.max(pixel), dash))
                    }
                    None => drop(painter.line_segment(ends, stroke)),
                }
            }
        }
    }
    for label in &page.labels {
        // In halves, so that resizing does not set the type anew at every pixel.
        let points = ((label.style.size * scale * 2.0).round() / 2.0).max(1.0);
        let font = match label.style.weight {
            Weight::Regular => FontId::proportional(points),
            Weight::SemiBold => strong(points),
        };
        let galley =
            painter.layout_no_wrap(label.text_with_direction(), font, Color32::from_gray(label.style.grey));
        let ascent = galley.rows.first().and_then(|row| row.glyphs.first()).map_or(0.0, |glyph| glyph.pos.y);
        let start = place([label.left(), label.baseline]);
        painter.galley(start - vec2(0.0, ascent), galley, Color32::BLACK);
    }
}
