//! The digit that the mouse points at, on the board or on a pad.

use crate::board::Digit;
use egui::{Context, Event, Id};

/// Seconds that the mouse must stay on a digit, or the board would flicker as it passes over.
const REST: f64 = 0.2;

#[derive(Default)]
pub struct Pointer {
    /// The digit under the mouse, and since when.
    under: Option<(Digit, f64)>,
    /// A mouse that is left lying there while someone types points at nothing.
    is_in_use: bool,
    digit: Option<Digit>,
}

fn id() -> Id {
    Id::unique("digit under the mouse")
}

/// For a widget to call in each frame in which the mouse is on one of its digits.
pub fn report(ctx: &Context, digit: Digit) {
    ctx.data_mut(|data| data.insert_temp(id(), Some(digit)));
}

impl Pointer {
    pub fn digit(&self) -> Option<Digit> {
        self.digit
    }

    /// Call it before the frame's keys are taken.
    pub fn see_input(&mut self, ctx: &Context) {
        let by_mouse = |event: &Event| match event {
            Event::PointerMoved(_) => Some(true),
            Event::Key { pressed: true, .. } => Some(false),
            _ => None,
        };
        self.is_in_use =
            ctx.input(|input| input.events.iter().rev().find_map(by_mouse)).unwrap_or(self.is_in_use);
    }

    /// Call it once the frame's widgets have reported.
    pub fn settle(&mut self, ctx: &Context) {
        let reported = ctx.data_mut(|data| data.remove_temp::<Option<Digit>>(id())).flatten();
        let now = ctx.input(|input| input.time);
        self.under = reported
            .filter(|_| self.is_in_use)
            .map(|digit| self.under.filter(|under| under.0 == digit).unwrap_or((digit, now)));
        self.digit = self.under.and_then(|(digit, since)| {
            let wait = since + REST - now;
            if wait > 0.0 {
                ctx.request_repaint_after_secs(wait as f32);
            }
            (wait <= 0.0).then_some(digit)
        });
    }
}
