//! The command line.

mod convert;
mod explaining;
mod input;
mod nine_rows;
mod one_of;
mod progress;
mod setting;
mod solving;
mod status;
mod stream;
mod threads;
mod window;

use clap::{CommandFactory, Parser, Subcommand};
use status::{Outcome, Status};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  ninefold                                Open the window
  ninefold puzzles.sdm                    Open a file in the window
  ninefold solve puzzles.txt              One solution per line
  ninefold solve photo.jpg                Read a photo, a screenshot or a PDF
  ninefold check puzzle.txt               Find the mistyped clue
  ninefold hint puzzle.txt                The simplest next step
  ninefold convert --format csv p.sdk     Rewrite it for a spreadsheet
  ninefold generate --grade hard --count 12 | ninefold print --solutions --output book.pdf

Exit status: 0 for success; 1 if solve or check met a puzzle without exactly one solution, or nine rows had \
none; 2 for input that cannot be read, wrong usage or any other failure.";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
#[command(
    override_usage = "ninefold [INPUT]\n       ninefold ROW ROW ROW ROW ROW ROW ROW ROW ROW\n       ninefold <COMMAND>"
)]
struct Cli {
    /// A file, - for standard input, or a puzzle, to open in the window. Or nine rows of 1-9 and . to solve
    #[arg(value_name = "INPUT")]
    arguments: Vec<OsString>,
    #[command(subcommand)]
    command: Option<Command>,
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
    /// Print completions for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    ManualPages { folder: PathBuf },
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    // Windows leaves wildcards to the program.
    let arguments: Vec<OsString> = wild::args_os().collect();
    let raw = arguments.get(1..).unwrap_or_default();
    // Before clap, which would take a bad row such as -96-4---1 for a flag.
    if nine_rows::is_meant(raw) {
        return status::exit_code(nine_rows::run(raw));
    }
    let cli = Cli::parse_from(arguments);
    status::exit_code(match cli.command {
        Some(Command::Solving(command)) => command.run(),
        Some(Command::Explaining(command)) => command.run(),
        Some(Command::Setting(command)) => command.run(),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Completions { shell }) => completions(shell),
        Some(Command::ManualPages { folder }) => manual_pages(&folder),
        None => window::run(&cli.arguments),
    })
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    // Through a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "ninefold", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::Success)
}

fn manual_pages(folder: &Path) -> Outcome {
    clap_mangen::generate_to(Cli::command(), folder)?;
    Ok(Status::Success)
}

fn is_command_or_flag(argument: &OsString) -> bool {
    let is_flag = |word: &str| {
        word.strip_prefix('-')
            .is_some_and(|rest| rest.trim_start_matches('-').starts_with(char::is_alphabetic))
    };
    argument.to_str().is_some_and(|word| Command::has_subcommand(word) || word == "help" || is_flag(word))
}
