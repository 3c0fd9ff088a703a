//! `ninefold convert`, and the `--format` option that it shares with other commands.

use super::input::NamedRules;
use super::one_of::one_of;
use super::status::{Outcome, Status};
use super::stream::{About, Stream};
use crate::board::Rules;
use crate::format::Format;
use crate::named::Named;
use std::io::{self, IsTerminal};

#[derive(clap::Args)]
pub struct FormatArg {
    /// The form to write [default: grid on a terminal, otherwise line; json for other rules]
    #[arg(long, value_name = "F", value_parser = one_of::<Format>())]
    format: Option<Format>,
}

/// The form that was asked for, or the default.
#[derive(Clone, Copy)]
pub struct FormatChoice {
    pub format: Format,
    is_asked: bool,
}

impl FormatArg {
    /// Asks the system about the terminal, so call it once and not per puzzle.
    pub fn get(&self) -> FormatChoice {
        let default = || if io::stdout().is_terminal() { Format::Grid } else { Format::Line };
        FormatChoice { format: self.format.unwrap_or_else(default), is_asked: self.format.is_some() }
    }
}

impl FormatChoice {
    /// The form for a puzzle, or why there is none. Only rules that were `named` may be left out.
    pub fn for_rules(self, rules: &Rules, named: &NamedRules) -> Result<Format, String> {
        match self.format {
            format if format.holds(rules) => Ok(format),
            _ if !self.is_asked => Ok(Format::Json),
            format if named.cover(rules) && format.holds_size(rules.size()) => Ok(format),
            _ => Err(self.refusal(rules)),
        }
    }

    pub fn refusal(self, rules: &Rules) -> String {
        let kind = rules.kind().name().to_lowercase();
        format!("the form {} cannot hold this {kind} puzzle; use --format json", self.format.id())
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    format: FormatArg,
    /// Write the whole board, with the player's digits and pencil marks, not just the clues
    #[arg(long)]
    board: bool,
    #[command(flatten)]
    stream: Stream,
}

pub fn run(args: &Args) -> Outcome {
    let choice = args.format.get();
    let about = if args.board { About::WholeBoard } else { About::Clues };
    args.stream.answer_or_refuse(about, choice.format == Format::Json, |puzzle, out| {
        if let Some(clues) = puzzle.as_classic().filter(|_| choice.format == Format::Line && !args.board) {
            clues.write_line("\n", out);
            return Ok(Status::Success);
        }
        let rules = puzzle.rules();
        match choice.for_rules(&rules, args.stream.named_rules())? {
            format if args.board => format.write_unsure(&puzzle.position(), puzzle.unsure(), out),
            format @ (Format::Marks | Format::Hodoku) => format.write_position(&puzzle.start(), out),
            format => format.write_grid(&rules, &puzzle.clues(), out),
        }
        Ok(Status::Success)
    })
}
