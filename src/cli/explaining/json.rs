//! Hints and explanations for programs.

use super::{Advice, ending_id};
use crate::board::{Candidate, Position};
use crate::format::RuleKeys;
use crate::logic::{Ending, Explanation, Inference, Mistakes, Step};
use crate::named::Named;
use serde::Serialize;

#[derive(Serialize)]
struct PuzzleJson {
    puzzle: String,
    #[serde(flatten)]
    rules: RuleKeys,
}

#[derive(Serialize)]
struct HintJson {
    #[serde(flatten)]
    puzzle: PuzzleJson,
    steps: Vec<StepJson>,
    ending: Option<&'static str>,
    wrong: Vec<String>,
    missing_marks: Vec<String>,
}

#[derive(Serialize)]
struct ExplanationJson {
    #[serde(flatten)]
    puzzle: PuzzleJson,
    steps: Vec<StepJson>,
    ending: &'static str,
    rating: Option<f64>,
    grade: Option<&'static str>,
}

#[derive(Serialize)]
struct RatingJson {
    #[serde(flatten)]
    puzzle: PuzzleJson,
    ending: &'static str,
    rating: Option<f64>,
    grade: Option<&'static str>,
    technique: Option<&'static str>,
}

#[derive(Serialize)]
struct InferenceJson {
    basis: &'static str,
    premises: Vec<String>,
    holds: Vec<String>,
    removes: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chain: Vec<InferenceJson>,
}

#[derive(Serialize)]
struct StepJson {
    technique: &'static str,
    place: Vec<String>,
    eliminate: Vec<String>,
    rating: f64,
    text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chain: Vec<InferenceJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    eureka: Option<String>,
}

pub fn hint(position: &Position, advice: &Advice) -> String {
    let mistakes = match advice {
        Err(Ending::Mistakes(mistakes)) => mistakes,
        _ => &Mistakes::default(),
    };
    line(&HintJson {
        puzzle: puzzle_of(position),
        steps: advice.iter().flatten().map(step).collect(),
        ending: advice.as_ref().err().map(ending_id),
        wrong: mistakes.wrong.iter().map(|cell| cell.to_string()).collect(),
        missing_marks: mistakes.missing_marks.iter().map(|mark| mark.cell.to_string()).collect(),
    })
}

pub fn explanation(explanation: &Explanation) -> String {
    let difficulty = explanation.difficulty();
    line(&ExplanationJson {
        puzzle: puzzle_of(&explanation.start),
        steps: explanation.steps.iter().map(step).collect(),
        ending: ending_id(&explanation.ending),
        rating: difficulty.map(|difficulty| difficulty.rating.value()),
        grade: difficulty.map(|difficulty| difficulty.grade.id()),
    })
}

pub fn rating(explanation: &Explanation) -> String {
    let difficulty = explanation.difficulty();
    line(&RatingJson {
        puzzle: puzzle_of(&explanation.start),
        ending: ending_id(&explanation.ending),
        rating: difficulty.map(|difficulty| difficulty.rating.value()),
        grade: difficulty.map(|difficulty| difficulty.grade.id()),
        technique: difficulty.and_then(|difficulty| Some(difficulty.hardest?.id())),
    })
}

/// The puzzle as a line or, if a line cannot hold its rules, as an object.
pub fn line_or_object(position: &Position) -> String {
    if position.rules.is_plain() {
        position.clues.spelt(position.rules.symbols())
    } else {
        line(&puzzle_of(position))
    }
}

fn puzzle_of(position: &Position) -> PuzzleJson {
    PuzzleJson { puzzle: position.clues.to_string(), rules: RuleKeys::of(&position.rules) }
}

fn step(step: &Step) -> StepJson {
    StepJson {
        technique: step.technique.id(),
        place: written(&step.place, Candidate::as_placement),
        eliminate: written(&step.eliminate, Candidate::as_elimination),
        rating: step.rating.value(),
        text: step.text(),
        chain: chain(step.inferences()),
        eureka: step.eureka(),
    }
}

fn chain(inferences: &[Inference]) -> Vec<InferenceJson> {
    let as_json = |one: &Inference| InferenceJson {
        basis: one.basis.id(),
        premises: written(&one.premises, Candidate::as_elimination),
        holds: written(&one.holds, Candidate::as_placement),
        removes: written(&one.removes, Candidate::as_elimination),
        chain: chain(one.inner()),
    };
    inferences.iter().map(as_json).collect()
}

fn written(candidates: &[Candidate], write: fn(Candidate) -> String) -> Vec<String> {
    candidates.iter().copied().map(write).collect()
}

fn line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect("strings and numbers always serialize")
}
