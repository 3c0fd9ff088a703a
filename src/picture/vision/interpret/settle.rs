//! Settles what the networks doubt by the rule that a puzzle has one solution, and says what stays unsure.

use super::prover::Prover;
use super::reading::{Alternative, CONCEIVABLE, Change, Reading};
use crate::board::Grid;
use crate::picture::Unsure;

/// A reading this likely beside the chosen one is a doubt, if the rules allow it too.
pub const RIVAL: f32 = 0.03;
const MOST_CHANGES: usize = 3;
const MOST_ALTERNATIVES: usize = 24;
const MOST_READINGS: usize = 500;

pub struct Settled {
    pub reading: Reading,
    /// If there is exactly one.
    pub solution: Option<Grid>,
    pub unsure: Unsure,
}

pub fn settle(seen: &Reading, mut alternatives: Vec<Alternative>, prover: &Prover) -> Settled {
    alternatives.retain(|alternative| alternative.ratio > CONCEIVABLE);
    alternatives.sort_by(|a, b| b.ratio.total_cmp(&a.ratio));
    let mended = conceivable_readings(seen, &alternatives)
        .find_map(|reading| Some((Some(prover.only_solution(&reading.puzzle())?), reading)));
    let (solution, reading) = mended.unwrap_or((None, seen.clone()));
    let mut unsure = Unsure::default();
    reading.doubt_where_unlike(seen, &mut unsure);
    // A solution hardly ever fits further houses by chance, however faintly they are drawn.
    let is_telling = |change: &Change| matches!(change, Change::Diagonals(true) | Change::Windows(true));
    let is_rival =
        |other: &&Alternative| other.ratio > RIVAL || solution.is_some() && is_telling(&other.change);
    for alternative in alternatives.iter().filter(is_rival) {
        let rival = reading.with(&alternative.change);
        if solution.is_none() || prover.only_solution(&rival.puzzle()).is_some() {
            reading.doubt_where_unlike(&rival, &mut unsure);
        }
    }
    Settled { reading, solution, unsure }
}

/// What is seen, and then what a few of `alternatives` make of it, likeliest first.
fn conceivable_readings(seen: &Reading, alternatives: &[Alternative]) -> impl Iterator<Item = Reading> {
    let mut choices: Vec<(Vec<&Alternative>, f32)> = vec![(Vec::new(), 1.0)];
    for (rank, other) in alternatives.iter().enumerate() {
        // The least likely are tried only alone.
        for index in 0..if rank < MOST_ALTERNATIVES { choices.len() } else { 1 } {
            let (chosen, ratio) = &choices[index];
            // Several changes together may be a little less likely than any one alone.
            let is_conceivable = ratio * other.ratio > CONCEIVABLE / 10.0;
            let is_open = chosen.iter().all(|chosen| !chosen.change.excludes(&other.change));
            if is_conceivable && is_open && chosen.len() < MOST_CHANGES {
                choices.push(([&chosen[..], &[other]].concat(), ratio * other.ratio));
            }
        }
    }
    choices.sort_by(|a, b| b.1.total_cmp(&a.1));
    let reading = |chosen: Vec<&Alternative>| {
        chosen.iter().fold(seen.clone(), |reading, other| reading.with(&other.change))
    };
    choices.into_iter().take(MOST_READINGS).map(move |(chosen, _)| reading(chosen))
}
