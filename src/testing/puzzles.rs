//! Well-known puzzles. The commands' tests and the benchmarks include this file too.
#![allow(dead_code, reason = "each uses some")]

/// Falls to singles alone.
pub const EASY: &str = ".96.4...11...6...45.481.39...795..43.3..8....4.5.23.18.1.63..59.59.7.83...359...7";
/// Arto Inkala, 2012.
pub const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// The first row of its solution is 987654321, the worst case for plain backtracking.
pub const ANTI_BRUTE_FORCE: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";
/// Peter Norvig's puzzle with no solution and no conflict.
pub const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
pub const TWO_SOLUTIONS: &str =
    ".39...12....9.7...8..4.1..6.42...79...........91...54.5..1.9..3...8.5....14...87.";
/// AI Escargot with one wrong clue that conflicts with nothing.
pub const UNSOLVABLE: &str =
    "12...7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
/// Project Euler's first grid: 32 clues in a symmetric pattern.
pub const PRINTED: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
