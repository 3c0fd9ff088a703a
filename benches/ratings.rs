//! How far the ratings agree with another rater's, and how long they take on one thread.
//!
//! `cargo bench --bench ratings -- FILE...`
//!
//! Each line has a puzzle, and its rating as the next number. That is what skfr and SukakuExplainer write.

mod common;

use ninefold::{Grid, Step, explain};
use std::error::Error;
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    for file in common::arguments() {
        let text = std::fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"))?;
        let (puzzles, theirs): (Vec<Grid>, Vec<f64>) = text.lines().filter_map(rated).unzip();
        let (mut ours, mut needing, start) =
            (Vec::new(), [("forcing-chain", 0), ("trial", 0)], Instant::now());
        for puzzle in &puzzles {
            let steps = explain(puzzle)?;
            ours.push(steps.iter().map(Step::rating).max().map_or(0.0, |rating| rating.value()));
            for (technique, count) in &mut needing {
                *count += usize::from(steps.iter().any(|step| step.technique() == *technique));
            }
        }
        let each = start.elapsed().as_secs_f64() * 1e3 / puzzles.len() as f64;
        let within = |tenths: f64| {
            let close = ours
                .iter()
                .zip(&theirs)
                .filter(|&(ours, theirs)| (ours - theirs).abs() * 10.0 < tenths + 0.5);
            100.0 * close.count() as f64 / puzzles.len() as f64
        };
        println!("{file}: {} puzzles, {each:.1} ms each, needing {needing:?}", puzzles.len());
        let correlation = correlation(&ranks(&ours), &ranks(&theirs));
        println!(
            "  rank correlation {correlation:.3}; the same {:.0}%; within 0.1 {:.0}%",
            within(0.0),
            within(1.0)
        );
    }
    Ok(())
}

fn rated(line: &str) -> Option<(Grid, f64)> {
    let mut numbers = line.get(81..)?.split(|letter: char| !letter.is_ascii_digit() && letter != '.');
    Some((line[..81].parse().ok()?, numbers.find_map(|number| number.parse().ok())?))
}

/// From the middle. Equal values share a rank.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
    values.iter().map(rank).collect()
}

/// Of two series whose means are 0.
fn correlation(these: &[f64], those: &[f64]) -> f64 {
    let product =
        |these: &[f64], those: &[f64]| these.iter().zip(those).map(|(one, other)| one * other).sum::<f64>();
    product(these, those) / (product(these, these) * product(those, those)).sqrt()
}
