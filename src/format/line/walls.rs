//! Regions and cages that a form gives by their walls.

use crate::board::{Cell, CellSet, Layout, Size};

/// The parts that walls cut the board into. `is_open` gets a cell and the one to its right or below it.
pub fn parts(size: Size, is_open: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut labels: Vec<usize> = (0..size.area()).collect();
    for cell in size.cells() {
        for next in size.neighbours(cell).iter().filter(|&next| next > cell && is_open(cell, next)) {
            let (kept, merged) = (labels[size.place(cell)], labels[size.place(next)]);
            labels.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept);
        }
    }
    Layout::regions_of(size, labels)
}
