//! A killer's cages, which grow from single cells as the walls between them are taken away.

use crate::board::{Cage, Candidate, CellSet, DigitSet, Grid, Layout, Puzzle, Rules, Size, Symmetry};
use crate::logic::Grade;

/// The most cells in a cage.
const LARGEST: usize = 7;

/// The two cells on either side of a wall.
pub type Wall = CellSet;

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
    pub const FURTHER: Self = Self { smaller: 3, joined: LARGEST, cages: 21 };

    /// None if a wall has to stay, or is gone already.
    pub fn without_walls(self, rules: &Rules, walls: &[Wall], solution: &Grid) -> Option<Puzzle> {
        let (size, mut cages) = (rules.size(), rules.cages().to_vec());
        for &wall in walls {
            let parted = Vec::from_iter(cages.extract_if(.., |cage| !(cage.cells & wall).is_empty()));
            let [a, b] = parted[..] else { return None };
            let cells = a.cells | b.cells;
            let digits: DigitSet = cells.iter().filter_map(|cell| solution.get(cell)).collect();
            // The other walls are its images, though on an axis they add to the same cage.
            let suits_sweep = wall != walls[0]
                || (a.cells.len().min(b.cells.len()) <= self.smaller && cells.len() <= self.joined);
            if !suits_sweep || cells.len() > LARGEST.min(size.side() - 1) || digits.len() < cells.len() {
                return None;
            }
            cages.push(Cage { sum: digits.sum(), cells });
        }
        let are_enough = cages.len() * Size::CLASSIC.area() >= self.cages * size.area();
        if are_enough { with_cages(rules, cages) } else { None }
    }
}

/// A cage of one cell gives its digit away, so a killer has few.
pub fn has_many_single_cells(rules: &Rules) -> bool {
    rules.cages().iter().filter(|cage| cage.cells.len() == 1).count() > rules.size().area().div_ceil(20)
}

fn with_cages(rules: &Rules, cages: Vec<Cage>) -> Option<Puzzle> {
    Some(Puzzle::empty(&Rules::new(Layout { cages: Some(cages), ..rules.layout().clone() }).ok()?))
}
