//! Times hints on every kind, and checks that no step is unsound.
//!
//! `cargo bench --features internals --bench hints -- [PUZZLES]`

mod common;
#[path = "../src/testing/kinds.rs"]
#[allow(dead_code, reason = "the tests use more of it")]
mod kinds;

use board::{Candidate, Grid, Position};
use cancel::{Cancel, to_the_end};
use common::{arguments, best_of, time_to_stop};
use fastrand::Rng;
use kinds::{kind, loose_puzzle, random_kind, random_puzzle};
use logic::{Grade, Step, Technique, all_steps, explain, grade_up_to, hint};
use ninefold::internals::{board, cancel, engine, logic};
use std::collections::BTreeMap;
use std::time::Duration;

const BUDGET: Duration = Duration::from_millis(50);
const TIMED_PUZZLES: usize = 30;
const CHECKED_PUZZLES: usize = 20_000;
const SIDES: [usize; 12] = [4, 5, 6, 6, 6, 7, 7, 8, 8, 9, 9, 9];

fn main() {
    let rng = &mut Rng::with_seed(1);
    for (side, rules, clues) in
        [(9, "diagonal", 0), (9, "windoku", 0), (9, "jigsaw", 0), (9, "killer", 0), (16, "", 125)]
    {
        let kind = kind(side, rules);
        let puzzles = std::iter::repeat_with(|| random_puzzle(rng, kind, clues).0);
        let everyday = puzzles
            .filter(|puzzle| grade_up_to(puzzle, Grade::Expert, &Cancel::default()).unwrap().is_some());
        let slowest = everyday
            .take(TIMED_PUZZLES)
            .map(|puzzle| slowest_hint(Position::new(puzzle)))
            .max()
            .unwrap_or_default();
        println!("{:10} slowest hint {slowest:.1?}", kind.name());
        assert!(slowest < BUDGET, "over the budget of {BUDGET:?}");
    }
    let open = Position::new(loose_puzzle(rng, kind(9, "killer")).0);
    let stops = (0..20)
        .map(|turn| time_to_stop(Duration::from_micros(370) * turn, |cancel| all_steps(&open, cancel)));
    println!("Slowest stop {:.1?}", stops.max().unwrap_or_default());
    check_soundness(arguments().first().and_then(|count| count.parse().ok()).unwrap_or(CHECKED_PUZZLES), rng);
}

fn slowest_hint(mut position: Position) -> Duration {
    let mut slowest = Duration::ZERO;
    for step in to_the_end(|cancel| explain(&position, cancel)).steps {
        slowest = slowest.max(best_of(2, || to_the_end(|cancel| hint(&position, cancel))));
        step.apply(&mut position);
    }
    slowest
}

/// Checks each puzzle's explanation and, for every tenth, all the steps that its hardest position has.
fn check_soundness(count: usize, rng: &mut Rng) {
    let mut uses: BTreeMap<Technique, usize> = BTreeMap::new();
    for turn in 0..count {
        let kind = random_kind(rng, &SIDES);
        // A large puzzle with no clue to spare can take a hundred times as long as the rest.
        let is_loose = kind.size.side() < 7 || turn % 21 == 0;
        let clues = if kind.killer { 0 } else { kind.size.area() / 4 };
        let (puzzle, solution) =
            if is_loose { loose_puzzle(rng, kind) } else { random_puzzle(rng, kind, clues) };
        let explanation = to_the_end(|cancel| explain(&Position::new(puzzle), cancel));
        assert_eq!(explanation.position_before(usize::MAX).digits(), solution);
        let hardest = explanation
            .hardest_step()
            .filter(|_| turn % 10 == 0)
            .map(|index| explanation.position_before(index));
        let others = hardest.map(|position| to_the_end(|cancel| all_steps(&position, cancel)));
        for step in explanation.steps.iter().chain(others.iter().flatten()) {
            assert!(keeps(step, &solution), "{step:?} loses {solution}");
            *uses.entry(step.technique).or_default() += 1;
        }
    }
    println!("{} steps of {count} puzzles are sound", uses.values().sum::<usize>());
    uses.iter().for_each(|(technique, steps)| println!("{steps:10} {}", technique.name()));
}

fn keeps(step: &Step, solution: &Grid) -> bool {
    let is_right = |one: &Candidate| solution.get(one.cell) == Some(one.digit);
    step.place.iter().all(is_right) && !step.eliminate.iter().any(is_right)
}
