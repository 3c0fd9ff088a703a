//! The sidebar: the verdict, Solve and Clear Board, the pad, and then what applies now.

use super::pad;
use super::views::Views;
use crate::game::Action;
use crate::gui::look::widgets;
use crate::gui::panels;
use crate::gui::protocol::{Command, PanelKind, Pen};
use egui::{Button, RichText, ScrollArea, Ui, UiBuilder, vec2};

/// In a sidebar shorter than this, a long panel takes the pad's place.
const ROOMY_HEIGHT: f32 = 600.0;

pub fn show(ui: &mut Ui, views: &mut Views) {
    let is_short = ui.available_height() < ROOMY_HEIGHT;
    views.status.show(ui, views.view.game.board());
    main_buttons(ui, views);
    let is_browsing = views.collection.is_some() && views.pen == Pen::Clue;
    let wants_room = views.panel.as_ref().map_or(is_browsing, |panel| panel.wants_room());
    if !(is_short && wants_room) {
        ui.push_id("pad", |ui| pad::show(ui, views.pen, &mut views.view));
    }
    ui.separator();

    // A message takes its room from the bottom, so nothing above it moves.
    let mut rest = ui.available_rect_before_wrap();
    let message =
        views.activity.clone().or_else(|| views.notice.clone()).map(|notice| notice.lay_out(ui, rest));
    if let Some(message) = &message {
        rest.max.y = message.rect.top() - 6.0;
    }
    let mut below = ui.new_child(UiBuilder::new().id_salt("panel").max_rect(rest));
    below.shrink_clip_rect(rest.expand(2.0));
    what_applies_now(&mut below, views);
    if message.is_some_and(|message| message.show(ui)) {
        views.view.ask(if views.activity.is_some() { Command::Escape } else { Command::Dismiss });
    }
}

fn main_buttons(ui: &mut Ui, views: &mut Views) {
    let size = vec2(widgets::share(ui, 2), 36.0);

    let (text, command) = if views.panel.as_ref().is_some_and(|panel| panel.is_busy()) {
        ("Stop", Command::Escape)
    } else {
        ("Solve", Command::Open(PanelKind::Solve))
    };
    ui.horizontal(|ui| {
        if widgets::accent_button(ui, text, size).clicked() {
            views.view.ask(command);
        }
        if ui.add_sized(size, Button::new(RichText::new("Clear Board").size(14.0))).clicked() {
            views.view.ask(Command::Edit(Action::Clear));
        }
    });
    ui.add_space(2.0);
}

fn what_applies_now(ui: &mut Ui, views: &mut Views) {
    if let Some(collection) = &mut views.collection {
        collection.pager(ui, &mut views.view);
        if views.panel.is_none() {
            panels::play_tools(ui, &mut views.view);
            return collection.show(ui, &mut views.view);
        }
    }
    // Each panel scrolls on its own, so that a new one starts at its top.
    let name = views.panel.as_ref().map(|panel| panel.name());
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        match &mut views.panel {
            Some(panel) => panel.show(ui, &mut views.view),
            None => panels::suggestions(ui, &mut views.view, views.status.verdict()),
        }
        scroll_to_focus(ui);
    });
}

/// Brings into view the control in `ui` that Tab has just reached.
fn scroll_to_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
    if let Some(control) =
        focused.filter(|control| control.gained_focus() && ui.min_rect().intersects(control.rect))
    {
        ui.scroll_to_rect(control.rect, None);
    }
}
