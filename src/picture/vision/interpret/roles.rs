//! Which digits are clues and which are the player's.

use super::looks::{Look, difference};
use super::{cells_where, median, styles};
use crate::board::{Cell, CellSet, FEWEST_CLUES, Grid, Symmetry};
use crate::picture::vision::network::probability;
use crate::picture::vision::glimpse::Glimpse;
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
    let looks: [Look; 81] = array::from_fn(|index| Look::of(flat, Cell::from_index(index)));
    let digits = Grid::from_values(glimpses.map(|glimpse| glimpse.digit().map_or(0, |digit| digit.get())));
    let written = digits.filled() & cells_where(glimpses, |glimpse| glimpse.handwritten > PLAIN);
    let printed = digits.filled() & cells_where(glimpses, |glimpse| glimpse.handwritten < -PLAIN);
    // With too little print for a puzzle, the clues were copied by hand or set in a script face.
    if written.is_empty() || printed.len() < FEWEST_CLUES - 3 {
        let entries = digits.filled() - styles::clues(&digits, &looks);
        let clue = array::from_fn(|index| f32::from(!entries.contains(Cell::from_index(index))));
        return Roles { clue, has_handwriting: written.len() > printed.len() };
    }
    let mut odds: [f32; 81] = array::from_fn(|index| {
        let nearest = |cells: CellSet| {
            let others = cells.iter().filter(|cell| cell.index() != index);
            let ink = |cell: Cell| looks[cell.index()].ink_on_white();
            others.map(|cell| difference(looks[index].ink_on_white(), ink(cell), 0.5)).fold(40.0, f32::min)
        };
        let usual_height = median(printed.iter().map(|cell| glimpses[cell.index()].height));
        let odd_height = ((glimpses[index].height / usual_height - 1.0).abs() / 0.06 - 1.2).min(2.0);
        // The ink of a clue is that of other clues, and so is its height.
        -glimpses[index].handwritten + ((nearest(written) - nearest(printed)) / 4.0).clamp(-3.0, 3.0)
            - odd_height
    });
    favour_symmetry(&mut odds, digits.filled());
    Roles { clue: odds.map(probability), has_handwriting: true }
}

/// Most printed puzzles look the same after a half turn. If this one nearly does, it surely does.
fn favour_symmetry(odds: &mut [f32; 81], filled: CellSet) {
    let clues: CellSet = filled.iter().filter(|cell| odds[cell.index()] > 0.0).collect();
    if Symmetry::HalfTurn.holes(clues).len() <= 4 {
        let before = *odds;
        for cell in Cell::all() {
            let twin = Symmetry::HalfTurn.image(cell);
            if twin != cell {
                odds[cell.index()] +=
                    if filled.contains(twin) { before[twin.index()].clamp(-6.0, 6.0) } else { -6.0 };
            }
        }
    }
}
