//! Buttons with painted icons, since the fonts have no such glyphs.

use super::theme::CORNER;
use egui::{
    Color32, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Forward,
    ToStart,
    ToEnd,
    Cross,
}

/// A button with a painted icon. `name` is its tooltip and what a screen reader says.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str, size: Vec2) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
    let look = ui.style().interact(&response);
    if !matches!(icon, Icon::Cross) || response.hovered() || response.has_focus() {
        ui.painter().rect(rect, CORNER, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);
    }
    ui.painter().extend(icon.shapes(rect.center(), look.text_color()));
    response.on_hover_text(name)
}

impl Icon {
    fn shapes(self, centre: Pos2, colour: Color32) -> Vec<Shape> {
        let at = |x: f32, y: f32| centre + vec2(x, y);
        let pen = Stroke::new(1.6, colour);
        let chevron =
            |way: f32| Shape::line(vec![at(-2.5 * way, -5.0), at(2.5 * way, 0.0), at(-2.5 * way, 5.0)], pen);
        let triangle = |way: f32| {
            Shape::convex_polygon(
                vec![at(-4.0 * way, -5.5 * way), at(5.0 * way, 0.0), at(-4.0 * way, 5.5 * way)],
                colour,
                Stroke::NONE,
            )
        };
        let bar = |x: f32, width: f32| {
            Shape::rect_filled(Rect::from_center_size(at(x, 0.0), vec2(width, 11.0)), 0, colour)
        };
        let slash = |way: f32| Shape::line_segment([at(-4.0, -4.0 * way), at(4.0, 4.0 * way)], pen);
        match self {
            Self::Back => vec![chevron(-1.0)],
            Self::Forward => vec![chevron(1.0)],
            Self::ToStart => vec![triangle(-1.0), bar(-5.0, 2.0)],
            Self::ToEnd => vec![triangle(1.0), bar(5.0, 2.0)],
            Self::Cross => vec![slash(1.0), slash(-1.0)],
        }
    }
}
