//! Hints, explanations and ratings.

use super::puzzle::places;
use super::{Candidate, Puzzle};
use crate::board::classic::Grid;
use crate::cancel::to_the_end;
use crate::engine;
use crate::logic::{self, Ending, Grade, Hint};
use crate::named::Named;
use std::fmt;

/// One deduction. It displays as its reasoning, in sentences that may improve between releases.
///
/// Steps are equal if they reach the same result by the same technique, at the same rating.
#[derive(Clone, Debug, Eq)]
pub struct Step(pub(super) logic::Step);

/// How hard a step is, or a puzzle's hardest, on SukakuExplainer's scale. It displays as in `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(logic::Rating);

/// Why there is no step to take.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoStep {
    /// Every cell is filled, and rightly.
    #[error("the puzzle is solved")]
    Solved,
    /// The clues have no solution, or conflict. [`repairs`](super::repairs) may tell why.
    #[error("the clues have no solution")]
    Unsolvable,
    /// The clues have several solutions.
    #[error("the clues have several solutions")]
    Multiple,
    /// The row and column of each wrong entry, and of each cell whose full candidates lack the right digit.
    #[error("the player has made a mistake")]
    Mistakes(Vec<(usize, usize)>),
}

/// The simplest step from the clues and the player's digits.
///
/// It builds on the marks of a candidate grid and on those that [`Puzzle::apply`] leaves. Other pencil marks are
/// notes, which may be partial: they only skip the steps whose result they show, and are never a mistake.
///
/// ```
/// use ninefold::{Grid, NoStep, Puzzle, hint};
///
/// let clues: Grid = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
/// let mut puzzle = Puzzle::from(clues);
/// while let Ok(step) = hint(&puzzle) {
///     println!("{step}");
///     puzzle.apply(&step);
/// }
/// assert_eq!(hint(&puzzle), Err(NoStep::Solved));
///
/// let wrong: Grid = format!("{:.<81}", 5).parse()?;
/// assert_eq!(hint(&puzzle.with_entries(&wrong)), Err(NoStep::Mistakes(vec![(0, 0)])));
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
///
/// # Errors
/// If there is none. A puzzle with several solutions has steps as far as anything is forced.
pub fn hint(puzzle: &Puzzle) -> Result<Step, NoStep> {
    match to_the_end(|cancel| logic::hint(&puzzle.position, cancel)) {
        Hint::Step(step) => Ok(Step(step)),
        Hint::End(ending) => Err(NoStep::of(ending)),
    }
}

/// Every step from the clues to the solution. The hardest puzzles take a second or two.
///
/// ```
/// let clues = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
/// let steps = ninefold::explain(&clues)?;
/// assert_eq!(steps[0].technique(), "hidden-single");
/// let placed = steps[0].placements()[0];
/// let solution = ninefold::solve(&clues).solution().ok_or("no solution")?;
/// assert_eq!(solution.digit(placed.row, placed.column), Some(placed.digit));
/// assert_eq!(steps.iter().flat_map(|step| step.placements()).count(), 49);
/// assert!(steps.iter().all(|step| step.eliminations().is_empty() && step.rating().value() < 2.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Unless the clues have exactly one solution.
pub fn explain(clues: &Grid) -> Result<Vec<Step>, NoStep> {
    // The steps that several solutions have in common can take seconds, and would be thrown away.
    if engine::classic::count_solutions(clues, 2) > 1 {
        return Err(NoStep::Multiple);
    }
    let explanation = to_the_end(|cancel| logic::explain(&Puzzle::from(*clues).position, cancel));
    match explanation.ending {
        Ending::Solved => Ok(explanation.steps.into_iter().map(Step).collect()),
        ending => Err(NoStep::of(ending)),
    }
}

/// The rating of the hardest step that [`explain`] takes, or 0.0 for a full board.
///
/// ```
/// use ninefold::{Grade, Grid, NoStep, rate};
///
/// let clues = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..".parse()?;
/// let rating = rate(&clues)?;
/// assert_eq!((rating.to_string().as_str(), rating.grade()), ("1.2", Grade::Easy));
/// assert_eq!(rate(&Grid::EMPTY), Err(NoStep::Multiple));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// Unless the clues have exactly one solution.
pub fn rate(clues: &Grid) -> Result<Rating, NoStep> {
    Ok(explain(clues)?.iter().map(Step::rating).max().unwrap_or(Rating(logic::Rating::default())))
}

impl Step {
    /// The technique's id, as the command line gives it: `hidden-single`. Later releases may add more.
    pub fn technique(&self) -> &'static str {
        self.0.technique.id()
    }

    /// How hard it is.
    pub fn rating(&self) -> Rating {
        Rating(self.0.rating)
    }

    /// The digits that it proves right.
    pub fn placements(&self) -> Vec<Candidate> {
        Candidate::all_of(&self.0.place)
    }

    /// The candidates that it proves wrong.
    pub fn eliminations(&self) -> Vec<Candidate> {
        Candidate::all_of(&self.0.eliminate)
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 && self.rating() == other.rating()
    }
}

impl Rating {
    /// From 1.0 to 11.9, in tenths, or 0.0 for a full board.
    pub fn value(self) -> f64 {
        self.0.value()
    }

    /// The band that it falls in.
    pub fn grade(self) -> Grade {
        self.0.grade()
    }
}

impl NoStep {
    fn of(ending: Ending) -> Self {
        match ending {
            Ending::Solved => Self::Solved,
            Ending::Conflict | Ending::Unsolvable => Self::Unsolvable,
            Ending::Ambiguous => Self::Multiple,
            Ending::Mistakes(mistakes) => Self::Mistakes(places(mistakes.cells())),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.text())
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
