//! The lines between two puzzles, which are a heading or what is left of an item.

use super::tidy::tidy;
use crate::board::Size;
use crate::format::error::{Cause, ReadError};
use crate::format::naming::{self, Naming};
use crate::format::part::{Heading, Part, Style};
use crate::format::symbols::{self, CELLS, SIDE, is_digit};
use crate::format::{grid, limits, line, prose};
use std::ops::RangeInclusive;

#[derive(Default)]
pub struct Between {
    above: Option<Neighbour>,
    lines: Vec<Line>,
    /// The last line of text before `above`. Headings tend to repeat.
    earlier: Option<Line>,
}

/// A block that holds items.
#[derive(Clone)]
pub struct Neighbour {
    pub lines: RangeInclusive<u64>,
    /// `None` for a grid.
    text: Option<String>,
    is_plain: bool,
}

struct Line {
    number: u64,
    text: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Comment,
    /// Words on a line that also holds cells.
    Code,
    Prose,
    /// Cells, a link or a document in which no puzzle was found.
    Unread,
}

impl Neighbour {
    pub fn line(number: u64, text: &str) -> Self {
        let is_plain = text.len() == CELLS && text.bytes().all(|byte| byte == b'.' || byte.is_ascii_digit());
        Self { lines: number..=number, text: Some(text.trim().to_owned()), is_plain }
    }

    pub fn rows(lines: RangeInclusive<u64>) -> Self {
        Self { lines, text: None, is_plain: false }
    }

    /// Whether this has the fields of `line`, with about one grid more in them.
    pub fn has_grid_more_than(&self, line: &str) -> bool {
        let length = self.text.as_ref().map_or(0, String::len);
        length + SIDE >= line.len() + CELLS && self.has_fields_like(line)
    }

    pub fn is_longer_than(&self, line: &str) -> bool {
        self.text.as_ref().is_some_and(|text| text.len() > line.len() && text.len() >= CELLS)
    }

    fn has_fields_like(&self, line: &str) -> bool {
        let delimiters = |text: &str| text.matches([',', ';', '\t']).count();
        delimiters(line) > 0 && self.text.as_deref().map(delimiters) == Some(delimiters(line))
    }
}

impl Between {
    pub fn add(&mut self, number: u64, text: &str, kind: Kind) {
        self.lines.push(Line { number, text: text.trim().to_owned(), kind });
    }

    /// The puzzle on the line just above line `number`.
    pub fn line_above(&self, number: u64) -> Option<&Neighbour> {
        self.above.as_ref().filter(|above| above.text.is_some() && above.lines.end() + 1 == number)
    }

    pub fn is_under_link(&self) -> bool {
        self.above.as_ref().and_then(|above| above.text.as_deref()).is_some_and(is_link)
    }

    /// The block above, if it is a line of just digits and dots. Such lines all look alike.
    #[inline]
    pub fn plain_line_above(&mut self) -> Option<&mut Neighbour> {
        self.above.as_mut().filter(|above| above.is_plain)
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// A word in a grid's first row makes prose of it, and is a likelier fault than a lost row.
    pub fn blame_line_above(&self, error: ReadError) -> ReadError {
        let is_above = |line: &&Line| line.kind == Kind::Prose && Some(line.number + 1) == error.line();
        match (self.lines.last().filter(is_above), error.cause()) {
            (Some(line), &Cause::RowCount(rows, size))
                if rows + 1 == size.side() && grid::is_like_row(&line.text) =>
            {
                Cause::not_a_row(&line.text, rows).at(line.number)
            }
            _ => error,
        }
    }

    /// The parts of the lines so far, which end at `below` or with the input.
    pub fn end(&mut self, below: Option<Neighbour>) -> Vec<Part> {
        let (mut parts, mut heading) = (Vec::new(), Heading::default());
        let notes = self.notes_on_item_above(below.as_ref());
        for (index, line) in self.lines.iter().enumerate() {
            let text = tidy(&line.text);
            let remains = matches!(line.kind, Kind::Prose | Kind::Unread)
                .then(|| self.remains_in(line, text.trim(), below.as_ref()))
                .flatten();
            if remains.as_ref().is_some_and(Part::is_item) {
                parts.push(Part::Heading(std::mem::take(&mut heading)));
            } else if line.kind != Kind::Unread {
                parts.extend(read_heading(line, &text, index < notes, &mut heading));
            }
            parts.extend(remains);
        }
        parts.extend((!self.lines.is_empty()).then_some(Part::Heading(heading)));
        self.earlier = self.lines.drain(..).rfind(|line| line.kind == Kind::Prose).or(self.earlier.take());
        self.above = below;
        parts
    }

    /// How many lines hang under the item above, with a blank line or the end after them.
    fn notes_on_item_above(&self, below: Option<&Neighbour>) -> usize {
        let Some(end) = self.above.as_ref().map(|above| *above.lines.end()) else { return 0 };
        let notes = (end + 1..).zip(&self.lines).take_while(|(number, line)| line.number == *number).count();
        if below.is_some_and(|below| *below.lines.start() <= end + notes as u64 + 1) { 0 } else { notes }
    }

    /// What `line` is, unless it is just words: it is compared with the puzzles on one line around it.
    fn remains_in(&self, line: &Line, text: &str, below: Option<&Neighbour>) -> Option<Part> {
        let number = line.number;
        let mut neighbours = self.above.iter().chain(below).filter_map(|neighbour| neighbour.text.as_deref());
        let above = self.line_above(number);
        let touches_below =
            below.is_some_and(|below| below.text.is_some() && *below.lines.start() == number + 1);
        if !text.contains(|c: char| c.is_alphanumeric() || c == '.') {
            return None;
        } else if is_link(text) && neighbours.clone().any(is_link) {
            return Some(Part::damage(Cause::EmptyLink.at(number)));
        } else if is_number(text) && (text.len() <= 4 || above.is_none()) {
            // Nobody numbers or rates puzzles with more than four characters.
            return Some(Part::Number(number, text.to_owned()));
        }
        let earlier = self.earlier.as_ref();
        let is_repeated = earlier.is_some_and(|earlier| earlier.text == line.text);
        let is_caption = is_repeated || prose::is_caption(text);
        let starts_alike = !is_caption
            && text.contains(|c: char| c == '.' || c.is_ascii_digit())
            && neighbours.any(|neighbour| starts_like(neighbour, text));
        let has_cells = text.contains(is_digit) && (text.contains("..") || text.contains("00"));
        let is_heading = line.kind == Kind::Prose
            && (earlier.is_some_and(|earlier| earlier.number + 2 == number)
                || regex!(r"^[^A-Za-z]*[A-Z]|[A-Za-z].*[:=]|[^\x00-\x7F]").is_match(text));
        let breaks_list = above.is_some_and(|above| !is_heading || above.has_fields_like(text));
        if (starts_alike && (has_cells || above.is_some() || touches_below))
            || (breaks_list && touches_below && !is_repeated)
        {
            let is_cells = text.chars().all(symbols::is_cell);
            let cause = if is_cells { Cause::CellCount(text.len(), Size::CLASSIC) } else { Cause::NotInList };
            return Some(Part::Item(Err(cause.at(number)), Style::Line));
        }
        if self.above.iter().chain(below).any(|neighbour| neighbour.text.is_none()) && is_row_of_a_table(text)
        {
            return Some(Part::damage(Cause::RowCount(1, Size::CLASSIC).at(number)));
        }
        let is_suspect =
            starts_alike || symbols::count(text, is_digit) >= CELLS || (!is_caption && is_part_of_row(text));
        is_suspect.then(|| Part::Warning(Cause::skipped(text).at(number)))
    }
}

/// Adds what a line says to `heading`. A note, such as `Rules: …` under a puzzle, is about that puzzle instead.
fn read_heading(line: &Line, text: &str, is_note: bool, heading: &mut Heading) -> Option<Part> {
    let (text, title) = match line.kind {
        Kind::Comment => {
            let comment = prose::comment_in(text).unwrap_or(text);
            let is_name = !line.text.starts_with("# ") && !line.text.starts_with("#!");
            let (text, is_title) = grid::sadman::header(&line.text).unwrap_or((comment, is_name));
            (text, is_title.then_some(text))
        }
        kind => (text, (kind == Kind::Prose).then_some(&*line.text)),
    };
    // The words of a comment or of code may be about anything.
    let is_aside = line.kind != Kind::Prose || prose::is_code(text);
    heading.lines += usize::from(!is_aside);
    // Further on in a sentence, the word is about something else.
    heading.names_solutions |=
        regex!(r"(?i)^[\W\d]*(solved|([a-z']+[\W\d]+){0,2}(solu[tc]i|answer|l[öÖ]sung))").is_match(text);
    if let Some(title) = title {
        let title = title.trim_matches(|c: char| c.is_whitespace() || ",;:=*-".contains(c));
        let is_name = title.chars().count() <= limits::TITLE && !regex!(r"[={\[\x00-\x1F]").is_match(title);
        heading.title = is_name.then(|| title.to_owned());
    }
    let mut naming = Naming::in_label(text, is_aside);
    // A comment that is only a name is a heading in Markdown, or a sheet's name.
    let is_name = line.kind == Kind::Comment && naming.is_enough() && naming::is_just_names(text);
    if naming.is_empty() {
        if regex!("(?i)classic").is_match(text) {
            (heading.naming, heading.is_classic) = (None, true);
        }
    } else if is_aside && !is_name {
        return Some(Part::Warning(naming.aside().at(line.number)));
    } else if is_note && text.contains(':') {
        return Some(Part::Note(naming, line.number));
    } else {
        heading.naming.take().into_iter().for_each(|(above, _)| naming.add(above));
        heading.naming = Some((naming, line.number));
    }
    let is_code = line.kind == Kind::Comment && line::is_gnome_code(&line.text);
    is_code.then(|| Part::NearMiss(Cause::Unsupported("GNOME Sudoku's share code").at(line.number)))
}

fn is_link(text: &str) -> bool {
    regex!(r"^(https?://|www\.)\S*$").is_match(text)
}

/// Two zeros begin a puzzle that was cut short.
fn is_number(text: &str) -> bool {
    regex!(r"^\d+\.?\d*$").is_match(text) && !regex!(r"^00\d{3}").is_match(text)
}

fn is_part_of_row(text: &str) -> bool {
    text.contains(char::is_numeric) && regex!(r"^[\d\s|]*([.,;\t|]|\b0)[\d\s|.,;]*$").is_match(text)
}

/// Two digits or more, each alone in its field, and an empty field. No title or date looks so.
fn is_row_of_a_table(text: &str) -> bool {
    let fields = || text.split([',', ';', '\t']).map(|field| field.trim().len());
    is_part_of_row(text)
        && fields().min() == Some(0)
        && fields().max() == Some(1)
        && symbols::count(text, is_digit) >= 2
}

/// A line can be a megabyte long, so only its start is looked at.
fn starts_like(line: &str, text: &str) -> bool {
    let mut line = shape(line);
    shape(text).all(|symbol| line.next() == Some(symbol))
}

/// The text with each run of cells as one `0`, so that the lines of a list look alike.
fn shape(text: &str) -> impl Iterator<Item = char> {
    let mut last = ' ';
    let symbols = text.chars().map(|c| if symbols::is_cell(c) { '0' } else { c });
    symbols.filter(move |&c| std::mem::replace(&mut last, c) != '0' || c != '0')
}
