//! `ninefold convert`.

use super::status::{Outcome, Status};
use super::stream::Stream;
use crate::format::Format;

#[derive(clap::Args)]
pub struct Args {
    /// The form to write
    #[arg(long, value_name = "F")]
    format: Format,
    #[command(flatten)]
    stream: Stream,
}

pub fn run(args: &Args) -> Outcome {
    args.stream.answer_each(false, |puzzle, out| {
        args.format.write_grid(&puzzle.clues, out);
        Status::Success
    })
}
