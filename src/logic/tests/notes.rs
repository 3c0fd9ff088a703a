//! Notes skip steps, and neither prove anything nor count as mistakes.

use super::{explained, start, thinned};
use crate::board::{Candidate, Cell, DigitSet, Grid, House, Position, Size};
use crate::cancel::Cancel;
use crate::logic::step::Step;
use crate::logic::{Ending, Hint, all_steps, explain, fault, grouped, hint, hint_for_a_digit};
use crate::testing::plain_solutions;
use fastrand::Rng;

fn hinted(position: &Position) -> Hint {
    hint(position, &Cancel::default()).unwrap()
}

fn every_step(position: &Position) -> Vec<Step> {
    all_steps(position, &Cancel::default()).unwrap()
}

/// Positions without marks, in which the next step only removes candidates.
fn stuck_positions(seed: u64, count: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(seed);
    let stuck = |puzzle: Grid| {
        let explanation = explained(puzzle);
        Some(explanation.position_before(explanation.steps.iter().position(|step| step.place.is_empty())?))
    };
    std::iter::repeat_with(|| thinned(&mut rng, 1)).filter_map(stuck).take(count).collect()
}

/// With a digit noted only where its box has two places for it.
fn noted_sparsely(mut position: Position) -> Position {
    let candidates = position.candidates();
    for (block, digit) in
        (0..9).flat_map(|block| Size::CLASSIC.digits().map(move |digit| (House::Box(block), digit)))
    {
        let places =
            position.rules.cells_of(block).iter().filter(|cell| candidates[cell.index()].contains(digit));
        if places.clone().count() == 2 {
            places.for_each(|cell| position.marks[cell.index()].insert(digit));
        }
    }
    position
}

#[test]
fn notes_of_a_digit_s_two_places_change_no_single_and_lone_ones_no_hint_at_all() {
    for stuck in stuck_positions(1, 25) {
        for bare in [start(stuck.clues), stuck] {
            let (mut noted, expected) = (noted_sparsely(bare.clone()), hinted(&bare));
            // Two notes in a cell may be just what an elimination leaves there.
            if matches!(&expected, Hint::Step(step) if step.place.is_empty()) {
                noted.marks = noted.marks.map(|notes| notes.single().into_iter().collect());
            }
            assert_eq!(hinted(&noted), expected, "{noted:?}");
        }
    }
}

#[test]
fn notes_at_random_are_no_mistake_and_lead_to_no_wrong_step() {
    let (mut rng, cancel) = (Rng::with_seed(2), Cancel::default());
    for bare in stuck_positions(2, 15) {
        let solution = plain_solutions(&bare.clues, 1)[0];
        let is_right = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
        let mut noted = Position {
            marks: std::array::from_fn(|_| DigitSet::from_bits(rng.u16(..)) & Size::CLASSIC.digit_set()),
            ..bare.clone()
        };
        assert_eq!(fault(&noted, &cancel), Ok(None));
        assert_eq!(explain(&noted, &cancel).unwrap().steps, explain(&bare, &cancel).unwrap().steps);
        let (mut steps, last) = hint_for_a_digit(&noted, &cancel).unwrap();
        let Hint::Step(last) = last else { panic!("no digit for {noted:?}") };
        steps.push(last);
        for step in steps.iter().chain(&every_step(&noted)) {
            assert!(step.place.iter().all(is_right) && !step.eliminate.iter().any(is_right), "{step:?}");
        }
        steps.iter().for_each(|step| step.apply(&mut noted));
        assert_eq!(fault(&noted, &cancel), Ok(None));
    }
}

#[test]
fn hints_move_on_to_the_end_for_someone_who_keeps_full_candidates_by_hand() {
    for bare in stuck_positions(3, 10) {
        let mut position = Position { marks: bare.candidates(), ..bare };
        while let Hint::Step(step) = hinted(&position) {
            let before = position.clone();
            position.entries = position.entries.with_all(&step.place);
            step.eliminate.iter().for_each(|gone| position.marks[gone.cell.index()].remove(gone.digit));
            assert_ne!(position, before, "{step:?} was taken already");
        }
        assert_eq!(hinted(&position), Hint::End(Ending::Solved));
    }
}

#[test]
fn a_step_that_full_notes_show_is_not_listed_and_what_follows_builds_on_it() {
    for bare in stuck_positions(4, 10) {
        let taken = every_step(&bare).swap_remove(0);
        let mut noted = Position { marks: bare.candidates(), ..bare };
        taken.eliminate.iter().for_each(|gone| noted.marks[gone.cell.index()].remove(gone.digit));
        let steps = every_step(&noted);
        assert!(steps.iter().flat_map(|step| &step.eliminate).all(|gone| !taken.eliminate.contains(gone)));
        if let Some(step) = steps.iter().find(|step| step.place.is_empty()) {
            step.apply(&mut noted);
            let candidates = noted.candidates();
            assert!(taken.eliminate.iter().all(|gone| !candidates[gone.cell.index()].contains(gone.digit)));
        }
    }
}

#[test]
fn a_result_that_is_noted_in_its_own_cells_alone_is_skipped() {
    let mut skipped = 0;
    for bare in stuck_positions(5, 15) {
        let Hint::Step(step) = hinted(&bare) else { panic!("there is a hint") };
        let (mut after, mut noted) = (bare.clone(), bare);
        step.apply(&mut after);
        let cells: Vec<Cell> = step.eliminate.iter().map(|gone| gone.cell).collect();
        cells.iter().for_each(|cell| noted.marks[cell.index()] = after.candidates()[cell.index()]);
        if cells.iter().all(|cell| noted.marks[cell.index()].len() > 1) {
            assert_ne!(hinted(&noted), Hint::Step(step));
            skipped += 1;
        }
    }
    assert!(skipped > 3);
}

#[test]
fn grouping_keeps_every_step_and_lists_each_result_once_under_its_simplest_technique() {
    for position in stuck_positions(6, 5).into_iter().flat_map(|stuck| [start(stuck.clues), stuck]) {
        let steps = every_step(&position);
        let groups = grouped(steps.clone());
        assert!(groups.is_sorted_by_key(|group| group.results[0][0].rating));
        let mut listed = 0;
        for (index, group) in groups.iter().enumerate() {
            assert!(groups[..index].iter().all(|earlier| earlier.technique != group.technique));
            for ways in &group.results {
                assert!(ways[0].technique == group.technique && ways.is_sorted_by_key(|way| way.rating));
                assert!(ways.iter().eq(steps.iter().filter(|step| step.has_result_of(&ways[0]))));
                listed += ways.len();
            }
        }
        assert_eq!(listed, steps.len());
    }
}
