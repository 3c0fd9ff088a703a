//! From bytes to lines of text, whatever the encoding and the line ends.

use super::dispatch::Dispatcher;
use super::error::Cause;
use super::symbols::plain_grid;
use super::{ReadError, limits};
use crate::board::Grid;
use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::borrow::Cow;

/// How many bytes tell the encoding.
pub const HEAD: usize = 16;

const CONTAINERS: [(&[u8], &str); 5] = [
    (b"\xD0\xCF\x11\xE0", "an old workbook or office document"),
    (b"{\\rtf", "an RTF document"),
    (b"\x1F\x8B", "a compressed file"),
    (b"\xFF\xFE\0\0", "UTF-32 or binary data"),
    (b"\0\0\xFE\xFF", "UTF-32 or binary data"),
];

/// Turns the input's chunks into UTF-8. Bytes that are not UTF-16 pass through.
pub struct Transcoder {
    utf16: Option<Decoder>,
    text: String,
}

impl Transcoder {
    /// Chooses by the input's first bytes, and refuses what is not text.
    pub fn for_head(head: &[u8]) -> Result<Self, Cause> {
        let head = &head[..head.len().min(HEAD)];
        if let Some((_, kind)) = CONTAINERS.iter().find(|(mark, _)| head.starts_with(mark)) {
            return Err(Cause::NotText(kind));
        }
        let zero_only_at =
            |half: usize| head.iter().enumerate().all(|(i, &byte)| (byte == 0) == (i % 2 == half));
        let encoding = match Encoding::for_bom(head) {
            Some((encoding, _)) => encoding,
            None if !head.contains(&0) => UTF_8,
            None if zero_only_at(1) => UTF_16LE,
            None if zero_only_at(0) => UTF_16BE,
            None => return Err(Cause::NotText("binary data")),
        };
        Ok(Self { utf16: (encoding != UTF_8).then(|| encoding.new_decoder()), text: String::new() })
    }

    pub fn convert<'a>(&'a mut self, chunk: &'a [u8]) -> &'a [u8] {
        let Some(decoder) = &mut self.utf16 else { return chunk };
        self.text.clear();
        self.text.reserve(decoder.max_utf8_buffer_length(chunk.len()).unwrap_or_default());
        // With that much room the whole chunk is taken.
        let _ = decoder.decode_to_string(chunk, &mut self.text, false);
        self.text.as_bytes()
    }
}

/// Cuts chunks into lines at LF, CRLF or CR.
#[derive(Default)]
pub struct Lines {
    /// The start of a line whose end has not come yet.
    partial: Vec<u8>,
    after_cr: bool,
    count: u64,
}

impl Lines {
    pub fn feed(&mut self, mut chunk: &[u8], dispatcher: &mut Dispatcher) -> Result<(), ReadError> {
        loop {
            if !chunk.is_empty() && std::mem::take(&mut self.after_cr) {
                chunk = chunk.strip_prefix(b"\n").unwrap_or(chunk);
            }
            let end = if let Some(grid) = plain_line(chunk).filter(|_| self.partial.is_empty())
                && dispatcher.take_plain(self.count + 1, grid)
            {
                self.count += 1;
                81
            } else if let Some(end) = memchr::memchr2(b'\n', b'\r', chunk) {
                self.end_line(&chunk[..end], dispatcher)?;
                end
            } else {
                return self.keep(chunk);
            };
            self.after_cr = chunk[end] == b'\r';
            chunk = &chunk[end + 1..];
        }
    }

    pub fn finish(&mut self, dispatcher: &mut Dispatcher) -> Result<(), ReadError> {
        if self.partial.is_empty() { Ok(()) } else { self.end_line(&[], dispatcher) }
    }

    fn keep(&mut self, start: &[u8]) -> Result<(), ReadError> {
        self.partial.extend_from_slice(start);
        if self.partial.len() <= limits::LINE {
            return Ok(());
        }
        // JSON and XML are often written as one line.
        let opens_document = self.partial[..HEAD].iter().any(|byte| b"[{<".contains(byte));
        let cause = match opens_document {
            true if self.partial.len() <= limits::DOCUMENT => return Ok(()),
            true => Cause::LargeDocument,
            false => Cause::LongLine,
        };
        Err(cause.at(self.count + 1))
    }

    fn end_line(&mut self, end: &[u8], dispatcher: &mut Dispatcher) -> Result<(), ReadError> {
        if self.partial.is_empty() {
            self.count += 1;
            return dispatcher.line(self.count, &text_of(end));
        }
        self.keep(end)?;
        self.count += 1;
        dispatcher.line(self.count, &text_of(&std::mem::take(&mut self.partial)))
    }
}

fn text_of(line: &[u8]) -> Cow<'_, str> {
    let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
    str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed)
}

/// The grid, if `chunk` starts with a line of just 81 digits and dots.
fn plain_line(chunk: &[u8]) -> Option<Grid> {
    let (line, [b'\n' | b'\r', ..]) = chunk.split_first_chunk()? else { return None };
    plain_grid(line)
}
