//! From what is seen of separate cells to one position, using what the cells say about each other.

mod digits;
mod drawn_rules;
mod looks;
mod pieces;
mod prover;
mod reading;
mod roles;
mod settle;
mod styles;
mod weights;

use super::per_cell::PerCell;
use super::sight::{Glimpse, Sight};
use crate::board::{Cell, CellSet, Position, Rules, Size, Symmetry};
use crate::picture::{Refusal, Unsure};
use drawn_rules::DrawnRules;
use prover::Prover;
pub use prover::Solutions;
use reading::Reading;
use settle::Settled;

/// A misprint or a few slips put no more than this share of the cells in conflict.
const MOST_CONFLICTS: f32 = 0.15;
/// A printed solution may have a few digits too small to read.
const NEARLY_FULL: f32 = 0.92;
/// A digit this certain is no blot.
const LEGIBLE: f32 = 0.95;
/// So many clues may be missed, and the grid is still taken for a puzzle.
const MISSED_CLUES: usize = 2;
/// A pattern that lacks more clues than this was never meant to be symmetric.
const MOST_HOLES: usize = 2;
/// How many digits, and how many sums, are doubted on a board without exactly one solution, besides its conflicts.
const WEAKEST: usize = 3;

pub struct Interpretation {
    pub position: Position,
    pub unsure: Unsure,
    pub solutions: Solutions,
    /// Whether the grid is printed full.
    pub is_solution: bool,
}

pub fn interpret(sight: &Sight) -> Result<Interpretation, Refusal> {
    let (size, prover) = (sight.mesh.size(), Prover::new());
    let foreign = sight.glimpses.cells_where(Glimpse::is_foreign);
    let glimpses = digits::without_small_digits(&sight.glimpses);
    let filled = glimpses.cells_where(|glimpse| glimpse.digit().is_some());
    let DrawnRules { reading: mut seen, mut alternatives, has_walls, other_rules } =
        drawn_rules::read(sight)?;
    let roles = roles::assign(sight, &glimpses, &seen, &prover);
    seen.clues = digits::read_clues(&glimpses, &roles, &mut alternatives);
    let Settled { reading, solution, mut unsure } = settle::settle(&seen, alternatives, &prover);
    let mut position = Position::new(reading.puzzle());
    let solutions = if solution.is_some() { Solutions::One } else { prover.solutions(&position.puzzle()) };
    unsure.digits |= digits::read_entries(&mut position, &glimpses, &roles, solution) | foreign;
    digits::read_marks(&mut position, sight, filled);
    unsure.digits |= holes(size, position.clues.filled());
    (unsure.other_rules, unsure.is_open) = (other_rules, solutions == Solutions::Several);
    // A small grid needs so few clues that a pattern of blots may have one solution.
    let legible = filled & glimpses.cells_where(|glimpse| glimpse.certainty() > LEGIBLE);
    if size < Size::CLASSIC && legible.len() * 2 < (filled | foreign).len() {
        return Err(Refusal::NoGrid);
    }
    if solutions != Solutions::One {
        if unsure.is_open && !other_rules.is_empty() {
            return Err(Refusal::OtherRules);
        }
        check_is_sudoku(sight, &position, has_walls)?;
        doubt_the_weakest(sight, &glimpses, &reading, &mut unsure);
        unsure.digits |= position.rules.cells_in_conflict(&position.digits());
    }
    let is_solution = filled.len() as f32 >= NEARLY_FULL * size.area() as f32 && !roles.has_handwriting;
    Ok(Interpretation { position, unsure, solutions, is_solution })
}

/// Tells a misread or misprinted puzzle from a form, a keypad, a table or a crossword.
fn check_is_sudoku(sight: &Sight, position: &Position, has_walls: bool) -> Result<(), Refusal> {
    let (size, rules) = (position.size(), &position.rules);
    let missed_cages = rules.cages().iter().filter(|cage| cage.is_missed(&position.clues)).count();
    let conflicts = rules.cells_in_conflict(&position.clues).len() + 2 * missed_cages;
    if sight.alphabet.is_letters() && (conflicts > 2 || !has_walls) {
        Err(Refusal::NotDigits)
    } else if position.digits().filled().len() < fewest_digits(rules) {
        Err(Refusal::TooFewDigits)
    } else if size != Size::CLASSIC && !has_walls {
        Err(Refusal::NoGrid)
    } else if conflicts as f32 > MOST_CONFLICTS * size.area() as f32 {
        Err(Refusal::Illegible)
    } else {
        Ok(())
    }
}

fn fewest_digits(rules: &Rules) -> usize {
    let fewest = rules.fewest_clues();
    if fewest > rules.size().side() { fewest - MISSED_CLUES } else { fewest }
}

/// A clue lost to glare or a thumb may leave one solution, but breaks the symmetry. A few clues may be nearly
/// symmetric by chance.
fn holes(size: Size, clues: CellSet) -> CellSet {
    let holes = Symmetry::HalfTurn.holes(size, clues);
    if holes.len() <= MOST_HOLES && clues.len() > 8 * holes.len() { holes } else { CellSet::EMPTY }
}

fn doubt_the_weakest(sight: &Sight, glimpses: &PerCell<Glimpse>, reading: &Reading, unsure: &mut Unsure) {
    let weakest = |mut cells: Vec<Cell>, certainty: &dyn Fn(Cell) -> f32| -> CellSet {
        cells.sort_by(|&a, &b| certainty(a).total_cmp(&certainty(b)));
        cells.into_iter().take(WEAKEST).collect()
    };
    if let Some(sums) = &sight.sums {
        let cells = reading.cages.iter().map(|cage| cage.sum_at).collect();
        unsure.cages |= weakest(cells, &|cell| sums[cell].certainty());
    }
    // In a killer a blank is seldom a clue that was missed.
    let suspects = if reading.cages.is_empty() { reading.size().cell_set() } else { reading.clues.filled() };
    unsure.digits |= weakest(suspects.iter().collect(), &|cell| glimpses[cell].certainty());
}
