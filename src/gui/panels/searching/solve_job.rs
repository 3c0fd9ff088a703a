//! What Solve does on the worker: the verdict at once, and then the chosen method's search.

use crate::batch::board_to_show;
use crate::board::{Grid, Puzzle, Verdict};
use crate::cancel::Cancelled;
use crate::diagnose::{Typed, repairs_of_one_slip};
use crate::engine;
use crate::game::replay::{Frame, Recording};
use crate::search::{self, Method, Run};
use crate::worker::Reporter;
use std::time::{Duration, Instant};

/// How often a slow search reports. One that ends sooner is run again, unrecorded, for its true time.
pub const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

pub enum Reply {
    /// The clues look mistyped, so there is no search to watch. With a solution, or the board as far as
    /// singles go.
    Mistyped(Grid),
    /// With the engine's time.
    Proved(Verdict, Duration),
    Progress(Frame, Duration),
    Searched(Run, Recording),
}

pub fn solve(typed: &Typed, method: Method, reporter: &Reporter<Reply>) -> Result<(), Cancelled> {
    let (puzzle, start) = (&typed.puzzle(), Instant::now());
    let (verdict, time) = (engine::verdict(puzzle, &reporter.cancel)?, start.elapsed());
    let Puzzle { rules, clues } = puzzle;
    let looks_mistyped = match verdict {
        Verdict::Unique(_) => false,
        Verdict::Multiple(_) => !repairs_of_one_slip(typed, &reporter.cancel)?.is_empty(),
        Verdict::Unsolvable | Verdict::Conflict => true,
    };
    if looks_mistyped {
        return reporter.send(Reply::Mistyped(board_to_show(puzzle, &verdict)));
    }
    reporter.send(Reply::Proved(verdict, time))?;

    let (start, mut next_report) = (Instant::now(), PROGRESS_INTERVAL);
    let (mut search, mut recording) = (method.start(rules, clues), Recording::new(clues));
    while recording.record_slice(search.as_mut()) {
        reporter.cancel.check()?;
        let time = start.elapsed();
        if time >= next_report {
            next_report = time + PROGRESS_INTERVAL;
            reporter.send(Reply::Progress(recording.latest(search.as_ref()), time))?;
        }
    }
    let run = match start.elapsed() {
        time if time < PROGRESS_INTERVAL => search::run(method, rules, clues, &reporter.cancel)?,
        time => Run { solution: search.solution(), stats: search.stats(), time },
    };
    reporter.send(Reply::Searched(run, recording))
}
