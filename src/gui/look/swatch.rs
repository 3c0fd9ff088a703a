//! The player's colours. Each has a shape of its own, for those who see no colour.

use super::theme::{CORNER, Palette};
use super::widgets;
use crate::english::capitalized;
use crate::game::Colour;
use egui::{Color32, Pos2, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use std::f32::consts::TAU;

/// A disc, a square, a diamond or a triangle, each about as large as a disc of `radius`.
pub fn shape(colour: Colour, centre: Pos2, radius: f32, fill: Color32, stroke: Stroke) -> Shape {
    let (corners, first, reach) = match colour {
        Colour::Yellow => (24, 0.0, 1.0),
        Colour::Blue => (4, 0.125, 1.25),
        Colour::Orange => (4, 0.0, 1.25),
        Colour::Purple => (3, 0.25, 1.45),
    };
    let corner = |index: u8| {
        centre + Vec2::angled((first + f32::from(index) / f32::from(corners)) * TAU) * radius * reach
    };
    Shape::convex_polygon((0..corners).map(corner).collect(), fill, stroke)
}

/// A button for each colour. Returns the one that was pressed.
pub fn row(ui: &mut Ui, chosen: Colour) -> Option<Colour> {
    let (palette, size) = (Palette::of(ui), vec2(widgets::share(ui, Colour::ALL.len()), 40.0));
    let mut pressed = None;
    ui.horizontal(|ui| {
        for colour in Colour::ALL {
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            let (name, is_chosen) = (capitalized(colour.name()), colour == chosen);
            response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name));
            let edge = if is_chosen { (3.0, palette.ink) } else { (1.0, palette.rule) };
            ui.painter().rect(rect, CORNER, palette.colour(colour), edge, StrokeKind::Inside);
            ui.painter().add(shape(
                colour,
                rect.center(),
                7.0,
                Color32::TRANSPARENT,
                Stroke::new(1.5, palette.ink),
            ));
            widgets::outline_if_focused(ui, &response);
            pressed = pressed.or(response.on_hover_text(&name).clicked().then_some(colour));
        }
    });
    pressed
}
