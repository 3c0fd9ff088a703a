//! Turns `INPUT` arguments into puzzles.

mod prompt;
mod visual;

use crate::format::{self, Parsed, ReadError, Reader};
use crate::intake::{self, Opened};
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::{iter, vec};

#[derive(clap::Args)]
pub struct Inputs {
    /// A file (text, a picture or a PDF), - for standard input, or the puzzle itself [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
}

/// What one `INPUT` stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// It may not exist: opening it then says so.
    File(PathBuf),
    Stdin,
    Text(String),
}

impl Source {
    /// An existing file wins over text, and what looks like neither is taken for a missing file.
    pub fn of(argument: &OsStr) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if Path::new(text).symlink_metadata().is_err() && is_meant_as_puzzle(text) => {
                Self::Text(text.to_owned())
            }
            _ => Self::File(argument.into()),
        }
    }

    /// The size in bytes, which a pipe or a device does not have.
    fn size(&self) -> Option<u64> {
        match self {
            Self::File(path) => path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len()),
            Self::Stdin => None,
            Self::Text(text) => Some(text.len() as u64),
        }
    }

    fn open(&self) -> io::Result<Items> {
        let opened = intake::open(match self {
            Self::File(path) if path.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Self::File(path) => Box::new(File::open(path)?) as Box<dyn Read + Send>,
            Self::Stdin => Box::new(io::stdin()),
            Self::Text(text) => Box::new(Cursor::new(text.clone())),
        })?;
        Ok(match opened {
            Opened::Text(text) => {
                let reader = format::read(Box::new(text) as Box<dyn Read + Send>);
                Items::Streamed(Box::new(if self.size().is_some() { reader } else { reader.live() }))
            }
            Opened::Visual(visual) => Items::Listed(visual::read(visual, self).into_iter()),
        })
    }

    fn name_in(&self, error: ReadError) -> ReadError {
        match self {
            Self::File(path) => error.in_file(path),
            Self::Stdin | Self::Text(_) => error,
        }
    }
}

/// The items of one source that are still to come.
enum Items {
    Streamed(Box<Reader<Box<dyn Read + Send>>>),
    /// A picture or a PDF is read whole.
    Listed(vec::IntoIter<Parsed>),
}

impl Items {
    fn next_batch(&mut self, out: &mut Vec<Parsed>, max: usize) -> bool {
        match self {
            Self::Streamed(reader) => reader.next_batch(out, max),
            Self::Listed(items) => {
                let has_more = items.len() > 0;
                out.extend(items.take(max.max(1)));
                has_more
            }
        }
    }

    fn bytes_read(&self, source: &Source) -> u64 {
        match self {
            Self::Streamed(reader) => reader.bytes_read(),
            Self::Listed(_) => source.size().unwrap_or_default(),
        }
    }
}

fn is_meant_as_puzzle(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(OsStr::to_str).unwrap_or_default();
    let has_extension = extension.len() > 1 && extension.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_file_name = has_extension && !extension.contains("xx") && !text.contains(['\n', ':']);
    let first = || format::read(text.as_bytes()).next();
    text.chars().all(|character| character == '.' || character.is_ascii_digit())
        || text.contains('\n')
        || !(is_file_name || matches!(first(), Some(Err(error)) if error.found_nothing()))
}

impl Inputs {
    /// The items of all inputs, in order.
    pub fn items(&self) -> impl Iterator<Item = Parsed> + use<> {
        let mut reader = self.reader();
        let batches = iter::from_fn(move || {
            let mut batch = Vec::new();
            reader.next_batch(&mut batch, 1024).then_some(batch)
        });
        batches.flatten()
    }

    pub fn reader(&self) -> InputReader {
        let prompts = self.inputs.is_empty() && io::stdin().is_terminal();
        let mut sources: Vec<Source> = self.inputs.iter().map(|input| Source::of(input)).collect();
        if sources.is_empty() && !prompts {
            sources.push(Source::Stdin);
        }
        let total_bytes = sources.iter().map(Source::size).sum::<Option<u64>>().filter(|_| !prompts);
        InputReader { prompts, waiting: sources.into_iter(), open: None, finished_bytes: 0, total_bytes }
    }
}

/// Reads the inputs one after another, in batches.
pub struct InputReader {
    prompts: bool,
    waiting: vec::IntoIter<Source>,
    open: Option<(Source, Items)>,
    finished_bytes: u64,
    total_bytes: Option<u64>,
}

impl InputReader {
    /// Waits for one item, then appends it and whatever else is ready, up to `max` in all. Returns
    /// false, having appended nothing, at the end.
    pub fn next_batch(&mut self, out: &mut Vec<Parsed>, max: usize) -> bool {
        if std::mem::take(&mut self.prompts) {
            out.push(prompt::ask(io::stdin().lock(), io::stderr()));
            return true;
        }
        let start = out.len();
        while out.len() == start {
            if let Some((source, reader)) = &mut self.open {
                if !reader.next_batch(out, max) {
                    self.finished_bytes += reader.bytes_read(source);
                    self.open = None;
                    continue;
                }
                for error in out[start..].iter_mut().filter_map(|item| item.as_mut().err()) {
                    *error = source.name_in(error.clone());
                }
            } else if let Some(source) = self.waiting.next() {
                match source.open() {
                    Ok(reader) => self.open = Some((source, reader)),
                    Err(error) => out.push(Err(source.name_in(error.into()))),
                }
            } else {
                return false;
            }
        }
        true
    }

    pub fn bytes_read(&self) -> u64 {
        self.finished_bytes + self.open.as_ref().map_or(0, |(source, reader)| reader.bytes_read(source))
    }

    /// The size of all inputs together, unless one is a pipe.
    pub fn total_bytes(&self) -> Option<u64> {
        self.total_bytes
    }
}
