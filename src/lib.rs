//! The solver behind the Ninefold desktop app. Every verdict is proved by search.
//!
//! ```
//! use ninefold::{Grid, Verdict, count_solutions, solve};
//!
//! let puzzle: Grid =
//!     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
//! let Verdict::Unique(solution) = solve(&puzzle) else { panic!("this puzzle has one solution") };
//! assert_eq!(solution.rows()[0], [8, 1, 2, 7, 5, 3, 6, 4, 9]);
//!
//! let mut rows = puzzle.rows();
//! rows[0][0] = 0;
//! assert_eq!(count_solutions(&Grid::from_rows(rows)?, 100), 100);
//! # Ok::<(), ninefold::ParseGridError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Solve one puzzle, or many at batch speed | [`solve`], [`solve_all`] |
//! | Count or list solutions | [`count_solutions`], [`solutions`] |
//! | Read text, a workbook, a picture or a PDF | [`read`], [`read_file`] |
//! | Find a mistyped clue | [`repairs`] |
//! | Reason as a person does | [`hint`], [`explain`], [`rate`] |
//! | Make a puzzle | [`generate()`] |
//! | Read, build and solve killers, jigsaws, diagonals and other sizes | [`kinds`] |
//!
//! Turn off the default features, `gui` and `pictures`, to build without the window's and the picture
//! reader's dependencies.

#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
// Parts of the lower layers serve only the window, or only pictures.
#![cfg_attr(not(all(feature = "gui", feature = "pictures")), allow(dead_code, unused_imports))]

/// A regular expression, compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("a valid pattern"));
        &*REGEX
    }};
}

mod api;
mod atomic;
mod batch;
mod board;
mod cancel;
mod cli;
mod diagnose;
mod engine;
mod english;
mod format;
#[cfg(feature = "gui")]
mod game;
mod generate;
#[cfg(feature = "gui")]
mod gui;
mod intake;
mod logic;
mod named;
mod outline;
mod picture;
mod print;
mod search;
#[cfg(feature = "gui")]
mod storage;
#[cfg(test)]
mod testing;
#[cfg(feature = "gui")]
mod worker;

pub use api::{
    Candidate, Contents, GenerateError, NoStep, Puzzle, Rating, ReadError, Repair, Solutions, Step,
};
pub use api::{explain, generate, hint, kinds, rate, read, read_file, repairs, solutions};
pub use board::classic::{Grid, ParseGridError, SetDigitError, Verdict};
pub use engine::classic::{count_solutions, solve, solve_all};
pub use logic::Grade;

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
    open!(board, cancel, diagnose, engine, english, format, generate, intake, logic, named, picture, search);
    #[cfg(feature = "gui")]
    open!(game, gui, storage);
}
