//! The library's interface. Every public item is a promise, so these are thin, opaque covers over the layers
//! below, which stay free to change.

mod generating;
pub mod kinds;
mod mending;
mod puzzle;
mod reading;
mod reasoning;
mod solutions;

pub use generating::{GenerateError, generate};
pub use mending::{Repair, repairs};
pub use puzzle::{Candidate, Puzzle};
pub use reading::{Contents, ReadError, read, read_file};
pub use reasoning::{NoStep, Rating, Step, explain, hint, rate};
pub use solutions::{Solutions, solutions};

/// The functions that take and give a [`crate::Grid`] only ever hold 9×9 boards.
fn classic(grid: &crate::board::Grid) -> crate::Grid {
    grid.as_classic().expect("a classic board")
}
