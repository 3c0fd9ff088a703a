//! Times the engine on each path this processor has: `cargo bench --features internals --bench engine`.

mod common;

use common::puzzles::{ANTI_BRUTE_FORCE, EASY, IMPOSSIBLE, INKALA, UNSOLVABLE};
use common::random_form;
use fastrand::Rng;
use ninefold::Grid;
use ninefold::internals::engine::classic::{self as engine, Path};
use std::hint::black_box;
use std::time::Instant;

/// A name, the number of solutions up to 2, how many forms to time, and the puzzles they are forms of.
const SETS: [(&str, u64, usize, &[&str]); 6] = [
    ("easy", 1, 20_000, &[EASY]),
    (
        "17 clues",
        1,
        20_000,
        &[
            ANTI_BRUTE_FORCE,
            "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......",
        ],
    ),
    (
        // Inkala's of 2012, Easter Monster, Golden Nugget and Platinum Blonde.
        "hardest",
        1,
        1000,
        &[
            INKALA,
            "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
            ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
            ".......12........3..23..4....18....5.6..7.8.......9.....85.....9...4.5..47...6...",
        ],
    ),
    (
        "ambiguous",
        2,
        20_000,
        &["8.........95.......76.........426798...571243...893165......916....3.487....1.532"],
    ),
    ("unsolvable", 0, 10_000, &[UNSOLVABLE]),
    // Norvig's impossible puzzle, on which backtracking stalls.
    ("stalling", 0, 32, &[IMPOSSIBLE]),
];

fn main() {
    let rng = &mut Rng::with_seed(1);
    println!("Microseconds per puzzle, uniqueness proved, and speed relative to the first column.");
    print!("{:12}{:>18}", "", "one at a time");
    Path::available().for_each(|path| print!("{:>18}", path.name()));
    for (name, count, size, sources) in SETS {
        let forms: Vec<Grid> =
            sources.iter().cycle().take(size).map(|line| random_form(&line.parse().unwrap(), rng)).collect();
        let alone = time_each(&forms, count, || forms.iter().map(|form| engine::tally(form, 2)).collect());
        print!("\n{name:12}{alone:18.2}");
        for path in Path::available() {
            let batched = time_each(&forms, count, || engine::tally_all_on(path, &forms, 2));
            print!("{batched:11.2} {:5.1}×", alone / batched);
        }
    }
    let start = Instant::now();
    assert_eq!(ninefold::count_solutions(black_box(&Grid::EMPTY), 1_000_000), 1_000_000);
    println!("\nA million solutions of the empty board: {:.0?}", start.elapsed());
}

/// The best of five runs, in microseconds per puzzle.
fn time_each(forms: &[Grid], count: u64, run: impl Fn() -> Vec<engine::Tally>) -> f64 {
    let times = [(); 5].map(|()| {
        let start = Instant::now();
        let tallies = black_box(run());
        let time = start.elapsed();
        assert!(tallies.iter().all(|tally| tally.count == count));
        time
    });
    times.iter().min().unwrap().as_secs_f64() * 1e6 / forms.len() as f64
}
