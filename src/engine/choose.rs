//! Where to guess.

use super::layout::{
    Board, Boards, FIELD_BITS, GUARDS, LANES, ONES, Place, Stack, digits_under, each_vector, empty_guards,
    from_band_after, three, without_lowest,
};
use super::vector::{Kernel, Vector};
use crate::board::Cell;

/// Finds, in each lane, the cell with two candidates that has the most open cells in its houses.
pub struct Choose<'a> {
    pub boards: &'a Boards,
    pub lanes: u32,
}

/// For each lane, a score in bits 7 and up, a word in bits 2 to 6 and a band in bits 0 and 1.
pub struct Choices([u32; LANES]);

impl Choices {
    /// The chosen cell, unless no cell of the lane has exactly two candidates.
    pub fn get(&self, lane: usize) -> Option<Place> {
        let key = self.0[lane];
        (key >> 7 != 0).then_some(Place { word: (key >> 2 & 31) as usize, band: key & 3 })
    }
}

impl Kernel for Choose<'_> {
    type Output = Choices;

    #[inline(always)]
    fn run<V: Vector>(self) -> Choices {
        let mut choices = Choices([0; LANES]);
        for first in each_vector::<V>(self.lanes) {
            best_pair::<V>(self.boards, first).store(&mut choices.0[first..]);
        }
        choices
    }
}

#[inline(always)]
fn best_pair<V: Vector>(boards: &Boards, first: usize) -> V {
    let zero = V::splat(0);
    let mut pairs: [Stack<V>; 3] = [[[zero; 3]; 3]; 3];
    let mut rows = [zero; 3];
    let mut columns = [[zero; 3]; 3];
    for stack in 0..3 {
        let cells = boards.load::<V>(first, stack);
        let open = three!(|row| three!(|column| {
            let spare = without_lowest(cells[row][column]);
            let open = !empty_guards(spare) & V::splat(GUARDS);
            let third = spare & ((spare | V::splat(GUARDS)) - V::splat(ONES));
            pairs[stack][row][column] = open & empty_guards(third);
            open >> 4
        }));
        rows = three!(|row| rows[row] + open[row][0] + open[row][1] + open[row][2]);
        let triads = three!(|column| open[0][column] + open[1][column] + open[2][column]);
        let boxes = triads[0] + triads[1] + triads[2];
        columns[stack] = three!(|column| {
            let triad = triads[column];
            boxes + from_band_after(triad, 1) + from_band_after(triad, 2)
        });
    }
    let mut best = [zero; 3];
    for stack in 0..3 {
        three!(|row| three!(|column| {
            let word = (row * 9 + stack * 3 + column) as u32;
            let pair = pairs[stack][row][column];
            let key =
                (rows[row] + columns[stack][column] + V::splat(word * ONES)) & (digits_under(pair) | pair);
            best = three!(|band| best[band].max(key << (22 - band as u32 * FIELD_BITS)));
        }));
    }
    let keys = three!(|band| best[band] >> 22 << 2 | V::splat(band as u32));
    keys[0].max(keys[1]).max(keys[2])
}

/// The open cell with the fewest candidates.
pub fn narrowest(board: &Board) -> Option<Place> {
    let open = Cell::all().map(|cell| (board.candidates(cell).len(), cell)).filter(|&(size, _)| size > 1);
    open.min().map(|(_, cell)| Place::of(cell))
}
