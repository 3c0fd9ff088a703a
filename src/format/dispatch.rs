//! Hands each line to the reader for its shape, and the pieces that they give to the collator.

use super::apps::{self, sadman::Section};
use super::block::{self, Block};
use super::collate::Collator;
use super::document::Document;
use super::error::Cause;
use super::piece::{Form, Heading, Piece};
use super::stray::{Remains, Strays};
use super::tidy::tidy;
use super::words::{self, Words};
use super::{Item, ReadError, limits};
use crate::board::Grid;

#[derive(Default)]
pub struct Dispatcher {
    pub collator: Collator,
    block: Block,
    document: Option<Document>,
    section: Option<Section>,
    strays: Strays,
    has_text: bool,
    /// Whether no blank line has come since the last item.
    is_attached: bool,
    /// The lines and the bytes since the last item.
    quiet: (usize, usize),
}

/// The items in a string of a document, in which no further document is looked for.
pub fn items_in(text: &str) -> Vec<Item> {
    let mut dispatcher = Dispatcher::default();
    if let Err(error) =
        (1..).zip(text.lines()).try_for_each(|(number, line)| dispatcher.text_line(number, line))
    {
        return vec![Err(error)];
    }
    dispatcher.end_rows();
    dispatcher.collator.close();
    dispatcher.collator.closed.into()
}

impl Dispatcher {
    /// A shortcut for a line of just 81 digits and dots. It declines if other lines are waiting.
    #[inline]
    pub fn take_plain(&mut self, number: u64, grid: Grid) -> bool {
        let is_clear = self.document.is_none()
            && self.section.is_none()
            && self.block.is_empty()
            && self.strays.is_empty();
        if is_clear {
            (self.has_text, self.is_attached, self.quiet) = (true, true, (0, 0));
            // To a stray, one cell looks like any number of them.
            self.strays.record(number, "0", false);
            self.collator.item(Ok(grid.into()), Form::Line);
        }
        is_clear
    }

    pub fn line(&mut self, number: u64, text: &str) -> Result<(), ReadError> {
        if self.document.as_ref().is_some_and(|document| document.is_cut_off_by(text)) {
            self.end_document()?;
        }
        if self.document.is_none() && !self.block.has_rows() {
            self.document = Document::opened_by(number, text, !self.has_text);
        }
        self.has_text |= !text.trim().is_empty();
        match self.document.as_mut().map(|document| document.add(text)).transpose()? {
            Some(true) => self.end_document(),
            Some(false) => Ok(()),
            None => self.text_line(number, text),
        }
    }

    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.end_document()?;
        self.end_rows();
        self.judge_strays(None);
        self.strays.finish(self.collator.count()).into_iter().for_each(|warning| self.collator.warn(warning));
        self.collator.finish(if self.has_text { Cause::NoPuzzle } else { Cause::Empty })
    }

    fn end_document(&mut self) -> Result<(), ReadError> {
        let Some(document) = self.document.take() else { return Ok(()) };
        if let Some(items) = document.items()? {
            self.count_quiet(document.first_line, document.text.len())?;
            self.add_document(document.first_line, items);
            return Ok(());
        }
        for (number, line) in (document.first_line..).zip(document.plain_text().lines()) {
            match document.value_on(number, line).filter(|_| !self.block.has_rows()) {
                Some(items) => self.add_document(number, items),
                None => self.text_line(number, line)?,
            }
        }
        Ok(())
    }

    fn add_document(&mut self, number: u64, items: Vec<Item>) {
        self.end_rows();
        match items.is_empty() {
            true => self.strays.add(number, "no puzzle"),
            false => self.record(number, "{}", false, items, Form::Line),
        }
    }

    fn count_quiet(&mut self, number: u64, length: usize) -> Result<(), ReadError> {
        let (lines, bytes) = self.quiet;
        self.quiet = (lines + 1, bytes + length);
        if lines > limits::QUIET_LINES || bytes > limits::DOCUMENT {
            Err(Cause::EndlessText.at(number))
        } else {
            Ok(())
        }
    }

    fn text_line(&mut self, number: u64, text: &str) -> Result<(), ReadError> {
        if text.len() > limits::LINE {
            return Err(Cause::LongLine.at(number));
        }
        self.count_quiet(number, text.len())?;
        let line = &*tidy(text);
        if self.section.as_mut().is_some_and(|section| section.add(number, line)) {
            return Ok(());
        }
        self.end_section();
        if let Some(comment) = block::comment_in(line) {
            self.comment(number, text, comment);
        } else if let Some(section) = Section::opened_by(number, line) {
            self.end_rows();
            self.section = Some(section);
        } else if let Some(work) = apps::simple_sudoku::step(line) {
            self.end_rows();
            self.add(work);
        } else if !self.take_record(number, line) {
            self.other_line(number, text, line);
        }
        Ok(())
    }

    fn comment(&mut self, line: u64, original: &str, comment: &str) {
        if self.block.is_between_grids() {
            self.end_rows();
        }
        if apps::is_gnome_code(original) {
            self.collator.scrap(Cause::Unsupported("GNOME Sudoku's share code").at(line));
        }
        let is_name = !original.starts_with("# ") && !original.starts_with("#!");
        let (text, is_title) = apps::sadman::header(original).unwrap_or((comment, is_name));
        let title = is_title.then_some(text);
        self.collator.heading(Heading { line, text, title, is_aside: true, is_attached: false });
    }

    /// Takes a line that holds whole items.
    fn take_record(&mut self, number: u64, line: &str) -> bool {
        let (mut words, form) = match apps::read(line) {
            // Beside other forms, such a link is a reference.
            Some((Err(cause @ (Cause::EmptyLink | Cause::Unsupported(_))), _))
                if !self.strays.is_under_link() =>
            {
                self.end_rows();
                self.collator.scrap(cause.at(number));
                self.strays.add(number, line);
                return true;
            }
            Some((reading, form)) => (Words::of(reading), form),
            None => self.words_in(number, line),
        };
        if words.readings.is_empty() {
            return false;
        }
        self.end_rows();
        if matches!(&words.readings[..], [Ok(only)] if only.clues.is_full()) {
            if self.strays.expects_solution(number, line) {
                words.readings[0] = Err(Cause::OnlySolution);
            } else if let Some((text, _)) = line.split_once(':') {
                let caption = Heading { line: number, text, title: None, is_aside: true, is_attached: false };
                self.collator.heading(caption);
            }
        }
        words.warning.into_iter().for_each(|warning| self.collator.warn(warning.at(number)));
        let items = words.readings.into_iter().map(|reading| reading.map_err(|cause| cause.at(number)));
        self.record(number, line, words.has_solution, items, form);
        true
    }

    fn words_in(&self, number: u64, line: &str) -> (Words, Form) {
        let words = words::read(line);
        let is_miscounted = words.readings.iter().all(|reading| matches!(reading, Err(Cause::CellCount(_))));
        // An unbroken list has one item a line, so none of its lines is wrapped.
        let is_in_list = self.collator.is_list() && self.strays.is_under_record(number);
        if !words.readings.is_empty() && (!is_miscounted || is_in_list || !block::may_be_wrapped(line)) {
            return (words, Form::Line);
        }
        let spaced = words::with_spaces(line).filter(|_| !self.block.has_rows());
        match spaced.map(|puzzle| (Ok(puzzle), Form::Line)).or_else(|| block::read_alone(line)) {
            Some((reading, form)) => (Words::of(reading).labelled(line, line), form),
            None => (Words::default(), Form::Line),
        }
    }

    fn other_line(&mut self, number: u64, original: &str, text: &str) {
        let pieces = self.block.offer(number, text);
        let (is_prose, is_code) = (pieces.is_none(), block::is_code(text));
        match pieces {
            Some(pieces) => pieces.into_iter().for_each(|piece| self.add(piece)),
            None => {
                self.end_rows();
                self.strays.add(number, text);
            }
        }
        if is_prose || is_code {
            let (title, is_attached) = (is_prose.then_some(original), self.is_attached);
            self.collator.heading(Heading { line: number, text, title, is_aside: is_code, is_attached });
        } else {
            self.is_attached = !text.trim().is_empty();
            if !self.is_attached {
                self.collator.blank_line();
            }
        }
    }

    fn record(
        &mut self,
        number: u64,
        text: &str,
        has_solution: bool,
        items: impl IntoIterator<Item = Item>,
        form: Form,
    ) {
        self.judge_strays(Some((number, text)));
        self.strays.record(number, text, has_solution);
        (self.is_attached, self.quiet) = (true, (0, 0));
        items.into_iter().for_each(|item| self.collator.item(item, form));
    }

    fn add(&mut self, piece: Piece) {
        match piece {
            Piece::Item(item, form) => {
                self.judge_strays(None);
                self.quiet = (0, 0);
                self.collator.item(item, form);
            }
            Piece::Work(change) => self.collator.work(change),
            Piece::Flaw(error) => self.collator.flaw(error),
            Piece::Stray(number, text) => self.strays.add(number, &text),
            Piece::Scrap(error) => self.collator.scrap(error),
        }
    }

    fn judge_strays(&mut self, record: Option<(u64, &str)>) {
        for remains in self.strays.judge(record) {
            match remains {
                Remains::Damage(error) => self.collator.item(Err(error), Form::Line),
                Remains::Warning(warning) => self.collator.warn(warning),
            }
        }
    }

    fn end_rows(&mut self) {
        self.end_section();
        self.block.end().into_iter().for_each(|piece| self.add(piece));
    }

    fn end_section(&mut self) {
        self.section.take().and_then(Section::end).into_iter().for_each(|piece| self.add(piece));
    }
}
