//! Hands each line to the reader for its shape.

use super::apps::{self, sadman::Section};
use super::block::{self, Block};
use super::document::Document;
use super::error::Cause;
use super::list::List;
use super::queue::{Form, ItemQueue};
use super::tidy::tidy;
use super::words::{self, Words};
use super::{Parsed, ReadError, limits};
use crate::board::Grid;

#[derive(Default)]
pub struct Scanner {
    pub queue: ItemQueue,
    block: Block,
    list: List,
    document: Option<Document>,
    section: Option<Section>,
    has_text: bool,
    quiet: Quiet,
}

/// The text scanned since the last item.
#[derive(Default)]
struct Quiet {
    items: u64,
    lines: usize,
    bytes: usize,
}

/// The items in a string of a document, in which no further document is looked for.
pub fn items_in(text: &str) -> Vec<Parsed> {
    let mut scanner = Scanner::default();
    for (number, line) in (1..).zip(text.lines()) {
        if let Err(error) = scanner.text_line(number, line) {
            return vec![Err(error)];
        }
    }
    scanner.end_block();
    scanner.queue.take(scanner.queue.len()).collect()
}

impl Scanner {
    /// Takes a line of just 81 digits and dots, unless what came before needs the longer way.
    #[inline]
    pub fn take_plain(&mut self, number: u64, grid: Grid) -> bool {
        if self.document.is_some()
            || self.section.is_some()
            || !self.block.is_empty()
            || self.list.has_suspect()
        {
            return false;
        }
        self.has_text = true;
        self.list.plain_item(number);
        self.queue.puzzle(grid.into(), Form::Line);
        true
    }

    pub fn line(&mut self, number: u64, text: &str) -> Result<(), ReadError> {
        if self.document.is_none() && !self.block.has_rows() {
            self.document = Document::opened_by(number, text, !self.has_text);
        }
        self.has_text |= !text.trim().is_empty();
        let Some(document) = &mut self.document else {
            self.count_quiet(number, text.len())?;
            return self.text_line(number, text);
        };
        if document.add(text)? { self.end_document() } else { Ok(()) }
    }

    /// The writer has stopped after a whole line, and may be waiting for the answer to it.
    pub fn pause(&mut self) {
        if self.block.is_one_long_line() {
            self.end_block();
        }
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.end_document()?;
        self.end_block();
        if let Some(error) = self.list.finish(self.queue.total()) {
            self.queue.damaged(error);
        }
        self.queue.finish(if self.has_text { Cause::NoPuzzle } else { Cause::Empty })
    }

    fn count_quiet(&mut self, number: u64, length: usize) -> Result<(), ReadError> {
        if self.quiet.items != self.queue.total() {
            self.quiet = Quiet { items: self.queue.total(), ..Quiet::default() };
        }
        if self.quiet.bytes > limits::DOCUMENT || self.quiet.lines > limits::QUIET_LINES {
            return Err(Cause::EndlessText.at(number));
        }
        self.quiet.lines += 1;
        self.quiet.bytes += length;
        Ok(())
    }

    fn end_document(&mut self) -> Result<(), ReadError> {
        let Some(document) = self.document.take() else { return Ok(()) };
        let start = document.first_line();
        if let Some(items) = document.items()? {
            self.add_document(start, items);
            return self.count_quiet(start, document.len());
        }
        for (number, line) in (start..).zip(document.into_plain_text().lines()) {
            self.count_quiet(number, line.len())?;
            // One broken line of JSON Lines must not take the rest with it.
            match Document::whole_line(number, line).filter(|_| number > start && !self.block.has_rows()) {
                Some(items) => self.add_document(number, items),
                None => self.text_line(number, line)?,
            }
        }
        Ok(())
    }

    fn add_document(&mut self, number: u64, items: Vec<Parsed>) {
        self.end_block();
        if items.is_empty() {
            return self.list.other(number, "{no puzzle}", self.queue.total());
        }
        self.note_item(number, "", false);
        for item in items {
            match item {
                Ok(puzzle) => self.queue.puzzle(puzzle, Form::Line),
                Err(error) => self.queue.damaged(error),
            }
        }
    }

    fn text_line(&mut self, number: u64, text: &str) -> Result<(), ReadError> {
        if text.len() > limits::LINE {
            return Err(Cause::LongLine.at(number));
        }
        let line = &*tidy(text);
        if let Some(comment) = comment_in(line) {
            self.comment(number, text, comment);
        } else if !self.progress_line(number, line) && !self.puzzle_line(number, line) {
            self.list.other(number, line, self.queue.total());
            // The words that code has beside its cells may name a variant too.
            if line.contains([':', '=']) && line.contains(['[', '{']) {
                self.queue.look_for_variant(number, line);
            }
            if !self.block.offer(number, line, &mut self.queue) {
                self.end_block();
                self.queue.heading(number, line);
                self.queue.title(text);
            }
        }
        Ok(())
    }

    fn comment(&mut self, number: u64, original: &str, comment: &str) {
        self.section = None;
        self.block.comment(&mut self.queue);
        if apps::is_gnome_code(original) {
            self.queue.doubt(Cause::Unsupported("GNOME Sudoku's share code").at(number));
        }
        let (about, is_title) =
            apps::sadman::header(original).unwrap_or((comment, !original.starts_with("# ")));
        self.queue.heading(number, about);
        if is_title && !original.starts_with("#!") {
            self.queue.title(about);
        }
    }

    /// Takes a line that adds the player's work to the puzzle before it.
    fn progress_line(&mut self, number: u64, line: &str) -> bool {
        if let Some(section) = Section::opened_by(line) {
            self.end_block();
            self.section = section.holds_progress().then_some(section);
            return true;
        }
        if let Some(section) = &mut self.section {
            if section.add(number, line, &mut self.queue) {
                return true;
            }
            self.section = None;
        }
        let Some(step) = apps::simple_sudoku::Step::parse(line) else { return false };
        self.end_block();
        self.queue.amend(|position| step.apply(position));
        true
    }

    /// Takes a line that holds whole puzzles, sound or damaged.
    fn puzzle_line(&mut self, number: u64, line: &str) -> bool {
        let (mut words, form) = match apps::read(line) {
            Some((Err(cause @ (Cause::EmptyLink | Cause::Unsupported(_))), _)) => {
                self.end_block();
                self.queue.empty_link(cause.at(number));
                return true;
            }
            Some((reading, form)) => (Words { readings: vec![reading], has_solution: false }, form),
            None => (self.words_in(line), Form::Line),
        };
        if words.readings.is_empty() {
            return false;
        }
        if matches!(&words.readings[..], [Ok(only)] if only.clues.is_full()) {
            if self.list.expects_solution(number, line) {
                words.readings[0] = Err(Cause::OnlySolution);
            } else if let Some((caption, _)) = line.split_once(':') {
                self.end_block();
                self.queue.heading(number, caption);
            }
        }
        self.end_block();
        self.note_item(number, line, words.has_solution);
        for reading in words.readings {
            match reading {
                Ok(puzzle) => self.queue.puzzle(puzzle, form),
                Err(cause) => self.queue.damaged(cause.at(number)),
            }
        }
        true
    }

    fn words_in(&self, line: &str) -> Words {
        let mut words = words::read(line);
        let is_miscounted = |reading: &words::Reading| matches!(reading, Err(Cause::CellCount(_)));
        if words.readings.is_empty() && !self.block.has_rows() {
            words.readings.extend(words::with_spaces(line).map(Ok));
        } else if words.readings.iter().all(is_miscounted) && block::may_be_wrapped(line) {
            words.readings.clear();
        }
        words
    }

    fn note_item(&mut self, number: u64, line: &str, has_solution: bool) {
        if let Some(error) = self.list.item(number, line, has_solution, self.queue.total()) {
            self.queue.damaged(error);
        }
    }

    fn end_block(&mut self) {
        self.block.end(&mut self.queue);
    }
}

/// The text of a comment. `#` may also be a blank, or start a puzzle's number.
fn comment_in(line: &str) -> Option<&str> {
    let line = line.trim();
    let comment = ["#", "//", "%", "/*"].iter().find_map(|mark| line.strip_prefix(mark))?;
    let is_numbered =
        comment.starts_with(|c: char| c.is_ascii_digit()) && !words::read(comment).readings.is_empty();
    let is_numbered =
        is_numbered && comment.split([' ', ':', '\t', ',']).next().is_some_and(|id| id.len() < 10);
    let is_cells = line.matches('#').count() > 1
        && line.chars().all(|c| matches!(c, '1'..='9' | '#' | ' ' | '|'))
        && matches!(line.chars().filter(|c| !matches!(c, ' ' | '|')).count(), 9 | 81);
    (!is_numbered && !is_cells).then(|| comment.trim_start_matches('#').trim())
}
