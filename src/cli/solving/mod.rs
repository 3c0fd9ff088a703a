//! The commands `solve` and `count`.

mod count;
mod solve;

use super::status::Outcome;

/// The engine's lanes run half empty only at the end of a batch, so batches are large.
const PUZZLES_AT_A_TIME: usize = 1024;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Solve each puzzle and prove whether its solution is the only one
    Solve(solve::Args),
    /// Count each puzzle's solutions
    Count(count::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Solve(args) => solve::run(&args),
            Self::Count(args) => count::run(&args),
        }
    }
}
