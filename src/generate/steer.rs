//! Making a puzzle harder a cut at a time, grading it after each, so that it ends near the grade that is wanted.

use super::cages::{self, Sweep, Wall};
use super::chance::shuffle;
use super::clues::{self, Floor};
use super::fill::random_solution;
use super::regions;
use crate::board::{CellSet, Grid, Kind, Layout, Puzzle, Rules, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use crate::logic::{Grade, grade_up_to};
use fastrand::Rng;

const FILL_STARTS: usize = 100;

/// What is taken from a puzzle in one go.
enum Cut<'a> {
    Clues(CellSet, Floor),
    Walls(&'a [Wall], Sweep),
}

impl Cut<'_> {
    /// None if they have to stay.
    fn apply(&self, Puzzle { rules, clues }: &Puzzle, solution: &Grid) -> Option<Puzzle> {
        match *self {
            Self::Clues(orbit, floor) => floor
                .lets_go(rules, clues, clues.filled(), orbit)
                .then(|| Puzzle::new(rules, clues.without(orbit))),
            Self::Walls(walls, sweep) => sweep.without_walls(rules, walls, solution),
        }
    }
}

pub struct Steering<'a> {
    pub kind: Kind,
    pub grade: Grade,
    pub symmetry: Option<Symmetry>,
    pub cancel: &'a Cancel,
    /// Hears what share of a try is done.
    pub tell: &'a dyn Fn(f32),
}

impl Steering<'_> {
    /// One try: a puzzle with one solution that is fit to print, and no harder than the grade.
    pub fn draft(&self, rng: &mut Rng) -> Result<Option<Puzzle>, Cancelled> {
        let (size, grade) = (self.kind.size, self.grade);
        (self.tell)(0.0);
        let Some((rules, solution)) = self.solved_board(rng) else { return Ok(None) };
        let puzzle = if self.kind.killer {
            let Some(start) = cages::single_cells(&rules, &solution) else { return Ok(None) };
            let mut walls = cages::walls(size, self.symmetry);
            shuffle(&mut walls, rng);
            let cuts = |sweep| Vec::from_iter(walls.iter().map(|walls| Cut::Walls(walls, sweep)));
            let usual = Vec::from_iter(Sweep::usual(grade).into_iter().flat_map(cuts));
            self.harden(start, &solution, &usual, &cuts(Sweep::FURTHER))?
        } else {
            let mut orbits = clues::orbits(size, self.symmetry);
            shuffle(&mut orbits, rng);
            let cuts = |floor| Vec::from_iter(orbits.iter().map(|&orbit| Cut::Clues(orbit, floor)));
            let start = Puzzle::new(&rules, solution);
            self.harden(start, &solution, &cuts(Floor::of(grade, size)), &cuts(Floor::NONE))?
        };
        let is_fit = !clues::has_a_crowded_house(&puzzle)
            && !cages::has_many_single_cells(&puzzle.rules)
            && self.is_unique(&puzzle)?
            && self.needs_its_extra_houses(&puzzle)?;
        Ok(is_fit.then_some(puzzle))
    }

    /// Rules of the kind, but for cages, and one of their solutions.
    fn solved_board(&self, rng: &mut Rng) -> Option<(Rules, Grid)> {
        let regions = Some(regions::plain(self.kind.size));
        let rules = Rules::new(Layout { regions, ..self.kind.into() }).ok()?;
        let solution = random_solution(&rules, FILL_STARTS, rng)?;
        if self.kind.jigsaw { regions::bent(rules, solution, rng) } else { Some((rules, solution)) }
    }

    /// Makes each of the `usual` cuts that the grade allows, and then `further` ones until it is reached.
    fn harden(
        &self,
        mut puzzle: Puzzle,
        solution: &Grid,
        usual: &[Cut],
        further: &[Cut],
    ) -> Result<Puzzle, Cancelled> {
        let mut reached = Grade::Easy;
        // Grading above this is so slow that it is kept for the last few cuts.
        let quick = if self.kind.killer { Grade::Medium } else { Grade::Expert };
        let usual = usual.iter().map(|cut| (cut, self.grade.min(quick), false));
        let cuts = Vec::from_iter(usual.chain(further.iter().map(|cut| (cut, self.grade, true))));
        for (done, &(cut, ceiling, is_further)) in cuts.iter().enumerate() {
            if is_further && reached == self.grade && self.needs_its_extra_houses(&puzzle)? {
                break;
            }
            self.cancel.check()?;
            let Some(harder) = cut.apply(&puzzle, solution) else { continue };
            (self.tell)(done as f32 / cuts.len() as f32);
            // What the simple techniques solve has one solution. Others are slow to fail, or assume it.
            if (ceiling <= Grade::Medium || self.is_unique(&harder)?)
                && let Some(grade) = grade_up_to(&harder, ceiling, self.cancel)?
            {
                (puzzle, reached) = (harder, grade);
            }
        }
        Ok(puzzle)
    }

    /// Diagonals or windows that could be ignored would be mere ornament.
    fn needs_its_extra_houses(&self, Puzzle { rules, clues }: &Puzzle) -> Result<bool, Cancelled> {
        let without = Rules::new(Layout { diagonals: false, windows: false, ..rules.layout().clone() });
        let looser = without.ok().filter(|looser| looser != rules);
        looser.map_or(Ok(true), |looser| Ok(!self.is_unique(&Puzzle::new(&looser, *clues))?))
    }

    fn is_unique(&self, puzzle: &Puzzle) -> Result<bool, Cancelled> {
        Ok(Solver::new(&puzzle.rules).count(&puzzle.clues, 2, self.cancel)? == 1)
    }
}
