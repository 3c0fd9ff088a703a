//! The side panel: the verdict, Solve and Clear Board, the pad, and then what applies now.

use super::app::App;
use super::command::{Command, Pen, Subject};
use super::{pad, topics, widgets};
use crate::game::Action;
use egui::{Button, RichText, ScrollArea, Ui, UiBuilder, vec2};

/// In a panel shorter than this, a long topic takes the pad's place.
const ROOMY_HEIGHT: f32 = 600.0;

pub fn show(ui: &mut Ui, app: &mut App) {
    let is_short = ui.available_height() < ROOMY_HEIGHT;
    app.status.show(ui, app.desk.game.board());
    main_buttons(ui, app);
    let is_browsing = app.collection.is_some() && app.pen() == Pen::Clue;
    let wants_room = app.topic.as_ref().map_or(is_browsing, |topic| topic.wants_room());
    if !(is_short && wants_room) {
        ui.push_id("pad", |ui| pad::show(ui, app.pen(), &mut app.desk));
    }
    ui.separator();

    // A message takes its room from the bottom, so nothing above it moves.
    let mut rest = ui.available_rect_before_wrap();
    let message = app.files.activity().or_else(|| app.notice.clone()).map(|notice| notice.lay_out(ui, rest));
    if let Some(message) = &message {
        rest.max.y = message.rect.top() - 6.0;
    }
    let mut below = ui.new_child(UiBuilder::new().id_salt("topic").max_rect(rest));
    below.shrink_clip_rect(rest.expand(2.0));
    what_applies_now(&mut below, app);
    if message.is_some_and(|message| message.show(ui)) {
        app.desk.ask(if app.files.activity().is_some() { Command::Escape } else { Command::Dismiss });
    }
}

fn main_buttons(ui: &mut Ui, app: &mut App) {
    let size = vec2(widgets::share(ui, 2), 36.0);

    let (text, command) =
        if app.is_busy() { ("Stop", Command::Escape) } else { ("Solve", Command::Show(Subject::Solve)) };
    ui.horizontal(|ui| {
        if widgets::accent_button(ui, text, size).clicked() {
            app.desk.ask(command);
        }
        if ui.add_sized(size, Button::new(RichText::new("Clear Board").size(14.0))).clicked() {
            app.desk.ask(Command::Edit(Action::Clear));
        }
    });
    ui.add_space(2.0);
}

fn what_applies_now(ui: &mut Ui, app: &mut App) {
    if let Some(collection) = &mut app.collection {
        collection.pager(ui, &mut app.desk);
        if app.topic.is_none() {
            topics::play_tools(ui, &mut app.desk);
            return collection.show(ui, &mut app.desk);
        }
    }
    // Each topic scrolls on its own, so that a new one starts at its top.
    let name = app.topic.as_ref().map(|topic| topic.name());
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        match &mut app.topic {
            Some(topic) => topic.show(ui, &mut app.desk),
            None => topics::suggestions(ui, &mut app.desk, app.status.verdict()),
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
