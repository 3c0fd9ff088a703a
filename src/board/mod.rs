//! The vocabulary of the game.
//!
//! - A **cell** is a square of the board, named `r4c7` for row 4, column 7.
//! - A **house** holds each **digit** exactly once: a row, a column, a box, a jigsaw's region, a diagonal or a window.
//! - A **cage** holds each digit at most once, and has a sum.
//! - A cell's **peers** are the other cells that share a house or a cage with it.
//! - A **clue** is a digit the puzzle gives; an **entry** is one the player wrote.
//! - A **candidate** is a digit that a cell might still take.
//! - A **conflict** is one digit twice in a house or a cage.
//! - A **keystroke** is a digit or a blank, as typed. The clues are one for each cell, in reading order.

mod bit_set;
mod cage;
mod cell;
pub mod classic;
mod digit;
mod grid;
mod house;
mod judging;
mod layout;
mod notes;
mod position;
mod puzzle;
mod rules;
mod shift;
mod size;
mod symbols;
mod symmetry;
#[cfg(test)]
mod tests;
mod verdict;

pub use cage::{Cage, combinations};
pub use cell::{Candidate, Cell, CellSet};
pub use classic::{Grid as ClassicGrid, Verdict as ClassicVerdict};
pub use digit::{Digit, DigitSet, Keystroke};
pub use grid::{Candidates, Grid, NO_CANDIDATES};
pub use house::House;
pub use judging::Conflict;
pub use layout::{Kind, Layout, LayoutError};
pub use notes::Notes;
pub use position::Position;
pub use puzzle::Puzzle;
pub use rules::Rules;
pub use shift::{Reach, Stretch};
pub use size::Size;
pub use symbols::Symbols;
pub use symmetry::Symmetry;
pub use verdict::Verdict;

/// Makes `{:?}` print what `{}` does, so that failed assertions read as Sudoku.
macro_rules! debug_as_display {
    ($($name:ty),+) => {$(
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    )+};
}
debug_as_display!(Cell, ClassicGrid, Digit, Grid, Size);
