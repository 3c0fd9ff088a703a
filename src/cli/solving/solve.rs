//! `ninefold solve`.

use crate::batch;
use crate::board::{Grid, Verdict};
use crate::cli::status::{Outcome, Status};
use crate::cli::stream::Stream;
use crate::engine;
use crate::format::Format;

#[derive(clap::Args)]
pub struct Args {
    /// The form to write [default: grid on a terminal, line otherwise]
    #[arg(long, value_name = "F", conflicts_with = "json")]
    format: Option<Format>,
    /// Write one JSON object per puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    stream: Stream,
}

pub fn run(args: &Args) -> Outcome {
    args.stream.answer_each(args.json, |puzzle, out| {
        let verdict = engine::solve(&puzzle.clues);
        if args.json {
            write_json(&puzzle.clues, &verdict, out);
        } else {
            batch::write_verdict_line(&puzzle.clues, &verdict, out);
        }
        if matches!(verdict, Verdict::Unique(_)) { Status::Success } else { Status::NotUnique }
    })
}

fn write_json(puzzle: &Grid, verdict: &Verdict, out: &mut Vec<u8>) {
    let solution = verdict.solution().map_or("null".to_owned(), |solution| format!("\"{solution}\""));
    let object = format!(r#"{{"puzzle":"{puzzle}","verdict":"{}","solution":{solution}}}"#, verdict.id());
    out.extend_from_slice(object.as_bytes());
    out.push(b'\n');
}
