//! Why some input is not a puzzle.

use super::limits;
use crate::board::{LayoutError, Size};
use crate::english::{counted, grouped, printable};
use std::path::Path;
use std::{fmt, io};

/// A message for a person: the cause and, where they are known, the file and the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    cause: Cause,
    line: Option<u64>,
    /// In place of the line: an item of a document, or a row of a workbook.
    place: Option<String>,
    file: Option<String>,
    is_item: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("found {}{}, but a {}puzzle has {}", count(*.0, "cell", "cells"), other_board(*.0), sized(*.1), .1.area())]
    CellCount(usize, Size),
    #[error("this row has {}, but a row needs {}", count(*.0, "cell", "cells"), .1.side())]
    RowLength(usize, Size),
    #[error("row {} has {}, but a row needs {}", .0 + 1, count(*.1, "cell", "cells"), .2.side())]
    NthRowLength(usize, usize, Size),
    #[error("the grid that starts here has {}, but a {}puzzle has {}", count(*.0, "row", "rows"), sized(*.1), .1.side())]
    RowCount(usize, Size),
    #[error("{0:?} is not a row of cells, and the grid below it has only {1} rows")]
    NotARow(String, usize),
    #[error("{:?} is neither a digit from 1 to {} nor a blank", .0, .1.side())]
    BadCell(String, Size),
    #[error("the cells are not grouped evenly, so some would land in the wrong place")]
    Uneven,
    #[error("cannot tell which rows and columns are the puzzle; write 0 in its empty cells")]
    Unplaced,
    #[error(
        "a spreadsheet turned the puzzle into the number {0}, and its digits are lost; \
         import the original file with that column as text"
    )]
    Rounded(String),
    #[error("this item of the list holds no puzzle")]
    NotInList,
    #[error("the puzzle is missing, and only its solution is here")]
    OnlySolution,
    #[error("this is a map of regions, and no clues stand beside it")]
    OnlyRegions,
    #[error("this map of regions came only after its puzzle had been answered without it")]
    LateRegions,
    #[error("the map of regions is {0}, but the puzzle is {1}")]
    MapSize(Size, Size),
    #[error("this is called a {0}, but its {1} are not given in a form that can be read")]
    Lacks(&'static str, &'static str),
    #[error("{0}")]
    Rules(#[from] LayoutError),
    #[error("this is a variant ({0}) that is not supported; diagonals, windows, regions and cages are")]
    Variant(String),
    #[error("this looks like a {0}×{0} board, and only 4×4 to 16×16 are supported")]
    Size(usize),
    #[error("this link does not hold the puzzle's digits; open it in a browser and copy the puzzle as text")]
    EmptyLink,
    #[error("{0} is not supported; export the puzzle from there as 81 digits")]
    Unsupported(&'static str),
    #[error("this {0} is damaged: {1}")]
    Damaged(&'static str, String),

    #[error("an SVG picture is not supported; take a screenshot of it, or save it as PNG or PDF")]
    Svg,
    /// Worded by a reader of something other than text.
    #[error("{0}")]
    Worded(String),
    #[error("this is binary data, not text; copy the puzzle out of it, or save it as UTF-8 text or CSV")]
    NotText,
    #[error("there is nothing to read")]
    Empty,
    #[error("no puzzle found; a puzzle is 81 cells, or nine rows of nine, with . or 0 for a blank")]
    NoPuzzle,
    #[error("there is no such file")]
    NoSuchFile,
    #[error("this is a folder, not a file")]
    Folder,
    #[error("cannot be read: {1}")]
    Io(io::ErrorKind, String),

    // Warnings.
    #[error("skipped {0:?}, which may be what is left of a puzzle")]
    Skipped(String),
    #[error("this mentions a variant ({0}), but not as a heading does; it was not applied")]
    VariantAside(String),
    #[error("{0}; the puzzle above was read without this line")]
    Unheeded(Box<Self>),
    #[error("{0}: its digits or pencil marks came only after it had been answered")]
    LateWork(String),

    #[error("this line is longer than the limit of {} MiB", limits::LINE >> 20)]
    LongLine,
    #[error("this link is past the limit of {} characters, or {} MiB unpacked", grouped(limits::CODE as u64), limits::LINE >> 20)]
    LargeCode,
    #[error("this JSON or XML document is larger than the limit of {} MiB", limits::DOCUMENT >> 20)]
    LargeDocument,
    #[error("stopped at the limit of {} lines or {} MiB without a puzzle", grouped(limits::QUIET_LINES as u64), limits::DOCUMENT >> 20)]
    EndlessText,
    #[error("this is nested deeper than the limit of {} levels", limits::NESTING)]
    DeepNesting,
}

fn count(number: usize, one: &str, many: &str) -> String {
    counted(number as u64, one, many)
}

/// Enough of `text` to find it by.
fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}

/// Nothing for a 9×9.
fn sized(size: Size) -> String {
    if size == Size::CLASSIC { String::new() } else { format!("{size} ") }
}

fn other_board(cells: usize) -> &'static str {
    match cells {
        369 | 405 | 441 => ", as in a samurai",
        625 => ", as on a 25×25 board",
        _ => "",
    }
}

impl Cause {
    /// Whether this is about a puzzle of a kind that is not supported, rather than a damaged one.
    pub fn is_unsupported(&self) -> bool {
        matches!(
            self,
            Self::Variant(_) | Self::Lacks(..) | Self::Size(_) | Self::EmptyLink | Self::Unsupported(_)
        )
    }

    /// Quotes the start of something that stood where a cell should.
    pub fn bad_cell(text: impl ToString, size: Size) -> Self {
        Self::BadCell(excerpt(&text.to_string()), size)
    }

    pub fn variant(name: &str) -> Self {
        Self::Variant(printable(name.chars().take(limits::TITLE).collect::<String>()))
    }

    pub fn not_a_row(line: &str, rows: usize) -> Self {
        Self::NotARow(excerpt(line), rows)
    }

    pub fn skipped(line: &str) -> Self {
        Self::Skipped(excerpt(line))
    }

    /// A damaged item on `line`.
    pub fn at(self, line: u64) -> ReadError {
        let mut error = self.item();
        error.0.line = Some(line);
        error
    }

    /// A damaged item whose line is not known.
    pub fn item(self) -> ReadError {
        ReadError(Box::new(Details { cause: self, line: None, place: None, file: None, is_item: true }))
    }

    /// A fault of the input as a whole.
    pub fn whole(self) -> ReadError {
        self.item().for_whole_input()
    }
}

impl ReadError {
    /// A fault of a whole input that is not text.
    pub fn of_input(reason: String) -> Self {
        Cause::Worded(reason).whole()
    }

    /// A fault of one item in an input that is not text.
    pub fn of_item(reason: String) -> Self {
        Cause::Worded(reason).item()
    }

    /// Whether this stands in the place of one puzzle, rather than refusing the input as a whole.
    pub fn is_item(&self) -> bool {
        self.0.is_item
    }

    /// Whether the text held nothing that even resembles a puzzle.
    pub fn found_nothing(&self) -> bool {
        matches!(self.0.cause, Cause::NoPuzzle)
    }

    pub fn io_error_kind(&self) -> Option<io::ErrorKind> {
        match self.0.cause {
            Cause::NoSuchFile => Some(io::ErrorKind::NotFound),
            Cause::Folder => Some(io::ErrorKind::IsADirectory),
            Cause::Io(kind, _) => Some(kind),
            _ => None,
        }
    }

    /// The same error, naming the file that it is about.
    pub fn in_file(mut self, path: &Path) -> Self {
        self.0.file = Some(printable(path.display()));
        self
    }

    pub fn line(&self) -> Option<u64> {
        self.0.line
    }

    /// The same error, with these words for where it is.
    pub fn in_place(mut self, place: String) -> Self {
        self.0.place = Some(place);
        self
    }

    /// The warning that this error did not stop a puzzle from being read.
    pub(super) fn unheeded(mut self) -> Self {
        self.0.cause = Cause::Unheeded(Box::new(self.0.cause));
        self
    }

    pub(super) fn cause(&self) -> &Cause {
        &self.0.cause
    }

    pub(super) fn for_whole_input(mut self) -> Self {
        self.0.is_item = false;
        self
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Cause::NoSuchFile,
            io::ErrorKind::IsADirectory => Cause::Folder,
            kind => Cause::Io(kind, error.to_string()),
        }
        .whole()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.0.file {
            write!(f, "{file}: ")?;
        }
        match (&self.0.place, self.0.line) {
            (Some(place), _) => write!(f, "{place}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        self.0.cause.fmt(f)
    }
}

impl std::error::Error for ReadError {}
