//! The entries found so far.

use super::{Entry, ReadError};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Found {
    queue: VecDeque<Entry>,
    pub total: u64,
}

impl Found {
    pub fn push(&mut self, entry: Entry) {
        self.total += 1;
        self.queue.push_back(entry);
    }

    pub fn refuse_rest(&mut self, error: ReadError) {
        self.push(Err(error.for_whole_input()));
    }

    pub fn len(&self) -> usize {
        self.queue.len()
    }

    pub fn settled(&self, _is_live: bool) -> usize {
        self.queue.len()
    }

    pub fn take(&mut self, count: usize) -> impl Iterator<Item = Entry> {
        self.queue.drain(..count)
    }
}
