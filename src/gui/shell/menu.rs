//! The menu bar.

use super::views::Views;
use crate::format::Format;
use crate::game::Action;
use crate::gui::panels::method_name;
use crate::gui::protocol::{Command, PanelKind, Pen, ViewContext};
use crate::gui::services::examples;
use crate::gui::services::keys::{self, Binding};
use crate::gui::transfer::Content;
use crate::gui::transfer::Origin;
use crate::search::Method;
use crate::storage::Appearance;
use clap::ValueEnum;
use egui::containers::menu::MenuState;
use egui::{
    Button, Checkbox, Context, Id, Key, MenuBar, Popup, RadioButton, Response, Role, Ui, Widget, WidgetInfo,
};

type Items = fn(&mut Ui, &mut Views);

const MENUS: [(&str, Items); 5] =
    [("File", file), ("Edit", edit), ("Puzzle", puzzle), ("View", view), ("Help", help)];

fn focus_wish() -> Id {
    Id::unique("menu focus")
}

/// Opens a menu with the keyboard on it, once egui has made its own use of this frame's keys.
pub fn open(ctx: &Context, index: usize) {
    ctx.data_mut(|data| data.insert_temp(focus_wish(), index));
    ctx.request_repaint();
}

pub fn show(ui: &mut Ui, views: &mut Views) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 9.0;
        ui.spacing_mut().item_spacing.x = 0.0;
        let wanted = ui.data_mut(|data| data.remove_temp::<usize>(focus_wish()));
        let mut buttons = Vec::new();
        for (index, (name, items)) in MENUS.into_iter().enumerate() {
            buttons.push(menu(ui, name, |ui| {
                if let Some(step) = sideways(ui) {
                    open(ui.ctx(), (index + step) % MENUS.len());
                }
                items(ui, views);
            }));
        }
        if let Some(button) = wanted.map(|index| &buttons[index]) {
            button.request_focus();

            Popup::open_id(ui.ctx(), Popup::default_response_id(button));
            ui.request_repaint();
        }
    });
}

/// How many menus to the right the arrow keys ask to go. An open submenu has its own use for them.
fn sideways(ui: &Ui) -> Option<usize> {
    if MenuState::from_ui(ui, |state, _| state.open_item.is_some()) {
        return None;
    }
    let steps = [(Key::ArrowRight, 1), (Key::ArrowLeft, MENUS.len() - 1)];
    ui.input(|input| steps.into_iter().find(|&(key, _)| input.key_pressed(key))).map(|(_, step)| step)
}

fn menu(ui: &mut Ui, name: &str, items: impl FnOnce(&mut Ui)) -> Response {
    let styled = |ui: &mut Ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        items(ui);
    };
    ui.menu_button(name, styled).response
}

fn file(ui: &mut Ui, Views { view, .. }: &mut Views) {
    item(ui, view, &keys::OPEN, true);
    ui.add_enabled_ui(!view.settings.recent_files.is_empty(), |ui| {
        menu(ui, "Open Recent", |ui| {
            for path in view.settings.recent_files.clone() {
                let origin = Origin::File(path.clone());
                if pressed(ui, Button::new(origin.name())).on_hover_text(path.display().to_string()).clicked()
                {
                    view.ask(Command::Read(origin));
                }
            }
        })
    });
    ui.separator();
    item(ui, view, &keys::SAVE, true);
    formats(ui, view, "Save Clues As", |format| Command::Save(Content::Clues, format));
    formats(ui, view, "Save Board As", |format| Command::Save(Content::Shown, format));
    item(ui, view, &keys::EXPORT, true);
    ui.separator();
    item(ui, view, &keys::QUIT, true);
}

fn edit(ui: &mut Ui, views: &mut Views) {
    let (pen, view) = (views.pen, &mut views.view);
    let board = *view.game.board();
    item(ui, view, &keys::UNDO, !view.game.past().is_empty());
    item(ui, view, &keys::REDO, !view.game.future().is_empty());
    ui.separator();
    item(ui, view, &keys::COPY, true);
    formats(ui, view, "Copy Clues As", |format| Command::Copy(Content::Clues, format));
    formats(ui, view, "Copy Board As", |format| Command::Copy(Content::Shown, format));
    item(ui, view, &keys::PASTE, true);
    ui.separator();
    switch(ui, view, &keys::MY_DIGITS, pen != Pen::Clue);
    switch(ui, view, &keys::PENCIL, pen == Pen::Pencil);
    switch(ui, view, &keys::CANDIDATES, board.auto_candidates);
    ui.separator();
    item(ui, view, &keys::UNSOLVE, board.has_solution());
    let remove_work = |ui: &mut Ui| pressed(ui, Button::new("Remove My Work"));
    if ui.add_enabled_ui(board.position.has_work(), remove_work).inner.clicked() {
        view.ask(Command::Edit(Action::Restart));
    }
    item(ui, view, &keys::CLEAR, true);
}

fn puzzle(ui: &mut Ui, Views { view, collection, .. }: &mut Views) {
    item(ui, view, &keys::NEW, true);
    menu(ui, "Examples", |ui| {
        for example in examples::all() {
            if pressed(ui, Button::new(example.name)).clicked() {
                view.ask(example.load());
            }
        }
    });
    ui.separator();
    item(ui, view, &keys::SOLVE, true);
    menu(ui, "Method", |ui| {
        let methods = Method::value_variants().iter().map(|&method| (method, method_name(method)));
        one_of(ui, &mut view.settings.method, methods);
    });
    item(ui, view, &keys::COMPARE, true);
    item(ui, view, &keys::DIAGNOSE, true);
    ui.separator();
    for binding in [&keys::HINT, &keys::CHECK_WORK, &keys::EXPLAIN] {
        item(ui, view, binding, true);
    }
    ui.separator();
    item(ui, view, &keys::NEXT, collection.is_some());
    item(ui, view, &keys::PREVIOUS, collection.is_some());
}

fn view(ui: &mut Ui, Views { view, .. }: &mut Views) {
    let appearances =
        [(Appearance::System, "Follow the System"), (Appearance::Light, "Light"), (Appearance::Dark, "Dark")];
    one_of(ui, &mut view.settings.appearance, appearances);
    ui.separator();
    for binding in [&keys::ZOOM_IN, &keys::ZOOM_OUT, &keys::ZOOM_RESET] {
        item(ui, view, binding, true);
    }
    ui.separator();
    let settings = &mut view.settings;
    for (on, name) in [
        (&mut settings.animate, "Animate Solving"),
        (&mut settings.replay_candidates, "Candidates in Replay"),
    ] {
        pressed(ui, Checkbox::new(on, name));
    }
}

fn help(ui: &mut Ui, Views { view, .. }: &mut Views) {
    item(ui, view, &keys::KEYS, true);
    if pressed(ui, Button::new("About Ninefold")).clicked() {
        view.ask(Command::Open(PanelKind::About));
    }
}

fn formats(ui: &mut Ui, view: &mut ViewContext, name: &str, command: fn(Format) -> Command) {
    menu(ui, name, |ui| {
        for format in Format::ALL {
            if pressed(ui, Button::new(format.label())).clicked() {
                view.ask(command(format));
            }
        }
    });
}

fn one_of<T: PartialEq>(ui: &mut Ui, value: &mut T, options: impl IntoIterator<Item = (T, &'static str)>) {
    for (option, name) in options {
        if pressed(ui, RadioButton::new(*value == option, name)).clicked() {
            *value = option;
        }
    }
}

fn item(ui: &mut Ui, view: &mut ViewContext, binding: &Binding, enabled: bool) {
    let button = with_shortcut(ui, binding.name, binding);
    if ui.add_enabled_ui(enabled, |ui| pressed(ui, button)).inner.clicked() {
        view.ask((binding.command)());
    }
}

fn switch(ui: &mut Ui, view: &mut ViewContext, binding: &Binding, on: bool) {
    let name = if on { format!("{} ✓", binding.name) } else { binding.name.to_owned() };
    let response = pressed(ui, with_shortcut(ui, &name, binding));
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, binding.name));
    if response.clicked() {
        view.ask((binding.command)());
    }
}

fn with_shortcut(ui: &Ui, name: &str, binding: &Binding) -> Button<'static> {
    Button::new(name.to_owned()).gap(12.0).shortcut_text(ui.format_shortcut(&binding.shortcut))
}

/// Closes the menu on Enter as well as on a click.
fn pressed(ui: &mut Ui, button: impl Widget) -> Response {
    let response = ui.add(button);
    if response.clicked() {
        ui.close();
    }
    response
}
