//! Divides the window between the board, the sidebar and the menu bar, and scales it.

use super::menu;
use super::sidebar;
use super::views::Views;
use crate::game::Action;
use crate::gui::look::board;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::{Palette, Tone, strong};
use crate::gui::protocol::{Command, ViewContext};
use crate::storage::{Appearance, ZOOM_RANGE};
use egui::{Align2, Context, Popup, Rect, ThemePreference, Ui, UiBuilder, Vec2, vec2};

const MENU_HEIGHT: f32 = 30.0;
const PANEL_WIDTH: f32 = 288.0;
/// Zooming in stops where the window would hold less than this, in points.
const LEAST_ROOM: Vec2 = vec2(560.0, 420.0);

pub fn show(ui: &mut Ui, views: &mut Views, scene: &Scene) {
    apply_settings(ui.ctx(), &views.view);
    let palette = Palette::of(ui);
    let window = ui.ctx().content_rect();
    let (bar, body) = window.split_top_bottom_at_y(window.top() + MENU_HEIGHT);
    let (table, side) = body.split_left_right_at_x(body.right() - PANEL_WIDTH);
    ui.painter().rect_filled(window, 0, palette.paper);
    ui.painter().rect_filled(side, 0, palette.panel);
    ui.painter().hline(window.x_range(), bar.bottom() - 0.5, (1.0, palette.rule));
    ui.painter().vline(side.left() + 0.5, side.y_range(), (1.0, palette.rule));

    // In this order, Tab goes from the board to Solve, down the panel and on to the menus.
    let margin = (table.size().min_elem() * 0.03).round();
    let board_space =
        Rect::from_min_max(table.min + Vec2::splat(margin * 0.4), table.max - Vec2::splat(margin));
    if let Some(cell) = board::show(&mut area(ui, "board", board_space), scene, views.view.game.selected()) {
        views.view.ask(Command::Edit(Action::Select(cell)));
    }
    sidebar::show(&mut area(ui, "panel", side.shrink2(vec2(14.0, 10.0))), views);
    menu::show(&mut area(ui, "menu", bar.shrink2(vec2(6.0, 4.0))), views);

    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        ui.painter().rect_filled(table, 0, palette.paper.gamma_multiply(0.85));
        ui.painter().text(
            table.center(),
            Align2::CENTER_CENTER,
            "Drop to open",
            strong(22.0),
            palette.accent,
        );
    }
    // The board has the keyboard whenever nothing else does.
    if ui.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(ui.ctx()) {
        ui.memory_mut(|memory| memory.request_focus(board::id()));
        ui.request_repaint();
    }
}

fn area(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect))
}

fn apply_settings(ctx: &Context, view: &ViewContext) {
    let theme = match view.settings.appearance {
        Appearance::System => ThemePreference::System,
        Appearance::Light => ThemePreference::Light,
        Appearance::Dark => ThemePreference::Dark,
    };
    if ctx.options(|options| options.theme_preference) != theme {
        ctx.set_theme(theme);
        ctx.request_repaint();
    }
    ctx.set_zoom_factor(f32::from(view.settings.zoom_percent.min(most_zoom(ctx))) / 100.0);
}

/// The largest zoom, in percent and whole steps, at which nothing is cut off.
fn most_zoom(ctx: &Context) -> u16 {
    let room = ctx.content_rect().size() * ctx.zoom_factor() / LEAST_ROOM;
    // The nudge keeps rounding error from flipping between two steps.
    ((room.min_elem() * 10.0 + 0.01) as u16).saturating_mul(10).clamp(*ZOOM_RANGE.start(), *ZOOM_RANGE.end())
}

pub fn zoom(ctx: &Context, steps: i8, view: &mut ViewContext) {
    let most = most_zoom(ctx);
    let wanted = match steps {
        0 => 100,
        _ => view.settings.zoom_percent.min(most).saturating_add_signed(i16::from(steps) * 10),
    };
    if steps > 0 && wanted > most && ZOOM_RANGE.contains(&wanted) {
        view.ask(Command::say(Tone::Plain, "Make the window larger to zoom in further."));
    } else if ZOOM_RANGE.contains(&wanted) {
        view.settings.zoom_percent = wanted;
    }
}
