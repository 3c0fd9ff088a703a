//! Hints and explanations for programs.

use super::{Advice, ending_id};
use crate::board::Grid;
use crate::logic::{Ending, Explanation, Mistakes, Step};
use serde::Serialize;

#[derive(Serialize)]
struct HintJson {
    puzzle: String,
    steps: Vec<StepJson>,
    ending: Option<&'static str>,
    wrong: Vec<String>,
    missing_marks: Vec<String>,
}

#[derive(Serialize)]
struct ExplanationJson {
    puzzle: String,
    steps: Vec<StepJson>,
    ending: &'static str,
    rating: Option<f64>,
    grade: Option<&'static str>,
}

#[derive(Serialize)]
struct StepJson {
    technique: &'static str,
    place: Vec<String>,
    eliminate: Vec<String>,
    rating: f64,
    text: String,
}

pub fn hint(puzzle: &Grid, advice: &Advice) -> String {
    let mistakes = match advice {
        Err(Ending::Mistakes(mistakes)) => mistakes,
        _ => &Mistakes::default(),
    };
    line(&HintJson {
        puzzle: puzzle.to_string(),
        steps: advice.iter().flatten().map(step).collect(),
        ending: advice.as_ref().err().map(ending_id),
        wrong: mistakes.wrong.iter().map(|cell| cell.to_string()).collect(),
        missing_marks: mistakes.missing_marks.iter().map(|mark| mark.cell.to_string()).collect(),
    })
}

pub fn explanation(explanation: &Explanation) -> String {
    let difficulty = explanation.difficulty();
    line(&ExplanationJson {
        puzzle: explanation.start.clues.to_string(),
        steps: explanation.steps.iter().map(step).collect(),
        ending: ending_id(&explanation.ending),
        rating: difficulty.map(|difficulty| difficulty.rating.value()),
        grade: difficulty.map(|difficulty| difficulty.grade.id()),
    })
}

fn step(step: &Step) -> StepJson {
    StepJson {
        technique: step.technique.id(),
        place: step.place.iter().map(|placed| placed.as_placement()).collect(),
        eliminate: step.eliminate.iter().map(|gone| gone.as_elimination()).collect(),
        rating: step.rating.value(),
        text: step.text(),
    }
}

fn line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect("strings and numbers always serialize")
}
