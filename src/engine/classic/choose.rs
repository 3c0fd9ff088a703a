//! Where to guess.

use super::layout::{
    FIELD_BITS, GUARDS, LANES, ONES, PackedBoard, PackedBoards, Place, Stack, digits_under, each_vector,
    empty_guards, from_band_after, three, without_lowest,
};
use crate::engine::vector::{Kernel, Vector};

const WORD_BITS: u32 = 5;
const BAND_BITS: u32 = 2;

/// Finds, in each lane, the cell with two candidates that has the most open peers.
///
/// On hard puzzles that takes about 40% fewer guesses than any such cell does. Counting only the peers that share its
/// digits would save a tenth of the sweeps, but needs a count for each digit where this needs one for each cell.
pub struct Choose<'a> {
    pub boards: &'a PackedBoards,
    pub lanes: u32,
}

/// For each lane, from the top bit down: a score, a word's number and a band's.
pub struct Choices([u32; LANES]);

impl Choices {
    /// The chosen cell, unless no cell of the lane has exactly two candidates.
    pub fn get(&self, lane: usize) -> Option<Place> {
        let (rest, band) = (self.0[lane] >> BAND_BITS, self.0[lane] % (1 << BAND_BITS));
        let (score, word) = (rest >> WORD_BITS, rest as usize % (1 << WORD_BITS));
        (score > 0).then_some(Place { word, band })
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

/// The open cells of one stack. Counts stand in the upper five bits of each field.
#[derive(Clone, Copy)]
struct Census<V> {
    /// The guards of the cells with two candidates.
    pairs: Stack<V>,
    /// By row of the box.
    in_triad: [V; 3],
    /// By column of the box: those in the box or in that column.
    in_box_or_column: [V; 3],
}

#[inline(always)]
fn census<V: Vector>(cells: Stack<V>) -> Census<V> {
    let spare = three!(|row| three!(|column| without_lowest(cells[row][column])));
    let open = three!(|row| three!(|column| !empty_guards(spare[row][column]) & V::splat(GUARDS)));
    let pairs = three!(|row| three!(|column| {
        // The guards keep an empty field from borrowing.
        let beyond_two = spare[row][column] & ((spare[row][column] | V::splat(GUARDS)) - V::splat(ONES));
        open[row][column] & empty_guards(beyond_two)
    }));
    let counted = three!(|row| three!(|column| open[row][column] >> (9 - WORD_BITS)));
    let columns = three!(|column| sum(three!(|row| counted[row][column])));
    let in_box_or_column = three!(|column| sum(columns)
        + from_band_after(columns[column], 1)
        + from_band_after(columns[column], 2));
    Census { pairs, in_triad: three!(|row| sum(counted[row])), in_box_or_column }
}

/// Gives each pair a field holding its score and its word's number, and keeps the greatest.
#[inline(always)]
fn best_pair<V: Vector>(boards: &PackedBoards, first: usize) -> V {
    let stacks = three!(|stack| census(boards.load::<V>(first, stack)));
    // Only the top field decides a comparison, so each band's field takes its turn there.
    let top = u32::BITS - FIELD_BITS;
    let mut best = [V::splat(0); 3];
    three!(|stack| three!(|row| {
        let in_rest_of_row = stacks[(stack + 1) % 3].in_triad[row] + stacks[(stack + 2) % 3].in_triad[row];
        three!(|column| {
            let word = V::splat((row * 9 + stack * 3 + column) as u32 * ONES);
            let pair = stacks[stack].pairs[row][column];
            let key = (in_rest_of_row + stacks[stack].in_box_or_column[column] + word)
                & (digits_under(pair) | pair);
            best = three!(|band| best[band].max(key << (top - band as u32 * FIELD_BITS)));
        })
    }));
    let keys = three!(|band| best[band] >> top << BAND_BITS | V::splat(band as u32));
    keys[0].max(keys[1]).max(keys[2])
}

#[inline(always)]
fn sum<V: Vector>([a, b, c]: [V; 3]) -> V {
    a + b + c
}

/// The open cell with the fewest candidates: the first to run out as all give up one at a time.
pub fn narrowest(board: &PackedBoard) -> Option<Place> {
    let drop_lowest = |fields: u32| fields & ((fields | GUARDS) - ONES);
    let mut words = board.0.map(drop_lowest);
    for _ in 2..=9 {
        for (word, fields) in words.iter_mut().enumerate() {
            let fewer = drop_lowest(*fields);
            let emptied = !(GUARDS - *fields) & (GUARDS - fewer) & GUARDS;
            if emptied != 0 {
                return Some(Place { word, band: emptied.trailing_zeros() / FIELD_BITS });
            }
            *fields = fewer;
        }
    }
    None
}
