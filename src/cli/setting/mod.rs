//! The commands `check`, `generate` and `print`.

mod check;

use super::status::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say what is wrong with a puzzle and how to mend it
    Check(check::Args),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Check(args) => check::run(&args),
        }
    }
}
