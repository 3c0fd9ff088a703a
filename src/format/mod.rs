//! Text and files to and from puzzles.
//!
//! Input is recognised by its content. `reader` pulls bytes, `decode` makes them lines, and `scan`
//! hands each line to the reader for its shape:
//!
//! - `words`: a puzzle written as one word, wherever it stands on a line;
//! - `block`: a puzzle laid out in rows;
//! - `document`: JSON, XML and HTML;
//! - `apps`: the notations of particular programs.
//!
//! What they find goes through `found`, which folds a puzzle's solution and progress into it.
//! `docs/formats.md` lists the forms and the limits.

mod apps;
mod block;
mod decode;
mod document;
mod error;
mod found;
mod limits;
mod list;
mod puzzle;
mod reader;
mod scan;
mod symbols;
#[cfg(test)]
mod tests;
mod tidy;
mod variant;
mod words;
mod write;

pub use block::read_row;
pub use error::ReadError;
pub use puzzle::Puzzle;
pub use reader::{Reader, read, read_all, read_file};
pub use write::Format;

/// A puzzle, or a damaged entry in its place.
pub type Entry = Result<Puzzle, ReadError>;
