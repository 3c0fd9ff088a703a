//! How large things are drawn, and the size of the window.

use crate::gui::look::theme::Tone;
use crate::gui::protocol::{Command, ViewContext};
use crate::storage::{Settings, ZOOM_RANGE};
use egui::{Context, Vec2, vec2};

pub const SMALLEST_WINDOW: Vec2 = vec2(640.0, 480.0);
/// A window larger than this draws its text and controls larger too.
const USUAL_WINDOW: Vec2 = vec2(980.0, 720.0);
/// Zooming in stops where the window would hold less than this, in points.
const LEAST_ROOM: Vec2 = vec2(560.0, 420.0);

/// In the system's points, whatever the zoom.
fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

/// In tenths, so that resizing does not set the type anew at every pixel.
fn growth(window: Vec2) -> f32 {
    let beyond = ((window / USUAL_WINDOW).min_elem() - 1.0).max(0.0);
    1.0 + (beyond * 8.0 + 0.01).floor() / 10.0
}

/// The largest zoom, in percent and whole steps, at which nothing is cut off.
fn most_zoom(window: Vec2) -> u16 {
    let room = (window / growth(window) / LEAST_ROOM).min_elem();
    // The nudge keeps rounding error from flipping between two steps.
    ((room * 10.0 + 0.01) as u16).saturating_mul(10).clamp(*ZOOM_RANGE.start(), *ZOOM_RANGE.end())
}

/// Scales the window's contents as the settings say, and notes its size there for the next start.
pub fn follow(ctx: &Context, settings: &mut Settings) {
    let window = window_size(ctx);
    ctx.set_zoom_factor(growth(window) * f32::from(settings.zoom_percent.min(most_zoom(window))) / 100.0);
    let is = |flag: fn(&egui::ViewportInfo) -> Option<bool>| {
        ctx.input(|input| flag(input.viewport())) == Some(true)
    };
    if is(|viewport| viewport.fullscreen) || is(|viewport| viewport.minimized) {
        return;
    }
    settings.maximised = is(|viewport| viewport.maximized);
    if !settings.maximised {
        settings.window_size = [window.x as u16, window.y as u16];
    }
}

pub fn zoom(ctx: &Context, steps: i8, view: &mut ViewContext) {
    let most = most_zoom(window_size(ctx));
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
