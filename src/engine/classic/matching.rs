//! Removes the candidates that fit no way of sharing out a house's digits, or a digit's columns.
//!
//! That is every subset and every fish at once. They are counting arguments, which cost the learner
//! thousands of dead ends, and pencil marks can make any number of them.

use super::layout::{PackedBoard, SIZE};
use crate::board::{Cell, DigitSet, NO_CANDIDATES, Rules};
use std::array::from_fn;

const ALL: usize = 0x1FF;

pub fn narrowed(board: &PackedBoard) -> PackedBoard {
    let mut candidates = NO_CANDIDATES;
    SIZE.cells().for_each(|cell| candidates[cell.index()] = board.candidates(cell));
    loop {
        let before = candidates;
        for house in Rules::classic().houses() {
            let cells: Vec<usize> = Rules::classic().cells_of(house).iter().map(Cell::index).collect();
            let kept = matchable(from_fn(|place| candidates[cells[place]].bits()));
            cells.iter().zip(kept).for_each(|(&cell, digits)| candidates[cell] = DigitSet::from_bits(digits));
        }
        for digit in SIZE.digits() {
            let has = |row: usize, column: usize| {
                u16::from(candidates[Cell::new(row, column).index()].contains(digit))
            };
            let kept = matchable(from_fn(|row| (0..9).map(|column| has(row, column) << column).sum()));
            let lost = SIZE.cells().filter(|cell| kept[cell.row()] >> cell.column() & 1 == 0);
            lost.for_each(|cell| candidates[cell.index()].remove(digit));
        }
        if candidates == before {
            return PackedBoard::of(|cell| candidates[cell.index()]);
        }
    }
}

/// Of the choices of nine takers, those with which each can still have a different one.
fn matchable(choices: [u16; 9]) -> [u16; 9] {
    // Those of the next taker, once the takers before it have taken `used`.
    let open = |used: usize| {
        let left = DigitSet::from_bits(choices[used.count_ones() as usize] & !used as u16);
        left.iter().map(|choice| 1 << choice.index())
    };
    let mut can_finish = [true; ALL + 1];
    for used in (0..ALL).rev() {
        can_finish[used] = open(used).any(|choice: usize| can_finish[used | choice]);
    }
    let (mut is_reached, mut kept) = ([false; ALL + 1], [0; 9]);
    is_reached[0] = true;
    for used in 0..ALL {
        if is_reached[used] {
            for choice in open(used).filter(|choice| can_finish[used | choice]) {
                is_reached[used | choice] = true;
                kept[used.count_ones() as usize] |= choice as u16;
            }
        }
    }
    kept
}
