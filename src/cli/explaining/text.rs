//! Hints, explanations and ratings for people.

use super::json::line_or_object;
use super::{Advice, ending_id};
use crate::board::Position;
use crate::english::and_list;
use crate::logic::{Difficulty, Ending, Explanation, Step, Technique};
use crate::named::Named;

pub fn hint(position: &Position, advice: &Advice) -> String {
    match advice {
        Ok(steps) => steps.iter().map(|one| step(one, "  ")).collect::<Vec<_>>().join("\n"),
        Err(Ending::Mistakes(mistakes)) => {
            format!("{mistakes} Look again at {}.", and_list(mistakes.cells().iter()))
        }
        Err(ending) => ending.text(&position.rules),
    }
}

pub fn explanation(explanation: &Explanation) -> String {
    let mut lines = vec![line_or_object(&explanation.start)];
    for (number, one) in (1..).zip(&explanation.steps) {
        lines.push(format!("{number:3}. {}", step(one, "     ")));
    }
    lines.push(match explanation.difficulty() {
        Some(Difficulty { rating, grade, hardest: Some(hardest) }) => {
            format!("Rating {rating}, {grade}. Hardest technique: {}.", hardest.name())
        }
        _ => explanation.ending.text(&explanation.start.rules),
    });
    lines.join("\n")
}

pub fn rating(explanation: &Explanation) -> String {
    let puzzle = line_or_object(&explanation.start);
    match explanation.difficulty() {
        Some(Difficulty { rating, grade, hardest }) => {
            format!("{puzzle} {rating} {grade} {}", hardest.map_or("none", Technique::id))
        }
        None => format!("{puzzle} {}", ending_id(&explanation.ending)),
    }
}

/// A heading with the result in short, and the reasoning indented below it.
fn step(step: &Step, indent: &str) -> String {
    let reasoning = step.text().replace('\n', &format!("\n{indent}"));
    format!("{} ({}): {}\n{indent}{reasoning}", step.name(), step.rating, step.result())
}
