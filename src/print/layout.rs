//! The choices that make up a printed page.

use crate::board::Size;
use crate::named::Named;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// At the top of each page, unless it is empty.
    pub title: String,
    pub paper: Paper,
    pub per_page: PerPage,
    /// Whether the solutions follow on pages of their own.
    pub solutions: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PerPage {
    #[default]
    One = 1,
    Two = 2,
    Four = 4,
    Six = 6,
}

impl Named for Paper {
    fn all() -> &'static [Self] {
        &Self::ALL
    }

    fn id(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }
}

impl Named for PerPage {
    fn all() -> &'static [Self] {
        &Self::ALL
    }

    fn id(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Four => "4",
            Self::Six => "6",
        }
    }
}

impl PerPage {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    /// A layout for puzzles of these sizes that fills the page, and leaves cells large enough to write in.
    pub fn suiting(sizes: impl ExactSizeIterator<Item = Size>) -> Self {
        match (sizes.len(), sizes.max().unwrap_or_default().side()) {
            (0 | 1, _) | (_, 13..) => Self::One,
            (2, _) | (_, 10..) => Self::Two,
            _ => Self::Four,
        }
    }

    pub const fn count(self) -> usize {
        self as usize
    }
}
