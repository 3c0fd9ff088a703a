//! Runs the three methods in turns on the worker, flat out or at a pace that can be watched.

use super::search_options::METHODS;
use crate::board::{CellSet, Grid, Puzzle};
use crate::cancel::Cancelled;
use crate::game::replay::Pace;
use crate::search::{STEPS_PER_SLICE, Search, Stats};
use crate::worker::Reporter;
use std::time::{Duration, Instant};

/// The methods take turns this long on one thread, so a slow one holds up no other.
const TURN: Duration = Duration::from_millis(5);
const REPORT_INTERVAL: Duration = Duration::from_millis(30);

/// How far one method has come.
#[derive(Clone, Copy)]
pub struct Runner {
    pub grid: Grid,
    pub guesses: CellSet,
    pub steps: u64,
    pub stats: Stats,
    pub time: Duration,
    /// Whether it found a solution, once it has ended.
    pub solved: Option<bool>,
}

/// With a pace, every method is allowed the same number of steps at each moment.
pub fn run(puzzle: &Puzzle, pace: Option<Pace>, reporter: &Reporter<[Runner; 3]>) -> Result<(), Cancelled> {
    let mut searches = METHODS.map(|method| method.start(&puzzle.rules, &puzzle.clues));
    let (mut runners, start) = ([Runner::at(puzzle); 3], Instant::now());
    while runners.iter().any(|runner| runner.solved.is_none()) {
        let due = Instant::now() + REPORT_INTERVAL;
        let allowed = pace.map_or(u64::MAX, |pace| steps_allowed(pace, start.elapsed()));
        let has_a_turn = |runner: &Runner| runner.solved.is_none() && runner.steps < allowed;
        while runners.iter().any(has_a_turn) && Instant::now() < due {
            for (search, runner) in
                searches.iter_mut().zip(&mut runners).filter(|(_, runner)| has_a_turn(runner))
            {
                reporter.cancel.check()?;
                runner.take_turn(search.as_mut(), allowed);
            }
        }
        reporter.send(runners)?;
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Ok(())
}

/// The automatic pace starts slowly enough to follow singles, and doubles until backtracking ends.
fn steps_allowed(pace: Pace, elapsed: Duration) -> u64 {
    let seconds = elapsed.as_secs_f64();
    match pace {
        Pace::Automatic => (20.0 * seconds + (seconds * 1.2).exp2()) as u64,
        Pace::StepsPerSecond(rate) => (f64::from(rate) * seconds) as u64 + 1,
    }
}

impl Runner {
    pub fn at(puzzle: &Puzzle) -> Self {
        Self {
            grid: puzzle.clues,
            guesses: CellSet::EMPTY,
            steps: 0,
            stats: Stats::default(),
            time: Duration::ZERO,
            solved: None,
        }
    }

    fn take_turn(&mut self, search: &mut dyn Search, allowed: u64) {
        let (start, mut has_more) = (Instant::now(), true);
        while has_more && self.steps < allowed && start.elapsed() < TURN {
            let wanted = (allowed - self.steps).min(STEPS_PER_SLICE as u64) as usize;
            let taken = (&mut *search).take(wanted).count();
            self.steps += taken as u64;
            has_more = taken == wanted;
        }
        self.time += start.elapsed();
        (self.grid, self.guesses, self.stats) = (search.grid(), search.guesses(), search.stats());
        self.solved = (!has_more).then(|| search.solution().is_some());
    }
}
