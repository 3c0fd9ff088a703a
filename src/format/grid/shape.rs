//! Tells a line of a grid from prose, and takes off the notes and code around its cells.

use super::field;
use crate::board::Size;
use crate::format::prose::{self, has_word};
use crate::format::symbols::{
    CELLS, SIDE, count, is_blank_letter, is_blank_sign, is_cell, is_digit, square_of_word,
};

pub const BRACKETS: [char; 6] = ['[', ']', '{', '}', '(', ')'];
/// A line with no more cells than this is a number or a title. With more, it may be a row that lost two.
const SHORT: usize = 6;
/// Two boards of the largest size side by side, and a label.
const WIDEST_ROW: usize = 33;
const SECTIONS: [&str; 5] = ["puzzle", "state", "pencilmarks", "colours", "colors"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// A horizontal line of a frame.
    Rule,
    /// The name of a section of an `.sdk` file.
    Section,
    Cells,
}

#[derive(Clone)]
pub struct Line {
    pub number: u64,
    pub text: String,
    pub kind: Kind,
}

impl Line {
    /// `None` for prose.
    pub fn of(number: u64, line: &str) -> Option<Self> {
        if line.bytes().all(|byte| byte == b' ') {
            return Some(Self { number, text: line.to_owned(), kind: Kind::Blank });
        }
        let name =
            line.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map(str::to_lowercase);
        if let Some(text) = name.filter(|name| SECTIONS.contains(&&**name)) {
            return Some(Self { number, text, kind: Kind::Section });
        }
        let text = cells_in(line)?;
        let kind = if is_rule(&text) { Kind::Rule } else { Kind::Cells };
        Some(Self { number, text, kind })
    }

    /// A rule with a note after it, which outside a grid would be a heading.
    pub fn annotated_rule(number: u64, line: &str) -> Option<Self> {
        let rule = line.split_whitespace().next().filter(|word| word.len() >= 9 && is_rule(word))?;
        Some(Self { number, text: rule.to_owned(), kind: Kind::Rule })
    }

    pub fn opens_block(&self) -> bool {
        self.kind == Kind::Section
    }

    pub fn may_be_row(&self) -> bool {
        self.kind == Kind::Cells && is_like_row(&self.text)
    }

    /// The sign of which this rule has one for each column, and nothing else but separators.
    pub fn could_be_empty_row(&self, size: Size) -> Option<char> {
        let sign =
            self.text.chars().find(|&character| is_cell(character)).filter(|_| self.kind == Kind::Rule)?;
        let is_in_row = |c: char| c == sign || " \t|!:,;\"'".contains(c) || BRACKETS.contains(&c);
        let is_aligned = self.text.contains("|:") || self.text.contains(":|");
        (self.text.chars().all(is_in_row) && self.text.matches(sign).count() == size.side() && !is_aligned)
            .then_some(sign)
    }
}

pub fn is_like_row(text: &str) -> bool {
    count(text, is_cell) > SHORT || text.matches([',', ';', '\t', '|']).count() > 3
}

/// The lines that hold cells.
pub fn content(lines: &[Line]) -> impl Iterator<Item = &Line> + Clone {
    lines.iter().filter(|line| line.kind == Kind::Cells)
}

/// Where a dash is the blank, a row of them is an empty row, unless it stands where rules do.
pub fn find_empty_rows(lines: &mut [Line], size: Size) {
    let is_blank = |sign: char| content(lines).any(|line| line.text.contains(sign));
    let signs: Vec<char> =
        ['-', '_', '*', '#', '.'].into_iter().filter(|&sign| sign == '.' || is_blank(sign)).collect();
    let fits = |line: &Line| line.could_be_empty_row(size).is_some_and(|sign| signs.contains(&sign));
    if !lines.iter().any(fits) {
        return;
    }
    let is_row =
        |line: &Line| line.may_be_row() || (line.kind == Kind::Cells && width(&line.text) == size.side());
    let width = content(lines).last().map(|line| line.text.len());
    let mut rows: Vec<&mut Line> = lines.iter_mut().filter(|line| is_row(line) || fits(line)).collect();
    let (side, band) = (size.side(), size.box_shape().map_or(size.side(), |(rows, _)| rows));
    let around: Vec<usize> = (0..=side / band).map(|above| above * (band + 1)).collect();
    let between: Vec<usize> = around[1..side / band].iter().map(|place| place - 1).collect();
    let layouts: [&[usize]; 6] = [&between, &around, &[0], &[side], &[0, side + 1], &[1]];
    let are_rules = |places: &&[usize]| {
        // The rule under a table's header comes with the header.
        let others = if *places == [1] { side + 1 } else { side };
        // At the top or the bottom only its width tells a rule from a row too many.
        let is_rule = |line: &Line| {
            line.kind == Kind::Rule
                && (*places == between || *places == around || Some(line.text.len()) != width)
        };
        rows.len() == others + places.len() && places.iter().all(|&place| is_rule(rows[place]))
    };
    let rules = layouts.into_iter().find(are_rules).unwrap_or_default();
    for (_, row) in rows.iter_mut().enumerate().filter(|(place, _)| !rules.contains(place)) {
        row.kind = Kind::Cells;
    }
}

fn is_rule(text: &str) -> bool {
    // Longer than a spaced-out row's groups, and clearly shorter than an empty puzzle.
    let is_dotted = (13..70).contains(&text.trim().len()) && text.trim().bytes().all(|byte| byte == b'.');
    let is_drawn = text.contains(['-', '=', '_', '*', '~', '#']) || text.matches('+').count() > 1;
    let is_list = text.contains([',', '\t']) && text.split([',', '\t']).any(|field| field.trim().len() == 1);
    is_dotted || (is_drawn && !is_list && !text.contains(char::is_alphanumeric))
}

fn cells_in(line: &str) -> Option<String> {
    if let Some(inside) = inside_frame(line) {
        return Some(inside.to_owned());
    }
    if field::has_error(line) {
        return Some(line.to_owned());
    }
    let line = without_comment(line);
    if let Some(table) = bracketed_cells(line) {
        return Some(table);
    }
    if field::is_row_of_table(line) || is_row_of_letters(line) {
        return Some(line.to_owned());
    }
    if let Some(rest) = after_name(line) {
        return is_cells(rest).then(|| rest.to_owned());
    }
    // An item of a YAML or Markdown list.
    let item = line.trim_start().strip_prefix("- ").filter(|item| item.starts_with(['[', '"', '\'']));
    let line = item.unwrap_or(line);
    if is_cells(line) && assigned(line).is_none() {
        return Some(line.to_owned());
    }
    without_code(line).or_else(|| amid_words(line))
}

/// Whether a line that starts with `#` is a row, with that for its blanks or with a spreadsheet's error.
pub fn is_row_with_hashes(line: &str) -> bool {
    let is_cells = regex!("^#[1-9 |]*#[1-9# |]*$").is_match(line);
    (is_cells && matches!(count(line, |c| !" |".contains(c)), SIDE | CELLS)) || field::has_error(line)
}

/// What follows a label such as `Row 1:` or `r1`, which cannot be taken for cells.
fn after_name(line: &str) -> Option<&str> {
    if !line.trim_start().starts_with(['r', 'R', 'l', 'L']) {
        return None;
    }
    let parts =
        regex!(r"(?i)^\s*(?:row|line|r)\s*\d(?:(?:[:)]|\. | =)(.*\S.*)|([ \t|,].*\S.*))").captures(line)?;
    Some(parts.get(1).or(parts.get(2))?.as_str())
}

/// Cells, perhaps with a label, a slip of the finger or a solver's annotations.
fn is_cells(text: &str) -> bool {
    if has_word(text) || prose::is_caption(text) {
        return false;
    }
    // `u` marks the player's digit in an `.sdx` file.
    let is_lone_letter =
        |word: &&str| word.len() == 1 && !word.starts_with(|c| is_blank_letter(c) || c == 'u');
    match text.split(|character: char| !character.is_alphabetic()).filter(is_lone_letter).count() {
        0 => true,
        // As prose, a mistyped line would cut a list of clues in two.
        1 if regex!(r"^\W*(\w\W+\d\W+\d|\d\W+\w\W+\w)\W*$").is_match(text) => true,
        1 | 2 => count(text, is_cell) > SHORT,
        // Pencil marks have several digits to each letter of an annotation.
        letters => letters * 3 <= count(text, is_digit),
    }
}

/// A row of a large board, or of a map whose labels are letters. Unlike words, its groups are all of one length,
/// and its letters are from the start of the alphabet.
pub fn is_row_of_letters(line: &str) -> bool {
    if !line.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return false;
    }
    let (words, width): (Vec<&str>, _) = (cell_words(line).collect(), width(line));
    let letters = || {
        words.iter().flat_map(|word| word.bytes()).filter(|c| c.is_ascii_alphabetic() && !b"xX".contains(c))
    };
    let is_sparse = line.contains(['.', '\t']) || line.contains(",,") || line.contains(";;");
    let reach = if width >= 10 || is_sparse { width.max(16) } else { width };
    let is_cells = |word: &&str| word.chars().all(|c| c.is_ascii_alphanumeric() || is_blank_sign(c));
    let after_label = words.get(usize::from(words.len() > 1 && words[0].len() <= 2)..).unwrap_or_default();
    let is_header = letters().count() >= 4
        && letters().zip(b'a'..).all(|(letter, next)| letter | 32 == next)
        && !line.contains(['.', '*', '-']);
    let has_repeat = || {
        letters().enumerate().any(|(index, letter)| letters().take(index).any(|earlier| earlier == letter))
    };
    ((4..=WIDEST_ROW).contains(&width) || (words.len() > SIDE && width == words.len().pow(2)))
        && words.iter().all(is_cells)
        && after_label.iter().all(|word| word.len() == after_label[0].len())
        && letters().next().is_some()
        && letters().all(|letter| usize::from((letter | 32) - b'a') < reach)
        && (is_sparse
            || letters().all(|c| c.is_ascii_uppercase())
            || letters().all(|c| c.is_ascii_lowercase()))
        && !is_header
        && !(line.contains(['-', '*', '#']) && has_repeat())
}

fn cell_words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| " \t|!,:;/+\"'".contains(c) || BRACKETS.contains(&c)).filter(|word| !word.is_empty())
}

/// About how many cells a line has, before it is known how large the board is.
pub fn width(line: &str) -> usize {
    let words = cell_words(line);
    let is_one_cell = |word: &str| word.len() == 1 || square_of_word(word, Size::LARGEST).is_some();
    let are_cells = words.clone().all(is_one_cell)
        && (words.clone().count() > SIDE || words.clone().any(|word| word.len() != 2));
    let cells = if are_cells { words.count() } else { words.map(str::len).sum() };
    let inner =
        line.trim_matches(' ').strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(line);
    let fields =
        field::DELIMITERS.into_iter().map(|delimiter| inner.split(delimiter).count()).max().unwrap_or(1);
    // A list has a comma after its row.
    if line.contains(BRACKETS) { cells } else { fields.max(cells) }
}

/// The part between the outer bars, without labels or notes beside the frame.
fn inside_frame(line: &str) -> Option<&str> {
    let (first, last) = (line.find('|')?, line.rfind('|')?);
    let (left, inside) = (line[..first].trim(), &line[first..=last]);
    let has_label = left.len() <= 2 || after_name(line).is_some();
    let bars = inside.matches('|').count() - inside.matches("||").count();
    // Four bars part boxes and ten part cells. A table without a frame has neither.
    (has_label && matches!(bars, 4 | 10) && inside.len() > 12 && is_cells(inside)).then_some(inside)
}

fn without_comment(line: &str) -> &str {
    let starts = ["#", "//", "/*", "%", "<"].into_iter().filter_map(|mark| line.find(mark));
    let is_comment = |&start: &usize| {
        let (before, comment) = line.split_at(start);
        let ends_code = before.contains([']', '}']) || (before.contains(',') && before.ends_with(' '));
        count(before, is_cell) > 0 && (has_word(comment) || (ends_code && !comment.contains(',')))
    };
    starts.filter(is_comment).min().map_or(line, |start| &line[..start])
}

/// `[5][3][ ]…` as a row of a table.
fn bracketed_cells(line: &str) -> Option<String> {
    let cell = |piece: &str| {
        let inside = piece.trim_start_matches([' ', '|']).strip_prefix('[')?.trim();
        (inside.len() <= 1).then(|| format!(" {inside:1} |"))
    };
    let cells: Vec<String> =
        line.trim_end_matches([' ', '|']).split_terminator(']').map(cell).collect::<Option<_>>()?;
    (cells.len() > SHORT).then(|| format!("|{}", cells.concat()))
}

/// What follows `name =`.
fn assigned(line: &str) -> Option<&str> {
    let (name, value) = line.split_once('=')?;
    (name.contains(char::is_alphabetic) && name.matches(',').count() < 6).then_some(value)
}

/// The brackets and cells of a line of a program.
fn without_code(line: &str) -> Option<String> {
    let value = assigned(line).unwrap_or(line);
    if value.trim().parse::<f64>().is_ok() {
        return None;
    }
    let mut text = String::new();
    for piece in value.split_inclusive(BRACKETS) {
        let inside = piece.trim_end_matches(BRACKETS);
        let is_spoilt_row =
            inside.matches(',').count() >= 8 && count(inside, is_digit) > 0 && piece.ends_with([']', '}']);
        let is_name = inside.trim().starts_with(char::is_alphabetic) && inside.trim().len() == 1;
        let is_kept = (is_cells(inside) && !is_name && !inside.contains(':')) || is_spoilt_row;
        text += if is_kept { piece } else { &piece[inside.len()..] };
    }
    (count(&text, is_cell) >= SIDE || (text.matches(',').count() > 5 && count(&text, is_cell) > 5))
        .then_some(text)
}

/// A row before a note or after a caption, or a whole spaced-out puzzle within a sentence.
fn amid_words(line: &str) -> Option<String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let is_prose = |word: &&str| !is_cells(word) || (word.len() > 1 && word.contains(':'));
    let cells = |run: &[&str]| run.iter().map(|word| count(word, is_cell)).sum::<usize>();
    let (index, run) = words.split(is_prose).enumerate().max_by_key(|(_, run)| cells(run))?;
    let is_bare_number = matches!(run, [only] if only.parse::<f64>().is_ok());
    let follows_caption =
        index > 0 && words.ends_with(run) && words[words.len() - run.len() - 1].ends_with(':');
    let is_row = cells(run) == SIDE && (index == 0 || (follows_caption && !is_bare_number));
    // Sixty cells in several words are no telephone number or date.
    (is_row || (cells(run) >= 60 && run.len() >= 3)).then(|| run.join(" "))
}
