//! The command line.

mod convert;
mod explaining;
mod input;
mod setting;
mod solving;
mod status;
mod stream;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Solving(solving::Command),
    #[command(flatten)]
    Explaining(explaining::Command),
    #[command(flatten)]
    Setting(setting::Command),
    /// Rewrite each puzzle's clues in another form
    Convert(convert::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    status::exit_code(match Cli::parse().command {
        Command::Solving(command) => command.run(),
        Command::Explaining(command) => command.run(),
        Command::Setting(command) => command.run(),
        Command::Convert(args) => convert::run(&args),
    })
}
