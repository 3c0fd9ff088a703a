//! The chance that a puzzle is printed. Only ratios mean anything. `docs/mending.md` gives the evidence.

use crate::board::{CellSet, Grid, House, Puzzle, Rules, Size, Symmetry};
use crate::cancel::to_the_end;
use crate::logic::{Grade, grade_up_to};
use crate::search::singles_only;

const NINE: Size = Size::CLASSIC;
/// A random pattern of so many clues all but never comes close to a symmetry.
pub const FEWEST_TELLING: usize = 17;

pub type Traits = [f64; 4];

/// What each of [`traits`] adds to the logarithm of the chance, as fitted by `benches/repairs/fit.rs`.
pub const TRAIT_WEIGHTS: Traits = [-0.26, -0.36, 1.23, -1.1];

/// `puzzle` must have exactly one solution.
pub fn chance(Puzzle { rules, clues }: &Puzzle) -> f64 {
    // The traits are fitted to classic puzzles, and say nothing known about others.
    let of_traits = if rules.is_classic() { for_traits(clues) } else { 1.0 };
    // Most killers have no clues at all.
    let for_no_clues = if clues.is_empty() { 1e6 } else { 1.0 };
    chance_of_pattern(rules.size(), clues.filled(), CellSet::EMPTY)
        * of_traits
        * for_no_clues
        * for_walls(rules)
}

/// Printed cages and regions are each one piece, and often make a symmetric drawing.
fn for_walls(rules: &Rules) -> f64 {
    let (size, cages) = (rules.size(), Vec::from_iter(rules.cages().iter().map(|cage| cage.cells)));
    let of_parts = |parts: &[CellSet]| {
        let image =
            |symmetry: Symmetry, part: &CellSet| part.iter().map(|cell| symmetry.image(size, cell)).collect();
        let holds = |symmetry: Symmetry| parts.iter().all(|part| parts.contains(&image(symmetry, part)));
        let for_symmetry = if !parts.is_empty() && Symmetry::ALL.into_iter().any(holds) { 1e6 } else { 1.0 };
        for_symmetry * 0.01_f64.powi(parts.iter().filter(|&&part| !size.is_joined(part)).count() as i32)
    };
    of_parts(&cages) * of_parts(rules.layout().regions.as_deref().unwrap_or_default())
}

/// With boxes alone, no known puzzle has clues in under a fifth of its cells.
pub fn fewest_clues(rules: &Rules) -> usize {
    rules.fewest_clues().max(if rules.is_plain() { rules.size().area() / 5 } else { 0 })
}

fn for_traits(puzzle: &Grid) -> f64 {
    let of_traits: f64 = traits(puzzle).iter().zip(TRAIT_WEIGHTS).map(|(value, weight)| value * weight).sum();
    // Many rivals are equal in all else. Those that are unique by accident tend to fall apart at once.
    let for_resistance = 0.005 * left_by_cross_hatching(puzzle) as f64;
    (of_traits + for_resistance).exp()
}

/// Most printed patterns are symmetric and next to none is by chance, so each symmetry counts. So does
/// a near miss, since the copy may lack a clue as well. The cells of `unknown` may hold anything.
pub fn chance_of_pattern(size: Size, pattern: CellSet, unknown: CellSet) -> f64 {
    let holes = Symmetry::ALL.iter().map(|symmetry| (symmetry.holes(size, pattern) - unknown).len());
    let for_symmetry: f64 = holes.map(|holes| 1.0 + 1e9 / 1000_f64.powi(holes as i32)).product();
    // A few clues are often symmetric by chance.
    let strength = (pattern.len() as f64 / FEWEST_TELLING as f64).min(1.0).powi(2);
    for_symmetry.powf(strength) * for_clue_count(size, pattern.len())
}

/// With each further clue, more puzzles share the chance: about ten times more at 22 clues, where few
/// boards are unique, and under twice at 36. On another size, the same share of the cells has the same ratio.
fn for_clue_count(size: Size, clues: usize) -> f64 {
    let scale = size.area() as f64 / NINE.area() as f64;
    (23.0 * scale * ((22.0 - (clues as f64 / scale).max(17.0)) / 10.0).exp()).exp()
}

/// What tells a classic puzzle that an editor chose from one that is unique by accident: a digit without a clue,
/// clues spread unevenly over the lines, a need for more than singles, or else a need for an expert.
pub fn traits(puzzle: &Grid) -> Traits {
    let lacks_a_digit = NINE.digits().any(|digit| puzzle.cells_of(digit).is_empty());
    let outlasts_singles = !singles_only(Rules::classic(), puzzle).is_full();
    let needs_an_expert = outlasts_singles
        && to_the_end(|cancel| grade_up_to(&Puzzle::classic(*puzzle), Grade::Hard, cancel)).is_none();
    let is_middling = outlasts_singles && !needs_an_expert;
    [lacks_a_digit.into(), unevenness(puzzle.filled()), is_middling.into(), needs_an_expert.into()]
}

/// The variance of the number of clues in a row or a column.
fn unevenness(pattern: CellSet) -> f64 {
    let lines = (0..9).flat_map(|line| [House::Row(line), House::Column(line)]);
    let mean = pattern.len() as f64 / 9.0;
    lines.map(|line| ((pattern & Rules::classic().cells_of(line)).len() as f64 - mean).powi(2)).sum::<f64>()
        / 18.0
}

/// How many cells stay blank for someone who only places a digit that has one place in a box.
fn left_by_cross_hatching(puzzle: &Grid) -> usize {
    let (rules, mut blanks) = (Rules::classic(), puzzle.blanks());
    let unseen =
        |digit| puzzle.cells_of(digit).iter().fold(NINE.cell_set(), |cells, cell| cells - rules.peers(cell));
    let mut places: Vec<CellSet> = NINE.digits().map(unseen).collect();
    loop {
        let before = blanks;
        for places in &mut places {
            for block in (0..9).map(House::Box) {
                if let Some(cell) = (*places & blanks & rules.cells_of(block)).single() {
                    blanks.remove(cell);
                    *places -= rules.peers(cell);
                }
            }
        }
        if blanks == before {
            return blanks.len();
        }
    }
}
