//! Framed blocks of the sidebar.

use super::theme::{CORNER, Palette, strong};
use super::widgets::outline_if_focused;
use egui::{Align, Color32, Frame, Layout, Response, RichText, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

fn frame(palette: &Palette) -> Frame {
    Frame::new().fill(palette.card).stroke((1.0, palette.rule)).corner_radius(CORNER).inner_margin(9)
}

/// A block across the sidebar.
pub fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    frame(Palette::of(ui)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

/// A name on the left and its value on the right.
pub fn figure(ui: &mut Ui, name: impl Into<RichText>, value: impl ToString) {
    ui.horizontal(|ui| {
        ui.label(name.into());
        let value = RichText::new(value.to_string()).font(strong(15.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(value));
    });
}

pub fn figures<'a>(ui: &mut Ui, figures: impl IntoIterator<Item = (&'a str, String)>) {
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (name, value) in figures {
            figure(ui, RichText::new(name).weak(), value);
        }
    });
}

/// One of a list of sentences, of which one is chosen. It has no number, which would invite a digit's key.
pub fn option(ui: &mut Ui, index: usize, text: &str, is_chosen: bool) -> Response {
    let palette = Palette::of(ui);
    let contents = |ui: &mut Ui| {
        let frame = match is_chosen {
            true => frame(palette).fill(palette.wash(palette.good, 0.1)).stroke((1.0, palette.good)),
            false if ui.response().hovered() => frame(palette).stroke((1.0, palette.faint_ink)),
            false => frame(palette),
        };
        frame.show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_top(|ui| {
                let colour = if is_chosen { palette.good } else { palette.faint_ink };
                let (_, bullet) = ui.allocate_space(vec2(10.0, 18.0));
                let fill = if is_chosen { colour } else { Color32::TRANSPARENT };
                ui.painter().circle(bullet.center(), 4.5, fill, (1.0, colour));
                ui.add(egui::Label::new(text).wrap());
            });
        });
    };
    let response = ui.scope_builder(UiBuilder::new().id_salt(index).sense(Sense::click()), contents).response;
    response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, text));
    outline_if_focused(ui, &response);
    response
}
