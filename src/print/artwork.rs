//! A page as bars and lines of text, measured in points from its top left corner.

use super::metrics;

pub struct Artwork {
    pub width: f32,
    pub height: f32,
    /// In painting order.
    pub bars: Vec<Bar>,
    pub labels: Vec<Label>,
}

/// A filled rectangle.
pub struct Bar {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
    pub grey: Grey,
}

/// One line of text.
pub struct Label {
    pub text: String,
    pub style: Style,
    pub anchor: Anchor,
    pub x: f32,
    pub baseline: f32,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub weight: Weight,
    pub grey: Grey,
}

#[derive(Clone, Copy)]
pub enum Weight {
    Regular,
    SemiBold,
}

/// The point of a label that stands at its `x`.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// 0 is black and 255 white.
pub type Grey = u8;

impl Artwork {
    pub const fn new(width: f32, height: f32) -> Self {
        Self { width, height, bars: Vec::new(), labels: Vec::new() }
    }

    pub fn label(&mut self, text: impl ToString, style: Style, anchor: Anchor, x: f32, baseline: f32) {
        let text = text.to_string();
        if !text.is_empty() {
            self.labels.push(Label { text, style, anchor, x, baseline });
        }
    }
}

impl Label {
    pub fn left(&self) -> f32 {
        match self.anchor {
            Anchor::Start => self.x,
            Anchor::Middle => self.x - self.style.width_of(&self.text) / 2.0,
            Anchor::End => self.x - self.style.width_of(&self.text),
        }
    }
}

impl Style {
    pub const fn strong(size: f32) -> Self {
        Self { size, weight: Weight::SemiBold, grey: 0 }
    }

    pub const fn quiet(size: f32) -> Self {
        Self { size, weight: Weight::Regular, grey: 70 }
    }

    pub fn width_of(self, text: &str) -> f32 {
        metrics::width(self.weight, text) * self.size
    }

    /// `text`, cut short with an ellipsis if it is wider than `room`.
    pub fn fitted(self, text: &str, room: f32) -> String {
        let mut kept = text.to_owned();
        if self.width_of(text) > room {
            let room = room - self.width_of("…");
            while self.width_of(&kept) > room && kept.pop().is_some() {}
            kept = format!("{}…", kept.trim_end());
        }
        kept
    }
}
