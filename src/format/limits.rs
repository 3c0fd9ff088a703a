//! Bounds on input, each far above real use. Past one, reading stops with a message.

const MIB: usize = 1 << 20;

/// Bytes in one line of text.
pub const LINE: usize = MIB;
/// Bytes in one JSON value or XML document, and in a stretch of text that holds no puzzle.
pub const DOCUMENT: usize = 16 * MIB;
/// Lines in a stretch of text that holds no puzzle.
pub const QUIET_LINES: usize = 100_000;
/// Brackets or elements inside one another.
pub const NESTING: usize = 64;
/// Attributes of one XML element.
pub const ATTRIBUTES: usize = 256;
/// Bytes of input that the window opens. The command line streams, and has no such limit.
pub const WINDOW_BYTES: u64 = 512 * MIB as u64;
/// Items that the window lists.
pub const WINDOW_ITEMS: usize = 5_000_000;
