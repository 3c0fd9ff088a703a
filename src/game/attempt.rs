//! One go at one puzzle.

use crate::board::Grid;
use std::time::Duration;

/// Undo gives back neither time nor hints, unless it returns to another attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// Tells it from the attempts before and after it in the history.
    pub number: u32,
    pub time: Duration,
    /// Revealed cells included.
    pub hints: u32,
    pub provenance: Provenance,
}

/// Where an attempt's puzzle came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Provenance {
    /// Typed, pasted or opened on its own.
    #[default]
    Given,
    /// Ninefold made it, and so can make another like it.
    Generated,
    Listed(ListPlace),
}

/// An item of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListPlace {
    pub index: usize,
    /// As the list has them. They tell it from that item of another list, or of a file that has since changed.
    pub clues: Grid,
}

impl Attempt {
    pub fn list_place(&self) -> Option<ListPlace> {
        if let Provenance::Listed(place) = self.provenance { Some(place) } else { None }
    }

    pub(super) fn next(self, provenance: Provenance) -> Self {
        Self { number: self.number.wrapping_add(1), provenance, ..Self::default() }
    }
}
