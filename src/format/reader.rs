//! Pulls items out of a stream of bytes, a chunk at a time.

use super::decode::{HEAD, Lines, Transcoder};
use super::dispatch::Dispatcher;
use super::error::Cause;
use super::{Item, ReadError};
use std::io::{self, Read};

/// Large enough to make the system calls free, small enough to stay in the processor's cache.
const CHUNK: usize = 128 * 1024;

/// The items of one input, in order. An input that holds no puzzle gives exactly one error.
pub struct Reader<R> {
    source: R,
    chunk: Vec<u8>,
    transcoder: Option<Transcoder>,
    lines: Lines,
    dispatcher: Dispatcher,
    bytes_read: u64,
    has_ended: bool,
}

/// The items of `source`, in order.
pub fn read<R: Read>(source: R) -> Reader<R> {
    let (chunk, lines, dispatcher) = (vec![0; CHUNK], Lines::default(), Dispatcher::default());
    Reader { source, chunk, transcoder: None, lines, dispatcher, bytes_read: 0, has_ended: false }
}

/// Reads at least `least` bytes into `buffer`, unless the input ends first, and returns how many.
pub fn read_at_least(source: &mut impl Read, buffer: &mut [u8], least: usize) -> io::Result<usize> {
    let mut length = 0;
    while length < least {
        match source.read(&mut buffer[length..]) {
            Ok(0) => break,
            Ok(count) => length += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(length)
}

impl<R: Read> Reader<R> {
    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// What a person should know about the input so far, though it was read.
    pub fn take_warnings(&mut self) -> Vec<ReadError> {
        std::mem::take(&mut self.dispatcher.collator.warnings)
    }

    /// Reads until `least` items are ready or the input ends, and gives up to `most` of them.
    pub fn batch(&mut self, least: usize, most: usize) -> impl ExactSizeIterator<Item = Item> {
        while !self.has_ended && self.dispatcher.collator.closed.len() < least {
            if let Err(error) = self.take_chunk() {
                self.dispatcher.collator.close();
                self.dispatcher.collator.closed.push_back(Err(error.for_whole_input()));
                self.has_ended = true;
            }
        }
        let closed = &mut self.dispatcher.collator.closed;
        closed.drain(..most.min(closed.len()))
    }

    fn take_chunk(&mut self) -> Result<(), ReadError> {
        let least = if self.transcoder.is_some() { 1 } else { HEAD };
        let length = read_at_least(&mut self.source, &mut self.chunk, least)?;
        self.bytes_read += length as u64;
        let chunk = &self.chunk[..length];
        if chunk.is_empty() {
            self.has_ended = true;
            self.lines.finish(&mut self.dispatcher)?;
            return self.dispatcher.finish();
        }
        let transcoder = match &mut self.transcoder {
            Some(transcoder) => transcoder,
            none => none.insert(Transcoder::for_head(chunk).map_err(Cause::whole)?),
        };
        self.lines.feed(transcoder.convert(chunk), &mut self.dispatcher)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        self.batch(1, 1).next()
    }
}
