//! The commands `check`, `generate` and `print`.

mod check;
mod generate;
mod print;

use super::status::{Failure, Outcome};
use super::threads::Threads;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say what is wrong with a puzzle and how to mend it
    Check(check::Args),
    /// Make new puzzles
    Generate(generate::Args),
    /// Write puzzles as a PDF, or one as an SVG
    Print(print::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Check(args) => check::run(&args),
            Self::Generate(args) => generate::run(&args),
            Self::Print(args) => print::run(&args),
        }
    }
}

fn pool(threads: &Threads) -> Result<rayon::ThreadPool, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.count()).build();
    pool.map_err(|error| Failure::Message(format!("cannot start the threads: {error}")))
}
