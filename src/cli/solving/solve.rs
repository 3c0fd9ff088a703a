//! `ninefold solve`.

use super::PUZZLES_AT_A_TIME;
use crate::board::{Candidates, Grid, Verdict};
use crate::cancel::Cancel;
use crate::cli::convert::FormatArg;
use crate::cli::one_of::one_of;
use crate::cli::status::{Outcome, Status};
use crate::cli::stream::{Answers, Stream};
use crate::english;
use crate::format::Format;
use crate::search::{self, Method};
use crate::{batch, engine};
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Args {
    /// Find the solution by this method, not by the fastest
    #[arg(long, value_name = "M", value_parser = one_of::<Method>())]
    method: Option<Method>,
    #[command(flatten)]
    format: FormatArg,
    /// Report each search's time, guesses and backtracks on standard error
    #[arg(long)]
    stats: bool,
    /// Write each puzzle, its verdict and its solution as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    stream: Stream,
}

pub fn run(args: &Args) -> Outcome {
    let format = args.format.get();
    let report = |puzzle: &Grid, verdict: &Verdict, answers: &mut Answers| {
        if args.json {
            write_json(puzzle, verdict, &mut answers.out);
        } else {
            write_board(format, puzzle, verdict, answers);
        }
        if !matches!(verdict, Verdict::Unique(_)) {
            answers.worsen(Status::NotUnique);
        }
    };
    let json = args.json || format == Format::Json;
    // With figures, one at a time, so that each line of them follows its own answer.
    let is_plain = args.method.is_none() && !args.stats;
    let most = if is_plain { PUZZLES_AT_A_TIME } else { 1 };
    args.stream.answer_many(json, most, |puzzles, candidates, answers| {
        if is_plain && candidates.is_none() {
            let verdicts = puzzles.iter().zip(engine::verdicts(puzzles));
            return verdicts.for_each(|(puzzle, verdict)| report(puzzle, &verdict, answers));
        }
        for puzzle in puzzles {
            let (verdict, figures) = match candidates {
                Some(candidates) => solve_within(args.method, puzzle, candidates),
                None => solve_by(args.method, puzzle),
            };
            report(puzzle, &verdict, answers);
            if args.stats {
                answers.remark(figures);
            }
        }
    })
}

/// The methods start from clues alone, so they are not run where the candidates rule out more than those do.
fn solve_within(method: Option<Method>, clues: &Grid, candidates: &Candidates) -> (Verdict, String) {
    if *candidates == clues.candidates() {
        return solve_by(method, clues);
    }
    let start = Instant::now();
    let verdict = engine::tally_within(clues, candidates, 2).verdict(crate::board::Rules::classic(), clues);
    (
        verdict,
        format!("{} within the given candidates; no method was run", english::duration(start.elapsed())),
    )
}

/// The verdict, which is always the engine's, and the figures of the search that found the solution.
///
/// A method can take hours to give up on a board, so it is only run on one known to have a solution.
fn solve_by(method: Option<Method>, puzzle: &Grid) -> (Verdict, String) {
    let start = Instant::now();
    let (verdict, effort) = engine::solve_with_effort(puzzle);
    let engine_figures = figures(start.elapsed(), effort.guesses, effort.backtracks);
    let Some(method) = method else { return (verdict, engine_figures) };
    match verdict.solution().and_then(|_| search::run(method, puzzle, &Cancel::default()).ok()) {
        Some(run) => {
            let verdict = match (verdict, run.solution) {
                (Verdict::Multiple(_), Some(solution)) => Verdict::Multiple(solution),
                _ => verdict,
            };
            (verdict, figures(run.time, run.stats.guesses, run.stats.backtracks))
        }
        None => (verdict, engine_figures + " to prove that there is no solution; the method was not run"),
    }
}

fn figures(time: Duration, guesses: u64, backtracks: u64) -> String {
    let guesses = english::counted(guesses, "guess", "guesses");
    format!(
        "{}, {guesses}, {}",
        english::duration(time),
        english::counted(backtracks, "backtrack", "backtracks")
    )
}

fn write_board(format: Format, puzzle: &Grid, verdict: &Verdict, answers: &mut Answers) {
    if format == Format::Line {
        return batch::write_verdict_line(puzzle, verdict, &mut answers.out);
    }
    match caption(puzzle, verdict) {
        Some(caption) if format == Format::Grid => answers.out.extend(caption.bytes().chain([b'\n'])),
        // The other forms are read by programs, and have no place for a verdict.
        Some(caption) => answers.complain(format_args!("{puzzle}: {caption}")),
        None => {}
    }
    format.write_grid(&batch::board_to_show(puzzle, verdict), &mut answers.out);
}

fn caption(puzzle: &Grid, verdict: &Verdict) -> Option<String> {
    let reason = match verdict {
        Verdict::Unique(_) => return None,
        Verdict::Multiple(_) => "this is one of several solutions".to_owned(),
        Verdict::Unsolvable => "there is no solution, and singles go this far".to_owned(),
        Verdict::Conflict => puzzle.conflicts().first().map(ToString::to_string).unwrap_or_default(),
    };
    Some(format!("{}: {reason}", verdict.id()))
}

fn write_json(puzzle: &Grid, verdict: &Verdict, out: &mut Vec<u8>) {
    let solution = verdict.solution().map_or("null".to_owned(), |solution| format!("\"{solution}\""));
    let object = format!(r#"{{"puzzle":"{puzzle}","verdict":"{}","solution":{solution}}}"#, verdict.id());
    out.extend(object.bytes().chain([b'\n']));
}
