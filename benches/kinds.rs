//! Times the verdict under other rules than the classic ones: `cargo bench --features internals --bench kinds`.

mod common;
#[path = "../src/testing/kinds.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod kinds;

use board::{Grid, Layout, Puzzle, Rules, Size};
use common::{best_of, time_to_stop, timed};
use fastrand::Rng;
use kinds::{kind, random_puzzle, random_rules, shuffled};
use ninefold::internals::{board, cancel, engine};
use std::time::Duration;

const BUDGET: Duration = Duration::from_millis(10);
const PUZZLES: usize = 50;

/// A side, the rules, and how many clues to keep. With 0 no clue can go, which is harder than a newspaper's.
const EVERYDAY: [(usize, &str, usize); 9] = [
    (6, "", 0),
    (9, "diagonal", 0),
    (9, "windoku", 0),
    (9, "jigsaw", 0),
    (9, "killer", 0),
    (9, "diagonal killer jigsaw", 0),
    (12, "", 0),
    (16, "", 105),
    (16, "jigsaw", 105),
];

fn main() {
    let rng = &mut Rng::with_seed(1);
    println!("{:32}{:>12}{:>12}", "A verdict, preparation included", "median", "slowest");
    for (side, rules, clues) in EVERYDAY {
        let kind = kind(side, rules);
        let slowest = report(&kind.name(), || random_puzzle(rng, kind, clues).0);
        assert!(slowest < BUDGET, "over the budget of {BUDGET:?}");
    }
    report("Killer, half entered", || {
        changed_killer(rng, |cages, rng| cages.truncate(rng.usize(1..cages.len())))
    });
    report("Killer, one sum wrong", || changed_killer(rng, |cages, _| cages[0].sum += 1));
    report("Jigsaw, empty", || empty(&random_rules(rng, kind(9, "jigsaw")).0));
    report("16×16, nearly empty", || {
        let (rules, solution) = random_rules(rng, kind(16, ""));
        Puzzle::new(
            &rules,
            solution.without(shuffled(rng, rules.size().cells()).into_iter().skip(20).collect()),
        )
    });
    let mut sizes = Vec::from_iter(Size::all()).into_iter().cycle();
    report("Empty, of each side", || empty(&Rules::of_kind(kind(sizes.next().unwrap().side(), ""))));

    let Puzzle { rules, clues } = empty(&Rules::of_kind(kind(16, "")));
    let count = |limit, cancel: &_| engine::Solver::new(&rules).count(&clues, limit, cancel);
    let (_, time) = timed(|| cancel::to_the_end(|cancel| count(1_000_000, cancel)));
    println!("A million solutions of the empty 16×16: {time:.1?}");
    println!("Stopping that count: {:.1?}", time_to_stop(time / 10, |cancel| count(u64::MAX, cancel)));
}

/// Prints a row for some puzzles, each at its best of three runs, and returns the slowest time.
fn report(name: &str, make: impl FnMut() -> Puzzle) -> Duration {
    let time = |puzzle| best_of(3, || cancel::to_the_end(|cancel| engine::verdict(&puzzle, cancel)));
    let mut times: Vec<Duration> = std::iter::repeat_with(make).take(PUZZLES).map(time).collect();
    times.sort();
    println!("{name:32}{:>12.1?}{:>12.1?}", times[PUZZLES / 2], times[PUZZLES - 1]);
    times[PUZZLES - 1]
}

fn empty(rules: &Rules) -> Puzzle {
    Puzzle::new(rules, Grid::empty(rules.size()))
}

fn changed_killer(rng: &mut Rng, change: fn(&mut Vec<board::Cage>, &mut Rng)) -> Puzzle {
    let (rules, _) = random_rules(rng, kind(9, "killer"));
    let mut cages = shuffled(rng, rules.cages().iter().copied());
    change(&mut cages, rng);
    empty(&Rules::new(Layout { cages: Some(cages), ..Layout::default() }).unwrap())
}
