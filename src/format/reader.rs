//! Pulls items out of a stream of bytes: gathers each document, and leaves the other lines to `text`.

use super::document::{Content, Document, own};
use super::error::{Cause, ReadError};
use super::lines::{Lines, Sink};
use super::text::Text;
use super::transcript::Item;
use crate::board::ClassicGrid;
use std::io::Read;

/// The items of one input, in order. An input that holds no puzzle gives exactly one error.
pub struct Reader<R> {
    lines: Lines<R>,
    blocks: Blocks,
    wait: Wait,
    has_ended: bool,
}

/// How long a list's puzzle on one line waits for the player's work, which may follow it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    /// For those who want only the clues.
    Never,
    /// Not for a writer who has paused after the puzzle, and who may be waiting for the answer.
    WhileMoreHasCome,
    UntilNextItem,
}

/// The items of `source`, in order.
pub fn read<R: Read>(source: R) -> Reader<R> {
    Reader {
        lines: Lines::new(source),
        blocks: Blocks::default(),
        wait: Wait::UntilNextItem,
        has_ended: false,
    }
}

impl<R: Read> Reader<R> {
    pub fn waiting(self, wait: Wait) -> Self {
        Self { wait, ..self }
    }

    pub fn bytes_read(&self) -> u64 {
        self.lines.bytes_read
    }

    /// What a person should know about the input so far, though it was read.
    pub fn take_warnings(&mut self) -> Vec<ReadError> {
        let list = &mut self.blocks.text.list;
        if let Some(clues) = list.late_work.take().filter(|_| self.wait != Wait::Never) {
            list.warn(Cause::LateWork(clues.to_string()).item());
        }
        std::mem::take(&mut list.warnings)
    }

    /// Reads until `least` items are ready or the input ends, and gives up to `most` of them.
    pub fn batch(&mut self, least: usize, most: usize) -> impl ExactSizeIterator<Item = Item> {
        while !self.has_ended && self.ready() < least {
            if let Err(error) = self.read_chunk() {
                self.blocks.text.list.close_last();
                self.blocks.text.list.items.push_back(Err(error.for_whole_input()));
                self.has_ended = true;
            }
        }
        let count = most.min(self.ready());
        self.blocks.text.list.items.drain(..count)
    }

    fn read_chunk(&mut self) -> Result<(), ReadError> {
        self.has_ended = !self.lines.read_chunk(&mut self.blocks)?;
        if self.has_ended { self.blocks.finish() } else { Ok(()) }
    }

    fn ready(&self) -> usize {
        let text = &self.blocks.text;
        let waits = match self.wait {
            Wait::Never => false,
            Wait::WhileMoreHasCome => text.has_rows() || !self.lines.partial.is_empty(),
            Wait::UntilNextItem => true,
        };
        let holds_last = !self.has_ended && (waits || !text.list.last_is_final);
        text.list.items.len().saturating_sub(usize::from(holds_last))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        self.batch(1, 1).next()
    }
}

#[derive(Default)]
struct Blocks {
    document: Option<Document>,
    text: Text,
    has_text: bool,
}

impl Sink for Blocks {
    #[inline]
    fn take_plain(&mut self, number: u64, grid: ClassicGrid) -> bool {
        self.document.is_none() && self.text.take_plain(number, grid)
    }

    fn take(&mut self, number: u64, line: &str) -> Result<(), ReadError> {
        if self.document.as_ref().is_some_and(|document| document.is_cut_off_by(line)) {
            self.end_document()?;
        }
        if self.document.is_none() && !self.text.has_rows() {
            if let Some(transcript) = own::read(line) {
                self.has_text = true;
                return self.text.take_document(number, line, vec![Ok(transcript)]);
            }
            self.document = Document::opened_by(number, line, !self.has_text);
        }
        self.has_text |= !line.trim().is_empty();
        let Some(document) = &mut self.document else { return self.text.take(number, line) };
        if document.add(line)? { self.end_document() } else { Ok(()) }
    }
}

impl Blocks {
    fn end_document(&mut self) -> Result<(), ReadError> {
        let Some(document) = self.document.take() else { return Ok(()) };
        match document.read()? {
            Content::Items(items) => self.text.take_document(document.first_line, &document.text, items),
            Content::Text(text) => self.text.take_all(document.first_line, &text),
        }
    }

    fn finish(&mut self) -> Result<(), ReadError> {
        self.end_document()?;
        self.text.end();
        self.text.list.finish(if self.has_text { Cause::NoPuzzle } else { Cause::Empty })
    }
}
