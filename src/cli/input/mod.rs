//! Turns `INPUT` arguments into puzzles.

mod binary;
mod open;
mod prompt;
mod rules;
mod source;

pub use rules::NamedRules;
pub use source::{Source, has_extension};

use crate::format::{ReadError, Transcript, Wait};
use open::OpenSource;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::{iter, vec};

#[derive(clap::Args)]
pub struct Inputs {
    /// A file (text, a workbook, a picture or a PDF), - for standard input, or the puzzle itself [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub rules: NamedRules,
}

pub type InputItem = Result<Transcript, Fault>;

pub struct Fault {
    pub error: ReadError,
    /// False if a summary will speak for it.
    pub is_told: bool,
}

impl From<ReadError> for Fault {
    fn from(error: ReadError) -> Self {
        Self { error, is_told: true }
    }
}

impl Inputs {
    /// The items of all inputs, in order, for their clues.
    pub fn items(&self) -> impl Iterator<Item = InputItem> + use<> {
        let mut reader = self.reader(Wait::Never);
        let batches = iter::from_fn(move || {
            let mut batch = Vec::new();
            reader.next_batch(&mut batch, 1024).then_some(batch)
        });
        batches.flatten()
    }

    /// `wait` is for pipes. A file keeps nobody waiting.
    pub fn reader(&self, wait: Wait) -> InputReader {
        let prompts = self.inputs.is_empty() && io::stdin().is_terminal();
        let mut sources: Vec<Source> = self.inputs.iter().map(|input| Source::of(input)).collect();
        if sources.is_empty() && !prompts {
            sources.push(Source::Stdin);
        }
        let total_bytes = sources.iter().map(Source::size).sum::<Option<u64>>().filter(|_| !prompts);
        InputReader {
            prompts,
            wait,
            rules: self.rules.clone(),
            waiting: sources.into_iter(),
            open: None,
            finished_bytes: 0,
            total_bytes,
        }
    }
}

/// Reads the inputs one after another, in batches.
pub struct InputReader {
    prompts: bool,
    wait: Wait,
    rules: NamedRules,
    waiting: vec::IntoIter<Source>,
    open: Option<OpenSource>,
    finished_bytes: u64,
    total_bytes: Option<u64>,
}

impl InputReader {
    /// Waits for one item, then appends it and whatever else is ready, up to about `most` in all. Returns
    /// false, having appended nothing, at the end.
    pub fn next_batch(&mut self, out: &mut Vec<InputItem>, most: usize) -> bool {
        let start = out.len();
        let has_more = self.read_batch(out, most);
        self.rules.add_to(&mut out[start..]);
        has_more
    }

    fn read_batch(&mut self, out: &mut Vec<InputItem>, most: usize) -> bool {
        if std::mem::take(&mut self.prompts) {
            out.push(prompt::ask(io::stdin().lock(), io::stderr()).map_err(Fault::from));
            return true;
        }
        let start = out.len();
        while out.len() == start {
            if let Some(open) = &mut self.open {
                if !open.next_batch(out, most) {
                    self.finished_bytes += open.bytes_read();
                    self.open = None;
                }
            } else if let Some(source) = self.waiting.next() {
                match OpenSource::new(&source, self.wait) {
                    Ok(open) => self.open = Some(open),
                    Err(error) => out.push(Err(source.name_in(error.into()).into())),
                }
            } else {
                return false;
            }
        }
        true
    }

    pub fn bytes_read(&self) -> u64 {
        self.finished_bytes + self.open.as_ref().map_or(0, OpenSource::bytes_read)
    }

    /// The size of all inputs together, unless one is a pipe.
    pub fn total_bytes(&self) -> Option<u64> {
        self.total_bytes
    }
}
