//! `ninefold solve`.

use super::PUZZLES_AT_A_TIME;
use crate::batch;
use crate::board::{Candidates, ClassicGrid, ClassicVerdict, Grid, Puzzle, Rules, Verdict};
use crate::cancel::{Cancel, to_the_end};
use crate::cli::convert::FormatArg;
use crate::cli::one_of::one_of;
use crate::cli::status::{Outcome, Status};
use crate::cli::stream::{Answers, Stream};
use crate::engine::{Solver, classic};
use crate::english;
use crate::format::{self, Format, RuleKeys, Transcript};
use crate::search::{self, Method};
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
    let choice = args.format.get();
    let report = |puzzle: &Puzzle, verdict: &Verdict, answers: &mut Answers| {
        if args.json {
            write_json(puzzle, verdict, &mut answers.out);
        } else if choice.format.holds_size(puzzle.clues.size()) {
            write_board(choice.format, puzzle, verdict, answers);
        } else {
            answers.decline(false, choice.refusal(&puzzle.rules));
        }
        if !matches!(verdict, Verdict::Unique(_)) {
            answers.worsen(Status::NotUnique);
        }
    };
    let is_plain = args.method.is_none() && !args.stats;
    let alone = |transcript: &Transcript, solver: &Solver, answers: &mut Answers| {
        let puzzle = Puzzle::new(solver.rules(), transcript.clues());
        let (verdict, figures) = match transcript.given_candidates() {
            Some(candidates) => solve_within(args.method, solver, &puzzle.clues, candidates),
            None if is_plain => (to_the_end(|cancel| solver.verdict(&puzzle.clues, cancel)), String::new()),
            None => solve_by(args.method, solver, &puzzle.clues),
        };
        report(&puzzle, &verdict, answers);
        if args.stats {
            answers.remark(figures);
        }
    };
    let writes_lines = !args.json && choice.format == Format::Line;
    let in_bulk = |puzzles: &[ClassicGrid], answers: &mut Answers| {
        if !is_plain {
            let solver = Solver::new(Rules::classic());
            return puzzles.iter().for_each(|&clues| alone(&clues.into(), &solver, answers));
        }
        for (&clues, verdict) in puzzles.iter().zip(classic::verdicts(puzzles)) {
            match verdict {
                // The general way would take a tenth as long as solving an easy puzzle.
                ClassicVerdict::Unique(solution) if writes_lines => {
                    solution.write_line("\n", &mut answers.out)
                }
                _ => report(&Puzzle::classic(clues.into()), &verdict.into(), answers),
            }
        }
    };
    // With figures, one at a time, so that each line of them follows its own answer.
    let most = if is_plain { PUZZLES_AT_A_TIME } else { 1 };
    args.stream.answer_many(args.json || choice.format == Format::Json, most, in_bulk, alone)
}

/// The methods start from clues alone, so they are not run where the candidates rule out more than those do.
fn solve_within(
    method: Option<Method>,
    solver: &Solver,
    clues: &Grid,
    candidates: &Candidates,
) -> (Verdict, String) {
    if *candidates == solver.rules().candidates(clues) {
        return solve_by(method, solver, clues);
    }
    let start = Instant::now();
    let verdict =
        to_the_end(|cancel| solver.tally_within(clues, candidates, 2, cancel)).verdict(solver.rules(), clues);
    (
        verdict,
        format!("{} within the given candidates; no method was run", english::duration(start.elapsed())),
    )
}

/// The verdict, which is always the engine's, and the figures of the search that found the solution.
///
/// A method can take hours to give up on a board, so it is only run on one known to have a solution.
fn solve_by(method: Option<Method>, solver: &Solver, puzzle: &Grid) -> (Verdict, String) {
    let start = Instant::now();
    let (verdict, engine_figures) = match puzzle.as_classic().filter(|_| solver.rules().is_classic()) {
        Some(clues) => {
            let (verdict, effort) = classic::solve_with_effort(&clues);
            (verdict.into(), figures(start.elapsed(), effort.guesses, effort.backtracks))
        }
        None => (to_the_end(|cancel| solver.verdict(puzzle, cancel)), english::duration(start.elapsed())),
    };
    let Some(method) = method else { return (verdict, engine_figures) };
    match verdict
        .solution()
        .and_then(|_| search::run(method, solver.rules(), puzzle, &Cancel::default()).ok())
    {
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

fn write_board(format: Format, puzzle: &Puzzle, verdict: &Verdict, answers: &mut Answers) {
    if format == Format::Line {
        return batch::write_verdict_line(puzzle, verdict, &mut answers.out);
    }
    match caption(puzzle, verdict) {
        Some(caption) if format == Format::Grid => answers.out.extend(caption.bytes().chain([b'\n'])),
        // The other forms are read by programs, and have no place for a verdict.
        Some(caption) => answers.complain(format_args!("{}: {caption}", puzzle.clues)),
        None => {}
    }
    format.write_grid(&puzzle.rules, &batch::board_to_show(puzzle, verdict), &mut answers.out);
}

fn caption(puzzle: &Puzzle, verdict: &Verdict) -> Option<String> {
    let reason = match verdict {
        Verdict::Unique(_) => return None,
        Verdict::Multiple(_) => "this is one of several solutions".to_owned(),
        Verdict::Unsolvable => "there is no solution, and singles go this far".to_owned(),
        Verdict::Conflict => {
            puzzle.rules.conflicts(&puzzle.clues).first().map(ToString::to_string).unwrap_or_default()
        }
    };
    Some(format!("{}: {reason}", verdict.id()))
}

fn write_json(puzzle: &Puzzle, verdict: &Verdict, out: &mut Vec<u8>) {
    #[derive(serde::Serialize)]
    struct Object {
        puzzle: String,
        #[serde(flatten)]
        rules: RuleKeys,
        verdict: &'static str,
        solution: Option<String>,
    }
    let object = Object {
        puzzle: puzzle.clues.to_string(),
        rules: RuleKeys::of(&puzzle.rules),
        verdict: verdict.id(),
        solution: verdict.solution().map(|solution| solution.to_string()),
    };
    format::write_json_line(&object, out);
}
