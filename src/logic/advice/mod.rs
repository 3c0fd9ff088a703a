//! Hints, explanations and grades: what the rest of the program asks for.

pub mod grouping;
mod known;
pub mod ladder;
pub mod mistakes;
pub mod practice;
pub mod trial;

use crate::board::{Candidates, Notes, Position, Puzzle, Rules, Verdict};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use crate::english::or_list;
use crate::logic::scale::{Grade, Rating, Technique};
use crate::logic::sheet::Sheet;
use crate::logic::step::Step;
use crate::logic::step::phrases::kinds_at;
use crate::logic::techniques::forcing::Nesting;
use crate::logic::techniques::hidden_single;
use known::{catch_up, is_known};
use mistakes::{Mistakes, mistakes, nearest_solution};

/// Why there is no next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every cell is filled, and rightly.
    Solved,
    /// The clues break the rules.
    Conflict,
    /// The clues have no solution.
    Unsolvable,
    /// The player's entries or complete marks leave no solution.
    Mistakes(Mistakes),
    /// Every candidate that is left belongs to one of several solutions.
    Ambiguous,
}

/// The next step, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The simplest step.
    Step(Step),
    /// There is none.
    End(Ending),
}

/// All the steps from a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The position before the first step.
    pub start: Position,
    /// In order, each the simplest at its turn.
    pub steps: Vec<Step>,
    /// How things stand after the last step.
    pub ending: Ending,
}

/// How hard a puzzle is: as hard as its hardest step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// 0.0 for a board that is already full.
    pub rating: Rating,
    /// The band that the rating falls in.
    pub grade: Grade,
    /// `None` for a board that is already full.
    pub hardest: Option<Technique>,
}

impl Explanation {
    /// The index of the first step with the highest rating.
    pub fn hardest_step(&self) -> Option<usize> {
        (0..self.steps.len()).rev().max_by_key(|&index| self.steps[index].rating)
    }

    /// `None` unless the steps solve the puzzle.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let hardest = self.hardest_step().map(|index| &self.steps[index]);
        let rating = hardest.map_or_else(Rating::default, |step| step.rating);
        let hardest = hardest.map(|step| step.technique);
        (self.ending == Ending::Solved).then_some(Difficulty { rating, grade: rating.grade(), hardest })
    }

    /// The position that step `index` is taken from; past the last step, the final position.
    pub fn position_before(&self, index: usize) -> Position {
        let mut position = self.start.clone();
        self.steps.iter().take(index).for_each(|step| step.apply(&mut position));
        position
    }
}

/// The simplest step from the player's position that their notes do not show. A mistake is reported instead.
pub fn hint(position: &Position, cancel: &Cancel) -> Result<Hint, Cancelled> {
    match examine(position, cancel)? {
        Ok(mut sheet) => first_unknown(&mut sheet, &Notes::of(position), &mut Nesting::default(), cancel),
        Err(ending) => Ok(Hint::End(ending)),
    }
}

/// The hints that only remove candidates, in turn, and then the first that does not.
pub fn hint_for_a_digit(position: &Position, cancel: &Cancel) -> Result<(Vec<Step>, Hint), Cancelled> {
    let (mut steps, mut nesting, notes) = (Vec::new(), Nesting::default(), Notes::of(position));
    let mut sheet = match examine(position, cancel)? {
        Ok(sheet) => sheet,
        Err(ending) => return Ok((steps, Hint::End(ending))),
    };
    loop {
        match first_unknown(&mut sheet, &notes, &mut nesting, cancel)? {
            Hint::Step(step) if step.place.is_empty() => {
                step.apply_to_sheet(&mut sheet);
                steps.push(step);
            }
            hint => return Ok((steps, hint)),
        }
    }
}

/// Takes on `sheet` the steps that the notes show, until there is a digit to place or something new to remove.
fn first_unknown(
    sheet: &mut Sheet,
    notes: &Notes,
    nesting: &mut Nesting,
    cancel: &Cancel,
) -> Result<Hint, Cancelled> {
    loop {
        match easiest_to_tell(sheet, nesting, cancel)? {
            Hint::Step(step) if is_known(&step, sheet, notes) => step.apply_to_sheet(sheet),
            // The player may have taken a harder step instead, and have an easier one before them now.
            Hint::Step(step) if step.place.is_empty() && !notes.is_empty() => {
                let before = *sheet.candidates();
                catch_up(sheet, notes, cancel)?;
                if *sheet.candidates() == before {
                    return Ok(Hint::Step(step));
                }
            }
            hint => return Ok(hint),
        }
    }
}

/// The scale puts some direct techniques below a naked single, which is far easier to be told.
fn easiest_to_tell(sheet: &Sheet, nesting: &mut Nesting, cancel: &Cancel) -> Result<Hint, Cancelled> {
    match ladder::single(sheet, cancel)? {
        Some(step) => Ok(Hint::Step(step)),
        None => next(sheet, nesting, cancel),
    }
}

/// What is wrong with the clues or with the player's work, if anything, as [`hint`] would report it.
pub fn fault(position: &Position, cancel: &Cancel) -> Result<Option<Ending>, Cancelled> {
    Ok(examine(position, cancel)?.err())
}

/// Every technique's steps from the position, simplest first, aside from forcing chains, trials and what the
/// notes show. There are none where [`hint`] gives an [`Ending`].
pub fn all_steps(position: &Position, cancel: &Cancel) -> Result<Vec<Step>, Cancelled> {
    examine(position, cancel)?
        .map_or(Ok(Vec::new()), |mut sheet| catch_up(&mut sheet, &Notes::of(position), cancel))
}

/// The steps from `position` to the solution, or as far as anything is forced. Notes play no part.
pub fn explain(position: &Position, cancel: &Cancel) -> Result<Explanation, Cancelled> {
    explain_telling(position, cancel, |_| {})
}

/// The same. After each elimination, `progress` hears the share of the wrong candidates that is gone.
pub fn explain_telling(
    position: &Position,
    cancel: &Cancel,
    mut progress: impl FnMut(f32),
) -> Result<Explanation, Cancelled> {
    let (mut steps, mut nesting) = (Vec::new(), Nesting::default());
    let wrong = |candidates: &Candidates| {
        candidates.iter().map(|digits| digits.len().saturating_sub(1)).sum::<usize>()
    };
    let at_first = wrong(&position.candidates()).max(1) as f32;
    let ending = match examine(position, cancel)? {
        Err(ending) => ending,
        Ok(mut sheet) => loop {
            match next(&sheet, &mut nesting, cancel)? {
                Hint::End(ending) => break ending,
                Hint::Step(step) => {
                    step.apply_to_sheet(&mut sheet);
                    if step.place.is_empty() {
                        progress(1.0 - wrong(sheet.candidates()) as f32 / at_first);
                    }
                    steps.push(step);
                }
            }
        },
    };
    Ok(Explanation { start: position.clone(), steps, ending })
}

/// The grade that [`explain`] gives `puzzle`, or `None` as soon as it is known to be above
/// `ceiling`. The puzzle must have exactly one solution.
pub fn grade_up_to(puzzle: &Puzzle, ceiling: Grade, cancel: &Cancel) -> Result<Option<Grade>, Cancelled> {
    // Whatever is too hard for expert is extreme, so the slow techniques never have to run.
    let highest = ceiling.min(Grade::Expert).ceiling();
    let mut sheet = Sheet::new(&Position::new(puzzle.clone()), true);
    let mut rating = Rating::default();
    loop {
        hidden_single::place_all(&mut sheet);
        if sheet.digits().is_full() {
            return Ok(Some(rating.grade()));
        }
        let Some(step) = ladder::simplest(&sheet, highest, cancel)? else {
            return Ok((ceiling == Grade::Extreme).then_some(ceiling));
        };
        rating = rating.max(step.rating);
        step.apply_to_sheet(&mut sheet);
    }
}

/// The sheet to reason on, if the position still leads to a solution.
fn examine(position: &Position, cancel: &Cancel) -> Result<Result<Sheet, Ending>, Cancelled> {
    cancel.check()?;
    let solver = Solver::new(&position.rules);
    let (solution, unique) = match solver.verdict(&position.clues, cancel)? {
        Verdict::Conflict => return Ok(Err(Ending::Conflict)),
        Verdict::Unsolvable => return Ok(Err(Ending::Unsolvable)),
        Verdict::Unique(solution) => (solution, true),
        Verdict::Multiple(any) => {
            let entries_settle_it = matches!(solver.verdict(&position.digits(), cancel)?, Verdict::Unique(_));
            (nearest_solution(position, any, &solver, cancel)?, entries_settle_it)
        }
    };
    let mistakes = mistakes(position, &solution);
    Ok(if mistakes.is_empty() { Ok(Sheet::new(position, unique)) } else { Err(Ending::Mistakes(mistakes)) })
}

fn next(sheet: &Sheet, nesting: &mut Nesting, cancel: &Cancel) -> Result<Hint, Cancelled> {
    if sheet.digits().is_full() {
        return Ok(Hint::End(Ending::Solved));
    }
    let mut step = ladder::simplest(sheet, Rating::MAX, cancel)?;
    if step.is_none() {
        step = nesting.find(sheet, cancel)?;
    }
    if step.is_none() {
        step = trial::find(sheet, cancel)?;
    }
    Ok(step.map_or(Hint::End(Ending::Ambiguous), Hint::Step))
}

impl Ending {
    /// As a sentence.
    pub fn text(&self, rules: &Rules) -> String {
        match self {
            Self::Solved => "The puzzle is solved.".to_owned(),
            Self::Conflict => {
                let kinds = or_list(kinds_at(rules.size().cell_set(), rules));
                format!("The clues have a digit twice in a {kinds}, so there is no solution.")
            }
            Self::Unsolvable if rules.kind().killer => "The sums and clues have no solution.".to_owned(),
            Self::Unsolvable => "The clues have no solution.".to_owned(),
            Self::Mistakes(mistakes) => mistakes.to_string(),
            Self::Ambiguous => {
                "The puzzle has more than one solution, and nothing more is forced.".to_owned()
            }
        }
    }
}
