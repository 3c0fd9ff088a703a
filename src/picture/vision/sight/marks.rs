//! What the mark reader makes of the cells that have pencil marks.

use super::alphabet::Alphabet;
use super::glimpse::Glimpse;
use crate::board::{Cell, DigitSet};
use crate::picture::vision::network::MARK_READER;
use crate::picture::vision::parallel;
use crate::picture::vision::per_cell::PerCell;
use crate::picture::vision::straightened::Flat;

/// The side of the network's input, which is just the cell. The same as in `training/views.py`.
const CROP: u32 = 64;
/// The log-odds of each mark that the alphabets know.
type Outputs = [f32; 17];
/// A cell is read if its log-odds of having marks are above these.
const WORTH_READING: f32 = -4.0;
/// Unless one mark on the board has these log-odds, they are all smudges.
const PLAIN: f32 = 3.0;

pub fn read(flat: &Flat, glimpses: &PerCell<Glimpse>, alphabet: &Alphabet) -> PerCell<DigitSet> {
    let is_marked = |glimpse: &Glimpse| glimpse.digit().is_none() && glimpse.marked > WORTH_READING;
    let cells: Vec<Cell> = glimpses.cells_where(is_marked).iter().collect();
    let crops = parallel::map(&cells, |&cell| flat.around(cell, [0.0, 0.0], 1.0, CROP));
    let outputs: Vec<Outputs> = MARK_READER.look_at(&crops).as_chunks().0.to_vec();
    let above = |least: f32, odds: &Outputs| -> DigitSet {
        flat.size()
            .digits()
            .filter(|&digit| alphabet.mark(digit).is_some_and(|mark| odds[mark] > least))
            .collect()
    };
    let mut marks = glimpses.map(|_| DigitSet::EMPTY);
    if outputs.iter().any(|odds| !above(PLAIN, odds).is_empty()) {
        cells.iter().zip(&outputs).for_each(|(&cell, odds)| marks[cell] = above(0.0, odds));
    }
    marks
}
