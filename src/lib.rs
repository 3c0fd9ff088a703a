//! A Sudoku solver.

mod atomic;
mod batch;
mod board;
mod cancel;
mod cli;
mod diagnose;
mod engine;
mod format;
mod generate;
mod logic;
mod print;
mod search;
#[cfg(test)]
mod testing;

pub use board::{Grid, ParseGridError, Verdict};
pub use engine::{count_solutions, solve};

/// The binary's entry point. Not part of the stable interface.
#[doc(hidden)]
pub use cli::main as run_command_line;

/// The private layers, for the benchmarks. Not part of the stable interface.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($layer:ident),+) => {$(
            pub mod $layer {
                pub use crate::$layer::*;
            }
        )+};
    }
    open!(board, cancel, diagnose, engine, format, generate, logic);
}
