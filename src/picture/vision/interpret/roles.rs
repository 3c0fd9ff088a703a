//! Which digits are clues and which are the player's.

use super::looks::{Look, difference};
use super::prover::Prover;
use super::reading::Reading;
use super::styles::Styled;
use super::weights;
use crate::board::{CellSet, Grid, Symmetry};
use crate::picture::vision::per_cell::PerCell;
use crate::picture::vision::sight::{Glimpse, Sight};
use crate::picture::vision::statistics::{median, probability};

/// Log-odds beyond which the network's word on handwriting is taken as a sample of it.
const PLAIN: f32 = 2.0;
/// Hardly any puzzle but a killer has clues in fewer than one cell of so many.
const SPARSEST: usize = 6;

pub struct Roles {
    /// The probability that a digit there is a clue.
    pub clue: PerCell<f32>,
    pub has_handwriting: bool,
}

/// `drawn` has the likeliest rules.
pub fn assign(sight: &Sight, glimpses: &PerCell<Glimpse>, drawn: &Reading, prover: &Prover) -> Roles {
    let (size, is_killer) = (glimpses.size(), !drawn.cages.is_empty());
    let looks = PerCell::new(size, |cell| Look::of_digit(&sight.flat, cell, is_killer));
    let digits = Grid::from_values(
        size,
        glimpses.map(|glimpse| glimpse.digit().map_or(0, |digit| digit.get())).values(),
    );
    let written = digits.filled()
        & glimpses.cells_where(|glimpse| glimpse.handwritten > PLAIN && glimpse.values[0] < 0.1);
    let printed = digits.filled() & glimpses.cells_where(|glimpse| glimpse.handwritten < -PLAIN);
    // With too little print for a puzzle, the clues were copied by hand or set in a script face.
    let is_mixed = !written.is_empty() && (is_killer || printed.len() > size.area() / SPARSEST);
    let mut clue = match is_mixed {
        false => PerCell::new(size, |_| 1.0),
        true if printed.is_empty() => glimpses.map(|glimpse| probability(-glimpse.handwritten - PLAIN)),
        true => {
            odds_of_print(glimpses, &looks, written, printed, digits.filled()).map(|&odds| probability(odds))
        }
    };
    // What is left may still be in two styles.
    let digits = digits.without(clue.cells_where(|&is_clue| is_clue < 0.5));
    let sums = Vec::from_iter(drawn.cages.iter().map(|cage| Look::of_sum(&sight.flat, cage.sum_at)));
    let styled = Styled {
        digits,
        rules: drawn.puzzle().rules,
        weights: weights::relative(&digits, &looks),
        looks: &looks,
        sums: &sums,
    };
    for cell in (digits.filled() - styled.clues(prover)).iter() {
        clue[cell] = 0.0;
    }
    Roles { clue, has_handwriting: is_mixed || written.len() > printed.len() }
}

/// The log-odds that each digit is print, given the cells that are plainly `written` and plainly `printed`.
fn odds_of_print(
    glimpses: &PerCell<Glimpse>,
    looks: &PerCell<Look>,
    written: CellSet,
    printed: CellSet,
    filled: CellSet,
) -> PerCell<f32> {
    let usual_height = median(printed.iter().map(|cell| glimpses[cell].height));
    let odds = PerCell::new(glimpses.size(), |cell| {
        let nearest = |cells: CellSet| {
            let inks = (cells - CellSet::only(cell)).iter().map(|other| looks[other].ink_on_white());
            inks.map(|ink| difference(looks[cell].ink_on_white(), ink, 0.5)).fold(40.0, f32::min)
        };
        let odd_height = ((glimpses[cell].height / usual_height - 1.0).abs() / 0.06 - 1.2).min(2.0);
        // The ink of a clue is that of other clues, and so is its height.
        -glimpses[cell].handwritten + ((nearest(written) - nearest(printed)) / 4.0).clamp(-3.0, 3.0)
            - odd_height
    });
    with_symmetry(odds, filled)
}

/// Most printed puzzles look the same after a half turn. If this one nearly does, it surely does.
fn with_symmetry(odds: PerCell<f32>, filled: CellSet) -> PerCell<f32> {
    let (size, clues) = (odds.size(), filled & odds.cells_where(|&odds| odds > 0.0));
    if Symmetry::HalfTurn.holes(size, clues).len() > (clues.len() / 5).min(4) {
        return odds;
    }
    PerCell::new(size, |cell| match Symmetry::HalfTurn.image(size, cell) {
        twin if twin == cell => odds[cell],
        twin if filled.contains(twin) => odds[cell] + odds[twin].clamp(-6.0, 6.0),
        _ => odds[cell] - 6.0,
    })
}
