//! No step of any technique removes a digit that some solution has.

use super::{explained, thinned};
use crate::board::{Candidate, DigitSet, Grid, Position, Puzzle};
use crate::cancel::{Cancel, to_the_end};
use crate::engine::Solver;
use crate::logic::advice::{ladder, trial};
use crate::logic::finding::Collector;
use crate::logic::scale::Technique;
use crate::logic::sheet::Sheet;
use crate::logic::step::Step;
use crate::logic::{Ending, all_steps, explain};
use crate::named::Named;
use crate::testing::{INKALA, grid, plain_solutions, shuffled};
use fastrand::Rng;
use std::collections::BTreeSet;

fn has(solution: &Grid, candidate: Candidate) -> bool {
    solution.get(candidate.cell) == Some(candidate.digit)
}

fn solutions_of(Puzzle { rules, clues }: &Puzzle) -> Vec<Grid> {
    let mut solutions = Vec::new();
    to_the_end(|cancel| {
        Solver::new(rules).for_each_solution(clues, 1000, cancel, &mut |found| solutions.push(*found))
    });
    solutions
}

/// Those of `solutions` that keep the position's entries and marks.
fn still_possible(position: &Position, solutions: &[Grid]) -> Vec<Grid> {
    let (digits, candidates) = (position.digits(), position.candidates());
    let is_allowed =
        |right: Candidate| has(&digits, right) || candidates[right.cell.index()].contains(right.digit);
    solutions.iter().copied().filter(|solution| solution.digits().all(is_allowed)).collect()
}

pub fn assert_sound(step: &Step, position: &Position, possible: &[Grid]) {
    let candidates = position.candidates();
    let mut moves = step.place.iter().chain(&step.eliminate).peekable();
    assert!(moves.peek().is_some(), "{step:?} does nothing");
    assert!(moves.all(|done| candidates[done.cell.index()].contains(done.digit)), "{step:?} is stale");
    for solution in possible {
        let keeps_it = step.place.iter().all(|&placed| has(solution, placed))
            && !step.eliminate.iter().any(|&gone| has(solution, gone));
        assert!(keeps_it, "{step:?} loses {solution}");
    }
}

/// Checks every step of every technique, and returns the techniques that had one.
fn check_all(position: &Position, solutions: &[Grid]) -> BTreeSet<Technique> {
    let (cancel, sheet) = (Cancel::default(), Sheet::new(position, false));
    let mut steps = all_steps(position, &cancel).unwrap();
    let mut collector = Collector::all(&sheet, &cancel);
    ladder::FORCING.iter().for_each(|&(form, finder)| collector.run(form, finder));
    steps.extend(collector.into_steps().into_iter().chain(trial::find(&sheet, &cancel).unwrap()));
    let possible = still_possible(position, solutions);
    assert!(!possible.is_empty());
    steps.iter().for_each(|step| assert_sound(step, position, &possible));
    steps.iter().map(|step| step.technique).collect()
}

/// The position after some work by a player who is heading for `solution`.
fn played_on(rng: &mut Rng, mut position: Position, solution: &Grid) -> Position {
    let mut blanks = shuffled(rng, solution.size().cells());
    blanks.retain(|&cell| position.digits().get(cell).is_none());
    for &cell in blanks.iter().take(rng.usize(..3)) {
        position.entries.set(cell, solution.get(cell));
    }
    position.marks_are_complete = true;
    let candidates = position.candidates();
    for &cell in blanks.iter().skip(3).take(rng.usize(..20)) {
        let kept = DigitSet::from_bits(rng.u16(..) | rng.u16(..)) | solution.get(cell).into_iter().collect();
        position.marks[cell.index()] = candidates[cell.index()] & kept;
    }
    position
}

/// Checks the start, and a few of the positions that singles cannot pass, with and without play.
pub fn check_puzzle(rng: &mut Rng, puzzle: Puzzle) -> BTreeSet<Technique> {
    let (solutions, explanation) =
        (solutions_of(&puzzle), explain(&Position::new(puzzle), &Cancel::default()).unwrap());
    let steps = &explanation.steps;
    let stuck = (0..=steps.len()).filter(|&index| steps.get(index).is_none_or(|step| step.place.is_empty()));
    let mut seen = BTreeSet::new();
    for index in stuck.rev().take(3).chain([0]) {
        let position = explanation.position_before(index);
        let aim = rng.choice(&solutions).unwrap();
        seen.extend(check_all(&position, &solutions));
        seen.extend(check_all(&played_on(rng, position, aim), &solutions));
    }
    seen
}

#[test]
fn every_technique_keeps_the_only_solution() {
    let mut rng = Rng::with_seed(1);
    let mut seen = BTreeSet::new();
    for _ in 0..120 {
        let puzzle = thinned(&mut rng, 1);
        seen.extend(check_puzzle(&mut rng, Puzzle::classic(puzzle)));
    }
    assert!(seen.iter().eq(Technique::all().iter().filter(|technique| technique.suits(Default::default()))));
}

#[test]
fn every_technique_keeps_all_of_several_solutions() {
    let mut rng = Rng::with_seed(2);
    for solutions in [2, 3, 8, 40].repeat(20) {
        let puzzle = thinned(&mut rng, solutions);
        check_puzzle(&mut rng, Puzzle::classic(puzzle));
    }
}

/// Rectangles and BUGs are at their most tempting in a nearly full board with two solutions.
#[test]
fn uniqueness_is_never_assumed_of_an_ambiguous_puzzle() {
    let mut rng = Rng::with_seed(3);
    let mut would_have_erred = 0;
    for _ in 0..300 {
        let puzzle = thinned(&mut rng, 3);
        let (solutions, explanation) = (plain_solutions(&puzzle, 3), explained(puzzle));
        let position = explanation.position_before(usize::MAX);
        for step in all_steps(&position, &Cancel::default()).unwrap() {
            assert_sound(&step, &position, &solutions);
        }
        let assumed = ladder::every(&Sheet::new(&position, true), &Cancel::default()).unwrap();
        would_have_erred += usize::from(!assumed.is_empty());
    }
    assert!(would_have_erred > 20, "only {would_have_erred} positions were a temptation");
}

#[test]
fn an_explanation_ends_with_exactly_the_candidates_that_some_solution_has() {
    let mut rng = Rng::with_seed(4);
    let random = [1, 1, 2, 30].repeat(40).into_iter().map(|solutions| thinned(&mut rng, solutions));
    for puzzle in random.chain([grid(INKALA)]) {
        let (solutions, explanation) = (plain_solutions(&puzzle, 30), explained(puzzle));
        let mut position = explanation.start;
        for step in &explanation.steps {
            assert_sound(step, &position, &solutions);
            step.apply(&mut position);
        }
        assert_eq!(explanation.ending, if solutions.len() == 1 { Ending::Solved } else { Ending::Ambiguous });
        assert_eq!(position.digits().blanks().is_empty(), solutions.len() == 1);
        for left in Sheet::new(&position, false).every_candidate() {
            assert!(solutions.iter().any(|solution| has(solution, left)), "{left:?} is left in {puzzle}");
        }
    }
}
