//! From bytes to lines of text, whatever the encoding and the line ends.

use super::error::{Cause, ReadError};
use super::limits;
use super::symbols::{CELLS, plain_grid};
use crate::board::ClassicGrid;
use encoding_rs::WINDOWS_1252;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::borrow::Cow;
use std::io::{self, Read};

/// How many bytes tell text from other data.
const HEAD: usize = 16;
/// Large enough to make the system calls free, small enough to stay in the processor's cache.
const CHUNK: usize = 128 * 1024;

/// What takes the lines, which are numbered from 1.
pub trait Sink {
    /// A shortcut for a line of just digits and dots, which may be declined.
    fn take_plain(&mut self, number: u64, grid: ClassicGrid) -> bool;
    fn take(&mut self, number: u64, line: &str) -> Result<(), ReadError>;
}

/// Cuts its source into lines at LF, CRLF or CR.
pub struct Lines<R> {
    source: DecodeReaderBytes<R, Vec<u8>>,
    chunk: Vec<u8>,
    /// The start of a line whose end has not come yet.
    pub partial: Vec<u8>,
    after_cr: bool,
    count: u64,
    pub bytes_read: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let source = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Self { source, chunk: vec![0; CHUNK], partial: Vec::new(), after_cr: false, count: 0, bytes_read: 0 }
    }

    /// Passes on the lines of one chunk, and returns whether more may come.
    pub fn read_chunk(&mut self, sink: &mut impl Sink) -> Result<bool, ReadError> {
        let is_first = self.bytes_read == 0;
        let length = read_at_least(&mut self.source, &mut self.chunk, if is_first { HEAD } else { 1 })?;
        self.bytes_read += length as u64;
        let mut chunk = &self.chunk[..length];
        if is_first && chunk[..length.min(HEAD)].contains(&0) {
            return Err(Cause::NotText.whole());
        }
        if length == 0 && !self.partial.is_empty() {
            sink.take(self.count + 1, &text_of(&self.partial))?;
        }
        while !chunk.is_empty() {
            if std::mem::take(&mut self.after_cr) {
                chunk = chunk.strip_prefix(b"\n").unwrap_or(chunk);
            }
            let number = self.count + 1;
            let end = if self.partial.is_empty()
                && plain_line(chunk).is_some_and(|grid| sink.take_plain(number, grid))
            {
                CELLS
            } else {
                let end = memchr::memchr2(b'\n', b'\r', chunk);
                self.partial.extend_from_slice(&chunk[..end.unwrap_or(chunk.len())]);
                check_length(&self.partial).map_err(|cause| cause.at(number))?;
                let Some(end) = end else { break };
                sink.take(number, &text_of(&self.partial))?;
                self.partial.clear();
                end
            };
            (self.count, self.after_cr, chunk) = (number, chunk[end] == b'\r', &chunk[end + 1..]);
        }
        Ok(length > 0)
    }
}

/// Reads at least `least` bytes into `buffer`, unless the input ends first, and returns how many.
fn read_at_least(source: &mut impl Read, buffer: &mut [u8], least: usize) -> io::Result<usize> {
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

/// JSON and XML are often written as one line, so they may be longer than other text.
fn check_length(line: &[u8]) -> Result<(), Cause> {
    match line.len() {
        length if length <= limits::LINE => Ok(()),
        _ if !line[..HEAD].iter().any(|byte| b"[{<".contains(byte)) => Err(Cause::LongLine),
        ..=limits::DOCUMENT => Ok(()),
        _ => Err(Cause::LargeDocument),
    }
}

/// Files that were joined have a byte order mark at the start of each.
fn text_of(line: &[u8]) -> Cow<'_, str> {
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
    str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed)
}

/// The grid, if `chunk` starts with a line of just digits and dots.
fn plain_line(chunk: &[u8]) -> Option<ClassicGrid> {
    let (line, [b'\n' | b'\r', ..]) = chunk.split_first_chunk()? else { return None };
    plain_grid(line)
}
