//! The kinds of row that a menu has.

use crate::format::Format;
use crate::gui::protocol::{Command, ViewContext};
use crate::gui::services::keys::Binding;
use egui::{Button, RadioButton, Response, Role, Ui, Widget, WidgetInfo};

pub fn menu(ui: &mut Ui, name: &str, items: impl FnOnce(&mut Ui)) -> Response {
    let styled = |ui: &mut Ui| {
        dress(ui);
        items(ui);
    };
    ui.menu_button(name, styled).response
}

pub fn dress(ui: &mut Ui) {
    ui.spacing_mut().button_padding.x = 8.0;
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
}

pub fn formats(ui: &mut Ui, view: &mut ViewContext, command: impl Fn(Format) -> Command) {
    for format in Format::ALL {
        unbound(ui, view, format.label(), command(format), format.holds(view.game.rules()));
    }
}

pub fn one_of<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, &'static str)>,
) {
    for (option, name) in options {
        if pressed(ui, RadioButton::new(*value == option, name)).clicked() {
            *value = option;
        }
    }
}

pub fn item(ui: &mut Ui, view: &mut ViewContext, binding: &Binding, enabled: bool) {
    let button = with_shortcut(ui, binding.name, binding);
    if ui.add_enabled_ui(enabled, |ui| pressed(ui, button)).inner.clicked() {
        view.ask((binding.command)());
    }
}

/// An item without a key.
pub fn unbound(ui: &mut Ui, view: &mut ViewContext, name: &str, command: Command, enabled: bool) {
    if ui.add_enabled_ui(enabled, |ui| pressed(ui, Button::new(name))).inner.clicked() {
        view.ask(command);
    }
}

pub fn switch(ui: &mut Ui, view: &mut ViewContext, binding: &Binding, on: bool) {
    let name = if on { format!("{} ✓", binding.name) } else { binding.name.to_owned() };
    let response = pressed(ui, with_shortcut(ui, &name, binding));
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, binding.name));
    if response.clicked() {
        view.ask((binding.command)());
    }
}

fn with_shortcut(ui: &Ui, name: &str, binding: &Binding) -> Button<'static> {
    Button::new(name.to_owned()).gap(12.0).shortcut_text(binding.keys(ui))
}

/// Closes the menu on Enter as well as on a click.
pub fn pressed(ui: &mut Ui, button: impl Widget) -> Response {
    let response = ui.add(button);
    if response.clicked() {
        ui.close();
    }
    response
}
