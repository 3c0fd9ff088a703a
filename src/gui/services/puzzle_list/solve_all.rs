//! Solves a whole list in the background.

use crate::batch::{self, CompactVerdict};
use crate::board::Verdict;
use crate::cancel::Cancel;
use crate::english::{capitalized, duration, grouped};
use crate::format::Item;
use crate::gui::look::theme::Tone;
use crate::gui::protocol::{Command, ViewContext};
use crate::gui::transfer::{Output, Product};
use crate::worker::{Job, Waker};
use rayon::prelude::*;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Items between looks at the cancel flag: some 10 ms of the hardest puzzles known.
const CHUNK: usize = 512;

const KINDS: [(&str, Tone); 5] = [
    ("one solution", Tone::Good),
    ("several solutions", Tone::Caution),
    ("no solution", Tone::Bad),
    ("conflicting clues", Tone::Bad),
    ("damaged", Tone::Bad),
];

/// A verdict for each item of a chunk; none for a damaged one.
type Chunk = Arc<[Option<CompactVerdict>]>;

pub struct SolveAll {
    items: Arc<Vec<Item>>,
    job: Option<Job<(Chunk, Duration)>>,
    chunks: Vec<Chunk>,
    /// How many of each of `KINDS`.
    counts: [u64; 5],
    time: Duration,
}

fn kind(verdict: Option<&CompactVerdict>) -> usize {
    match verdict.map(CompactVerdict::get) {
        Some(Verdict::Unique(_)) => 0,
        Some(Verdict::Multiple(_)) => 1,
        Some(Verdict::Unsolvable) => 2,
        Some(Verdict::Conflict) => 3,
        None => 4,
    }
}

impl SolveAll {
    pub fn start(items: Arc<Vec<Item>>, wake: &Waker) -> Self {
        let shared = Arc::clone(&items);
        let job = Job::stream(wake, move |reporter| {
            let start = Instant::now();
            shared.chunks(CHUNK).try_for_each(|chunk| {
                reporter.send((batch::verdicts(chunk, &reporter.cancel)?.into(), start.elapsed()))
            })
        });
        Self { items, job: Some(job), chunks: Vec::new(), counts: [0; 5], time: Duration::ZERO }
    }

    pub fn update(&mut self, view: &mut ViewContext) {
        while let Some(reply) = self.job.as_mut().and_then(Job::poll) {
            match reply {
                Ok((chunk, time)) => {
                    chunk.iter().for_each(|verdict| self.counts[kind(verdict.as_ref())] += 1);
                    self.chunks.push(chunk);
                    self.time = time;
                }
                Err(crash) => view.ask(Command::say(Tone::Bad, crash)),
            }
        }
        self.job.take_if(|job| !job.is_running());
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub fn stop(&mut self) {
        self.job = None;
    }

    fn done(&self) -> u64 {
        self.counts.iter().sum()
    }

    pub fn progress(&self) -> f32 {
        self.done() as f32 / self.items.len() as f32
    }

    pub fn tag(&self, index: usize) -> Option<(String, Tone)> {
        let (word, tone) = KINDS[kind(self.chunks.get(index / CHUNK)?[index % CHUNK].as_ref())];
        Some((word.to_owned(), tone))
    }

    /// "Checked 50 in 1.2 ms. One solution: 49; damaged: 1."
    pub fn summary(&self) -> String {
        let counts = KINDS.iter().zip(self.counts).filter(|(_, count)| *count > 0);
        let counts: Vec<String> =
            counts.map(|((word, _), count)| format!("{word}: {}", grouped(count))).collect();
        let stopped = !self.is_running() && self.done() < self.items.len() as u64;
        let lead = if stopped { "Stopped after" } else { "Checked" };
        let counts = capitalized(&counts.join("; "));
        format!("{lead} {} in {}. {counts}.", grouped(self.done()), duration(self.time))
    }

    /// The lines that `ninefold solve` would print, as far as the work got.
    pub fn output(&self) -> Output {
        let (items, chunks) = (Arc::clone(&self.items), self.chunks.clone());
        let render = Arc::new(move |_: &_, _: &_, cancel: &Cancel| {
            let pieces = items.par_chunks(CHUNK).zip(&chunks).map(|(items, verdicts)| {
                cancel.check().map_err(|stopped| stopped.to_string())?;
                Ok(lines(items, verdicts))
            });
            Ok(pieces.collect::<Result<Vec<_>, String>>()?.concat().into())
        });
        Output {
            what: "the results",
            product: Product::Results,
            stem: "results".to_owned(),
            extension: "txt",
            only_as: &[],
            render,
        }
    }
}

fn lines(items: &[Item], verdicts: &[Option<CompactVerdict>]) -> Vec<u8> {
    let mut lines = Vec::new();
    for pair in items.iter().zip(verdicts) {
        match pair {
            (Ok(puzzle), Some(verdict)) => {
                batch::write_verdict_line(&puzzle.puzzle(), &verdict.get(), &mut lines)
            }
            _ => lines.extend_from_slice(b"error\n"),
        }
    }
    lines
}
