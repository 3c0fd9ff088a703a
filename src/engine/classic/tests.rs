//! Every path against the plain search, on every kind of board.

use super::layout::Pack;
use super::layout::SIZE;
use super::learner::Learner;
use super::*;
use crate::board::{Cell, DigitSet, Grid as AnyGrid, Rules};
use crate::engine::vector::Path;
use crate::testing::{self, grid, plain_solutions};
use fastrand::Rng;
use std::collections::HashSet;
use std::sync::LazyLock;

const LIMIT: u64 = 30;
/// Holds only the digits 1 and 2, which cannot both be completed.
const ONE_TWO_TWO_ONE: &str =
    "12..........12..........12.21..........21..........21............2..1.....1..2...";

fn compact(board: &AnyGrid) -> Grid {
    board.as_classic().unwrap()
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    Rules::classic().is_solution(&(*solution).into(), &(*puzzle).into())
}

/// Unique, ambiguous, contradictory, conflicting and nearly empty boards, with their counts up to `LIMIT`.
static CASES: LazyLock<(Vec<Grid>, Vec<u64>)> = LazyLock::new(|| {
    let rng = &mut Rng::with_seed(5);
    let mut boards = vec![grid(""), grid(testing::INKALA), grid(testing::UNSOLVABLE)];
    for round in 0..40 {
        let unique = testing::random_unique(rng, 26 + round % 10);
        let ambiguous = testing::random_solvable(rng, 28 + round);
        let full = testing::random_solution(rng);
        let cells = testing::shuffled_cells(rng);
        boards.extend([unique, ambiguous, full, testing::random_solvable(rng, round % 8)]);
        boards.extend([testing::with_random_clue(rng, &unique), testing::with_random_clue(rng, &ambiguous)]);
        boards.extend([unique, full].map(|board| board.with(cells[0], full.get(cells[1]))));
    }
    let counts = boards.iter().map(|board| plain_solutions(board, LIMIT as usize).len() as u64).collect();
    (boards.iter().map(compact).collect(), counts)
});

#[test]
fn every_path_counts_as_the_plain_search_does() {
    let (boards, counts) = &*CASES;
    assert!([0, 1, 2, LIMIT].iter().all(|count| counts.contains(count)));
    for path in Path::available() {
        for limit in [0, 1, 2, LIMIT] {
            for ((tally, board), &count) in tally_all_on(path, boards, limit).iter().zip(boards).zip(counts) {
                assert_eq!(tally.count, count.min(limit), "{path:?} on {board}");
                assert_eq!(tally.first.map(|first| solves(&first, board)), (tally.count > 0).then_some(true));
            }
        }
    }
}

#[test]
fn the_first_solution_depends_on_the_puzzle_alone() {
    let boards = &CASES.0;
    let firsts = |tallies: Vec<Tally>| tallies.iter().map(|tally| tally.first).collect::<Vec<_>>();
    let expected = firsts(tally_all(boards, 2));
    for path in Path::available() {
        for (size, limit) in [(1, 1), (1, 2), (5, LIMIT), (40, 2)] {
            let tallies = boards.chunks(size).flat_map(|chunk| tally_all_on(path, chunk, limit));
            assert_eq!(firsts(tallies.collect()), expected, "{path:?} in batches of {size}");
        }
    }
}

#[test]
fn each_solution_is_visited_once() {
    for (board, &count) in CASES.0.iter().zip(&CASES.1) {
        let mut seen = HashSet::new();
        let mut visit = |solution: &Grid| assert!(solves(solution, board) && seen.insert(*solution));
        assert_eq!(for_each_solution(board, LIMIT, &Cancel::default(), &mut visit), Ok(count));
        assert_eq!(seen.len() as u64, count);
    }
}

#[test]
fn a_raised_flag_stops_an_endless_enumeration() {
    let cancel = Cancel::default();
    assert_eq!(for_each_solution(&Grid::EMPTY, u64::MAX, &cancel, &mut |_| cancel.raise()), Err(Cancelled));
}

#[test]
fn verdicts_tell_a_conflict_from_a_dead_end() {
    let verdicts = solve_all(
        &[testing::EASY, testing::TWO_SOLUTIONS, testing::UNSOLVABLE, "11"].map(|line| compact(&grid(line))),
    );
    assert!(matches!(
        verdicts[..],
        [Verdict::Unique(_), Verdict::Multiple(_), Verdict::Unsolvable, Verdict::Conflict]
    ));
}

#[test]
fn the_learner_agrees_with_the_plain_search_on_puzzles_and_their_branches() {
    let pack = |board: &AnyGrid| Path::fastest().run(0, Pack(&compact(board)));
    let rng = &mut Rng::with_seed(6);
    for (board, &count) in CASES.0.iter().zip(&CASES.1) {
        let board = &AnyGrid::from(*board);
        let mut learner = Learner::new(&pack(board));
        if !Rules::classic().has_conflict(board) && board.filled().len() > 20 {
            for branch in [(); 3].map(|()| testing::with_random_clue(rng, board)) {
                let solvable = !plain_solutions(&branch, 1).is_empty();
                assert_eq!(learner.is_solvable(&pack(&branch)), solvable, "{branch}");
            }
        }
        assert_eq!(learner.is_solvable(&pack(board)), count > 0, "{board}");
    }
}

#[test]
fn rescuing_lanes_loses_no_solution() {
    let sixteen_clues =
        compact(&grid(".1....7.....3..2...7...........71...6......4.3........4..5....3.2..8...........6."));
    for share in [false, true] {
        let hasty = Plan { share, patience: 0, ..Plan::up_to(u64::MAX) };
        let first = tally(&sixteen_clues, 1).first;
        assert_eq!(hasty.tally_all(&[sixteen_clues]).0, [Tally { count: 10_106, first }]);
    }
}

#[test]
fn no_form_of_a_sparse_unsolvable_board_takes_many_guesses() {
    let rng = &mut Rng::with_seed(7);
    for board in [testing::IMPOSSIBLE, ONE_TWO_TWO_ONE].map(|line| compact(&grid(line))) {
        for _ in 0..10 {
            let mut lines = || {
                let mut threes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
                threes.iter_mut().for_each(|three| rng.shuffle(three));
                rng.shuffle(&mut threes);
                threes.concat()
            };
            let (rows, columns) = (lines(), lines());
            let form = Grid::from_values(std::array::from_fn(|i| board.rows()[rows[i / 9]][columns[i % 9]]));
            let (verdict, effort) = solve_with_effort(&form);
            assert_eq!(verdict, Verdict::Unsolvable);
            assert!(effort.guesses < 100_000, "{form} took {effort:?}");
        }
    }
}

#[test]
fn a_search_within_candidates_counts_the_solutions_that_they_allow() {
    let rng = &mut Rng::with_seed(8);
    let mut counts = HashSet::new();
    for round in 0..200 {
        let puzzle = testing::random_solvable(rng, 34);
        let mut candidates = Rules::classic().candidates(&puzzle);
        for cell in &testing::shuffled_cells(rng)[..round % 9] {
            candidates[cell.index()] &= DigitSet::from_bits(rng.u16(..) | rng.u16(..));
        }
        let is_allowed = |solution: &&AnyGrid| {
            solution
                .without(puzzle.filled())
                .digits()
                .all(|it| candidates[it.cell.index()].contains(it.digit))
        };
        let solutions = plain_solutions(&puzzle, usize::MAX);
        let tally = tally_within(&puzzle, &candidates, u64::MAX);
        assert_eq!(tally.count, solutions.iter().filter(is_allowed).count() as u64, "{puzzle}");
        assert!(
            tally
                .first
                .map(AnyGrid::from)
                .iter()
                .all(|first| is_allowed(&first) && solutions.contains(first))
        );
        let narrowed = PackedBoard::narrowed(&puzzle, &candidates);
        let mut digits = solutions.iter().filter(is_allowed).flat_map(AnyGrid::digits);
        assert!(digits.all(|it| narrowed.candidates(it.cell).contains(it.digit)));
        counts.insert(tally.count.min(2));
    }
    assert_eq!(counts.len(), 3);
}

#[test]
fn five_cells_that_share_four_digits_are_refuted_without_a_search() {
    let mut candidates = [SIZE.digit_set(); Cell::CAPACITY];
    candidates[..5].fill(DigitSet::from_bits(0b1111));
    let narrowed = PackedBoard::narrowed(&grid(""), &candidates);
    assert!(narrowed.candidates(Cell::new(0, 0)).is_empty());
    assert_eq!(tally_within(&grid(""), &candidates, 1), Tally::default());
}
