//! Answers every puzzle of the input, in order.

use super::input::{Fault, InputItem, Inputs, NamedRules};
use super::progress::Progress;
use super::status::{self, Outcome, Status};
use super::threads::Threads;
use crate::batch;
use crate::board::{ClassicGrid, Grid, Position};
use crate::cancel::to_the_end;
use crate::engine::Solver;
use crate::format::{ReadError, Transcript, Wait};
use std::fmt::Display;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

/// For commands that take puzzles singly, where a run of slow ones should not land on one thread.
const LARGEST_MIXED_CHUNK: usize = 128;
/// For puzzles of other kinds, of which one may take a thousand times as long as the last.
const LARGEST_CHUNK_OF_OTHERS: usize = 48;

/// The arguments of a command that answers puzzle by puzzle.
#[derive(clap::Args)]
pub struct Stream {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    threads: Threads,
}

/// What to print for some items.
#[derive(Default)]
pub struct Answers {
    pub out: Vec<u8>,
    /// For standard error.
    messages: String,
    status: Status,
}

/// Buffers to use again. Freed ones go back to the system, and getting them anew for each chunk would take a
/// third of the time on easy puzzles.
struct Spares<T>(Mutex<Vec<Vec<T>>>);

impl<T> Spares<T> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    /// An empty buffer.
    fn take(&self) -> Vec<T> {
        self.0.lock().ok().and_then(|mut spares| spares.pop()).unwrap_or_default()
    }

    fn keep(&self, mut buffer: Vec<T>) {
        buffer.clear();
        if let Ok(mut spares) = self.0.lock() {
            spares.push(buffer);
        }
    }
}

impl Answers {
    pub fn complain(&mut self, message: impl Display) {
        self.remark(status::complaint(message));
    }

    pub fn remark(&mut self, message: impl Display) {
        self.messages += &format!("{message}\n");
    }

    pub fn worsen(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    fn mention_ignored_marks(&mut self, about: About, puzzle: &Transcript) {
        let are_ignored = match about {
            About::SolutionsOfClues => puzzle.has_work(),
            About::Solutions => puzzle.has_work() && puzzle.given_candidates().is_none(),
            _ => false,
        };
        if !are_ignored {
            return;
        }
        let marked = Position { entries: Grid::empty(puzzle.size()), ..puzzle.position() };
        let (solver, candidates) = (Solver::new(&marked.rules), marked.stated_candidates());
        let within_marks =
            to_the_end(|cancel| solver.tally_within(&marked.clues, &candidates, 2, cancel)).count;
        if within_marks < 2 && within_marks != to_the_end(|cancel| solver.count(&marked.clues, 2, cancel)) {
            let left = if within_marks == 0 { "no solution" } else { "one solution" };
            self.complain(format_args!("{}: its pencil marks were ignored; they leave {left}", marked.clues));
        }
    }

    /// Puts `error` in the place of a puzzle's answer.
    pub fn decline(&mut self, json: bool, reason: String) {
        self.refuse(json, &ReadError::of_item(reason).into());
    }

    fn refuse(&mut self, json: bool, Fault { error, is_told }: &Fault) {
        // Only a damaged item has a place among the answers to keep.
        if error.is_item() {
            let line = if json {
                serde_json::json!({ "error": error.to_string() }).to_string()
            } else {
                "error".into()
            };
            self.out.extend(line.bytes().chain([b'\n']));
        }
        if *is_told {
            self.complain(error);
        }
        self.worsen(Status::BadInput);
    }
}

/// What of each puzzle a command is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum About {
    Clues,
    /// The solutions of the clues, of which any pencil marks may rule some out.
    SolutionsOfClues,
    /// The solutions within the candidates that are part of the puzzle, if it has such.
    Solutions,
    /// The position, answered without delay.
    Position,
    /// The position, in one item however it was written.
    WholeBoard,
}

impl Stream {
    pub fn named_rules(&self) -> &NamedRules {
        &self.inputs.rules
    }

    /// Prints what `answer` appends for each puzzle, and `error` for a damaged item.
    pub fn answer_each(
        &self,
        about: About,
        json: bool,
        answer: impl Fn(&Transcript, &mut Vec<u8>) -> Status + Sync,
    ) -> Outcome {
        self.answer_or_refuse(about, json, |puzzle, out| Ok(answer(puzzle, out)))
    }

    /// The same, where `answer` may say why it has none.
    pub fn answer_or_refuse(
        &self,
        about: About,
        json: bool,
        answer: impl Fn(&Transcript, &mut Vec<u8>) -> Result<Status, String> + Sync,
    ) -> Outcome {
        self.run(about, LARGEST_MIXED_CHUNK, &|items, answers| {
            for item in items {
                match item.as_ref().map(|puzzle| answer(puzzle, &mut answers.out)) {
                    Ok(Ok(status)) => answers.worsen(status),
                    Ok(Err(reason)) => answers.decline(json, reason),
                    Err(fault) => answers.refuse(json, fault),
                }
            }
        })
    }

    /// The same for the engine's work. `in_bulk` gets the clues of up to `most` classic puzzles at a time. One
    /// with other rules, or whose candidates are given, goes to `alone` with a solver for its rules.
    pub fn answer_many(
        &self,
        json: bool,
        most: usize,
        in_bulk: impl Fn(&[ClassicGrid], &mut Answers) + Sync,
        alone: impl Fn(&Transcript, &Solver, &mut Answers) + Sync,
    ) -> Outcome {
        let spares = Spares::new();
        self.run(About::Solutions, most, &|mut items, answers| {
            let mut last: Option<Solver> = None;
            while let Some(first) = items.first() {
                let mut clues = spares.take();
                clues.extend(items.iter().map_while(bare_classic));
                match first {
                    _ if !clues.is_empty() => in_bulk(&clues, answers),
                    Ok(puzzle) => {
                        last.take_if(|solver| solver.rules().layout() != puzzle.layout());
                        alone(puzzle, last.get_or_insert_with(|| Solver::new(&puzzle.rules())), answers);
                    }
                    Err(fault) => answers.refuse(json, fault),
                }
                items = &items[clues.len().max(1)..];
                spares.keep(clues);
            }
        })
    }

    fn run(
        &self,
        about: About,
        largest_chunk: usize,
        answer: &(dyn Fn(&[InputItem], &mut Answers) + Sync),
    ) -> Outcome {
        let mut reader = self.inputs.reader(match about {
            About::Position => Wait::WhileMoreHasCome,
            About::WholeBoard => Wait::UntilNextItem,
            _ => Wait::Never,
        });
        let mut progress = Progress::new(reader.total_bytes());
        let (bytes_read, mut worst) = (AtomicU64::new(0), Status::Success);
        let mut is_among_others = false;
        let read = |items: &mut Vec<InputItem>, most: usize| {
            let more = reader
                .next_batch(items, if is_among_others { most.min(LARGEST_CHUNK_OF_OTHERS) } else { most });
            is_among_others = matches!(items.last(), Some(Ok(last)) if last.as_classic().is_none());
            bytes_read.store(reader.bytes_read(), Ordering::Relaxed);
            more
        };
        let spares = Spares::new();
        let work = |items: &[InputItem]| {
            let mut answers = Answers { out: spares.take(), ..Answers::default() };
            answer(items, &mut answers);
            items.iter().flatten().for_each(|puzzle| answers.mention_ignored_marks(about, puzzle));
            (items.len(), answers)
        };
        let write = |(items, answers): (usize, Answers)| {
            worst = worst.max(answers.status);
            progress.advance(items, bytes_read.load(Ordering::Relaxed));
            let printed = progress.print(&answers.out, &answers.messages);
            if printed.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
                // Returning would wait for the other threads, and one may be waiting for input.
                progress.clear();
                std::process::exit(Status::Success as i32);
            }
            spares.keep(answers.out);
            printed
        };
        batch::in_order(self.threads.count(), largest_chunk, read, work, write)?;
        Ok(worst)
    }
}

#[inline]
fn bare_classic(item: &InputItem) -> Option<&ClassicGrid> {
    item.as_ref().ok().filter(|puzzle| puzzle.given_candidates().is_none())?.as_classic()
}
