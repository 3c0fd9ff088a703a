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
//! What they find goes through `queue`, which folds a puzzle's solution and progress into it.
//! `docs/formats.md` lists the forms and the limits.

mod apps;
mod block;
mod decode;
mod document;
mod error;
mod limits;
mod list;
mod puzzle;
mod queue;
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
pub use decode::HEAD;
pub use error::ReadError;
pub use puzzle::Puzzle;
pub use reader::{CHUNK, Reader, read, read_all, read_at_least, read_sized};
pub use write::Format;

/// An **item** of a list: a puzzle, or the damage that stands in its place.
pub type Parsed = Result<Puzzle, ReadError>;
