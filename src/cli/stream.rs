//! Answers every puzzle of the input, in order.

use super::input::Inputs;
use super::status::{Outcome, Status, complain};
use crate::format::Puzzle;
use std::io::{self, Write};
use std::num::NonZeroUsize;

#[derive(clap::Args)]
pub struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }
}

/// The arguments of a command that answers puzzle by puzzle.
#[derive(clap::Args)]
pub struct Stream {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    threads: Threads,
}

impl Stream {
    /// Prints what `answer` appends for each puzzle, and `error` for a damaged entry.
    pub fn answer_each(
        &self,
        json: bool,
        answer: impl Fn(&Puzzle, &mut Vec<u8>) -> Status + Sync,
    ) -> Outcome {
        let mut worst = Status::Success;
        for entry in self.inputs.entries() {
            let mut out = Vec::new();
            worst = worst.max(match entry {
                Ok(puzzle) => answer(&puzzle, &mut out),
                Err(error) => {
                    if json {
                        writeln!(out, "{}", serde_json::json!({ "error": error.to_string() }))?;
                    } else {
                        writeln!(out, "error")?;
                    }
                    complain(error);
                    Status::BadInput
                }
            });
            io::stdout().write_all(&out)?;
        }
        Ok(worst)
    }
}
