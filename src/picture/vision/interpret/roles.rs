//! Which digits are clues and which are the player's.

use super::looks::{Look, difference};
use super::{cells_where, median, styles};
use crate::board::{Cell, CellSet, Grid, Rules, Symmetry};
use crate::picture::vision::SIZE;
use crate::picture::vision::glimpse::Glimpse;
use crate::picture::vision::network::probability;
use crate::picture::vision::straightened::Flat;
use std::array;

/// Log-odds beyond which the network's word on handwriting is taken as a sample of it.
const PLAIN: f32 = 2.0;

pub struct Roles {
    /// For each cell, the probability that a digit there is a clue.
    pub clue: [f32; 81],
    pub has_handwriting: bool,
}

pub fn assign(flat: &Flat, glimpses: &[Glimpse; 81]) -> Roles {
    let looks: [Look; 81] = array::from_fn(|index| Look::of(flat, SIZE.cell(index)));
    let digits =
        Grid::from_values(SIZE, &glimpses.map(|glimpse| glimpse.digit().map_or(0, |digit| digit.get())));
    let written = digits.filled()
        & cells_where(glimpses, |glimpse| glimpse.handwritten > PLAIN && glimpse.values[0] < 0.1);
    let printed = digits.filled() & cells_where(glimpses, |glimpse| glimpse.handwritten < -PLAIN);
    // With too little print for a puzzle, the clues were copied by hand or set in a script face.
    let is_mixed = !written.is_empty() && printed.len() >= Rules::classic().fewest_clues() - 3;
    let mut clue = [1.0; 81];
    if is_mixed {
        clue = odds_of_print(glimpses, &looks, written, printed, digits.filled()).map(probability);
    }
    // What is left may still be in two styles.
    let rest = digits.without(SIZE.cells().filter(|&cell| clue[SIZE.place(cell)] < 0.5).collect());
    for cell in (rest.filled() - styles::clues(&rest, &looks)).iter() {
        clue[SIZE.place(cell)] = 0.0;
    }
    Roles { clue, has_handwriting: is_mixed || written.len() > printed.len() }
}

/// The log-odds that each digit is print, given the cells that are plainly `written` and plainly `printed`.
fn odds_of_print(
    glimpses: &[Glimpse; 81],
    looks: &[Look; 81],
    written: CellSet,
    printed: CellSet,
    filled: CellSet,
) -> [f32; 81] {
    let usual_height = median(printed.iter().map(|cell| glimpses[SIZE.place(cell)].height));
    let mut odds: [f32; 81] = array::from_fn(|index| {
        let nearest = |cells: CellSet| {
            let others = cells.iter().filter(|&cell| SIZE.place(cell) != index);
            let ink = |cell: Cell| looks[SIZE.place(cell)].ink_on_white();
            others.map(|cell| difference(looks[index].ink_on_white(), ink(cell), 0.5)).fold(40.0, f32::min)
        };
        let odd_height = ((glimpses[index].height / usual_height - 1.0).abs() / 0.06 - 1.2).min(2.0);
        // The ink of a clue is that of other clues, and so is its height.
        -glimpses[index].handwritten + ((nearest(written) - nearest(printed)) / 4.0).clamp(-3.0, 3.0)
            - odd_height
    });
    favour_symmetry(&mut odds, filled);
    odds
}

/// Most printed puzzles look the same after a half turn. If this one nearly does, it surely does.
fn favour_symmetry(odds: &mut [f32; 81], filled: CellSet) {
    let clues: CellSet = filled.iter().filter(|&cell| odds[SIZE.place(cell)] > 0.0).collect();
    if Symmetry::HalfTurn.holes(SIZE, clues).len() <= 4 {
        let before = *odds;
        for cell in SIZE.cells() {
            let twin = Symmetry::HalfTurn.image(SIZE, cell);
            if twin != cell {
                odds[SIZE.place(cell)] +=
                    if filled.contains(twin) { before[SIZE.place(twin)].clamp(-6.0, 6.0) } else { -6.0 };
            }
        }
    }
}
