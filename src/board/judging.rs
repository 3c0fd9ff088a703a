//! What the rules say about the digits on a board.

use super::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, NO_CANDIDATES, Rules, Size};
use std::fmt;

/// No classic puzzle with fewer clues has only one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_CLASSIC_CLUES: usize = 17;

/// One digit more than once in a house or a cage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub cells: CellSet,
    /// As the board spells it.
    digit: String,
    /// The house or the cage, in words.
    within: String,
}

impl Rules {
    /// For each blank, the digits that none of its peers holds. Filled cells have none.
    pub fn unseen_digits(&self, grid: &Grid) -> Candidates {
        let (mut candidates, mut written) = (NO_CANDIDATES, NO_CANDIDATES);
        for cell in self.size().cell_set().iter() {
            match grid.get(cell) {
                Some(digit) => written[cell.index()].insert(digit),
                None => candidates[cell.index()] = self.size().digit_set(),
            }
        }
        let mut keep_apart = |cells: &[Cell]| {
            let used = cells.iter().fold(DigitSet::EMPTY, |used, cell| used | written[cell.index()]);
            cells.iter().for_each(|cell| candidates[cell.index()] -= used);
        };
        self.houses().for_each(|house| keep_apart(self.list_of(house)));
        self.cages().iter().for_each(|cage| keep_apart(&Vec::from_iter(cage.cells.iter())));
        candidates
    }

    /// Of the unseen digits, those with which the cell's cage can still make its sum.
    pub fn candidates(&self, grid: &Grid) -> Candidates {
        let mut candidates = self.unseen_digits(grid);
        for cage in self.cages() {
            let possible = cage.possible_digits(grid);
            cage.cells.iter().for_each(|cell| candidates[cell.index()] &= possible);
        }
        candidates
    }

    /// Every conflict, rows first and cages last. Cells that conflict in two ways are listed once.
    pub fn conflicts(&self, grid: &Grid) -> Vec<Conflict> {
        let mut cells_of = [CellSet::EMPTY; Digit::CAPACITY];
        grid.digits().for_each(|Candidate { cell, digit }| cells_of[digit.index()].insert(cell));
        let mut conflicts: Vec<Conflict> = Vec::new();
        let mut look = |group: CellSet, name: &dyn Fn() -> String| {
            for digit in self.size().digits() {
                let cells = cells_of[digit.index()] & group;
                if cells.len() > 1 && conflicts.iter().all(|known| known.cells != cells) {
                    conflicts.push(Conflict { cells, digit: self.spell(digit), within: name() });
                }
            }
        };
        self.houses().for_each(|house| look(self.cells_of(house), &|| self.name(house)));
        self.cages().iter().for_each(|cage| look(cage.cells, &|| cage.in_words()));
        conflicts
    }

    /// Far quicker than [`Rules::conflicts`], for those who ask of thousands of boards.
    pub fn has_conflict(&self, grid: &Grid) -> bool {
        let mut seen = [CellSet::EMPTY; Digit::CAPACITY];
        // Not by `Grid::digits`, which reads the whole board before it gives the first.
        for (row, values) in grid.values().chunks_exact(grid.size().side()).enumerate() {
            for (column, &value) in values.iter().enumerate().filter(|(_, value)| **value != 0) {
                let (cell, seen) = (Cell::new(row, column), &mut seen[usize::from(value) - 1]);
                if seen.contains(cell) {
                    return true;
                }
                *seen |= self.peers(cell);
            }
        }
        false
    }

    /// The cells whose digit also stands in one of their peers.
    pub fn cells_in_conflict(&self, grid: &Grid) -> CellSet {
        self.conflicts(grid).iter().fold(CellSet::EMPTY, |cells, conflict| cells | conflict.cells)
    }

    /// Whether `solution` is full, obeys the rules and keeps the digits of `clues`.
    pub fn is_solution(&self, solution: &Grid, clues: &Grid) -> bool {
        solution.is_full()
            && !self.has_conflict(solution)
            && !self.cages().iter().any(|cage| cage.is_missed(solution))
            && clues.over(solution) == *solution
    }

    /// With fewer clues there is never exactly one solution.
    pub fn fewest_clues(&self) -> usize {
        match self.size() {
            _ if !self.cages().is_empty() => 0,
            Size::CLASSIC if self.is_plain() => FEWEST_CLASSIC_CLUES,
            // Two digits that are both missing could change places.
            size => size.side() - 1,
        }
    }
}

impl Conflict {
    /// "5 appears twice in the top-left box".
    pub fn in_words(&self) -> String {
        let times = match self.cells.len() {
            2 => "twice".to_owned(),
            count => format!("{count} times"),
        };
        format!("{} appears {times} in {}", self.digit, self.within)
    }
}

/// "5 appears twice in row 1 (r1c2 and r1c7)".
impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.in_words(), crate::english::and_list(self.cells.iter()))
    }
}
