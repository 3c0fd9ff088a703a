//! How likely it is that a repaired puzzle is the one on the paper.
//!
//! By Bayes' rule that goes with the chance of the slip, given the puzzle, times the chance that such a
//! puzzle is printed. Only ratios between repairs matter. `docs/mending.md` gives the evidence.

use super::slip::{Heading, Kind, Slip};
use crate::board::{Digit, Grid, Symmetry};
use crate::logic::{Grade, grade_up_to};

/// The weight of the guess that `slip` turned `printed` into `typed`.
pub fn of(slip: Slip, printed: &Grid, typed: &Grid) -> f64 {
    let of_slip = share(slip.kind()) / ways(slip.kind(), printed, typed) as f64 * confusion(slip);
    of_slip * for_pattern(printed) * for_grade(printed) * for_digits(printed)
}

/// An estimate of each kind's part in all slips. Typing runs along rows, so a swap is mostly sideways.
const fn share(kind: Kind) -> f64 {
    match kind {
        Kind::WrongDigit => 0.5,
        Kind::Misplaced(Heading::Across) => 0.16,
        Kind::Misplaced(Heading::Down) => 0.14,
        Kind::Misplaced(Heading::Diagonal) => 0.015,
        Kind::Swapped(Heading::Across) => 0.13,
        Kind::Swapped(Heading::Down) => 0.01,
        Kind::Swapped(Heading::Diagonal) => 0.005,
        Kind::Extra => 0.04,
    }
}

/// How many slips divide a kind's share: those that show as a conflict if this one did, or else those that
/// do not. A puzzle has few unnoticed swaps and many wrong digits, so any one swap is the likelier.
fn ways(kind: Kind, printed: &Grid, typed: &Grid) -> usize {
    let shows = !typed.conflicts().is_empty();
    if kind == Kind::Extra {
        let hidden: usize = printed.candidates().iter().map(|digits| digits.len()).sum();
        return if shows { 9 * printed.blanks().len() - hidden } else { hidden };
    }
    // Every other slip is undone by one of its own kind, so undoing also lists the ways to make one.
    let alike = Slip::all_in(printed).into_iter().filter(|slip| slip.kind() == kind);
    alike.filter(|slip| slip.undone(printed).conflicts().is_empty() != shows).count()
}

/// Breaks ties in favour of digits on neighbouring keys, or alike in print.
fn confusion(slip: Slip) -> f64 {
    const LOOK_ALIKE: [(u8, u8); 6] = [(1, 7), (2, 7), (3, 5), (3, 8), (6, 8), (6, 9)];
    let Slip::WrongDigit { typed, meant } = slip else { return 1.0 };
    let (low, high) = (typed.digit.min(meant).get(), typed.digit.max(meant).get());
    if high == low + 1 || LOOK_ALIKE.contains(&(low, high)) { 1.01 } else { 1.0 }
}

/// Most printed patterns are symmetric and next to none is by chance, so each symmetry counts. So does
/// a near miss, since the copy may lack a clue as well.
fn for_pattern(printed: &Grid) -> f64 {
    let pattern = printed.filled();
    let holes = Symmetry::ALL.iter().map(|symmetry| symmetry.holes(pattern).len());
    holes.map(|holes| 1.0 + 1e9 / 1000_f64.powi(holes as i32)).product()
}

/// A board that is unique by accident tends to be trivial or to need chains. Editors pick in between.
fn for_grade(printed: &Grid) -> f64 {
    match grade_up_to(printed, Grade::Hard) {
        Some(Grade::Easy) => 0.35,
        Some(_) => 1.0,
        None => 0.5,
    }
}

/// Setters seldom leave a digit out altogether.
fn for_digits(printed: &Grid) -> f64 {
    if Digit::all().any(|digit| printed.cells_of(digit).is_empty()) { 0.5 } else { 1.0 }
}
