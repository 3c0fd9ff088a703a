//! New puzzles.

use crate::board::Symmetry;
use crate::board::classic::Grid;
use crate::cancel::Cancel;
use crate::generate::{Aim, Series};
use crate::logic::Grade;

/// No puzzle was found in a few seconds, which is hundreds of times what one takes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found no {0} puzzle; try another seed")]
pub struct GenerateError(Grade);

/// A puzzle of `grade` with exactly one solution, whose clues look the same upside down.
///
/// Within one release, a seed gives the same puzzle on every machine: the first of `ninefold generate --seed`.
///
/// ```
/// use ninefold::{Grade, generate, rate};
///
/// let puzzle = generate(Grade::Hard, 7)?;
/// assert_eq!(rate(&puzzle)?.grade(), Grade::Hard);
/// assert_eq!(generate(Grade::Hard, 7)?, puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If it gives up, which has not been seen to happen.
pub fn generate(grade: Grade, seed: u64) -> Result<Grid, GenerateError> {
    Series::classic(Aim::Grade(grade), Some(Symmetry::HalfTurn), seed)
        .puzzle(0, &Cancel::default())
        .map(|puzzle| super::classic(&puzzle.clues))
        .map_err(|_| GenerateError(grade))
}
