use super::*;
use crate::board::{Position, Puzzle, Size};
use crate::logic::explain;
use crate::testing::plain_solutions;
use std::collections::HashSet;

fn made(grade: Grade, symmetry: Option<Symmetry>, seed: u64, index: u64) -> Grid {
    generate(grade, symmetry, seed, index, &Cancel::default()).unwrap()
}

#[test]
fn every_grade_comes_with_every_symmetry_and_one_solution() {
    for grade in Grade::ALL {
        for symmetry in Symmetry::ALL.map(Some).into_iter().chain([None]) {
            let puzzle = made(grade, symmetry, 1, 0);
            assert_eq!(plain_solutions(&puzzle, 2).len(), 1, "{puzzle}");
            assert!(
                symmetry.is_none_or(|symmetry| symmetry.holes(Size::CLASSIC, puzzle.filled()).is_empty()),
                "{puzzle}"
            );
            let explanation = explain(&Position::new(Puzzle::classic(puzzle)), &Cancel::default()).unwrap();
            assert_eq!(explanation.difficulty().map(|found| found.grade), Some(grade), "{puzzle}");
        }
    }
}

#[test]
fn no_two_seeds_or_places_share_even_a_solution() {
    let pairs = (0..12).flat_map(|seed| (0..12).map(move |index| (seed, index)));
    let solutions = pairs.map(|(seed, index)| plain_solutions(&made(Grade::Easy, None, seed, index), 1)[0]);
    assert_eq!(solutions.collect::<HashSet<_>>().len(), 144);
}

#[test]
fn an_easy_puzzle_has_a_newspaper_s_clues_evenly_spread() {
    for index in 0..50 {
        let puzzle = made(Grade::Easy, Some(Symmetry::HalfTurn), 2, index);
        assert!((36..=41).contains(&puzzle.filled().len()), "{puzzle}");
        assert!(
            Rules::classic()
                .houses()
                .all(|house| (3..=6).contains(&(Rules::classic().cells_of(house) & puzzle.filled()).len())),
            "{puzzle}"
        );
        assert!(Size::CLASSIC.digits().all(|digit| puzzle.cells_of(digit).len() >= 2), "{puzzle}");
    }
}

#[test]
fn a_hard_puzzle_without_symmetry_has_no_clue_to_spare() {
    for index in 0..3 {
        let puzzle = made(Grade::Hard, None, 3, index);
        assert!(puzzle.filled().iter().all(|cell| plain_solutions(&puzzle.with(cell, None), 2).len() == 2));
    }
}

#[test]
fn a_search_that_runs_out_of_attempts_says_so() {
    let attempt = |seed| search(Grade::Expert, None, &mut Rng::with_seed(seed), 12, &Cancel::default());
    assert_eq!(
        (0..20).find_map(|seed| attempt(seed).err()).unwrap().to_string(),
        "found no expert puzzle with that symmetry in 12 tries; try another symmetry or grade"
    );
}

#[test]
fn a_raised_flag_stops_the_search() {
    let cancel = Cancel::default();
    cancel.raise();
    assert_eq!(generate(Grade::Easy, None, 0, 0, &cancel), Err(Cancelled.into()));
}
