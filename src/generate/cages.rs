//! A killer's cages, which grow from single cells as the walls between them are taken away.

use super::steer::Cut;
use crate::board::{Cage, Candidate, CellSet, DigitSet, Grid, Layout, Puzzle, Rules, Size, Symmetry};
use crate::logic::Grade;

/// The two cells on either side of a wall.
type Wall = CellSet;

/// Every cell in a cage of its own, and no clue.
pub fn single_cells(rules: &Rules, solution: &Grid) -> Option<Puzzle> {
    let cage = |placed: Candidate| Cage { sum: placed.digit.get().into(), cells: CellSet::only(placed.cell) };
    with_cages(rules, solution.digits().map(cage).collect())
}

/// The groups of walls that `symmetry` maps onto each other.
pub fn walls(size: Size, symmetry: Option<Symmetry>) -> Vec<Vec<Wall>> {
    let later = |cell| {
        size.neighbours(cell).iter().filter(move |&other| other > cell).map(move |other| [cell, other])
    };
    let orbit = |first: Wall| {
        let image = |wall: &Wall| {
            symmetry.map(|symmetry| wall.iter().map(|cell| symmetry.image(size, cell)).collect())
        };
        Vec::from_iter(std::iter::successors(Some(first), |wall| image(wall).filter(|&next| next != first)))
    };
    let orbits = size.cells().flat_map(later).map(Wall::from_iter).map(orbit);
    orbits.filter(|orbit| orbit.iter().min() == orbit.first()).collect()
}

/// One sweep over the walls.
#[derive(Clone, Copy)]
pub struct Sweep {
    /// A wall goes only if the smaller of its two cages has at most this many cells.
    smaller: usize,
    /// The most cells that a cage may then have.
    joined: usize,
    /// The fewest cages to leave for 81 cells.
    cages: usize,
}

impl Sweep {
    /// Single cells join first. A newspaper's killer has about 35 cages if it is gentle, and 30 if it is not.
    pub fn usual(grade: Grade) -> [Self; 4] {
        let singles = |joined| Self { smaller: 1, joined, cages: 0 };
        let cages = match grade {
            Grade::Easy => 35,
            Grade::Medium => 32,
            _ => 30,
        };
        [singles(2), singles(3), singles(5), Self { smaller: 2, joined: 5, cages }]
    }

    /// For a puzzle that is still too easy.
    pub const FURTHER: Self = Self { smaller: 3, joined: 7, cages: 21 };

    /// Takes `walls` away.
    pub fn cut<'a>(self, walls: &'a [Wall], solution: &'a Grid) -> Cut<'a> {
        Box::new(move |Puzzle { rules, .. }| {
            let mut cages = rules.cages().to_vec();
            for &wall in walls {
                let parted = Vec::from_iter(cages.extract_if(.., |cage| !(cage.cells & wall).is_empty()));
                let [a, b] = parted[..] else { return None };
                let cells = a.cells | b.cells;
                let digits: DigitSet = cells.iter().filter_map(|cell| solution.get(cell)).collect();
                let is_small = a.cells.len().min(b.cells.len()) <= self.smaller
                    && cells.len() <= self.joined.min(rules.size().side() - 1);
                cages.push(
                    (is_small && digits.len() == cells.len()).then_some(Cage { sum: digits.sum(), cells })?,
                );
            }
            (cages.len() * 81 >= self.cages * rules.size().area()).then(|| with_cages(rules, cages))?
        })
    }
}

/// A cage of one cell gives its digit away, so a killer has few.
pub fn has_many_single_cells(rules: &Rules) -> bool {
    rules.cages().iter().filter(|cage| cage.cells.len() == 1).count() > rules.size().area().div_ceil(20)
}

fn with_cages(rules: &Rules, cages: Vec<Cage>) -> Option<Puzzle> {
    Some(Puzzle::empty(&Rules::new(Layout { cages: Some(cages), ..rules.layout().clone() }).ok()?))
}
