//! Every solution of a puzzle, as it is asked for.

use crate::board::{self, Rules, classic::Grid};
use crate::cancel::to_the_end;
use crate::engine::Solver;
use std::iter::FusedIterator;

/// A board with more solutions than this is split on a cell, which bounds the memory used.
const MOST_AT_ONCE: usize = 4096;

/// The iterator that [`solutions`] returns.
#[derive(Clone, Debug)]
#[must_use = "an iterator does nothing until it is used"]
pub struct Solutions {
    found: Vec<board::Grid>,
    /// Boards that share out the other solutions between them.
    unsearched: Vec<board::Grid>,
}

/// Each solution of `puzzle`, once. The order may differ between releases.
///
/// ```
/// use ninefold::{Grid, solutions};
///
/// let ambiguous: Grid =
///     ".39...12....9.7...8..4.1..6.42...79...........91...54.5..1.9..3...8.5....14...87.".parse()?;
/// assert_eq!(solutions(&ambiguous).count(), 2);
/// assert_eq!(solutions(&Grid::EMPTY).take(10).count(), 10);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
pub fn solutions(puzzle: &Grid) -> Solutions {
    Solutions { found: Vec::new(), unsearched: vec![(*puzzle).into()] }
}

impl Iterator for Solutions {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        while self.found.is_empty() {
            let board = self.unsearched.pop()?;
            let mut keep = |solution: &board::Grid| self.found.push(*solution);
            to_the_end(|cancel| {
                Solver::new(Rules::classic()).for_each_solution(
                    &board,
                    MOST_AT_ONCE as u64 + 1,
                    cancel,
                    &mut keep,
                )
            });
            let candidates = Rules::classic().candidates(&board);
            if self.found.len() > MOST_AT_ONCE
                && let Some(cell) = board.blanks().iter().min_by_key(|cell| candidates[cell.index()].len())
            {
                self.found.clear();
                self.unsearched
                    .extend(candidates[cell.index()].iter().map(|digit| board.with(cell, Some(digit))));
            }
        }
        self.found.pop()?.as_classic()
    }
}

impl FusedIterator for Solutions {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{INKALA, grid};
    use std::collections::HashSet;

    #[test]
    fn more_solutions_than_are_kept_at_once_each_come_once() {
        let puzzle = grid(&INKALA.replacen("8..........36", "............6", 1));
        let compact = puzzle.as_classic().unwrap();
        let (all, count) = (Vec::from_iter(solutions(&compact)), crate::count_solutions(&compact, u64::MAX));
        assert!(
            all.len() > MOST_AT_ONCE
                && all.iter().all(|solution| Rules::classic().is_solution(&(*solution).into(), &puzzle)),
            "{count}"
        );
        assert_eq!((all.len() as u64, HashSet::<&Grid>::from_iter(&all).len() as u64), (count, count));
        assert_eq!(solutions(&grid("55").as_classic().unwrap()).next(), None);
    }
}
