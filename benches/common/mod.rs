//! What the benchmarks share.
#![allow(dead_code, reason = "each benchmark uses a part")]

use fastrand::Rng;
use ninefold::Grid;

/// The arguments after `--`, without the one that cargo adds.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench").collect()
}

/// The clues of each puzzle in a file.
pub fn puzzles_in(file: &str) -> Result<Vec<Grid>, String> {
    let items = ninefold::read_file(file).map_err(|error| format!("{file}: {error}"))?;
    Ok(items.iter().flatten().map(ninefold::Puzzle::clues).collect())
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
