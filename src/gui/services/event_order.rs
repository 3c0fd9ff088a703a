//! Keeps keys and the mouse in the order in which they came, however slow a frame is.
//!
//! A frame takes all its keys first, and sees only where the mouse ended up. So whatever follows a press, a
//! release or a drag waits for the next frame: a sum must not overtake the drag that selects its cage.

use egui::{Context, Event, Plugin, RawInput};

#[derive(Default)]
pub struct EventOrder {
    waiting: Vec<Event>,
    is_button_down: bool,
}

impl Plugin for EventOrder {
    fn debug_name(&self) -> &'static str {
        "event order"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.splice(..0, self.waiting.drain(..));
        let (mut has_clicked, mut has_dragged) = (false, false);
        let must_wait = |event: &Event| {
            match *event {
                Event::PointerButton { .. } | Event::Key { .. } if has_clicked || has_dragged => return true,
                Event::PointerButton { pressed, .. } => (has_clicked, self.is_button_down) = (true, pressed),
                Event::PointerMoved(_) if has_clicked => return true,
                Event::PointerMoved(_) => has_dragged |= self.is_button_down,
                _ => {}
            }
            false
        };
        if let Some(first) = input.events.iter().position(must_wait) {
            self.waiting = input.events.split_off(first);
            ctx.request_repaint();
        }
    }
}
