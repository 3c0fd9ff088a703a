//! The library's interface. Every public item is a promise, so these are thin, opaque covers over the layers
//! below, which stay free to change.

mod generating;
mod mending;
mod puzzle;
mod reading;
mod reasoning;
mod solutions;

pub use generating::{GenerateError, generate};
pub use mending::{Repair, repairs};
pub use puzzle::{Candidate, Puzzle};
pub use reading::{ReadError, read, read_file};
pub use reasoning::{NoStep, Rating, Step, explain, hint, rate};
pub use solutions::{Solutions, solutions};

use crate::cancel::{Cancel, Cancelled};

/// Does `work` with a flag that nobody else holds.
fn to_the_end<T>(work: impl FnOnce(&Cancel) -> Result<T, Cancelled>) -> T {
    work(&Cancel::default()).expect("nothing can raise the flag")
}
