//! `ninefold generate`.

use crate::board::{Kind, Puzzle, Size, Symmetry};
use crate::cancel::Cancel;
use crate::cli::convert::FormatArg;
use crate::cli::input::NamedRules;
use crate::cli::one_of::one_of;
use crate::cli::progress::Progress;
use crate::cli::status::{Failure, Outcome, Status};
use crate::cli::threads::Threads;
use crate::generate::{Aim, Series, hardest_grade};
use crate::logic::{Grade, Technique};
use rayon::prelude::*;

/// Enough to keep a thread busy, few enough for output to flow.
const PUZZLES_PER_THREAD: u64 = 64;

const EXAMPLES: &str = "Examples:
  ninefold generate --grade easy
  ninefold generate --grade hard --count 100 --seed 7 > hard.sdm
  ninefold generate --kind killer --grade hard
  ninefold generate --kind jigsaw,diagonal --size 6
  ninefold generate --technique x-wing";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The kind of puzzle, or several with commas between them for one that combines their rules
    #[arg(long, value_name = "K", default_value = "classic", value_delimiter = ',', ignore_case = true)]
    kind: Vec<KindOption>,
    /// The cells along a side: 4, 6, 8, 9, 10, 12 or 16, or for a jigsaw any from 4 to 16
    #[arg(long, value_name = "N", default_value = "9", value_parser = size)]
    size: Size,
    /// How hard the puzzles are, as `rate` grades them [default: medium, or easy where none is harder]
    #[arg(long, value_name = "G", value_parser = one_of::<Grade>())]
    grade: Option<Grade>,
    /// Make puzzles that need this technique, and if possible nothing harder
    #[arg(long, value_name = "T", conflicts_with = "grade", value_parser = one_of::<Technique>())]
    technique: Option<Technique>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The pattern of the clues, or of a killer's cages
    #[arg(long, value_name = "S", default_value = "half-turn")]
    symmetry: SymmetryOption,
    /// The same seed gives the same puzzles [default: at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    rules: NamedRules,
    #[command(flatten)]
    threads: Threads,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum KindOption {
    /// Rows, columns and boxes
    Classic,
    /// Both long diagonals hold each digit once
    #[value(alias = "x")]
    Diagonal,
    /// So do four more boxes, on a 9×9
    Windoku,
    /// Irregular regions replace the boxes
    Jigsaw,
    /// Cages with sums replace the clues
    Killer,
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

fn size(side: &str) -> Result<Size, &'static str> {
    side.parse().ok().and_then(Size::new).ok_or("give the number of cells along a side, from 4 to 16")
}

impl Args {
    fn series(&self) -> Series {
        let named = [KindOption::Diagonal, KindOption::Windoku, KindOption::Jigsaw, KindOption::Killer];
        let [diagonals, windows, jigsaw, killer] = named.map(|option| self.kind.contains(&option));
        let kind = self.rules.added_to(Kind { size: self.size, diagonals, windows, jigsaw, killer });
        let grade = self.grade.unwrap_or(Grade::Medium.min(hardest_grade(kind)));
        Series {
            kind,
            aim: self.technique.map_or(Aim::Grade(grade), Aim::Technique),
            symmetry: self.symmetry.symmetry(),
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
        }
    }
}

pub fn run(args: &Args) -> Outcome {
    let (series, choice, cancel) = (args.series(), args.format.get(), Cancel::default());
    let (pool, mut progress) = (super::pool(&args.threads)?, Progress::new(Some(args.count)));
    let make = |index| {
        let Puzzle { rules, clues } = series.puzzle(index, &cancel).map_err(|error| error.to_string())?;
        let mut out = Vec::new();
        choice.for_rules(&rules, &args.rules)?.write_grid(&rules, &clues, &mut out);
        Ok::<_, String>(out)
    };
    // Any other puzzle can take seconds, and so can learning that there is none.
    let is_quick = args.technique.is_none() && series.kind == Kind::default();
    let per_thread = if is_quick { PUZZLES_PER_THREAD } else { 1 };
    let mut done = 0;
    while done < args.count {
        let size = (args.count - done).min(per_thread * pool.current_num_threads() as u64);
        let batch: Vec<_> = pool.install(|| (done..done + size).into_par_iter().map(make).collect());
        let mut out = Vec::new();
        let made = batch.into_iter().try_for_each(|text| text.map(|text| out.extend(text)));
        progress.print(&out, "")?;
        made.map_err(Failure::Message)?;
        done += size;
        progress.advance(size as usize, done);
    }
    Ok(Status::Success)
}
