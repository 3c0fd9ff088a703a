//! Diagonal, windoku, jigsaw and killer puzzles, on boards from 4×4 to 16×16.
//!
//! ```
//! use ninefold::kinds::{Puzzle, Rules, Verdict};
//!
//! let mut rules = Rules::default();
//! rules.diagonals = true;
//! assert_eq!(Puzzle::new(&rules, &[[0; 4]; 4])?.count_solutions(1000), 48);
//!
//! rules.cages.push((3, vec![(0, 0), (0, 1)]));
//! let puzzle = Puzzle::new(&rules, &[[1, 0, 3, 0], [0; 4], [0; 4], [0, 0, 0, 2]])?;
//! let Verdict::Unique(solution) = puzzle.solve() else { panic!("this puzzle has one solution") };
//! assert_eq!(solution[0], [1, 2, 3, 4]);
//! # Ok::<(), ninefold::kinds::PuzzleError>(())
//! ```

use super::puzzle::places;
use super::reading::contents;
use super::{Contents, ReadError};
use crate::board::{self, Cage, CellSet, Grid, Layout, Size};
use crate::cancel::{Cancel, to_the_end};
use crate::engine::Solver;
use crate::format::{Format, Transcript};
use crate::intake;
use std::fmt;
use std::io::Read;

/// What holds besides the rows and columns. The default is boxes and nothing more. A cell is its row and its
/// column, from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Each long diagonal holds each digit once.
    pub diagonals: bool,
    /// So does each of windoku's four extra boxes. For 9×9 only.
    pub windows: bool,
    /// The cells of each of a jigsaw's regions, which replace the boxes. Only the sides 4, 6, 8, 9, 10, 12 and 16
    /// can do without.
    pub regions: Vec<Vec<(usize, usize)>>,
    /// The sum and the cells of each cage. No digit repeats in one, and they need not cover the board.
    pub cages: Vec<(u32, Vec<(usize, usize)>)>,
}

/// Rules and clues. It displays as a line of JSON that [`read`] and the commands take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Transcript);

/// Why some rules and clues are not a [`Puzzle`]. It displays as a message for a person.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PuzzleError(String);

/// How many solutions a [`Puzzle`] has, as proved by search. A solution is its rows. There will never be another case.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Exactly one solution.
    Unique(Vec<Vec<u8>>),
    /// Several solutions, of which this is one.
    Multiple(Vec<Vec<u8>>),
    /// No solution, although no digit stands twice where it may not.
    Unsolvable,
    /// One does.
    Conflict,
}

/// As [`crate::read`], for puzzles of every kind, classic ones too.
///
/// ```
/// let text = "Sudoku X\n1..4\n....\n.1..\n....";
/// let contents = ninefold::kinds::read(text.as_bytes())?;
/// let [Ok(puzzle)] = contents.items() else { panic!("there is one puzzle") };
/// assert!(puzzle.rules().diagonals && puzzle.clues()[0] == [1, 0, 0, 4]);
/// assert_eq!(puzzle.to_string(), r#"{"puzzle":"1..4.....1......","size":4,"diagonals":true}"#);
///
/// // Its clues alone would be another puzzle.
/// assert!(ninefold::read(text.as_bytes()).is_err());
/// # Ok::<(), ninefold::ReadError>(())
/// ```
///
/// # Errors
/// As for [`crate::read`].
pub fn read(source: impl Read) -> Result<Contents<Puzzle>, ReadError> {
    contents(intake::read_all(source, &Cancel::default(), |_, _| {}), |read| Ok(Puzzle(read)))
}

impl Puzzle {
    /// `rows` has 0 for a blank, and gives the size.
    ///
    /// # Errors
    /// Unless there are 4 to 16 rows of as many cells, no digit is higher than that, and the rules fit the board.
    pub fn new(rules: &Rules, rows: &[impl AsRef<[u8]>]) -> Result<Self, PuzzleError> {
        let fault = |reason: &str| PuzzleError(reason.to_owned());
        let size =
            Size::new(rows.len()).filter(|size| rows.iter().all(|row| row.as_ref().len() == size.side()));
        let size = size.ok_or_else(|| fault("a board has 4 to 16 rows, each with as many cells"))?;
        let values: Vec<u8> = rows.iter().flat_map(AsRef::as_ref).copied().collect();
        if let Some(value) = values.iter().find(|&&value| usize::from(value) > size.side()) {
            return Err(PuzzleError(format!("{value} is not a digit of a {size} board")));
        }
        let set = |cells: &[(usize, usize)]| {
            let set = cells.iter().map(|&(row, column)| size.at(row, column)).collect::<Option<CellSet>>();
            set.filter(|set| set.len() == cells.len())
                .ok_or_else(|| fault("a cell is off the board, or listed twice"))
        };
        let cages = rules.cages.iter().map(|(sum, cells)| Ok(Cage { sum: *sum, cells: set(cells)? }));
        let regions = rules.regions.iter().map(|cells| set(cells)).collect::<Result<Vec<_>, _>>()?;
        let layout = Layout {
            diagonals: rules.diagonals,
            windows: rules.windows,
            regions: (!regions.is_empty()).then_some(regions),
            cages: Some(cages.collect::<Result<_, _>>()?),
            ..Layout::plain(size)
        };
        Transcript::new(layout, Grid::from_values(size, &values))
            .map(Self)
            .map_err(|error| fault(&error.to_string()))
    }

    /// Its regions and cages are in reading order.
    pub fn rules(&self) -> Rules {
        let rules = self.0.rules();
        Rules {
            diagonals: rules.layout().diagonals,
            windows: rules.layout().windows,
            regions: rules.layout().regions.iter().flatten().map(|&cells| places(cells)).collect(),
            cages: rules.cages().iter().map(|cage| (cage.sum, places(cage.cells))).collect(),
        }
    }

    /// The rows, with 0 for a blank.
    pub fn clues(&self) -> Vec<Vec<u8>> {
        rows(&self.0.clues())
    }

    /// The name that its file gave it.
    pub fn title(&self) -> Option<&str> {
        self.0.title()
    }

    /// Solves it, and proves whether the solution is the only one. The hardest killers known take seconds.
    pub fn solve(&self) -> Verdict {
        match to_the_end(|cancel| Solver::new(&self.0.rules()).verdict(&self.0.clues(), cancel)) {
            board::Verdict::Unique(solution) => Verdict::Unique(rows(&solution)),
            board::Verdict::Multiple(solution) => Verdict::Multiple(rows(&solution)),
            board::Verdict::Unsolvable => Verdict::Unsolvable,
            board::Verdict::Conflict => Verdict::Conflict,
        }
    }

    /// Counts its solutions, up to `limit`.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        to_the_end(|cancel| Solver::new(&self.0.rules()).count(&self.0.clues(), limit, cancel))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        Format::Json.write_grid(&self.0.rules(), &self.0.clues(), &mut line);
        f.write_str(String::from_utf8_lossy(&line).trim_end())
    }
}

fn rows(grid: &Grid) -> Vec<Vec<u8>> {
    grid.values().chunks(grid.size().side()).map(Vec::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_a_puzzle_is_named() {
        let message = |rules: &Rules, rows: &[Vec<u8>]| Puzzle::new(rules, rows).unwrap_err().to_string();
        let (plain, empty) = (Rules::default(), |side| vec![vec![0; side]; side]);
        let caged = |cells| Rules { cages: vec![(3, cells)], ..Rules::default() };
        assert!(message(&plain, &empty(17)).contains("4 to 16 rows"));
        assert!(message(&plain, &empty(7)).contains("needs regions"));
        assert!(message(&plain, &vec![vec![5; 4]; 4]).contains("5 is not a digit"));
        assert!(message(&caged(vec![(0, 4)]), &empty(4)).contains("off the board"));
        assert!(message(&Rules { windows: true, ..plain }, &empty(6)).contains("9×9 only"));
    }

    #[test]
    fn rules_come_back_as_they_were_given() {
        let regions = (0..5).map(|row| (0..5).map(|column| (row, column)).collect()).collect();
        let rules = Rules { regions, cages: vec![(1, vec![(0, 0)])], ..Rules::default() };
        let puzzle = Puzzle::new(&rules, &[[0; 5]; 5]).unwrap();
        // A fifth of the Latin squares of order 5.
        assert_eq!((puzzle.rules(), puzzle.count_solutions(u64::MAX)), (rules, 161_280 / 5));
    }
}
