//! Hints, mistakes and grades.

use super::{explained, start, thinned};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Position, Puzzle, Size};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::scale::{Grade, Technique};
use crate::logic::{
    Ending, Hint, Mistakes, all_steps, explain, explain_telling, grade_up_to, hint, hint_for_a_digit,
};
use crate::testing::{EASY, INKALA, TWO_SOLUTIONS, UNSOLVABLE, grid, plain_solutions};
use fastrand::Rng;
use std::collections::BTreeSet;

fn hinted(position: &Position) -> Hint {
    hint(position, &Cancel::default()).unwrap()
}

fn mistaken(wrong: CellSet, missing_marks: Vec<Candidate>) -> Hint {
    Hint::End(Ending::Mistakes(Mistakes { wrong, missing_marks }))
}

#[test]
fn a_board_without_a_next_step_says_why() {
    let solved = plain_solutions(&grid(EASY), 1)[0];
    for (clues, ending) in [
        (solved, Ending::Solved),
        (grid("55"), Ending::Conflict),
        (grid(UNSOLVABLE), Ending::Unsolvable),
        (grid(""), Ending::Ambiguous),
    ] {
        assert_eq!(explained(clues).ending, ending);
        assert_eq!(hinted(&start(clues)), Hint::End(ending));
    }
}

#[test]
fn a_mistake_comes_before_any_step() {
    let mut position = Position { marks_are_complete: true, ..start(grid(EASY)) };
    let solution = plain_solutions(&position.clues, 1)[0];
    let rights: Vec<Candidate> =
        solution.digits().filter(|right| position.clues.get(right.cell).is_none()).collect();
    let all_but = |right: Candidate| Size::CLASSIC.digit_set() - DigitSet::only(right.digit);
    position.entries.set(rights[0].cell, Some(rights[0].digit));
    // Marks left under a digit do not count.
    position.marks[rights[0].cell.index()] = all_but(rights[0]);
    assert!(matches!(hinted(&position), Hint::Step(_)));

    position.entries.set(rights[1].cell, all_but(rights[1]).first());
    position.marks[rights[2].cell.index()] = all_but(rights[2]);
    assert_eq!(hinted(&position), mistaken(CellSet::only(rights[1].cell), vec![rights[2]]));
    assert_eq!(all_steps(&position, &Cancel::default()), Ok(Vec::new()));
}

#[test]
fn heading_for_either_of_two_solutions_is_no_mistake_but_mixing_them_is() {
    let clues = grid(TWO_SOLUTIONS);
    let solutions = plain_solutions(&clues, 2);
    let open: Vec<Cell> =
        Size::CLASSIC.cells().filter(|&cell| solutions[0].get(cell) != solutions[1].get(cell)).collect();
    for (chosen, other) in [(solutions[0], solutions[1]), (solutions[1], solutions[0])] {
        let mut by_marks = Position { marks_are_complete: true, ..start(clues) };
        by_marks.marks[open[0].index()] = chosen.get(open[0]).into_iter().collect();
        let mut by_entry = Position { entries: grid("").with(open[0], chosen.get(open[0])), ..start(clues) };
        for position in [by_marks, by_entry.clone()] {
            let explanation = explain(&position, &Cancel::default()).unwrap();
            assert_eq!(explanation.position_before(usize::MAX).digits(), chosen);
        }
        by_entry.entries.set(open[1], other.get(open[1]));
        assert_eq!(hinted(&by_entry), mistaken(CellSet::only(open[1]), Vec::new()));
    }
}

#[test]
fn a_hint_is_a_single_if_there_is_one_and_otherwise_the_lowest_rated_step() {
    let mut rng = Rng::with_seed(5);
    let is_single = |technique| matches!(technique, Technique::HiddenSingle | Technique::NakedSingle);
    for _ in 0..40 {
        let explanation = explained(thinned(&mut rng, 1));
        for (index, _) in
            explanation.steps.iter().enumerate().filter(|(_, step)| step.technique != Technique::HiddenSingle)
        {
            let position = explanation.position_before(index);
            let all = all_steps(&position, &Cancel::default()).unwrap();
            let Hint::Step(given) = hinted(&position) else { panic!("no hint for {position:?}") };
            match all.iter().find(|step| is_single(step.technique)).or(all.first()) {
                Some(simplest) if given.rating < Technique::ForcingChain.rating() => {
                    assert_eq!(given.rating, simplest.rating, "{given:?} against {simplest:?}");
                }
                _ => assert!(given.rating >= Technique::ForcingChain.rating()),
            }
        }
    }
}

#[test]
fn a_hint_for_a_digit_takes_the_steps_that_hints_would_take_one_by_one() {
    let mut rng = Rng::with_seed(8);
    let mut longest = 0;
    for _ in 0..30 {
        let explanation = explained(thinned(&mut rng, 1));
        let Some(stuck) = explanation.steps.iter().position(|step| step.place.is_empty()) else { continue };
        let mut position = explanation.position_before(stuck);
        let (steps, last) = hint_for_a_digit(&position, &Cancel::default()).unwrap();
        longest = longest.max(steps.len());
        for step in steps {
            assert_eq!(hinted(&position), Hint::Step(step.clone()));
            step.apply(&mut position);
        }
        assert!(hinted(&position) == last && matches!(last, Hint::Step(step) if !step.place.is_empty()));
    }
    assert!(longest > 2);
}

#[test]
fn the_quick_grade_is_that_of_the_explanation() {
    let mut rng = Rng::with_seed(6);
    let mut seen = BTreeSet::new();
    for _ in 0..400 {
        let puzzle = thinned(&mut rng, 1);
        let grade = explained(puzzle).difficulty().unwrap().grade;
        for ceiling in Grade::ALL {
            assert_eq!(
                grade_up_to(&Puzzle::classic(puzzle), ceiling, &Cancel::default()).unwrap(),
                (grade <= ceiling).then_some(grade),
                "{puzzle}"
            );
        }
        seen.insert(grade);
    }
    assert_eq!(Vec::from_iter(seen), Grade::ALL);
}

#[test]
fn the_hardest_puzzles_take_nested_chains_and_no_trial_and_tell_their_progress() {
    let mut shares = Vec::new();
    let explanation = explain_telling(&start(grid(INKALA)), &Cancel::default(), |share| shares.push(share));
    let difficulty = explanation.unwrap().difficulty().unwrap();
    assert_eq!(difficulty.hardest, Some(Technique::ForcingChain));
    // skfr gives it 10.6.
    assert!((10.5..=10.9).contains(&difficulty.rating.value()), "{difficulty:?}");
    assert!(shares.len() > 20 && shares.is_sorted() && shares[0] > 0.0 && shares[shares.len() - 1] <= 1.0);
}

#[test]
fn cancelled_work_gives_no_answer() {
    let (position, cancel) = (start(grid(INKALA)), Cancel::default());
    cancel.raise();
    assert_eq!(hint(&position, &cancel), Err(Cancelled));
    assert_eq!(explain(&position, &cancel), Err(Cancelled));
    assert_eq!(all_steps(&position, &cancel), Err(Cancelled));
}
