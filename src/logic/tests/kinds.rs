//! The techniques under other rules and on other sizes.

use super::chains::check;
use super::soundness::{assert_sound, check_puzzle};
use crate::board::{Cage, Cell, CellSet, Digit, Grid, Layout, Position, Puzzle, Rules, Symbols};
use crate::cancel::Cancel;
use crate::logic::advice::ladder;
use crate::logic::finding::Collector;
use crate::logic::sheet::Sheet;
use crate::logic::{
    Ending, Explanation, Grade, Hint, Step, Technique, all_steps, explain, grade_up_to, hint,
};
use crate::named::Named;
use crate::testing::{kind, layout, loose_puzzle, random_kind, random_puzzle};
use fastrand::Rng;
use std::collections::BTreeSet;

fn explained(puzzle: &Puzzle) -> Explanation {
    explain(&Position::new(puzzle.clone()), &Cancel::default()).unwrap()
}

fn every_step(position: &Position) -> Vec<Step> {
    all_steps(position, &Cancel::default()).unwrap()
}

/// Each cage is a sum, and the top-left cell and the height and width of a rectangle.
fn killer(cages: &[(u32, &str, usize, usize)]) -> Position {
    let cage = |&(sum, corner, rows, columns)| Cage {
        sum,
        cells: CellSet::block(Cell::named(corner).unwrap(), rows, columns),
    };
    let layout = Layout { cages: Some(cages.iter().map(cage).collect()), ..Layout::default() };
    Position::new(Puzzle::empty(&Rules::new(layout).unwrap()))
}

fn first_by(technique: Technique, position: &Position) -> Step {
    let steps = ladder::every(&Sheet::new(position, false), &Cancel::default()).unwrap();
    steps.into_iter().find(|step| step.technique == technique).unwrap()
}

#[test]
fn every_technique_keeps_every_solution_under_any_rules() {
    let (rng, mut seen) = (&mut Rng::with_seed(1), BTreeSet::new());
    for turn in 0..60 {
        let kind = if turn < 3 { kind(9, "windoku") } else { random_kind(rng, &[4, 5, 6, 6, 7, 8]) };
        let mut puzzle = loose_puzzle(rng, kind).0;
        // Without one of its clues it has several solutions.
        if let Some(cell) = puzzle.clues.filled().first().filter(|_| turn % 4 == 3 && kind.size.side() < 7) {
            puzzle.clues.set(cell, None);
        }
        let used = check_puzzle(rng, puzzle);
        assert!(used.iter().all(|technique| technique.suits(kind)));
        seen.extend(used);
    }
    let is_missing =
        |technique: &&Technique| !technique.suits(Default::default()) && !seen.contains(technique);
    assert_eq!(Technique::all().iter().find(is_missing), None);
}

#[test]
fn the_large_sizes_are_explained_and_graded() {
    let rng = &mut Rng::with_seed(2);
    for (side, rules, clues) in [(10, "killer", 10), (12, "diagonal", 55), (16, "", 110)] {
        let (puzzle, solution) = random_puzzle(rng, kind(side, rules), clues);
        let explanation = explained(&puzzle);
        let mut position = explanation.start.clone();
        every_step(&explanation.position_before(30))
            .iter()
            .for_each(|step| assert_sound(step, &explanation.position_before(30), &[solution]));
        for step in &explanation.steps {
            assert_sound(step, &position, &[solution]);
            step.apply(&mut position);
        }
        assert_eq!(
            grade_up_to(&puzzle, Grade::Extreme, &Cancel::default()).unwrap(),
            Some(explanation.difficulty().unwrap().grade)
        );
    }
}

#[test]
fn hints_finish_every_kind_and_the_quick_grade_is_that_of_the_explanation() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..30 {
        let kind = random_kind(rng, &[4, 6, 7]);
        let (puzzle, solution) = loose_puzzle(rng, kind);
        assert_eq!(
            grade_up_to(&puzzle, Grade::Extreme, &Cancel::default()).unwrap(),
            Some(explained(&puzzle).difficulty().unwrap().grade)
        );
        let mut position = Position::new(puzzle);
        while let Hint::Step(step) = hint(&position, &Cancel::default()).unwrap() {
            step.apply(&mut position);
        }
        assert_eq!(position.digits(), solution);
    }
}

#[test]
fn a_forcing_chain_may_use_sums_and_each_of_its_inferences_follows() {
    let (rng, cancel, mut seen) = (&mut Rng::with_seed(4), Cancel::default(), BTreeSet::new());
    let puzzles = std::iter::repeat_with(|| loose_puzzle(rng, kind(6, "killer")).0);
    for puzzle in puzzles
        .filter(|puzzle| grade_up_to(puzzle, Grade::Medium, &Cancel::default()).unwrap().is_none())
        .take(8)
    {
        let explanation = explained(&puzzle);
        let position = explanation.position_before(explanation.hardest_step().unwrap());
        let sheet = Sheet::new(&position, true);
        let mut collector = Collector::all(&sheet, &cancel);
        ladder::FORCING.iter().for_each(|&(form, finder)| collector.run(form, finder));
        collector.into_steps().iter().for_each(|step| check(step, &position, &mut seen));
    }
    assert!(seen.contains("sum"), "{seen:?}");
}

#[test]
fn words_use_the_person_s_symbols_and_need_no_earlier_step_where_there_was_none() {
    let rng = &mut Rng::with_seed(5);
    let places = regex!(r"r\dc\d+|r\d+c\d|([Rr]ow|[Cc]olumn)s? \d((, | and | or )\d)*|BUG\+1");
    for rules in ["", "jigsaw", "diagonal", "killer"].repeat(3) {
        let Puzzle { rules, clues } = loose_puzzle(rng, kind(6, rules)).0;
        let symbols = Symbols::of("UVWXYZ", rules.size()).unwrap();
        let rules = Rules::new(Layout { symbols, ..rules.layout().clone() }).unwrap();
        for step in every_step(&Position::new(Puzzle::new(&rules, clues))) {
            let text = [step.text(), step.result(), step.nudges().map(|nudge| nudge.text).concat()].concat();
            assert!(!text.to_lowercase().contains("earlier steps"), "{text}");
            assert!(
                !(rules.kind().jigsaw && (text.clone() + &step.lesson().unwrap_or_default()).contains("box")),
                "{text}"
            );
            assert!(
                rules.kind().killer || !places.replace_all(&text, "").contains(char::is_numeric),
                "{text}"
            );
        }
    }
}

#[test]
fn the_rule_of_45_is_told_as_on_paper() {
    let innie = killer(&[(15, "r1c1", 1, 4), (23, "r1c5", 1, 4)]);
    assert_eq!(
        first_by(Technique::Innies, &innie).text(),
        "Row 1 adds up to 45. The cages inside it make 15 + 23 = 38. That leaves 7 for row 1, column 9.\nSo the 7 goes in row 1, column 9."
    );
    let outie =
        first_by(Technique::Outies, &killer(&[(15, "r1c1", 1, 4), (23, "r1c5", 1, 4), (10, "r1c9", 2, 1)]));
    assert_eq!((outie.result().as_str(), outie.drawing().tinted.len()), ("r2c9=3", 10));
}

#[test]
fn a_cage_s_only_combination_is_used_up_in_its_houses() {
    assert_eq!(
        first_by(Technique::CageDigit, &killer(&[(3, "r1c3", 1, 2)])).text(),
        "The cage of 3 at row 1, column 3 has two cells. They can only make 3 as 1+2.\nSo they must include a 1 and a 2. That uses up the 1 and 2 of row 1.\nRemove 1 and 2 from row 1, columns 1, 2, 5, 6, 7, 8 and 9."
    );
}

#[test]
fn a_pair_says_which_digit_keeps_a_candidate_s_partner_out() {
    let mut position = killer(&[(5, "r3c6", 1, 2)]);
    position.clues.set(Cell::new(6, 6), Digit::new(4));
    let text = first_by(Technique::CageCombinations, &position).text();
    let reason =
        "A 1 in row 3, column 6 would need a 4 in row 3, column 7. There is already one in column 7.";
    assert!(text.contains(reason) && text.ends_with("Remove 1 from row 3, column 6."), "{text}");
}

#[test]
fn a_single_names_the_cages_whose_sums_force_it() {
    let position = killer(&[(36, "r1c1", 1, 8)]);
    assert_eq!(
        first_by(Technique::HiddenSingle, &position).text(),
        "Row 1 needs a 9. The cage of 36 at row 1, column 1 cannot make its sum with one. That leaves one cell.\nSo the 9 goes in row 1, column 9."
    );
}

#[test]
fn a_conflict_is_named_by_the_houses_that_the_puzzle_has() {
    let rules = Rules::new(Layout { diagonals: true, ..layout(4) }).unwrap();
    let ending = explained(&Puzzle::new(&rules, Grid::from_line("1..............1").unwrap())).ending;
    assert_eq!(ending, Ending::Conflict);
    assert!(ending.text(&rules).contains("twice in a row, column, box or diagonal"));
}
