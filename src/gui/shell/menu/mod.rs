//! The menu bar, and the menu of a cell.

mod contents;
mod items;

pub use contents::for_cell;

use super::timer;
use super::views::Views;
use crate::gui::protocol::{Stage, ViewContext};
use crate::gui::services::keys;
use contents::MENUS;
use egui::containers::menu::MenuState;
use egui::{Align, Button, Context, Id, Key, Layout, MenuBar, Popup, Ui};
use items::menu;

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
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            history_buttons(ui, &mut views.view);
            timer::show(ui, views);
            kind_button(ui, &mut views.view);
        });
    });
}

fn history_buttons(ui: &mut Ui, view: &mut ViewContext) {
    let trail = view.game.trail();
    for (binding, is_enabled) in [(&keys::REDO, trail.can_redo()), (&keys::UNDO, trail.can_undo())] {
        let button = ui.add_enabled(is_enabled, Button::new(binding.name));
        if button.on_hover_text(binding.keys(ui)).clicked() {
            view.ask((binding.command)());
        }
    }
}

/// It has the timer's place while a puzzle is entered.
fn kind_button(ui: &mut Ui, view: &mut ViewContext) {
    if Stage::of(view.game) == Stage::Working {
        return;
    }
    let name = format!("Kind: {}…", view.game.rules().kind().name());
    let button = ui.add(Button::new(name).truncate());
    if button.on_hover_text("Killer, jigsaw, diagonal, windoku, or another size").clicked() {
        view.ask((keys::KIND.command)());
    }
}

/// How many menus to the right the arrow keys ask to go. An open submenu has its own use for them.
fn sideways(ui: &Ui) -> Option<usize> {
    if MenuState::from_ui(ui, |state, _| state.open_item.is_some()) {
        return None;
    }
    let steps = [(Key::ArrowRight, 1), (Key::ArrowLeft, MENUS.len() - 1)];
    ui.input(|input| steps.into_iter().find(|&(key, _)| input.key_pressed(key))).map(|(_, step)| step)
}
