//! `ninefold generate`.

use crate::board::Symmetry;
use crate::cancel::Cancel;
use crate::cli::convert::FormatArg;
use crate::cli::one_of::one_of;
use crate::cli::status::{Failure, Outcome, Status};
use crate::cli::threads::Threads;
use crate::generate::{generate, generate_for};
use crate::logic::{Grade, Technique};
use rayon::prelude::*;
use std::io::{self, Write};

/// Enough to keep a thread busy, few enough for output to flow.
const PUZZLES_PER_THREAD: u64 = 64;

const EXAMPLES: &str = "Examples:
  ninefold generate --grade easy
  ninefold generate --grade hard --count 100 --seed 7 > hard.sdm
  ninefold generate --technique x-wing";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How hard the puzzles are, as `rate` grades them
    #[arg(long, value_name = "G", default_value = "medium", value_parser = one_of::<Grade>())]
    grade: Grade,
    /// Make puzzles that need this technique, and if possible nothing harder
    #[arg(long, value_name = "T", conflicts_with = "grade", value_parser = one_of::<Technique>())]
    technique: Option<Technique>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The pattern of the clues
    #[arg(long, value_name = "S", default_value = "half-turn")]
    symmetry: SymmetryOption,
    /// The same seed gives the same puzzles [default: at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SymmetryOption {
    /// The same upside down
    HalfTurn,
    /// The same from left to right
    Mirror,
    /// The same across the diagonal through r1c1
    Diagonal,
    /// Clues anywhere
    None,
}

impl SymmetryOption {
    const fn symmetry(self) -> Option<Symmetry> {
        match self {
            Self::HalfTurn => Some(Symmetry::HalfTurn),
            Self::Mirror => Some(Symmetry::Mirror),
            Self::Diagonal => Some(Symmetry::Diagonal),
            Self::None => None,
        }
    }
}

pub fn run(args: &Args) -> Outcome {
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let (pool, format, cancel) = (super::pool(&args.threads)?, args.format.get(), Cancel::default());
    let symmetry = args.symmetry.symmetry();
    let make = |index| match args.technique {
        Some(technique) => {
            generate_for(technique, symmetry, seed, index, &cancel).map(|need| need.position.clues)
        }
        None => generate(args.grade, symmetry, seed, index, &cancel),
    };
    // One puzzle for a technique can take seconds, and so can learning that there is none.
    let per_thread = if args.technique.is_some() { 1 } else { PUZZLES_PER_THREAD };
    let mut done = 0;
    while done < args.count {
        let size = (args.count - done).min(per_thread * pool.current_num_threads() as u64);
        let batch: Vec<_> = pool.install(|| (done..done + size).into_par_iter().map(make).collect());
        let mut out = Vec::new();
        let made = batch.into_iter().try_for_each(|puzzle| {
            puzzle.map(|p| format.format.write_grid(crate::board::Rules::classic(), &p, &mut out))
        });
        io::stdout().write_all(&out)?;
        made.map_err(|error| Failure::Message(error.to_string()))?;
        done += size;
    }
    Ok(Status::Success)
}
