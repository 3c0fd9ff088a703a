//! `ninefold check`.

use crate::board::{Candidate, CellSet, Puzzle};
use crate::cancel::{Cancel, Cancelled, to_the_end};
use crate::cli::status::{Outcome, Status};
use crate::cli::stream::{About, Stream};
use crate::diagnose::{self, Ambiguity, Contradiction, Diagnosis, Finding, Repair, Soundness};
use crate::english::{and_list, capitalized, counted, or_list};
use crate::format::RuleKeys;
use serde_json::{Map, Value, json};

/// A person is shown this many repairs or open cells; `--json` has them all.
const MOST_LISTED: usize = 12;
const MOST_CONFLICTS: usize = 3;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  ninefold check typed.txt\n  ninefold check --json collection.sdm")]
pub struct Args {
    /// One JSON object per puzzle
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    stream: Stream,
}

pub fn run(args: &Args) -> Outcome {
    args.stream.answer_each(About::SolutionsOfClues, args.json, |item, out| {
        let checked = to_the_end(|cancel| Checked::on(item.puzzle(), cancel));
        let text = if args.json { checked.json().to_string() } else { checked.lines().join("\n") };
        out.extend(text.bytes().chain([b'\n']));
        if matches!(checked.diagnosis.finding, Finding::One(_)) { Status::Success } else { Status::NotUnique }
    })
}

struct Checked {
    puzzle: Puzzle,
    diagnosis: Diagnosis,
    /// What makes the verdict's solution the only one.
    clues_to_add: Vec<Candidate>,
}

impl Checked {
    fn on(puzzle: Puzzle, cancel: &Cancel) -> Result<Self, Cancelled> {
        let diagnosis = diagnose::diagnose(&puzzle.clone().into(), cancel)?;
        let clues_to_add = match &diagnosis.finding {
            Finding::Several(several) => diagnose::clues_to_add(&puzzle, &several.solutions[0], cancel)?,
            _ => Vec::new(),
        };
        Ok(Self { puzzle, diagnosis, clues_to_add })
    }

    /// Has the same keys whatever the verdict.
    fn json(&self) -> Value {
        let mut object = json!({
            "puzzle": self.puzzle.clues.to_string(),
            "verdict": self.diagnosis.verdict.id(),
            "solution": self.diagnosis.verdict.solution().map(|solution| solution.to_string()),
            "count": 0,
            "conflicts": names(self.puzzle.rules.cells_in_conflict(&self.puzzle.clues)),
            "repairs": self.diagnosis.repairs.iter().map(|repair| self.repair_json(repair)).collect::<Value>(),
            "contradiction": [],
            "open_cells": {},
            "skipped": [],
            "clues_to_add": self.clues_to_add.iter().map(|clue| clue.as_placement()).collect::<Value>(),
            "redundant": [],
            "symmetries": [],
        });
        match &self.diagnosis.finding {
            Finding::Broken { contradiction } => {
                object["contradiction"] =
                    names(contradiction.as_ref().map(Contradiction::cells).unwrap_or_default());
            }
            Finding::Several(several) => {
                let open = several.open_cells.iter().map(|open| {
                    (open.cell.to_string(), open.digits.iter().map(|digit| digit.get()).collect::<Value>())
                });
                object["count"] = several.count.into();
                object["open_cells"] = open.collect::<Map<_, _>>().into();
                object["skipped"] = names(several.skipped);
            }
            Finding::One(sound) => {
                object["count"] = 1.into();
                object["redundant"] = names(sound.redundant);
                object["symmetries"] = sound.symmetries.iter().map(|symmetry| symmetry.name()).collect();
            }
        }
        if !self.puzzle.rules.is_classic() {
            object["remarks"] = self.diagnosis.remarks.clone().into();
        }
        with_rules(object, &self.puzzle)
    }

    fn repair_json(&self, repair: &Repair) -> Value {
        let object = json!({
            "text": repair.text,
            "cells": names(repair.changed(&self.puzzle)),
            "puzzle": repair.puzzle.clues.to_string(),
            "resume": repair.resume.map(|cell| cell.to_string()),
        });
        with_rules(object, &repair.puzzle)
    }

    /// The puzzle, then what there is to say about it, indented.
    fn lines(&self) -> Vec<String> {
        let (verdict, details) = match &self.diagnosis.finding {
            Finding::Broken { contradiction } => {
                ("no solution".to_owned(), self.on_breakage(contradiction.as_ref()))
            }
            Finding::Several(several) => (several.count_text(), self.on_ambiguity(several)),
            Finding::One(sound) => ("one solution".to_owned(), on_soundness(sound, &self.puzzle)),
        };
        let Puzzle { rules, clues } = &self.puzzle;
        let kind = if rules.is_classic() { String::new() } else { format!("{}: ", rules.kind().name()) };
        let mut parts = vec![counted(clues.filled().len() as u64, "clue", "clues")];
        parts.extend(rules.kind().killer.then(|| counted(rules.cages().len() as u64, "cage", "cages")));
        let headline = capitalized(&format!("{kind}{verdict}, {}.", and_list(parts)));
        let body = [headline]
            .into_iter()
            .chain(self.diagnosis.remarks.clone())
            .chain(details)
            .map(|line| format!("  {line}"));
        [clues.spelt(rules.symbols())].into_iter().chain(body).collect()
    }

    fn on_repairs(&self) -> Vec<String> {
        let Diagnosis { repairs, tried_two_slips, .. } = &self.diagnosis;
        let lead = match tried_two_slips {
            _ if repairs.is_empty() => return Vec::new(),
            true => {
                "No single slip explains it, but two would. Check these against the paper, likeliest first:"
            }
            false => "Check these against the paper, likeliest first:",
        };
        [lead.to_owned()]
            .into_iter()
            .chain(shortened(repairs.iter().map(|repair| repair.text.clone())))
            .collect()
    }

    fn on_breakage(&self, contradiction: Option<&Contradiction>) -> Vec<String> {
        // A shift makes dozens of conflicts, which would bury its repair.
        let conflicts = self.puzzle.rules.conflicts(&self.puzzle.clues);
        let mut lines: Vec<String> =
            conflicts.iter().take(MOST_CONFLICTS).map(|conflict| format!("{conflict}.")).collect();
        if conflicts.len() > MOST_CONFLICTS {
            lines.push(format!("There are {} conflicts in all.", conflicts.len()));
        }
        lines.extend(self.on_repairs());
        if let Some(contradiction) = contradiction.filter(|_| self.diagnosis.repairs.is_empty()) {
            let tried = if self.puzzle.clues.is_empty() { "single slip" } else { "slip or pair of slips" };
            lines.push(format!("No {tried} was found that explains it."));
            let is_said = contradiction.clues.is_empty() && !self.diagnosis.remarks.is_empty();
            lines.extend((!is_said).then(|| on_contradiction(contradiction)));
        }
        lines
    }

    fn on_ambiguity(&self, several: &Ambiguity) -> Vec<String> {
        let open = &several.open_cells;
        let mut lines = self.on_repairs();
        if lines.is_empty() {
            lines.extend(several.skipped_text());
        }
        lines.push(format!("The solutions differ in {} cells:", open.len()));
        let choices = open.iter().map(|open| {
            format!(
                "{} can be {}",
                open.cell,
                or_list(open.digits.iter().map(|digit| self.puzzle.rules.spell(digit)))
            )
        });
        lines.extend(shortened(choices));
        let clues = and_list(self.clues_to_add.iter().map(|clue| clue.as_placement()));
        lines.push(format!("A setter could leave a single solution by inventing {clues}."));
        lines
    }
}

fn on_contradiction(contradiction: &Contradiction) -> String {
    let clues = contradiction.clues.iter().map(|cell| cell.to_string());
    let cages = contradiction
        .cages
        .iter()
        .map(|cage| format!("{} at {}", cage.sum, cage.cells.first().unwrap_or_default()));
    match contradiction.parts() {
        Some(parts) => format!("These {parts} cannot all be right: {}.", and_list(clues.chain(cages))),
        None => Contradiction::OF_HOUSES.to_owned(),
    }
}

fn on_soundness(sound: &Soundness, puzzle: &Puzzle) -> Vec<String> {
    if puzzle.clues.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![sound.symmetry_text(), sound.minimality_text()];
    if !sound.is_minimal() {
        lines.push(format!("Redundant: {}.", and_list(sound.redundant.iter())));
    }
    lines
}

/// The first items, indented, and a line that counts the rest.
fn shortened(items: impl ExactSizeIterator<Item = String>) -> impl Iterator<Item = String> {
    let hidden = items.len().saturating_sub(MOST_LISTED);
    let rest = (hidden > 0).then(|| format!("and {hidden} more, which --json lists"));
    items.take(MOST_LISTED).chain(rest).map(|item| format!("  {item}"))
}

fn with_rules(mut object: Value, puzzle: &Puzzle) -> Value {
    RuleKeys::of(&puzzle.rules).members().into_iter().for_each(|(key, value)| object[key] = value);
    object
}

fn names(cells: CellSet) -> Value {
    cells.iter().map(|cell| cell.to_string()).collect()
}
