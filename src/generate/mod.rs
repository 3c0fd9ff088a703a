//! New puzzles: fill a board at random, take clues or the walls of cages away, and keep the result if its
//! grade is right.
//!
//! Classic drafts are so cheap that `classic` makes them by the dozen and only the results are graded. For any other
//! kind, `steer` grades each step. The engine is only ever asked whether a solution is unique, so the puzzles are
//! the same on any processor.

mod cages;
mod chance;
mod classic;
mod clues;
mod fill;
mod limits;
mod regions;
mod steer;
#[cfg(test)]
mod tests;

pub use limits::{GenerateError, check, hardest_grade};

use crate::board::{Kind, Position, Puzzle, Symmetry};
use crate::cancel::Cancel;
use crate::logic::{Grade, Need, Technique, grade_up_to, need_for};
use crate::named::Named;
use classic::ClassicDrafts;
use fastrand::Rng;
use steer::Steering;

/// What a new puzzle is to be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Grade(Grade),
    /// It needs this, and if possible nothing harder.
    Technique(Technique),
}

/// An endless row of puzzles, each with exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub kind: Kind,
    pub aim: Aim,
    /// Of the clues, or of a killer's cages.
    pub symmetry: Option<Symmetry>,
    pub seed: u64,
}

impl Aim {
    pub fn grade(self) -> Grade {
        match self {
            Self::Grade(grade) => grade,
            Self::Technique(technique) => technique.grade(),
        }
    }
}

impl Series {
    pub fn classic(aim: Aim, symmetry: Option<Symmetry>, seed: u64) -> Self {
        Self { kind: Kind::default(), aim, symmetry, seed }
    }

    pub fn puzzle(&self, index: u64, cancel: &Cancel) -> Result<Puzzle, GenerateError> {
        Ok(self.position(index, cancel, &|_| {})?.puzzle())
    }

    /// The same puzzle, played up to the step that needs the technique if that is the aim. Nobody knows
    /// how many tries it will take, so the progress that `tell` hears only approaches 1.
    pub fn position(
        &self,
        index: u64,
        cancel: &Cancel,
        tell: &dyn Fn(f32),
    ) -> Result<Position, GenerateError> {
        check(self.kind, self.aim)?;
        self.search(&mut self.stream(index), limits::most_tries(self.kind), cancel, tell)
    }

    /// Each puzzle has a random stream of its own, so it does not matter which thread makes it.
    fn stream(&self, index: u64) -> Rng {
        let aim = match self.aim {
            Aim::Grade(grade) => grade as u64,
            // A technique for another kind does not shift the series of this one.
            Aim::Technique(technique) => {
                let simpler =
                    Technique::all().iter().filter(|&&other| other < technique && other.suits(self.kind));
                (Grade::ALL.len() + simpler.count()) as u64
            }
        };
        let parts = [self.seed, aim, self.symmetry.map_or(0, |symmetry| symmetry as u64 + 1), index];
        let kind = if self.kind == Kind::default() { String::new() } else { self.kind.name() };
        let parts = parts.into_iter().chain(kind.bytes().map(u64::from));
        Rng::with_seed(parts.fold(0, |mixed, part| Rng::with_seed(mixed ^ part).u64(..)))
    }

    fn search(
        &self,
        rng: &mut Rng,
        most_tries: u32,
        cancel: &Cancel,
        tell: &dyn Fn(f32),
    ) -> Result<Position, GenerateError> {
        let (Self { kind, aim, symmetry, .. }, grade) = (*self, self.aim.grade());
        let mut classic = (kind == Kind::default()).then(|| ClassicDrafts::new(grade, symmetry));
        let (mut latest, mut tries, mut judged) = (None::<Need>, 0, 0);
        while tries < most_tries {
            cancel.check()?;
            let tell = &|share| tell(1.0 - 1.0 / (1.0 + tries as f32 + share));
            let drafts = match &mut classic {
                Some(classic) => classic.next(rng, cancel)?,
                None => vec![Steering { kind, grade, symmetry, cancel, tell }.draft(rng)?],
            };
            tries += drafts.len() as u32;
            for puzzle in drafts.into_iter().flatten() {
                judged += 1;
                match aim {
                    Aim::Grade(_) if grade_up_to(&puzzle, grade, cancel)? == Some(grade) => {
                        return Ok(Position::new(puzzle));
                    }
                    Aim::Grade(_) => {}
                    Aim::Technique(technique) => latest = need_for(technique, &puzzle, cancel)?.or(latest),
                }
                // For a twentieth of the tries, it holds out for a puzzle that needs nothing harder.
                if let Some(need) = latest.take_if(|need| need.is_hardest || judged > most_tries / 20) {
                    return Ok(need.position);
                }
            }
        }
        latest.map(|need| need.position).ok_or(match aim {
            Aim::Grade(grade) => GenerateError::NotFound { grade, most_tries },
            Aim::Technique(technique) => GenerateError::NotNeeded(technique),
        })
    }
}
