//! Bounds on input, each far above real use.

const MIB: usize = 1 << 20;

/// Bytes in one line of text.
pub const LINE: usize = MIB;
/// Bytes in one JSON value or XML document, and in a stretch of text that holds no puzzle.
pub const DOCUMENT: usize = 16 * MIB;
/// Characters in a compressed link, which can then unpack to 40 MB at the very worst.
pub const CODE: usize = 12_000;
/// Lines in a stretch of text that holds no puzzle.
pub const QUIET_LINES: usize = 100_000;
/// Brackets or elements inside one another.
pub const NESTING: usize = 64;
/// Characters in a title. Longer text is a sentence.
pub const TITLE: usize = 80;
/// Warnings about one input. More would bury the first.
pub const WARNINGS: usize = 10;
