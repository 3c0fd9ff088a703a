//! What cannot be made, and how long to try.

use super::Aim;
use crate::board::{Kind, Size};
use crate::cancel::Cancelled;
use crate::logic::{Grade, Technique};
use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    #[error("cannot make a {0} windoku, since windows are for 9×9 only")]
    Windows(Size),
    #[error("can make a {0} puzzle only as a jigsaw, since that size has no boxes")]
    NoBoxes(Size),
    #[error("cannot make {grade} {} puzzles, since the hardest of that kind are {}", kind.name().to_lowercase(), hardest_grade(*kind))]
    TooHard { kind: Kind, grade: Grade },
    #[error("cannot make {} puzzles that need {}, which does not apply to them", kind.name().to_lowercase(), technique.id())]
    Unsuited { kind: Kind, technique: Technique },
    #[error(
        "found no {grade} puzzle with that symmetry in {most_tries} tries; try another symmetry or grade"
    )]
    NotFound { grade: Grade, most_tries: u32 },
    #[error("found no puzzle that needs {}, which is too rare; try again, or another technique", .0.id())]
    NotNeeded(Technique),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Refuses what there is no hope of making.
pub fn check(kind: Kind, aim: Aim) -> Result<(), GenerateError> {
    match aim {
        _ if kind.windows && kind.size != Size::CLASSIC => Err(GenerateError::Windows(kind.size)),
        _ if !kind.jigsaw && kind.size.box_shape().is_none() => Err(GenerateError::NoBoxes(kind.size)),
        _ if aim.grade() > hardest_grade(kind) => Err(GenerateError::TooHard { kind, grade: aim.grade() }),
        Aim::Technique(technique) if !technique.suits(kind) => {
            Err(GenerateError::Unsuited { kind, technique })
        }
        // No puzzle is known to need a trial.
        Aim::Technique(Technique::Trial) => Err(GenerateError::NotNeeded(Technique::Trial)),
        _ => Ok(()),
    }
}

/// A small board has little room for hard patterns: above this, hardly one try in a hundred succeeds.
pub fn hardest_grade(kind: Kind) -> Grade {
    match (kind.size.side(), kind.killer) {
        (4, _) | (5, true) => Grade::Easy,
        (5, false) => Grade::Medium,
        (6 | 7, true) => Grade::Hard,
        (6, false) => Grade::Expert,
        _ => Grade::Extreme,
    }
}

/// Many times what the rarest grade needs on average, and at most about a minute's work.
pub fn most_tries(kind: Kind) -> u32 {
    if kind == Kind::default() {
        return 20_000;
    }
    let tries = (10_000_000 / (kind.size.area() as u32).pow(2)).min(10_000);
    if kind.killer { tries / 10 } else { tries }
}
