//! The chance that a puzzle is printed. Only ratios mean anything. `docs/mending.md` gives the evidence.

use crate::board::{CellSet, Digit, Grid, House, Symmetry};
use crate::logic::{Grade, grade_up_to};
use crate::search::singles_only;

/// What each of [`traits`] adds to the logarithm of the chance, as fitted by `benches/repairs.rs`.
pub const TRAIT_WEIGHTS: [f64; 4] = [-0.44, 0.29, 0.44, -1.67];

/// With each further clue there are about this many times more puzzles to share the chance.
const PUZZLES_PER_CLUE: f64 = 8.0;

/// `puzzle` must have exactly one solution.
pub fn chance(puzzle: &Grid) -> f64 {
    let of_traits: f64 = traits(puzzle).iter().zip(TRAIT_WEIGHTS).map(|(value, weight)| value * weight).sum();
    chance_of_pattern(puzzle.filled(), CellSet::EMPTY) * of_traits.exp()
}

/// Most printed patterns are symmetric and next to none is by chance, so each symmetry counts. So does
/// a near miss, since the copy may lack a clue as well. The cells of `unknown` may hold anything.
pub fn chance_of_pattern(pattern: CellSet, unknown: CellSet) -> f64 {
    let holes = Symmetry::ALL.iter().map(|symmetry| (symmetry.holes(pattern) - unknown).len());
    let for_symmetry: f64 = holes.map(|holes| 1.0 + 1e9 / 1000_f64.powi(holes as i32)).product();
    for_symmetry / PUZZLES_PER_CLUE.powi(pattern.len() as i32)
}

/// What tells a puzzle that an editor chose from one that is unique by accident: a digit without a clue,
/// the cells (in twenties) that cross-hatching leaves, a need for more than singles, and one for an expert.
pub fn traits(puzzle: &Grid) -> [f64; 4] {
    let lacks_a_digit = Digit::all().any(|digit| puzzle.cells_of(digit).is_empty());
    let left = left_by_cross_hatching(puzzle) as f64 / 20.0;
    let outlasts_singles = left > 0.0 && !singles_only(puzzle).is_full();
    let needs_an_expert = outlasts_singles && grade_up_to(puzzle, Grade::Hard).is_none();
    [f64::from(lacks_a_digit), left, f64::from(outlasts_singles), f64::from(needs_an_expert)]
}

/// How many cells stay blank for someone who only places a digit that has one place in a box.
fn left_by_cross_hatching(puzzle: &Grid) -> usize {
    let mut blanks = puzzle.blanks();
    let unseen = |digit| puzzle.cells_of(digit).iter().fold(CellSet::ALL, |cells, cell| cells - cell.peers());
    let mut places: Vec<CellSet> = Digit::all().map(unseen).collect();
    loop {
        let before = blanks;
        for places in &mut places {
            for block in (0..9).map(House::Box) {
                if let Some(cell) = (*places & blanks & block.cells()).single() {
                    blanks.remove(cell);
                    *places -= cell.peers();
                }
            }
        }
        if blanks == before {
            return blanks.len();
        }
    }
}
