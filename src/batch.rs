//! Many puzzles, in order, on all cores.

use crate::board::{Grid, Verdict};
use crate::engine;
use crate::format::Format;
use rayon::prelude::*;

/// Enough puzzles to keep the engine's lanes full, few enough to share a list between cores.
const PUZZLES_PER_TASK: usize = 256;

/// One verdict per puzzle, in order, using all cores.
pub fn verdicts(puzzles: &[Grid]) -> Vec<Verdict> {
    puzzles.par_chunks(PUZZLES_PER_TASK).flat_map_iter(engine::solve_all).collect()
}

/// Appends the line that `ninefold solve` prints for `puzzle`.
pub fn write_verdict_line(puzzle: &Grid, verdict: &Verdict, out: &mut Vec<u8>) {
    Format::Line.write_grid(&board_to_show(puzzle, verdict), out);
    if !matches!(verdict, Verdict::Unique(_)) {
        out.pop();
        out.push(b' ');
        out.extend_from_slice(verdict.id().as_bytes());
        out.push(b'\n');
    }
}

/// A solution if there is one, and otherwise the board as far as it can be taken.
pub fn board_to_show(puzzle: &Grid, verdict: &Verdict) -> Grid {
    match verdict {
        Verdict::Unique(solution) | Verdict::Multiple(solution) => *solution,
        Verdict::Unsolvable | Verdict::Conflict => *puzzle,
    }
}
