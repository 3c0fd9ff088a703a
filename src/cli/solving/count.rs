//! `ninefold count`.

use super::PUZZLES_AT_A_TIME;
use crate::board::ClassicGrid;
use crate::cancel::to_the_end;
use crate::cli::status::Outcome;
use crate::cli::stream::{Answers, Stream};
use crate::engine::{Solver, classic};
use crate::format::Transcript;
use std::num::NonZeroU64;

#[derive(clap::Args)]
pub struct Args {
    /// Stop at this many solutions and print N+
    #[arg(long, value_name = "N", default_value = "1000000")]
    limit: NonZeroU64,
    #[command(flatten)]
    stream: Stream,
}

pub fn run(args: &Args) -> Outcome {
    let limit = args.limit.get();
    let report = |count: u64, answers: &mut Answers| {
        write_decimal(count, &mut answers.out);
        answers.out.extend_from_slice(if count == limit { b"+\n" } else { b"\n" });
    };
    let in_bulk = |puzzles: &[ClassicGrid], answers: &mut Answers| {
        classic::count_all(puzzles, limit).into_iter().for_each(|count| report(count, answers));
    };
    let alone = |puzzle: &Transcript, solver: &Solver, answers: &mut Answers| {
        let count = to_the_end(|cancel| match puzzle.given_candidates() {
            Some(candidates) => Ok(solver.tally_within(&puzzle.clues(), candidates, limit, cancel)?.count),
            None => solver.count(&puzzle.clues(), limit, cancel),
        });
        report(count, answers);
    };
    args.stream.answer_many(false, PUZZLES_AT_A_TIME, in_bulk, alone)
}

/// `write!` would take a tenth as long as solving an easy puzzle.
fn write_decimal(number: u64, out: &mut Vec<u8>) {
    if number >= 10 {
        write_decimal(number / 10, out);
    }
    out.push(b'0' + (number % 10) as u8);
}
