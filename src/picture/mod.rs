//! Pictures and PDFs to positions. `docs/pictures.md` describes the method and its limits.
//!
//! The types here exist in every build, so that callers need not ask about the `pictures` feature.
//! `vision` does the work, and without the feature `absent` refuses in its place.

#[cfg(not(feature = "pictures"))]
mod absent;
mod pixels;
mod refusal;
mod unsure;
#[cfg(feature = "pictures")]
mod vision;

#[cfg(not(feature = "pictures"))]
use absent as vision;

use crate::board::Position;
pub use pixels::Pixels;
pub use refusal::{MOST_BYTES, Refusal};
pub use unsure::Unsure;
#[cfg(all(feature = "pictures", any(test, feature = "internals")))]
pub use vision::drawn;
pub use vision::{Straightened, read_encoded, read_pdf, read_rgba, read_within};

/// One puzzle as read from a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scan {
    pub position: Position,
    pub unsure: Unsure,
    pub straightened: Straightened,
}

/// What one picture holds.
#[derive(Debug)]
pub struct Scans {
    /// Largest first. There is at least one.
    pub puzzles: Vec<Scan>,
    /// Why other grids in it, which look like Sudoku, were not read.
    pub left_out: Vec<Refusal>,
}

/// A grid on a page of a PDF: its puzzle, or why it has none.
pub struct Paged {
    /// From 1.
    pub page: usize,
    pub scan: Result<Scan, Refusal>,
}

/// Why a picture gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    pub refusal: Refusal,
    /// The upright picture, at most 2,048 pixels long, if pointing out the grid's corners might help.
    pub pixels: Option<Pixels>,
}

/// Where a PDF's header is. Mail and web servers may leave something before it.
pub fn pdf_start(bytes: &[u8]) -> Option<usize> {
    memchr::memmem::find(bytes, b"%PDF-")
}

impl Scan {
    /// Whether `position` is still this puzzle, give or take some corrections.
    pub fn resembles(&self, position: &Position) -> bool {
        let (cages, others) = (self.position.rules.cages(), position.rules.cages());
        let has_its_cages = 2 * cages.iter().filter(|cage| others.contains(cage)).count() > cages.len();
        has_its_cages && position.size() == self.position.size()
            || self.position.clues.resembles(&position.digits())
    }
}

impl From<Refusal> for Unread {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, pixels: None }
    }
}
