use super::*;
use crate::board::{Grid, Rules, Size};
use crate::cancel::Cancelled;
use crate::logic::explain;
use crate::testing::{kind, plain_solutions, plain_solutions_under};
use std::collections::HashSet;

fn made(grade: Grade, symmetry: Option<Symmetry>, seed: u64, index: u64) -> Grid {
    Series::classic(Aim::Grade(grade), symmetry, seed).puzzle(index, &Cancel::default()).unwrap().clues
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
fn a_technique_s_series_is_not_shifted_by_those_of_other_kinds() {
    let series = Series::classic(Aim::Technique(Technique::XWing), Some(Symmetry::HalfTurn), 3);
    assert_eq!(
        series.puzzle(0, &Cancel::default()).unwrap().clues.to_string(),
        ".5..32...7......28...76.93..3....6.2..9.5.3..2.5....7..41.27...59......7...69..1."
    );
}

#[test]
fn a_search_that_runs_out_of_attempts_says_so() {
    let series = Series::classic(Aim::Grade(Grade::Expert), None, 0);
    let attempt = |seed| series.search(&mut Rng::with_seed(seed), 12, &Cancel::default(), &|_| {});
    assert_eq!(
        (0..20).find_map(|seed| attempt(seed).err()).unwrap().to_string(),
        "found no expert puzzle with that symmetry in 12 tries; try another symmetry or grade"
    );
}

#[test]
fn a_raised_flag_stops_the_search() {
    let cancel = Cancel::default();
    cancel.raise();
    for (side, rules) in [(9, ""), (16, "killer")] {
        assert_eq!(series(side, rules, Grade::Easy).puzzle(0, &cancel), Err(Cancelled.into()));
    }
}

fn series(side: usize, rules: &str, grade: Grade) -> Series {
    Series { kind: kind(side, rules), aim: Aim::Grade(grade), symmetry: Some(Symmetry::HalfTurn), seed: 1 }
}

fn first_of(side: usize, rules: &str, grade: Grade) -> Puzzle {
    series(side, rules, grade).puzzle(0, &Cancel::default()).unwrap()
}

#[test]
fn every_kind_comes_with_one_solution_and_the_grade_asked_for() {
    for (side, rules, grade) in [
        (4, "", Grade::Easy),
        (4, "killer", Grade::Easy),
        (5, "jigsaw", Grade::Easy),
        (6, "", Grade::Medium),
        (6, "killer jigsaw", Grade::Hard),
        (7, "jigsaw diagonal", Grade::Medium),
        (8, "", Grade::Extreme),
        (9, "diagonal", Grade::Expert),
        (9, "windoku", Grade::Medium),
        (9, "jigsaw", Grade::Hard),
        (12, "", Grade::Easy),
    ] {
        let puzzle = first_of(side, rules, grade);
        assert_eq!(puzzle.rules.kind(), kind(side, rules));
        assert_eq!(plain_solutions_under(&puzzle.rules, &puzzle.clues, 2).len(), 1, "{puzzle:?}");
        let explanation = explain(&Position::new(puzzle.clone()), &Cancel::default()).unwrap();
        assert_eq!(explanation.difficulty().map(|found| found.grade), Some(grade), "{puzzle:?}");
    }
}

#[test]
fn a_killer_has_no_clues_and_a_newspaper_s_cages_in_a_symmetric_pattern() {
    let Puzzle { rules, clues } = first_of(9, "killer", Grade::Medium);
    let (size, cages) = (rules.size(), Vec::from_iter(rules.cages().iter().map(|cage| cage.cells)));
    assert!(clues.is_empty() && (21..=38).contains(&cages.len()), "{rules:?}");
    assert_eq!(cages.iter().map(|cells| cells.len()).sum::<usize>(), 81);
    for &cells in &cages {
        assert!(size.is_joined(cells) && cells.len() <= 7);
        assert!(cages.contains(&cells.iter().map(|cell| Symmetry::HalfTurn.image(size, cell)).collect()));
    }
}

#[test]
fn a_jigsaw_s_regions_are_joined_from_start_to_end() {
    for size in Size::all() {
        assert!(regions::plain(size).into_iter().all(|region| size.is_joined(region)), "{size}");
    }
    let rules = first_of(9, "jigsaw", Grade::Easy).rules;
    let boxes = Rules::classic().blocks();
    assert!(rules.blocks().iter().all(|region| rules.size().is_joined(*region) && !boxes.contains(region)));
}

#[test]
fn diagonals_and_windows_are_needed_even_in_an_easy_puzzle() {
    for (rules, index) in ["diagonal", "windoku"].into_iter().cycle().zip(0..12) {
        let puzzle = series(9, rules, Grade::Easy).puzzle(index, &Cancel::default()).unwrap();
        assert_eq!(plain_solutions(&puzzle.clues, 2).len(), 2, "{puzzle:?}");
    }
}

#[test]
fn what_cannot_be_made_is_refused_before_any_try() {
    let refusal = |series: Series| {
        series.position(0, &Cancel::default(), &|_| panic!("it tried")).unwrap_err().to_string()
    };
    let (easy, size) = (series(9, "windoku", Grade::Easy), Size::new(7).unwrap());
    assert_eq!(
        refusal(series(4, "", Grade::Hard)),
        "cannot make hard 4×4 puzzles, since the hardest of that kind are easy"
    );
    assert!(refusal(Series { kind: Kind { size, ..easy.kind }, ..easy }).contains("9×9 only"));
    assert!(refusal(Series { kind: Kind { size, ..Kind::default() }, ..easy }).contains("only as a jigsaw"));
}
