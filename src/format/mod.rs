//! Text and files to and from puzzles.
//!
//! Input is recognised by its content. `reader` pulls bytes, `decode` makes them lines, and `scan`
//! hands each line to the reader for its shape. Whatever those find goes through `found`, which
//! folds a puzzle's solution and progress into it. `docs/formats.md` lists the forms and limits.

mod decode;
mod error;
mod found;
mod limits;
mod puzzle;
mod reader;
mod scan;
mod write;

pub use error::ReadError;
pub use puzzle::Puzzle;
pub use reader::{Reader, read, read_all, read_file};
pub use write::Format;

/// A puzzle, or a damaged entry in its place.
pub type Entry = Result<Puzzle, ReadError>;
