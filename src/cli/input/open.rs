//! One source while it is being read.

use super::{Fault, InputItem, Sequels, Source, binary};
use crate::english::{counted, grouped};
use crate::format::{self, Item, Puzzle, ReadError, Reader};
use crate::intake::{self, Opened};
use std::io::{self, Read};
use std::vec;

/// A screenful. Past this many, damage is only counted while a third or more of the items are damaged.
const MOST_TOLD: u64 = 20;

pub struct OpenSource {
    source: Source,
    supply: Supply,
    /// Whether reading more than one item might wait for a writer who waits for the answer.
    is_pipe: bool,
    sequels: Sequels,
    /// Read, but not yet passed on.
    waiting: Vec<Item>,
    ledger: Ledger,
}

enum Supply {
    Streamed(Box<Reader<Box<dyn Read + Send>>>),
    Whole(vec::IntoIter<Item>),
}

#[derive(Default)]
struct Ledger {
    items: u64,
    damaged: u64,
    untold: u64,
}

impl OpenSource {
    pub fn new(source: &Source, sequels: Sequels) -> io::Result<Self> {
        let supply = match intake::open(source.open()?)? {
            Opened::Text(text) => Supply::Streamed(Box::new(format::read(Box::new(text)))),
            Opened::Binary(binary) => Supply::Whole(binary::read(binary, source).into_iter()),
        };
        let (is_pipe, ledger) = (source.size().is_none(), Ledger::default());
        Ok(Self { source: source.clone(), supply, is_pipe, sequels, waiting: Vec::new(), ledger })
    }

    /// Appends up to `most` items, perhaps none, and returns whether to ask again.
    pub fn next_batch(&mut self, out: &mut Vec<InputItem>, most: usize) -> bool {
        let has_more = self.fetch(most);
        let mut held = 0;
        match self.sequels {
            Sequels::Skip => self.waiting.retain(|item| !item.as_ref().is_ok_and(Puzzle::is_sequel)),
            Sequels::Keep => {}
            Sequels::Join => {
                intake::join_sequels(&mut self.waiting);
                held = usize::from(has_more);
            }
        }
        let ready = self.waiting.drain(..self.waiting.len().saturating_sub(held));
        out.extend(ready.map(|item| {
            self.ledger.items += 1;
            item.map_err(|error| self.ledger.enter(self.source.name_in(error)))
        }));
        if !has_more {
            out.extend(self.ledger.summary().map(|summary| Err(self.source.name_in(summary).into())));
        }
        has_more
    }

    fn fetch(&mut self, most: usize) -> bool {
        let before = self.waiting.len();
        match &mut self.supply {
            Supply::Streamed(reader) => {
                self.waiting.extend(reader.batch(if self.is_pipe { 1 } else { most }, most));
                reader.take_warnings().into_iter().for_each(|warning| self.source.warn(warning));
            }
            Supply::Whole(items) => self.waiting.extend(items.take(most)),
        }
        self.waiting.len() > before
    }

    pub fn bytes_read(&self) -> u64 {
        match &self.supply {
            Supply::Streamed(reader) => reader.bytes_read(),
            Supply::Whole(_) => self.source.size().unwrap_or_default(),
        }
    }
}

impl Ledger {
    fn enter(&mut self, error: ReadError) -> Fault {
        self.damaged += u64::from(error.is_item());
        // Scattered damage is worth a message each, however long the list is.
        let is_told = !error.is_item() || self.damaged <= MOST_TOLD || self.damaged * 3 < self.items;
        self.untold += u64::from(!is_told);
        Fault { error, is_told }
    }

    fn summary(&self) -> Option<ReadError> {
        let (damaged, untold) = (grouped(self.damaged), counted(self.untold, "is", "are"));
        let summary =
            format!("{damaged} of {} items are damaged; {untold} not named above", grouped(self.items));
        (self.untold > 0).then(|| ReadError::of_input(summary))
    }
}
