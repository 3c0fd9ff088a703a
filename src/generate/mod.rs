//! New puzzles: fill a board at random, take clues away, and keep the result if its grade is right.
//!
//! The engine is only ever asked whether a solution is unique, so the puzzles are the same on any
//! processor.

mod fill;
#[cfg(test)]
mod tests;
mod thin;

use crate::board::{Grid, House, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{Grade, grade_up_to};
use fastrand::Rng;
use thin::{Draft, Floor};

/// Hundreds of times what the rarest grade needs on average, and a few seconds' work.
const MOST_ATTEMPTS: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("found no {grade} puzzle with that symmetry in {attempts} tries; try another symmetry or grade")]
    NotFound { grade: Grade, attempts: u32 },
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Puzzle number `index` of the series that the other arguments name. It has exactly one solution.
pub fn generate(
    grade: Grade,
    symmetry: Option<Symmetry>,
    seed: u64,
    index: u64,
    cancel: &Cancel,
) -> Result<Grid, GenerateError> {
    // Each puzzle has a random stream of its own, so it does not matter which thread makes it.
    let parts = [seed, grade as u64, symmetry.map_or(0, |symmetry| symmetry as u64 + 1), index];
    let stream = parts.into_iter().fold(0, |mixed, part| Rng::with_seed(mixed ^ part).u64(..));
    search(grade, symmetry, &mut Rng::with_seed(stream), MOST_ATTEMPTS, cancel)
}

fn search(
    grade: Grade,
    symmetry: Option<Symmetry>,
    rng: &mut Rng,
    attempts: u32,
    cancel: &Cancel,
) -> Result<Grid, GenerateError> {
    let mut orbits = thin::orbits(symmetry);
    let batch = drafts_at_once(grade);
    for _ in 0..attempts.div_ceil(batch) {
        let drafts = (0..batch).map(|_| {
            shuffle(&mut orbits, rng);
            Draft::new(fill::random_solution(rng), orbits.clone())
        });
        let mut drafts: Vec<Draft> = drafts.collect();
        thin::thin(&mut drafts, Floor::of(grade));
        for Draft { puzzle, .. } in drafts {
            cancel.check()?;
            if !has_a_crowded_house(&puzzle) && grade_up_to(&puzzle, grade) == Some(grade) {
                return Ok(puzzle);
            }
        }
    }
    Err(GenerateError::NotFound { grade, attempts })
}

/// A house that is all but full looks lopsided.
fn has_a_crowded_house(puzzle: &Grid) -> bool {
    let clues = puzzle.filled();
    House::all().any(|house| (house.cells() & clues).len() > 6)
}

/// About as many drafts as it takes to meet one of this grade.
const fn drafts_at_once(grade: Grade) -> u32 {
    match grade {
        Grade::Easy => 1,
        Grade::Medium | Grade::Hard => 6,
        Grade::Expert | Grade::Extreme => 12,
    }
}

/// `Rng::shuffle` draws `usize`s, and so differs between 32-bit and 64-bit machines.
fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, rng.u32(..=last as u32) as usize);
    }
}
