//! The commands `hint`, `explain` and `rate`.

mod json;
mod text;

use super::status::{Outcome, Status};
use super::stream::{About, Stream};
use crate::board::Position;
use crate::cancel::{Cancel, Cancelled, to_the_end};
use crate::format::Transcript;
use crate::logic::{self, Ending, Explanation, Hint, Step};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Give the simplest next step from each position
    Hint {
        /// List every technique's steps, forcing chains aside
        #[arg(long)]
        all: bool,
        /// Print one JSON object per puzzle
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        stream: Stream,
    },
    /// Solve each puzzle step by step, with a rating and a grade
    Explain {
        /// Print one JSON object per puzzle
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        stream: Stream,
    },
    /// Print each puzzle with its rating, grade and hardest technique
    Rate {
        /// Print one JSON object per puzzle
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        stream: Stream,
    },
}

/// The steps on offer, or why there are none.
type Advice = Result<Vec<Step>, Ending>;

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Hint { all, json, stream } => answer(&stream, About::Position, json, |puzzle| {
                let (position, write) = (puzzle.position(), if json { json::hint } else { text::hint });
                write(&position, &to_the_end(|cancel| advise(&position, all, cancel)))
            }),
            Self::Explain { json, stream } => {
                let write = if json { json::explanation } else { text::explanation };
                answer(&stream, About::Solutions, json, |puzzle| write(&explain(puzzle)))
            }
            Self::Rate { json, stream } => {
                let write = if json { json::rating } else { text::rating };
                answer(&stream, About::Solutions, json, |puzzle| write(&explain(puzzle)))
            }
        }
    }
}

fn answer(
    stream: &Stream,
    about: About,
    json: bool,
    reply: impl Fn(&Transcript) -> String + Sync,
) -> Outcome {
    stream.answer_each(about, json, |puzzle, out| {
        out.extend_from_slice(reply(puzzle).as_bytes());
        out.push(b'\n');
        Status::Success
    })
}

fn advise(position: &Position, all: bool, cancel: &Cancel) -> Result<Advice, Cancelled> {
    let steps = if all { logic::all_steps(position, cancel)? } else { Vec::new() };
    if !steps.is_empty() {
        return Ok(Ok(steps));
    }
    Ok(match logic::hint(position, cancel)? {
        Hint::Step(step) => Ok(vec![step]),
        Hint::End(ending) => Err(ending),
    })
}

/// A rating belongs to the puzzle, so work that the file has saved is set aside.
fn explain(puzzle: &Transcript) -> Explanation {
    to_the_end(|cancel| logic::explain(&puzzle.start(), cancel))
}

/// The word for an ending, which is that of `solve` where they mean the same.
fn ending_id(ending: &Ending) -> &'static str {
    match ending {
        Ending::Solved => "solved",
        Ending::Conflict => "conflict",
        Ending::Unsolvable => "unsolvable",
        Ending::Mistakes(_) => "mistake",
        Ending::Ambiguous => "multiple",
    }
}
