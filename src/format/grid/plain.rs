//! Rows in which every cell is written: text grids, and lists in a program.

use super::rows::{self, Gap, Row, with_gaps};
use super::shape::{self, BRACKETS, Line};
use crate::board::Size;
use crate::format::error::Cause;
use crate::format::part::Part;
use crate::format::prose;
use crate::format::symbols::{self, is_cell_word, is_digit, square_of_word};
use crate::format::transcript::Square;

const BARS: [char; 5] = ['|', '!', ':', ';', '/'];
const QUOTES: [char; 2] = ['"', '\''];

pub fn read(lines: &[Line], size: Size) -> Vec<Part> {
    rows::assemble(&rows(lines, size), rows::style_of(lines), lines, size)
}

pub fn rows(lines: &[Line], size: Size) -> Vec<Row> {
    let words = || shape::content(lines).flat_map(|line| line.text.split(is_separator));
    let mut builder = Builder {
        letters_are_blanks: symbols::letters_are_blanks(
            words().filter(|word| word.len() == 1 || !is_cell_word(word)),
            size,
        ),
        dash_is_blank: words().any(|word| word == "-" || (word.contains('-') && word.contains(is_digit))),
        size,
        ..Builder::default()
    };
    for (line, gap) in with_gaps(lines) {
        builder.row.line = line.number;
        if gap != Gap::None {
            builder.row.gap = gap;
        }
        builder.read(&line.text.replace("\"\"\"", "").replace("'''", ""));
        builder.end_row();
    }
    joined(builder.rows, size)
}

fn is_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',')
        || BARS.contains(&character)
        || QUOTES.contains(&character)
        || BRACKETS.contains(&character)
}

#[derive(Default)]
struct Builder {
    size: Size,
    letters_are_blanks: bool,
    dash_is_blank: bool,
    /// Each with whether it is a list that goes on in the next line.
    rows: Vec<(Row, bool)>,
    row: Row,
    grouping: Grouping,
}

/// How the cells of one row were grouped.
#[derive(Default)]
struct Grouping {
    /// The number of cells in each word.
    groups: Vec<usize>,
    /// The number of cells before each bar.
    bars: Vec<usize>,
    /// The first word that could be a number above the side.
    number: Option<Cause>,
    has_commas: bool,
    ends_with_comma: bool,
}

impl Builder {
    fn read(&mut self, mut text: &str) {
        while let Some(end) = text.find(is_separator) {
            self.word(&text[..end]);
            let separator = char::from(text.as_bytes()[end]);
            text = &text[end + 1..];
            if QUOTES.contains(&separator) {
                if let Some((quoted, rest)) = text.split_once(separator) {
                    self.quoted(quoted);
                    text = rest;
                }
            } else if BRACKETS.contains(&separator) {
                self.close_list();
            } else if BARS.contains(&separator) {
                self.grouping.bars.push(self.row.len());
            } else if separator == ',' && self.row.len() > 0 {
                self.grouping.ends_with_comma = true;
            }
        }
        self.word(text);
    }

    /// A string is one cell, or a row of its own.
    fn quoted(&mut self, text: &str) {
        let size = self.size;
        if text.trim().is_empty() && text.len() < size.side() {
            self.word(".");
        } else if text.trim().len() <= 2 || square_of_word(text, size).is_some() {
            self.word(&if text.len() == size.side() {
                text.replace(' ', ".")
            } else {
                text.trim().to_owned()
            });
        } else {
            self.close_list();
            let has_space_blanks = text.len() == size.side() && text.chars().all(|c| c == ' ' || is_digit(c));
            self.read(&if has_space_blanks { text.replace(' ', ".") } else { text.to_owned() });
            self.close_list();
        }
    }

    fn word(&mut self, word: &str) {
        let word = word.trim_matches('+');
        let is_rule = word.contains("---") && !word.contains(is_digit) && !self.dash_is_blank;
        if word.is_empty() || is_rule {
            return;
        }
        self.grouping.has_commas |= std::mem::take(&mut self.grouping.ends_with_comma);
        let before = self.row.len();
        match square_of_word(word, self.size).filter(|_| word.len() > 1) {
            Some(square) => self.row.squares.push(square),
            None => word.chars().for_each(|character| self.character(character, word)),
        }
        let cells = self.row.len() - before;
        if cells > 1 && word.as_bytes().windows(2).any(|pair| pair[1].is_ascii_digit() && pair[0] != b'.') {
            self.grouping.number.get_or_insert_with(|| Cause::bad_cell(word, self.size));
        }
        self.grouping.groups.push(cells);
    }

    fn character(&mut self, character: char, word: &str) {
        let square = symbols::square_of(character, self.letters_are_blanks);
        if square.is_none() || (self.size <= Size::CLASSIC && matches!(square, Some(Square::Letter(_)))) {
            let text = if prose::has_word(word) { word.to_owned() } else { character.to_string() };
            self.row.fault.get_or_insert_with(|| Cause::bad_cell(text, self.size));
        }
        self.row.squares.push(square.unwrap_or(Square::Number(u8::MAX)));
    }

    fn close_list(&mut self) {
        self.end_row();
        if let Some((_, goes_on)) = self.rows.last_mut() {
            *goes_on = false;
        }
    }

    fn end_row(&mut self) {
        let (grouping, size) = (std::mem::take(&mut self.grouping), self.size);
        if self.row.len() > 0 {
            let next = Row { line: self.row.line, ..Row::default() };
            let mut row = std::mem::replace(&mut self.row, next);
            let goes_on =
                grouping.ends_with_comma && grouping.groups.len() == row.len() && row.len() < size.area();
            row.fault = row.fault.or_else(|| grouping.fault(size));
            self.rows.push((row, goes_on));
        }
    }
}

impl Grouping {
    fn fault(mut self, size: Size) -> Option<Cause> {
        let cells: usize = self.groups.iter().sum();
        // A row is grouped by boxes, and more than a band by rows.
        let (band, stack) = rows::box_shape(size);
        let unit = if cells > band * size.side() { size.side() } else { stack };
        let is_even = self.groups.len() == 1
            || self.groups.iter().all(|&group| group == self.groups[0] && [1, stack].contains(&group))
            || self.groups.iter().all(|group| group % unit == 0);
        let is_careless = cells == size.side() && !self.has_commas && self.number.is_none();
        if !is_even && !is_careless {
            let is_one_word_each =
                [size.side(), size.area()].contains(&self.groups.len()) && cells != size.area();
            return self.number.filter(|_| is_one_word_each).or(Some(Cause::Uneven));
        }
        self.bars.dedup();
        let are_bars_even = self.bars.iter().all(|before| before % stack == 0) || self.bars.len() * 2 > cells;
        (!are_bars_even).then_some(Cause::Uneven)
    }
}

/// Joins the lines of a list that was wrapped anywhere but after each row.
fn joined(rows: Vec<(Row, bool)>, size: Size) -> Vec<Row> {
    let mut joined = Vec::new();
    for list in rows.split_inclusive(|(_, goes_on)| !goes_on) {
        let mut pieces = list.iter().map(|(row, _)| row.clone());
        let are_rows = pieces.clone().filter(|row| row.len() == size.side()).count() * 2 >= list.len();
        if are_rows && (list.len() > 2 || pieces.clone().map(|row| row.len()).sum::<usize>() != size.area()) {
            joined.extend(pieces);
        } else if let Some(mut whole) = pieces.next() {
            for piece in pieces {
                whole.squares.extend(piece.squares);
                whole.fault = whole.fault.or(piece.fault);
            }
            joined.push(whole);
        }
    }
    joined
}
