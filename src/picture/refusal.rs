//! Why a picture or a grid in it is not read, worded for a person.

use crate::cancel::Cancelled;
use crate::english::grouped;

pub const MOST_BYTES: u64 = 256 << 20;
pub const MOST_PIXELS: u64 = 120_000_000;
pub const MOST_PAGES: usize = 1000;

/// The memory that decoding may take. A real photo or scan that needs more than the least is a large file.
#[cfg(feature = "pictures")]
pub fn most_memory(file_size: usize) -> u64 {
    (500 * file_size as u64).max(200 << 20)
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("no Sudoku grid was found in this picture")]
    NoGrid,
    #[error("no Sudoku grid was found in this PDF")]
    NoGridInPdf,
    #[error(
        "this picture shows a grid of {rows} rows and {columns} columns, and a Sudoku is a square of 4 to 16"
    )]
    OtherShape { rows: usize, columns: usize },
    #[error("this grid holds words, symbols or long numbers, so it is not a Sudoku")]
    NotDigits,
    #[error("this grid has too few digits to be a Sudoku puzzle")]
    TooFewDigits,
    #[error(
        "this grid has a rule that Ninefold does not know, such as thermometers, arrows, dots or shaded cells"
    )]
    OtherRules,
    #[error(
        "the thick lines in this grid do not make equal regions; if it is a jigsaw, try a closer, sharper picture"
    )]
    Regions,
    #[error("the digits in this grid do not make a Sudoku; if it is one, try a closer, sharper picture")]
    Illegible,
    #[error("the corners do not enclose a grid; put them on its four corners, in order")]
    BadCorners,

    #[error("{0} pictures are not supported; export this one as JPEG, or take a screenshot of it")]
    OtherFormat(String),
    #[error("a TIFF with {0} is not supported; save it as PNG or PDF")]
    OtherTiff(&'static str),
    #[error("this {0} is damaged, cut short or of a kind that is not supported")]
    Damaged(&'static str),
    #[error("this PDF is cut short, so puzzles may be missing from it; fetch it again")]
    CutShort,
    #[error("this grid has digits in form fields with no stored appearance; print it to a new PDF first")]
    FormFields,
    #[error("this page needs a font that is not embedded or cannot be loaded; take a screenshot of it")]
    MissingFont,
    #[error("this {0} unpacks to far more than a file of its size should; take a screenshot of the puzzle")]
    Inflated(&'static str),
    #[error("this PDF is protected by a password; open it elsewhere and take a screenshot of the puzzle")]
    Locked,
    #[error("this picture is past the limit of {} megapixels", MOST_PIXELS / 1_000_000)]
    TooManyPixels,
    #[error("this PDF is past the limit of {} pages", grouped(MOST_PAGES as u64))]
    TooManyPages,
    #[error("this picture or PDF is past the limit of {} MiB", MOST_BYTES >> 20)]
    TooManyBytes,
    #[cfg(not(feature = "pictures"))]
    #[error("this is a picture or a PDF, and this build lacks the `pictures` feature that reads them")]
    NotBuilt,
    #[cfg(feature = "pictures")]
    #[error("the system is too short of memory to read it")]
    NoThread,
    #[error("stopped")]
    Stopped,
}

impl From<Cancelled> for Refusal {
    fn from(_: Cancelled) -> Self {
        Self::Stopped
    }
}
