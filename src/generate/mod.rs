//! New puzzles: fill a board at random, take clues away, and keep the result if its grade is right.
//!
//! The engine is only ever asked whether a solution is unique, so the puzzles are the same on any
//! processor.

mod fill;
#[cfg(test)]
mod tests;
mod thin;

use crate::board::{Grid, Rules, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use crate::logic::{Grade, Need, Technique, grade_up_to, need_for};
use crate::named::Named;
use fastrand::Rng;
use thin::{Draft, Floor};

/// Hundreds of times what the rarest grade needs on average, and a few seconds' work.
const MOST_TRIES: u32 = 20_000;
/// For this many tries, puzzles that need a technique are passed over in the hope of one that needs nothing harder.
const CHOOSY_TRIES: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error(
        "found no {grade} puzzle with that symmetry in {most_tries} tries; try another symmetry or grade"
    )]
    NotFound { grade: Grade, most_tries: u32 },
    #[error("found no puzzle that needs {}, which is too rare; try again, or another technique", .0.id())]
    NotNeeded(Technique),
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
    search(grade, symmetry, &mut stream(seed, grade as u64, symmetry, index), MOST_TRIES, cancel)
}

/// The same for a puzzle that needs `technique`, and if possible nothing harder.
pub fn generate_for(
    technique: Technique,
    symmetry: Option<Symmetry>,
    seed: u64,
    index: u64,
    cancel: &Cancel,
) -> Result<Need, GenerateError> {
    let mut rng = stream(seed, Grade::ALL.len() as u64 + technique as u64, symmetry, index);
    let (mut latest, mut tries) = (None, 0);
    let judge = |puzzle: Grid| {
        (latest, tries) = (
            need_for(technique, &crate::board::Puzzle::classic(puzzle), cancel)?.or(latest.take()),
            tries + 1,
        );
        Ok(latest.clone().filter(|need: &Need| need.is_hardest || tries > CHOOSY_TRIES))
    };
    // No puzzle is known to need a trial.
    let most_tries = if technique == Technique::Trial { 0 } else { MOST_TRIES };
    let found = first_draft(technique.grade(), symmetry, &mut rng, most_tries, judge)?;
    found.ok_or(GenerateError::NotNeeded(technique))
}

/// Each puzzle has a random stream of its own, so it does not matter which thread makes it.
fn stream(seed: u64, kind: u64, symmetry: Option<Symmetry>, index: u64) -> Rng {
    let parts = [seed, kind, symmetry.map_or(0, |symmetry| symmetry as u64 + 1), index];
    Rng::with_seed(parts.into_iter().fold(0, |mixed, part| Rng::with_seed(mixed ^ part).u64(..)))
}

fn search(
    grade: Grade,
    symmetry: Option<Symmetry>,
    rng: &mut Rng,
    most_tries: u32,
    cancel: &Cancel,
) -> Result<Grid, GenerateError> {
    let judge = |puzzle| {
        cancel.check().map(|()| {
            Some(puzzle)
                .filter(|puzzle| grade_up_to(&crate::board::Puzzle::classic(*puzzle), grade) == Some(grade))
        })
    };
    first_draft(grade, symmetry, rng, most_tries, judge)?.ok_or(GenerateError::NotFound { grade, most_tries })
}

/// What `judge` makes of the first puzzle that it accepts, of those thinned as for `grade`.
fn first_draft<T>(
    grade: Grade,
    symmetry: Option<Symmetry>,
    rng: &mut Rng,
    most_tries: u32,
    mut judge: impl FnMut(Grid) -> Result<Option<T>, Cancelled>,
) -> Result<Option<T>, Cancelled> {
    let mut orbits = thin::orbits(symmetry);
    let batch = drafts_at_once(grade);
    for _ in 0..most_tries.div_ceil(batch) {
        let drafts = (0..batch).map(|_| {
            shuffle(&mut orbits, rng);
            Draft::new(fill::random_solution(Rules::classic(), rng), orbits.clone())
        });
        let mut drafts: Vec<Draft> = drafts.collect();
        thin::thin(&mut drafts, Floor::of(grade), &Solver::new(Rules::classic()));
        for draft in drafts.iter().filter(|draft| !has_a_crowded_house(&draft.puzzle)) {
            if let Some(accepted) = judge(draft.puzzle)? {
                return Ok(Some(accepted));
            }
        }
    }
    Ok(None)
}

/// A house that is all but full looks lopsided.
fn has_a_crowded_house(puzzle: &Grid) -> bool {
    let clues = puzzle.filled();
    Rules::classic().houses().any(|house| (Rules::classic().cells_of(house) & clues).len() > 6)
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
