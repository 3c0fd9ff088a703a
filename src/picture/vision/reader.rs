//! Reads the cells of a mesh, whichever way up they stand.

use super::SIZE;
use super::glimpse::{self, FirstLook, Glimpse};
use super::locate::Mesh;
use super::pyramid::Pyramid;
use super::straightened::Flat;
use crate::board::Cell;

/// A grid this legible is the right way up.
const PLAINLY_UPRIGHT: f32 = 0.85;
/// How many cells are read to compare one turn with another.
const SAMPLE: usize = 24;

/// A grid read the right way up.
pub struct UprightGrid {
    pub mesh: Mesh,
    pub flat: Flat,
    pub glimpses: [Glimpse; 81],
}

pub fn read(pyramid: &Pyramid, mut mesh: Mesh) -> UprightGrid {
    let mut flat = Flat::new(pyramid, &mesh);
    let mut look = FirstLook::at(&flat);
    let turns = turns_to_upright(&flat, &look.glimpses());
    if turns > 0 {
        (mesh, flat) = (0..turns).fold((mesh, flat), |(mesh, flat), _| (mesh.turned(), flat.turned()));
        look = FirstLook::at(&flat);
    }
    UprightGrid { glimpses: look.refined(&flat), mesh, flat }
}

fn turns_to_upright(flat: &Flat, glimpses: &[Glimpse; 81]) -> usize {
    let mut inked: Vec<Cell> = SIZE.cells().filter(|&cell| glimpses[SIZE.place(cell)].is_inked()).collect();
    // Only print tells which way is up.
    inked.sort_by_key(|&cell| glimpses[SIZE.place(cell)].handwritten > 0.0);
    inked.truncate(SAMPLE);
    let upright = legibility(inked.iter().map(|&cell| glimpses[SIZE.place(cell)]).collect());
    if inked.is_empty() || upright > PLAINLY_UPRIGHT {
        return 0;
    }
    // Most pictures are upright, so another turn must be clearly better.
    let (mut best, mut to_beat) = (0, upright + 0.1);
    let turned = std::iter::successors(Some(flat.turned()), |flat| Some(flat.turned()));
    for (turns, flat) in (1..4).zip(turned) {
        inked.iter_mut().for_each(|cell| *cell = Cell::new(8 - cell.column(), cell.row()));
        let score = legibility(glimpse::quick(&flat, &inked));
        if score > to_beat {
            (best, to_beat) = (turns, score);
        }
    }
    best
}

/// The mean certainty that a cell holds a particular digit.
fn legibility(glimpses: Vec<Glimpse>) -> f32 {
    let digits = glimpses.iter().filter(|glimpse| glimpse.digit().is_some());
    digits.map(Glimpse::certainty).sum::<f32>() / glimpses.len() as f32
}
