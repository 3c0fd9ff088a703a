//! Times explanations, hints, cancelling and grading, on one thread.
//!
//! `cargo bench --features internals --bench logic -- [FILE]...`
//!
//! Without files, it takes seeded random puzzles.

mod common;

use common::{arguments, best_of, puzzles_in, time_to_stop};
use ninefold::internals::board::{Position, Puzzle};
use ninefold::internals::cancel::Cancel;
use ninefold::internals::english::duration;
use ninefold::internals::logic::{Explanation, Grade, Technique, explain, grade_up_to, hint};
use ninefold::{Grid, count_solutions, solve};
use std::error::Error;
use std::io::{self, Write, stdout};
use std::time::Duration;

const RANDOM_PUZZLES: usize = 5000;
const CANCELLINGS: u32 = 50;

fn main() -> Result<(), Box<dyn Error>> {
    let files = arguments();
    if files.is_empty() {
        let mut rng = fastrand::Rng::with_seed(1);
        let puzzles: Vec<Grid> = (0..RANDOM_PUZZLES).map(|_| random_puzzle(&mut rng)).collect();
        measure("random, symmetric and minimal", &puzzles)?;
    }
    for file in files {
        measure(&file, &puzzles_in(&file)?)?;
    }
    Ok(())
}

fn measure(name: &str, puzzles: &[Grid]) -> Result<(), Box<dyn Error>> {
    let never = Cancel::default();
    let explanation_of = |puzzle: &Grid| explain(&Position::new(Puzzle::classic((*puzzle).into())), &never);
    let explanations = puzzles.iter().map(explanation_of).collect::<Result<Vec<_>, _>>()?;
    let longest =
        explanations.iter().max_by_key(|explanation| explanation.steps.len()).ok_or("no puzzles")?;
    let has_trial =
        |explanation: &&Explanation| explanation.steps.iter().any(|step| step.technique == Technique::Trial);
    writeln!(
        stdout(),
        "{name}: {} puzzles, {} with a trial",
        puzzles.len(),
        explanations.iter().filter(has_trial).count()
    )?;

    let solving =
        puzzles.iter().map(|puzzle| best_of(2, || solve(puzzle))).sum::<Duration>() / puzzles.len() as u32;
    let report = |what: &str, times: Vec<Duration>| report(what, times, solving);
    report("explain", puzzles.iter().map(|puzzle| best_of(2, || explanation_of(puzzle))).collect())?;
    let positions =
        explanations.iter().flat_map(|one| (0..one.steps.len()).map(|index| one.position_before(index)));
    report("hint, at each step", positions.map(|position| best_of(2, || hint(&position, &never))).collect())?;
    report(
        "cancel",
        (0..CANCELLINGS)
            .map(|turn| {
                time_to_stop(Duration::from_micros(370) * turn, |cancel| explain(&longest.start, cancel))
            })
            .collect(),
    )?;
    for ceiling in Grade::all().iter().copied() {
        let times = puzzles
            .iter()
            .map(|puzzle| {
                best_of(2, || {
                    grade_up_to(&Puzzle::classic((*puzzle).into()), ceiling, &Cancel::default()).unwrap()
                })
            })
            .collect();
        let count = puzzles
            .iter()
            .filter(|&&puzzle| {
                grade_up_to(&Puzzle::classic(puzzle.into()), ceiling, &Cancel::default()).unwrap()
                    == Some(ceiling)
            })
            .count();
        report(&format!("grade: {}% {ceiling}", (count * 100 + puzzles.len() / 2) / puzzles.len()), times)?;
    }
    Ok(())
}

fn report(what: &str, mut times: Vec<Duration>, solving: Duration) -> io::Result<()> {
    times.sort_unstable();
    let Some(&worst) = times.last() else { return Ok(()) };
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    writeln!(
        stdout(),
        "  {what:20} mean {:>8} ({:6.1} solves)  99% {:>8}  worst {:>8}",
        duration(mean),
        mean.div_duration_f64(solving),
        duration(times[times.len() * 99 / 100]),
        duration(worst)
    )
}

/// A puzzle with half-turn symmetry, from which no pair of clues can go.
fn random_puzzle(rng: &mut fastrand::Rng) -> Grid {
    let grid = |rows| Grid::from_rows(rows).expect("the values are digits");
    let mut rows = [[0; 9]; 9];
    for corner in [0, 3, 6] {
        let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut digits);
        (0..9).for_each(|place| rows[corner + place / 3][corner + place % 3] = digits[place]);
    }
    rows = solve(&grid(rows)).solution().expect("the diagonal boxes can always be completed").rows();
    let mut cells: Vec<usize> = (0..=40).collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        let mut thinner = rows;
        [cell, 80 - cell].into_iter().for_each(|cell| thinner[cell / 9][cell % 9] = 0);
        if count_solutions(&grid(thinner), 2) == 1 {
            rows = thinner;
        }
    }
    grid(rows)
}
