//! A page as shapes and text, measured in points from its top left corner.

use super::fonts::Weight;
use super::shaping;
use unicode_bidi::{Direction, get_base_direction};
use unicode_segmentation::UnicodeSegmentation;

pub struct Artwork {
    pub width: f32,
    pub height: f32,
    /// In painting order.
    pub shapes: Vec<Shape>,
    pub labels: Vec<Label>,
}

pub enum Shape {
    Bar(Bar),
    Line(Line),
}

/// A filled rectangle.
pub struct Bar {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
    pub grey: Grey,
}

/// A straight line with square-cut ends.
pub struct Line {
    pub ends: [[f32; 2]; 2],
    pub thickness: f32,
    /// The length of each dash, and of each gap.
    pub dash: Option<f32>,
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
        Self { width, height, shapes: Vec::new(), labels: Vec::new() }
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

    /// The text, marked as right-to-left if it starts so, for those who set it on a left-to-right line.
    pub fn text_with_direction(&self) -> String {
        match get_base_direction(&*self.text) {
            Direction::Rtl => format!("\u{202b}{}\u{202c}", self.text),
            Direction::Ltr | Direction::Mixed => self.text.clone(),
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
        shaping::width(self.weight, text) * self.size
    }

    /// `text`, cut short with an ellipsis if it is wider than `room`.
    pub fn fitted(self, text: &str, room: f32) -> String {
        if self.width_of(text) <= room {
            return text.to_owned();
        }
        let room = room - self.width_of("…");
        let starts = Vec::from_iter(text.grapheme_indices(true).map(|(at, _)| &text[..at]));
        let fitting = starts.partition_point(|start| self.width_of(start) <= room);
        format!("{}…", starts[..fitting].last().unwrap_or(&"").trim_end())
    }
}
