//! Pulls items out of a stream of bytes, a chunk at a time.

use super::decode::{HEAD, Lines, Transcoder};
use super::error::Cause;
use super::scan::Scanner;
use super::{Parsed, ReadError, limits};
use crate::cancel::Cancel;
use std::io::{self, Read};

/// How many bytes are asked for at a time.
pub const CHUNK: usize = 128 * 1024;

/// The items of one input, in order. An input that holds no puzzle gives exactly one error.
pub struct Reader<R> {
    source: R,
    chunk: Vec<u8>,
    transcoder: Option<Transcoder>,
    lines: Lines,
    scanner: Scanner,
    bytes_read: u64,
    is_live: bool,
    has_ended: bool,
}

/// The items of `source`, in order.
pub fn read<R: Read>(source: R) -> Reader<R> {
    Reader {
        source,
        chunk: vec![0; CHUNK],
        transcoder: None,
        lines: Lines::default(),
        scanner: Scanner::default(),
        bytes_read: 0,
        is_live: false,
        has_ended: false,
    }
}

/// Everything in `source`, for the window: at least one puzzle, or the reason why there is none.
pub fn read_all(source: impl Read, cancel: &Cancel) -> Result<Vec<Parsed>, ReadError> {
    let mut reader = read(source);
    let mut items = Vec::new();
    while !reader.has_ended {
        cancel.check().map_err(|_| Cause::Stopped.whole())?;
        reader.pull();
        items.extend(reader.take_ready(usize::MAX));
        if reader.bytes_read > limits::WINDOW_BYTES || items.len() > limits::WINDOW_ITEMS {
            return Err(Cause::TooLargeForWindow.whole());
        }
    }
    match (items.first(), items.last()) {
        (_, Some(Err(error))) if !error.is_item() => Err(error.clone()),
        (Some(Err(error)), _) if items.iter().all(Result::is_err) => Err(error.clone()),
        _ => Ok(items),
    }
}

/// Like [`read_all`], but a source of too many `bytes` is refused unread.
pub fn read_sized(source: impl Read, bytes: u64, cancel: &Cancel) -> Result<Vec<Parsed>, ReadError> {
    if bytes > limits::WINDOW_BYTES {
        return Err(Cause::TooLargeForWindow.whole());
    }
    read_all(source, cancel)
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
    /// For a pipe, whose writer may be waiting for the answer: a puzzle on one line is given out
    /// without a look at what follows it.
    pub fn live(self) -> Self {
        Self { is_live: true, ..self }
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read
    }

    /// Appends from one to `max` items, or returns false at the end. A live reader waits only for
    /// the first of them.
    pub fn next_batch(&mut self, out: &mut Vec<Parsed>, max: usize) -> bool {
        let (start, max) = (out.len(), max.max(1));
        loop {
            out.extend(self.take_ready(max - (out.len() - start)));
            let count = out.len() - start;
            if self.has_ended || count == max || (self.is_live && count > 0) {
                return count > 0;
            }
            self.pull();
        }
    }

    fn take_ready(&mut self, max: usize) -> impl Iterator<Item = Parsed> {
        let found = &mut self.scanner.queue;
        let ready = if self.has_ended { found.len() } else { found.settled(self.is_live) };
        found.take(ready.min(max))
    }

    fn pull(&mut self) {
        if let Err(error) = self.scan_chunk() {
            self.scanner.queue.refuse_rest(error);
            self.has_ended = true;
        }
    }

    fn scan_chunk(&mut self) -> Result<(), ReadError> {
        let least = if self.transcoder.is_some() { 1 } else { HEAD };
        let length = read_at_least(&mut self.source, &mut self.chunk, least)?;
        self.bytes_read += length as u64;
        let chunk = &self.chunk[..length];
        if chunk.is_empty() {
            self.has_ended = true;
            self.lines.finish(&mut self.scanner)?;
            return self.scanner.finish();
        }
        let transcoder = match &mut self.transcoder {
            Some(transcoder) => transcoder,
            none => none.insert(Transcoder::for_head(chunk).map_err(Cause::whole)?),
        };
        self.lines.feed(transcoder.convert(chunk), &mut self.scanner)?;
        if self.is_live && self.lines.is_between_lines() {
            self.scanner.pause();
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Parsed;

    fn next(&mut self) -> Option<Parsed> {
        loop {
            let item = self.take_ready(1).next();
            if item.is_some() || self.has_ended {
                return item;
            }
            self.pull();
        }
    }
}
