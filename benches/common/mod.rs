//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses a part")]

#[path = "../../src/testing/puzzles.rs"]
pub mod puzzles;

use fastrand::Rng;
use ninefold::Grid;
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The arguments after `--`, without the one that cargo adds.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

/// The clues of each puzzle in a file.
pub fn puzzles_in(file: &str) -> Result<Vec<Grid>, String> {
    let items = ninefold::read_file(file).map_err(|error| format!("{file}: {error}"))?;
    Ok(items.into_iter().flatten().map(|puzzle| puzzle.clues()).collect())
}

/// The same puzzle with its digits, rows and columns reordered, so that no branch can be predicted.
pub fn random_form(puzzle: &Grid, rng: &mut Rng) -> Grid {
    let mut rows = puzzle.rows();
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut digits[1..]);
    for _ in 0..2 {
        let (bands, _) = rows.as_chunks_mut::<3>();
        rng.shuffle(bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        rows = std::array::from_fn(|column| rows.map(|row| row[column]));
    }
    Grid::from_rows(rows.map(|row| row.map(|value| digits[usize::from(value)]))).unwrap()
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (black_box(work()), start.elapsed())
}

/// The best of some runs, which leaves out most interruptions by other programs.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    (0..runs).map(|_| timed(&mut work).1).min().unwrap_or_default()
}

/// How long `work` goes on once it is told, after `delay`, to stop.
#[cfg(feature = "internals")]
pub fn time_to_stop<T: Send>(
    delay: Duration,
    work: impl FnOnce(&ninefold::internals::cancel::Cancel) -> T + Send,
) -> Duration {
    let cancel = ninefold::internals::cancel::Cancel::default();
    std::thread::scope(|scope| {
        let worker = scope.spawn(|| work(&cancel));
        std::thread::sleep(delay);
        cancel.raise();
        timed(|| worker.join()).1
    })
}
