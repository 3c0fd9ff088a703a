//! Each claim of a diagnosis, checked against the plain search.

mod kinds;
mod repairs;

use super::ambiguity::OpenCell;
use super::*;
use crate::board::{Cell, CellSet, Digit, DigitSet, Puzzle, Rules, Size};
use crate::testing::*;
use fastrand::Rng;

const NINE: Size = Size::CLASSIC;

fn count(clues: &Grid, limit: u64) -> u64 {
    Solver::new(Rules::classic()).count(clues, limit, &Cancel::default()).unwrap()
}

fn diagnosis(puzzle: &Grid) -> Diagnosis {
    diagnose(&Puzzle::classic(*puzzle).into(), &Cancel::default()).unwrap()
}

fn finding(puzzle: &Grid) -> Finding {
    diagnosis(puzzle).finding
}

fn several(puzzle: &Grid) -> Ambiguity {
    Ambiguity::of(&Puzzle::classic(*puzzle), &Cancel::default()).unwrap()
}

fn sound(puzzle: &Grid) -> Soundness {
    let Finding::One(soundness) = finding(puzzle) else { panic!("{puzzle} is not unique") };
    soundness
}

fn is_unique(puzzle: &Grid) -> bool {
    plain_solutions(puzzle, 2).len() == 1
}

fn is_solvable(puzzle: &Grid) -> bool {
    !plain_solutions(puzzle, 1).is_empty()
}

#[test]
fn without_a_repair_the_marked_clues_contradict_each_other_and_none_is_spare() {
    let mut rng = Rng::with_seed(2);
    let mut checked = 0;
    while checked < 3 {
        let printed = random_unique(&mut rng, 50);
        let typed = (0..4).fold(printed, |board, _| with_random_clue(&mut rng, &board));
        let Diagnosis {
            finding: Finding::Broken { contradiction: Some(contradiction) },
            tried_two_slips,
            ..
        } = diagnosis(&typed)
        else {
            continue;
        };
        if tried_two_slips {
            let contradiction = contradiction.clues;
            let core = typed.without(NINE.cell_set() - contradiction);
            assert_eq!(count(&core, 1), 0, "{core}");
            for cell in contradiction.iter() {
                let rest = core.with(cell, None);
                assert!(count(&rest, 1) == 1);
            }
            checked += 1;
        }
    }
}

#[test]
fn three_of_a_digit_in_a_row_give_two_as_the_contradiction() {
    let contradiction = Some(Contradiction {
        clues: CellSet::from_iter([0, 3].map(|place| NINE.cell(place))),
        cages: Vec::new(),
    });
    assert_eq!(finding(&grid("5..5..5")), Finding::Broken { contradiction });
}

#[test]
fn the_count_and_the_open_cells_are_those_of_all_solutions() {
    let mut rng = Rng::with_seed(3);
    let puzzles = std::iter::repeat_with(|| random_solvable(&mut rng, 32));
    let solved = puzzles.map(|puzzle| (puzzle, plain_solutions(&puzzle, 501)));
    for (puzzle, mut all) in solved.filter(|(_, all)| (2..=500).contains(&all.len())).take(15) {
        let digits = |cell| all.iter().filter_map(|solution| solution.get(cell)).collect::<DigitSet>();
        let open = NINE.cells().map(|cell| OpenCell { cell, digits: digits(cell) });
        let ambiguity = several(&puzzle);
        assert_eq!(ambiguity.open_cells, open.filter(|open| open.digits.len() > 1).collect::<Vec<_>>());
        assert_eq!(ambiguity.count_text(), format!("{} solutions", all.len()));
        all.sort_by_key(Grid::to_string);
        assert_eq!(ambiguity.solutions, all);
    }
}

#[test]
fn the_open_cells_are_exact_past_the_cap() {
    let puzzle = random_solvable(&mut Rng::with_seed(4), 19);
    let ambiguity = several(&puzzle);
    assert_eq!(ambiguity.count_text(), "at least 10,000 solutions");
    for cell in puzzle.blanks().iter() {
        let possible: DigitSet =
            NINE.digits().filter(|&d| is_solvable(&puzzle.with(cell, Some(d)))).collect();
        let listed = ambiguity.open_cells.iter().find(|open| open.cell == cell).map(|open| open.digits);
        assert_eq!(listed, (possible.len() > 1).then_some(possible), "{cell}");
    }
}

#[test]
fn the_empty_board_is_open_everywhere_and_skips_nothing() {
    let ambiguity = several(&grid(""));
    assert_eq!(ambiguity.open_cells.iter().filter(|open| open.digits == NINE.digit_set()).count(), 81);
    assert_eq!(ambiguity.skipped_text(), None);
}

#[test]
fn a_skipped_clue_is_found_by_the_hole_it_leaves_and_offered_back() {
    let printed = grid(PRINTED);
    let solution = plain_solutions(&printed, 1)[0];
    let needed = printed.filled() - sound(&printed).redundant;
    assert!(!needed.is_empty());
    for clue in printed.digits().filter(|clue| needed.contains(clue.cell)) {
        let typed = printed.with(clue.cell, None);
        assert_eq!(several(&typed).skipped, CellSet::only(clue.cell));
        assert_eq!(clues_to_add(&Puzzle::classic(typed), &solution, &Cancel::default()), Ok(vec![clue]));
    }
}

#[test]
fn added_clues_single_out_the_solution_and_none_is_needless() {
    let mut rng = Rng::with_seed(5);
    for clues in [0, 22, 26, 28, 30, 32, 36, 81] {
        let puzzle = random_solvable(&mut rng, clues);
        let solution = *plain_solutions(&puzzle, 3).last().unwrap();
        let added = clues_to_add(&Puzzle::classic(puzzle), &solution, &Cancel::default()).unwrap();
        let full = puzzle.with_all(&added);
        assert_eq!(plain_solutions(&full, 2), [solution]);
        assert!(added.iter().all(|clue| !is_unique(&full.with(clue.cell, None))));
    }
}

#[test]
fn exactly_the_redundant_clues_can_go() {
    let mut rng = Rng::with_seed(6);
    for clues in [0, 28, 30, 34, 45, 81] {
        let puzzle = random_unique(&mut rng, clues);
        let spare = puzzle.filled().iter().filter(|&cell| is_unique(&puzzle.with(cell, None)));
        let soundness = sound(&puzzle);
        assert_eq!(soundness.redundant, spare.collect());
        assert_eq!(soundness.is_minimal(), clues == 0);
    }
}

#[test]
fn a_pattern_s_symmetries_are_named() {
    let named = "Half-turn, left-right mirror and top-bottom mirror symmetry.";
    assert_eq!(sound(&grid(PRINTED)).symmetry_text(), named);
    assert_eq!(sound(&grid(INKALA)).symmetry_text(), "No symmetry.");
}

#[test]
fn a_raised_flag_stops_every_kind_of_diagnosis() {
    let cancel = Cancel::default();
    cancel.raise();
    for puzzle in [EASY, TWO_SOLUTIONS, UNSOLVABLE, "55", ""] {
        assert_eq!(diagnose(&Puzzle::classic(grid(puzzle)).into(), &cancel), Err(Cancelled));
    }
    assert_eq!(repairs_of_two_slips(&Puzzle::classic(grid(UNSOLVABLE)).into(), &cancel), Err(Cancelled));
    assert_eq!(
        clues_to_add(&Puzzle::default(), &random_solution(&mut Rng::with_seed(7)), &cancel),
        Err(Cancelled)
    );
}
