//! How candidates lie in words, and boards in lanes.
//!
//! A **band** is three boxes side by side, a **stack** three boxes one above another. A word holds the
//! candidates of three cells, one from the same place in each band, as three **fields**:
//!
//! ```text
//!   bit   29  28 ...... 20   19  18 ...... 10    9  8 ....... 0
//!          G  9 8 ... 2 1     G  9 8 ... 2 1     G  9 8 ... 2 1
//!             bottom band        middle band         top band
//! ```
//!
//! The **guard** `G` is clear in a board. It catches the borrow when all three fields are subtracted from
//! at once. A board is 27 words, one for each place in a band:
//!
//! ```text
//!            stack 0     stack 1     stack 2
//!   row 0    0  1  2  |  3  4  5  |  6  7  8
//!   row 1    9 10 11  | 12 13 14  | 15 16 17
//!   row 2   18 19 20  | 21 22 23  | 24 25 26
//! ```
//!
//! So a rule about rows or boxes is plain logic between words, for nine digits and three bands at once.
//! [`PackedBoards`] puts the same word of many boards side by side, so that it is for a vector of boards too:
//!
//! ```text
//!              lane 0    lane 1    lane 2   ...
//!   word 0   | board A | board B | board C | ...     one vector
//!   word 1   | board A | board B | board C | ...
//! ```

use crate::board::classic::Grid;
use crate::board::{self, Candidates, Cell, DigitSet, Size};
use crate::engine::matching;
use crate::engine::vector::{Kernel, Vector};

pub const SIZE: Size = Size::CLASSIC;
pub const LANES: usize = 16;
pub const WORDS: usize = 27;
pub const FIELD_BITS: u32 = 10;

/// The lowest bit of each field.
pub const ONES: u32 = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);
pub const GUARDS: u32 = ONES << 9;
/// Every digit in each field.
pub const DIGITS: u32 = GUARDS - ONES;
const FIELD: u32 = (1 << 9) - 1;

/// `[f(0), f(1), f(2)]`, without the closure that [`Vector`] forbids.
macro_rules! three {
    (|$index:ident| $value:expr) => {
        [three!($index = 0, $value), three!($index = 1, $value), three!($index = 2, $value)]
    };
    ($index:ident = $number:literal, $value:expr) => {{
        let $index: usize = $number;
        $value
    }};
}
pub(super) use three;

/// The cells of a stack, by row and column within the box. The three fields are its three boxes.
pub type Stack<V> = [[V; 3]; 3];

/// The guard of each field that is empty.
#[inline(always)]
pub fn empty_guards<V: Vector>(fields: V) -> V {
    (V::splat(GUARDS) - fields) & V::splat(GUARDS)
}

/// Every digit, in the fields whose guard is set.
#[inline(always)]
pub fn digits_under<V: Vector>(guards: V) -> V {
    guards - (guards >> 9)
}

/// Each field without its lowest digit. An empty field spoils the one above it.
#[inline(always)]
pub fn without_lowest<V: Vector>(fields: V) -> V {
    fields & (fields - V::splat(ONES))
}

/// Gives each band the field of the band `steps` further on, and leaves rubbish in the top two bits.
#[inline(always)]
pub fn from_band_after<V: Vector>(fields: V, steps: u32) -> V {
    fields >> (steps * FIELD_BITS) | fields << ((3 - steps) * FIELD_BITS)
}

/// A word and one of its fields.
#[derive(Clone, Copy)]
pub struct Place {
    pub word: usize,
    pub band: u32,
}

impl Place {
    pub fn of(cell: Cell) -> Self {
        Self { word: SIZE.place(cell) % WORDS, band: (SIZE.place(cell) / WORDS) as u32 }
    }

    pub fn field(self) -> u32 {
        FIELD << (self.band * FIELD_BITS)
    }
}

/// The candidates of one board.
#[derive(Clone, Copy)]
pub struct PackedBoard(pub [u32; WORDS]);

impl PackedBoard {
    pub fn within(digits: &board::Grid, candidates: &Candidates) -> Self {
        Self::of(|cell| digits.get(cell).map_or(candidates[cell.index()], DigitSet::only))
    }

    /// As [`PackedBoard::within`], less the candidates that matching rules out.
    pub fn narrowed(digits: &board::Grid, candidates: &Candidates) -> Self {
        let (board, mut candidates) = (Self::within(digits, candidates), board::NO_CANDIDATES);
        SIZE.cells().for_each(|cell| candidates[cell.index()] = board.candidates(cell));
        matching::narrow_fully(board::Rules::classic(), &mut candidates);
        Self::of(|cell| candidates[cell.index()])
    }

    pub fn of(candidates: impl Fn(Cell) -> DigitSet) -> Self {
        let mut board = Self([0; WORDS]);
        for cell in SIZE.cells() {
            let place = Place::of(cell);
            board.0[place.word] |= u32::from(candidates(cell).bits()) << (place.band * FIELD_BITS);
        }
        board
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let place = Place::of(cell);
        DigitSet::from_bits((self.0[place.word] >> (place.band * FIELD_BITS) & FIELD) as u16)
    }
}

/// One board in each lane.
#[repr(align(64))]
pub struct PackedBoards([[u32; LANES]; WORDS]);

impl PackedBoards {
    pub const EMPTY: Self = Self([[0; LANES]; WORDS]);

    #[inline(always)]
    pub fn get(&self, lane: usize) -> PackedBoard {
        let mut board = PackedBoard([0; WORDS]);
        for word in 0..WORDS {
            board.0[word] = self.0[word][lane];
        }
        board
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, board: &PackedBoard) {
        for word in 0..WORDS {
            self.0[word][lane] = board.0[word];
        }
    }

    pub fn word_mut(&mut self, lane: usize, word: usize) -> &mut u32 {
        &mut self.0[word][lane]
    }

    /// One stack of the boards from lane `first` on.
    #[inline(always)]
    pub fn load<V: Vector>(&self, first: usize, stack: usize) -> Stack<V> {
        three!(|row| three!(|column| V::load(&self.0[row * 9 + stack * 3 + column][first..])))
    }

    #[inline(always)]
    pub fn store<V: Vector>(&mut self, first: usize, stack: usize, cells: Stack<V>) {
        three!(|row| three!(|column| {
            cells[row][column].store(&mut self.0[row * 9 + stack * 3 + column][first..]);
        }));
    }
}

/// The numbers of the bits set in `lanes`.
pub fn each_lane(mut lanes: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

/// The first lane of each vector that holds any of `lanes`.
#[inline(always)]
pub fn each_vector<V: Vector>(lanes: u32) -> impl Iterator<Item = usize> {
    (0..LANES / V::WIDTH)
        .map(|index| index * V::WIDTH)
        .filter(move |first| lanes >> first & ((1 << V::WIDTH) - 1) != 0)
}

/// Two overlapping runs of words cover a board in whole vectors.
const RUN: usize = 16;
const RUNS: [usize; 2] = [0, WORDS - RUN];

/// Turns clues into candidates. It is a kernel so that its loops are vectorised for the processor.
pub struct Pack<'a>(pub &'a Grid);

impl Kernel for Pack<'_> {
    type Output = PackedBoard;

    #[inline(always)]
    fn run<V: Vector>(self) -> PackedBoard {
        let mut board = PackedBoard([0; WORDS]);
        for start in RUNS {
            let mut words = [0; RUN];
            three!(|band| {
                let values = &self.0.values()[band * WORDS + start..][..RUN];
                for (word, &value) in words.iter_mut().zip(values) {
                    let field = if value == 0 { FIELD } else { 1u32.wrapping_shl(value.into()) >> 1 };
                    *word |= field << (band as u32 * FIELD_BITS);
                }
            });
            board.0[start..][..RUN].copy_from_slice(&words);
        }
        board
    }
}

/// Reads the digits off a solved board.
pub struct Unpack<'a>(pub &'a PackedBoard);

impl Kernel for Unpack<'_> {
    type Output = Grid;

    #[inline(always)]
    fn run<V: Vector>(self) -> Grid {
        let mut values = [0; 81];
        for start in RUNS {
            three!(|band| {
                let values = &mut values[band * WORDS + start..][..RUN];
                for (value, word) in values.iter_mut().zip(&self.0.0[start..][..RUN]) {
                    // Every vector unit converts to floats, whose exponent is the bit's number plus 127.
                    let bit = (word >> (band as u32 * FIELD_BITS) & FIELD) as f32;
                    *value = (bit.to_bits() >> 23).wrapping_sub(126) as u8;
                }
            });
        }
        Grid::from_values(values)
    }
}
