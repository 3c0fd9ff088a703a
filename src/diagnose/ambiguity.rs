//! Where the solutions of a puzzle with several differ.

use super::budget::Budget;
use super::printed::FEWEST_TELLING;
use crate::board::{Candidates, Cell, CellSet, DigitSet, Grid, NO_CANDIDATES, Puzzle, Symmetry};
use crate::cancel::{Cancel, Cancelled};
use crate::engine::Solver;
use crate::english::{and_list, grouped};
use std::time::Duration;

/// Counting stops here.
pub const COUNT_CAP: u64 = 10_000;
/// For the open cells of a puzzle past the cap.
const TIME_LIMIT: Duration = Duration::from_secs(4);
/// More solutions than anyone steps through.
const SAMPLE_SIZE: usize = 500;
/// A pattern with more is not close to a symmetry.
const MOST_HOLES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    /// The number of solutions, or [`COUNT_CAP`] if there are at least that many.
    pub count: u64,
    /// All the solutions, or 500 of them; never fewer than two.
    pub solutions: Vec<Grid>,
    /// The cells in which solutions differ, in reading order. Past the cap, all that are found in time.
    pub open_cells: Vec<OpenCell>,
    /// The blanks that break an otherwise symmetric pattern: probably clues that were skipped.
    pub skipped: CellSet,
}

/// A cell and the digits it takes in some solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenCell {
    pub cell: Cell,
    pub digits: DigitSet,
}

impl Ambiguity {
    pub fn of(puzzle: &Puzzle, cancel: &Cancel) -> Result<Self, Cancelled> {
        let (solver, mut taken) = (Solver::new(&puzzle.rules), NO_CANDIDATES);
        let mut sample = Vec::new();
        let count = solver.for_each_solution(&puzzle.clues, COUNT_CAP, cancel, &mut |solution| {
            note(&mut taken, solution);
            if sample.len() < SAMPLE_SIZE {
                sample.push(*solution);
            }
        })?;
        if count == COUNT_CAP {
            try_the_unseen(&solver, &puzzle.clues, &mut taken, &mut Budget::new(TIME_LIMIT, cancel))?;
        }
        sample.sort_unstable_by(|a, b| a.values().cmp(b.values()));
        let cells = puzzle.rules.size().cells().map(|cell| OpenCell { cell, digits: taken[cell.index()] });
        let open_cells: Vec<OpenCell> = cells.filter(|open| open.digits.len() > 1).collect();
        // Holes whose digits are already forced would not explain the ambiguity.
        let holes = symmetry_holes(puzzle);
        let explains = open_cells.iter().any(|open| holes.contains(open.cell));
        let skipped = if explains { holes } else { CellSet::EMPTY };
        Ok(Self { count, solutions: sample, open_cells, skipped })
    }

    pub fn is_capped(&self) -> bool {
        self.count >= COUNT_CAP
    }

    /// "12 solutions", "at least 10,000 solutions".
    pub fn count_text(&self) -> String {
        format!("{}{} solutions", if self.is_capped() { "at least " } else { "" }, grouped(self.count))
    }

    /// A question that points at the skipped clues, if the pattern suggests any.
    pub fn skipped_text(&self) -> Option<String> {
        let (cells, clues) = match self.skipped.single() {
            Some(cell) => (cell.in_words(), "a clue"),
            None => (and_list(self.skipped.iter()), "clues"),
        };
        (!self.skipped.is_empty())
            .then(|| format!("The pattern is symmetric but for {cells}. Did you skip {clues} there?"))
    }
}

fn note(taken: &mut Candidates, solution: &Grid) {
    for placed in solution.digits() {
        taken[placed.cell.index()].insert(placed.digit);
    }
}

/// Looks for a solution with each candidate that none so far has had. Each one found vouches for every cell.
fn try_the_unseen(
    solver: &Solver,
    clues: &Grid,
    taken: &mut Candidates,
    budget: &mut Budget,
) -> Result<(), Cancelled> {
    let candidates = solver.rules().candidates(clues);
    for cell in clues.blanks().iter() {
        for digit in (candidates[cell.index()] - taken[cell.index()]).iter() {
            budget.visit(solver, &clues.with(cell, Some(digit)), 1, &mut |solution| note(taken, solution))?;
        }
    }
    Ok(())
}

/// The few blanks that keep the clues from being symmetric, if there are only a few.
pub(super) fn symmetry_holes(puzzle: &Puzzle) -> CellSet {
    let (size, pattern) = (puzzle.rules.size(), puzzle.clues.filled());
    let near_miss = |holes: &CellSet| {
        (1..=MOST_HOLES).contains(&holes.len()) && (pattern | *holes).len() >= FEWEST_TELLING
    };
    let holes = Symmetry::ALL.into_iter().map(|symmetry| symmetry.holes(size, pattern));
    holes.filter(near_miss).min_by_key(|holes| holes.len()).unwrap_or_default()
}
