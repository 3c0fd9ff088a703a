//! The commands `solve` and `count`.

mod count;
mod solve;

use super::status::Outcome;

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
