//! `ninefold print`.

use crate::atomic;
use crate::cancel::{Cancel, to_the_end};
use crate::cli::input::{Fault, Inputs, Source};
use crate::cli::one_of::one_of;
use crate::cli::status::{Failure, Outcome, Status, complain};
use crate::cli::threads::Threads;
use crate::print::{self, Layout, MOST_PUZZLES, Paper, PerPage, PrintError, Printable};
use same_file::Handle;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "Examples:
  ninefold print --output board.svg puzzle.sdk
  ninefold generate --count 12 | ninefold print --per-page 6 --solutions --output book.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Puzzles to a page [default: 4, or fewer if there are only 1 or 2, or they are larger than 9×9]
    #[arg(long, value_name = "N", value_parser = one_of::<PerPage>())]
    per_page: Option<PerPage>,
    /// Add the solutions at the back
    #[arg(long)]
    solutions: bool,
    /// A heading for every page of a PDF
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of::<Paper>())]
    paper: Paper,
    /// The file to write: .pdf, or .svg for a single puzzle
    #[arg(long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &Args) -> Outcome {
    let name = args.output.display();
    let extension = args.output.extension().unwrap_or_default().to_ascii_lowercase();
    let render = match extension.to_str() {
        Some("pdf") => pdf,
        Some("svg") => svg,
        _ => return Err(Failure::Message(format!("{name}: the output's name must end in .pdf or .svg"))),
    };
    if is_among(&args.output, &args.inputs) {
        return Err(Failure::Message(format!("{name} is also an input; give the output another name")));
    }
    let (printables, status) = read_printables(&args.inputs);
    let bytes = render(args, &printables)?;
    if status != Status::Success && args.output.exists() {
        return Err(Failure::Message(format!(
            "left {name} as it was, since not all the input could be read"
        )));
    }
    atomic::write(&args.output, |out| out.write_all(&bytes))
        .map_err(|error| Failure::Message(format!("cannot write {name}: {error}")))?;
    if status != Status::Success {
        complain(format!("wrote {name} without what could not be read"));
    }
    Ok(status)
}

/// Under any of its names, or as standard input.
fn is_among(output: &Path, inputs: &Inputs) -> bool {
    // Opening a named pipe would wait for its writer.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let Some(output) = open(output) else { return false };
    let is_output = |source| match source {
        Source::File(path) => open(&path).is_some_and(|file| file == output),
        Source::Stdin => Handle::stdin().is_ok_and(|file| file == output),
        Source::Text(_) => false,
    };
    inputs
        .inputs
        .iter()
        .map(|input| Source::of(input))
        .chain(inputs.inputs.is_empty().then_some(Source::Stdin))
        .any(is_output)
}

/// Stops one past the most that can be printed.
fn read_printables(inputs: &Inputs) -> (Vec<Printable>, Status) {
    let mut status = Status::Success;
    let mut report = |fault: Fault| {
        status = Status::BadInput;
        if fault.is_told {
            complain(fault.error);
        }
    };
    let puzzles = inputs.items().filter_map(|item| item.map_err(&mut report).ok());
    let printables = puzzles.take(MOST_PUZZLES + 1).map(|puzzle| Printable::from(&puzzle));
    (printables.collect(), status)
}

fn pdf(args: &Args, printables: &[Printable]) -> Result<Vec<u8>, Failure> {
    let per_page =
        args.per_page.unwrap_or(PerPage::suiting(printables.iter().map(|one| one.puzzle.rules.size())));
    let layout = Layout {
        title: args.title.clone().unwrap_or_default(),
        paper: args.paper,
        per_page,
        solutions: args.solutions,
    };
    if let Some(missing) = print::missing_font(printables, &layout) {
        complain(format!("{missing}, so the PDF has a box in its place"));
    }
    let pdf = super::pool(&args.threads)?.install(|| print::pdf(printables, &layout, &Cancel::default()));
    pdf.map_err(|error| Failure::Message(error.to_string()))
}

fn svg(args: &Args, printables: &[Printable]) -> Result<Vec<u8>, Failure> {
    let refusal = match printables {
        [] => PrintError::Nothing.to_string(),
        [printable] if !args.solutions => {
            return Ok(to_the_end(|cancel| print::svg(printable, cancel)).into_bytes());
        }
        [_] => "an SVG holds one board; write a .pdf to add the solution".to_owned(),
        _ => "an SVG holds one board; write a .pdf for several puzzles".to_owned(),
    };
    Err(Failure::Message(refusal))
}
