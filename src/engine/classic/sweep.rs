//! One pass of deductions over every lane, with no branch that depends on a board.
//!
//! A **triad** is the three cells that a box shares with a row or a column. Within a band, a digit takes
//! one row triad from each box, each in a different row; within a stack, the same holds for columns.
//! Ruling out the triads that fit no such arrangement is pointing and claiming, and it is also how a
//! placed digit leaves the rest of its row and column.

use super::layout::{
    DIGITS, GUARDS, LANES, ONES, PackedBoards, Stack, digits_under, each_vector, empty_guards,
    from_band_after, three, without_lowest,
};
use crate::engine::vector::{Kernel, Vector};

/// What a sweep found, as one bit per lane. A lane in none of these is still making progress.
#[derive(Clone, Copy, Default)]
pub struct LaneStates {
    pub dead: u32,
    pub solved: u32,
    /// Nothing new was placed, so it is time to guess.
    pub stuck: u32,
}

pub struct Sweep<'a> {
    pub boards: &'a mut PackedBoards,
    /// A digest of what each lane had placed after its last sweep.
    pub placed: &'a mut [u32; LANES],
    pub lanes: u32,
}

impl Kernel for Sweep<'_> {
    type Output = LaneStates;

    #[inline(always)]
    fn run<V: Vector>(self) -> LaneStates {
        let mut states = LaneStates::default();
        for first in each_vector::<V>(self.lanes) {
            let signals = sweep::<V>(self.boards, first);
            let zero = V::splat(0);
            let alive = (signals.borrows & V::splat(GUARDS) | !signals.in_every_box & V::splat(DIGITS))
                .equal_lanes(zero);
            let full = signals.spare_digits.equal_lanes(zero);
            let idle = signals.placed.equal_lanes(V::load(&self.placed[first..]));
            signals.placed.store(&mut self.placed[first..]);
            states.dead |= (!alive & ((1 << V::WIDTH) - 1)) << first & self.lanes;
            states.solved |= (alive & full) << first & self.lanes;
            states.stuck |= (alive & !full & idle) << first & self.lanes;
        }
        states
    }
}

/// Gathered over the three stacks.
struct Signals<V> {
    /// Has a guard set if some cell has no candidate.
    borrows: V,
    /// The digits that still have a place in every box.
    in_every_box: V,
    /// Zero if no cell had more than one candidate.
    spare_digits: V,
    /// The sum of each box's placed digits.
    placed: V,
}

/// Each stack in turn, so that it sees what the one before it just found.
#[inline(always)]
fn sweep<V: Vector>(boards: &mut PackedBoards, first: usize) -> Signals<V> {
    let zero = V::splat(0);
    let mut signals = Signals { borrows: zero, in_every_box: !zero, spare_digits: zero, placed: zero };
    let mut next = row_triads(&boards.load::<V>(first, 1));
    let mut previous = row_triads(&boards.load::<V>(first, 2));
    for stack in 0..3 {
        let mut cells = boards.load::<V>(first, stack);
        lock_rows(&mut cells, next, previous);
        place_naked_singles(&mut cells, &mut signals);
        let columns = lock_columns(&mut cells);
        place_hidden_singles(&mut cells, columns, &mut signals);
        boards.store(first, stack, cells);
        let rows = row_triads(&cells);
        signals.in_every_box = signals.in_every_box & any(rows);
        (next, previous) = (previous, rows);
    }
    signals
}

/// Keeps a digit in a row triad only if the band's other two boxes can put it in the other two rows.
#[inline(always)]
fn lock_rows<V: Vector>(cells: &mut Stack<V>, next: [V; 3], previous: [V; 3]) {
    let allowed = arrangements(next, previous);
    *cells = three!(|row| three!(|column| cells[row][column] & allowed[row]));
}

/// The same for columns, where the other two boxes are the other two fields. Returns the column triads.
#[inline(always)]
fn lock_columns<V: Vector>(cells: &mut Stack<V>) -> [V; 3] {
    let columns = column_triads(cells);
    let allowed = arrangements(
        three!(|column| from_band_after(columns[column], 1)),
        three!(|column| from_band_after(columns[column], 2)),
    );
    *cells = three!(|row| three!(|column| cells[row][column] & allowed[column]));
    three!(|column| columns[column] & allowed[column])
}

/// For each line, the digits that the triads `a` and `b` can share out between the other two lines.
#[inline(always)]
fn arrangements<V: Vector>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}

/// Takes each cell's only candidate from the rest of its box. Two equal singles empty each other.
#[inline(always)]
fn place_naked_singles<V: Vector>(cells: &mut Stack<V>, signals: &mut Signals<V>) {
    let singles = three!(|row| three!(|column| {
        let cell = cells[row][column];
        let spare = without_lowest(cell);
        signals.borrows = signals.borrows | (cell - V::splat(ONES));
        signals.spare_digits = signals.spare_digits | spare;
        cell & digits_under(empty_guards(spare))
    }));
    let in_other_rows = others(row_triads(&singles));
    let in_other_columns = others(column_triads(&singles));
    *cells =
        three!(|row| three!(|column| cells[row][column] & !in_other_rows[row] & !in_other_columns[column]));
}

/// Gives a cell the digit that its box has in no other row and no other column.
///
/// That covers the hidden singles of rows and columns, since locking leaves each alone in its box.
#[inline(always)]
fn place_hidden_singles<V: Vector>(cells: &mut Stack<V>, columns: [V; 3], signals: &mut Signals<V>) {
    let in_other_rows = others(row_triads(cells));
    let in_other_columns = others(columns);
    let mut placed = V::splat(0);
    *cells = three!(|row| three!(|column| {
        let cell = cells[row][column];
        let hidden = cell & !in_other_rows[row] & !in_other_columns[column];
        placed = placed | hidden;
        // Of two hidden digits only the lower stays, which leaves the other no place: a dead end.
        let lowest = hidden & (V::splat(GUARDS) - hidden);
        lowest | cell & digits_under(empty_guards(hidden))
    }));
    signals.placed = signals.placed + placed;
}

#[inline(always)]
fn row_triads<V: Vector>(cells: &Stack<V>) -> [V; 3] {
    three!(|row| any(cells[row]))
}

#[inline(always)]
fn column_triads<V: Vector>(cells: &Stack<V>) -> [V; 3] {
    three!(|column| any(three!(|row| cells[row][column])))
}

#[inline(always)]
fn any<V: Vector>([a, b, c]: [V; 3]) -> V {
    a | b | c
}

/// For each of three, the union of the other two.
#[inline(always)]
fn others<V: Vector>([a, b, c]: [V; 3]) -> [V; 3] {
    [b | c, a | c, a | b]
}
