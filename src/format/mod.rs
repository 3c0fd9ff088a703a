//! Text and files to and from puzzles.
//!
//! Input is recognised by its content, in stages that each feed only the next.
//!
//! ```text
//!   bytes ── lines ──► lines ── reader, text ──► blocks ── a form ──► parts ── list ──► items
//! ```
//!
//! A **form** is a function from a block to its parts, or to `None` if the block is not written that way. Each
//! kind of block has a folder of forms, with their list in its `mod.rs`:
//!
//! - `line`: a line that holds whole puzzles;
//! - `grid`: neighbouring lines of cells;
//! - `document`: JSON, XML, HTML or a saved game.
//!
//! `board` makes clues or a map of regions of the squares that a form found, and `node` reads JSON's objects.
//!
//! `docs/formats.md` lists the forms and the limits.

mod board;
mod document;
mod error;
mod grid;
pub mod limits;
mod line;
mod lines;
mod list;
mod naming;
mod node;
mod pairing;
mod part;
mod prose;
mod reader;
mod rule_keys;
mod standing;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod transcript;
mod write;

pub use error::ReadError;
pub use reader::{Reader, Wait, read};
pub use rule_keys::RuleKeys;
pub use text::read_row;
pub use transcript::{Item, Transcript};
pub use write::{Format, text_to_copy, write_json_line};
