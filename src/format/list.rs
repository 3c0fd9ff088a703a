//! Tells a damaged item in a list of one-line puzzles from a heading between them.

use super::ReadError;
use super::error::Cause;
use super::symbols::{self, count};

#[derive(Default)]
pub struct List {
    /// The line of the last item, and how many fields it had.
    last_item: Option<(u64, usize)>,
    last_had_solution: bool,
    /// The last line that was not an item, and its text.
    last_other: Option<(u64, String)>,
    suspect: Option<Suspect>,
}

/// A line right after an item, which is damaged if the list goes on right after it.
struct Suspect {
    line: u64,
    /// How many cells it has, if it has nothing else.
    cells: Option<usize>,
    /// How many items there were before it.
    total: u64,
}

impl List {
    pub fn has_suspect(&self) -> bool {
        self.suspect.is_some()
    }

    /// Notes a line of 81 cells and nothing else.
    pub fn plain_item(&mut self, line: u64) {
        (self.last_item, self.last_had_solution) = (Some((line, 1)), false);
    }

    /// Notes an item, and returns the damaged one before it, unless that is among the `total` reported.
    pub fn item(&mut self, line: u64, text: &str, has_solution: bool, total: u64) -> Option<ReadError> {
        (self.last_item, self.last_had_solution) = (Some((line, fields(text))), has_solution);
        self.suspect.take().filter(|suspect| suspect.line + 1 == line && suspect.total == total).map(error)
    }

    /// Whether the line before had a puzzle and its solution, in as many fields as `text` has.
    pub fn expects_solution(&self, line: u64, text: &str) -> bool {
        self.last_had_solution && self.last_item == Some((line - 1, fields(text))) && fields(text) > 1
    }

    /// Notes a line that is neither an item nor a comment.
    pub fn other(&mut self, line: u64, text: &str, total: u64) {
        let text = text.trim();
        if !text.contains(char::is_alphanumeric) && !text.contains("..") {
            return;
        }
        let above = self.last_other.replace((line, text.to_owned()));
        let Some((_, item_fields)) = self.last_item.filter(|(item, _)| item + 1 == line) else { return };
        let is_repeated_header = above.as_ref().is_some_and(|(_, above)| above == text);
        let item_had_heading = above.is_some_and(|(above, _)| above + 2 == line);
        let is_record = item_fields > 1 && fields(text) == item_fields;
        let cells = text.chars().all(symbols::is_cell).then_some(text.len());
        let is_fragment = cells.is_some_and(|cells| cells > 4) && text.contains("..");
        if !is_repeated_header && (is_record || is_fragment || !(item_had_heading || is_heading(text))) {
            self.suspect = Some(Suspect { line, cells, total });
        }
    }

    /// The last item, if it was cut short.
    pub fn finish(&mut self, total: u64) -> Option<ReadError> {
        self.suspect.take().filter(|suspect| suspect.cells.is_some() && suspect.total == total).map(error)
    }
}

fn error(suspect: Suspect) -> ReadError {
    suspect.cells.map_or(Cause::NotInList, Cause::CellCount).at(suspect.line)
}

fn fields(text: &str) -> usize {
    1 + memchr::memchr3_iter(b',', b';', b'\t', text.as_bytes()).count()
}

/// A name, a statistic, a number or a rating.
fn is_heading(text: &str) -> bool {
    let first_letter = text.chars().find(|character| character.is_alphabetic());
    first_letter.is_some_and(|letter| !letter.is_ascii_lowercase() || text.contains([':', '=']))
        || (text.len() <= 4 && count(text, symbols::is_digit) > 0)
}
