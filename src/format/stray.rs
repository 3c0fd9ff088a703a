//! Tells what is left of an item from a heading, among the lines that hold no puzzle.
//!
//! A **record** is a line that holds a whole item. The strays between two are judged against them.

use super::error::Cause;
use super::symbols::{self, is_digit};
use super::{ReadError, block};

#[derive(Default)]
pub struct Strays {
    /// The record above the strays. Its line is 0 if a grid or the start is above them instead.
    above: Stray,
    above_has_solution: bool,
    waiting: Vec<Stray>,
    /// The last stray above that record.
    earlier: Stray,
    has_records: bool,
    /// The first stray that is just a number, and how many gaps between items have one.
    numbers: (Option<Stray>, u64),
}

#[derive(Clone, Default)]
struct Stray {
    number: u64,
    text: String,
}

pub enum Remains {
    /// Surely an item, which keeps its place.
    Damage(ReadError),
    Warning(ReadError),
}

impl Strays {
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn add(&mut self, number: u64, text: &str) {
        if text.contains(char::is_alphanumeric) || text.contains('.') {
            self.waiting.push(Stray { number, text: text.trim().to_owned() });
        }
    }

    pub fn is_under_record(&self, number: u64) -> bool {
        self.above.number != 0 && self.above.number + 1 == number
    }

    pub fn is_under_link(&self) -> bool {
        self.above.number != 0 && is_link(&self.above.text)
    }

    /// Whether the line before had a puzzle and its solution, in as many fields as `text` has.
    pub fn expects_solution(&self, number: u64, text: &str) -> bool {
        self.above_has_solution && self.is_under_record(number) && has_same_fields(text, &self.above.text)
    }

    /// Notes a record, once the strays above it are judged.
    #[inline]
    pub fn record(&mut self, number: u64, text: &str, has_solution: bool) {
        (self.above.number, self.above_has_solution) = (number, has_solution);
        text.trim_ascii().clone_into(&mut self.above.text);
        self.has_records = true;
    }

    /// Judges the strays above a record, or above a grid or the end.
    pub fn judge(&mut self, record: Option<(u64, &str)>) -> Vec<Remains> {
        let strays = std::mem::take(&mut self.waiting);
        let gaps = self.numbers.1;
        let remains = strays.iter().filter_map(|stray| self.judge_one(stray, record)).collect();
        self.numbers.1 = self.numbers.1.min(gaps + 1);
        self.earlier = strays.into_iter().next_back().unwrap_or(std::mem::take(&mut self.earlier));
        self.above.number = 0;
        remains
    }

    fn judge_one(&mut self, stray: &Stray, below: Option<(u64, &str)>) -> Option<Remains> {
        let (number, text) = (stray.number, &*stray.text);
        let above = Some(&*self.above.text).filter(|_| self.above.number != 0);
        let records = || above.into_iter().chain(below.map(|(_, record)| record.trim()));
        let touches = [self.is_under_record(number), below.is_some_and(|(line, _)| line == number + 1)];
        let is_cells = text.chars().all(symbols::is_cell);
        let damage = |cause: Cause| Some(Remains::Damage(cause.at(number)));
        let cut = || damage(if is_cells { Cause::CellCount(text.len()) } else { Cause::NotInList });

        if is_link(text) && records().any(is_link) {
            return damage(Cause::EmptyLink);
        }
        // Nobody numbers or rates puzzles with more than four characters. Two zeros begin a cut puzzle.
        let is_number = regex!(r"^(\d+\.?\d*)$").is_match(text) && !regex!(r"^00\d{3}").is_match(text);
        if is_number && (text.len() <= 4 || !touches[0]) {
            self.numbers.0.get_or_insert_with(|| stray.clone());
            self.numbers.1 += 1;
            return None;
        }
        let is_caption = block::is_caption(text) || text == self.earlier.text;
        let starts_record = text.contains(|c: char| c == '.' || c.is_ascii_digit())
            && records().any(|record| starts_like(record, text));
        let has_cells = text.contains(is_digit) && (text.contains("..") || text.contains("00"));
        if starts_record && !is_caption && (has_cells || touches.contains(&true)) {
            return cut();
        }
        if touches == [true, true] && text != self.earlier.text {
            let items_have_headings = self.earlier.number != 0 && self.earlier.number + 2 == number;
            let is_heading =
                items_have_headings || regex!(r"^[^A-Za-z]*[A-Z]|[A-Za-z].*[:=]|[^\x00-\x7F]").is_match(text);
            if has_same_fields(text, &self.above.text) || !is_heading {
                return cut();
            }
        }
        let is_part_of_row =
            text.contains(char::is_numeric) && regex!(r"^[\d\s|]*([.,;\t|]|\b0)[\d\s|.,;]*$").is_match(text);
        (!is_caption && (starts_record || is_part_of_row)).then(|| Remains::Warning(stray.skipped()))
    }

    /// Numbers among `items` may count, number or rate them. A few that do none of that may be cut items.
    pub fn finish(&self, items: u64) -> Option<ReadError> {
        let (first, count) = (self.numbers.0.as_ref()?, self.numbers.1);
        let is_count = first.number == 1 && first.text == items.to_string();
        let is_explained = is_count || (count * 2 > items && (count > 1 || !self.has_records));
        (items > 0 && !is_explained).then(|| first.skipped())
    }
}

impl Stray {
    fn skipped(&self) -> ReadError {
        Cause::Skipped(symbols::excerpt(&self.text)).at(self.number)
    }
}

fn is_link(text: &str) -> bool {
    regex!(r"^(https?://|www\.)\S*$").is_match(text)
}

fn has_same_fields(text: &str, record: &str) -> bool {
    let delimiters = |text: &str| memchr::memchr3_iter(b',', b';', b'\t', text.as_bytes()).count();
    delimiters(text) > 0 && delimiters(text) == delimiters(record)
}

/// A record can be a megabyte long, so only its start is looked at.
fn starts_like(record: &str, text: &str) -> bool {
    let mut record = shape(record);
    shape(text).all(|symbol| record.next() == Some(symbol))
}

/// The text with each run of cells as one `0`, so that the records of a list look alike.
fn shape(text: &str) -> impl Iterator<Item = char> {
    let mut last = ' ';
    let symbols = text.chars().map(|c| if symbols::is_cell(c) { '0' } else { c });
    symbols.filter(move |&c| std::mem::replace(&mut last, c) != '0' || c != '0')
}
