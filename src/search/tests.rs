use super::*;
use crate::board::{Candidate, Cell, Digit, House};
use crate::named::Named;
use crate::testing::*;
use fastrand::Rng;

fn solve_by(method: Method, puzzle: &Grid) -> Run {
    run(method, Rules::classic(), puzzle, &Cancel::default()).unwrap()
}

#[test]
fn the_methods_agree_on_seeded_boards_with_every_verdict() {
    let mut rng = Rng::with_seed(2);
    for round in 0..60 {
        let unique = random_unique(&mut rng, 28 + round % 10);
        for puzzle in [unique, with_random_clue(&mut rng, &unique), random_solvable(&mut rng, 30)] {
            let expected = plain_solutions(&puzzle, 2);
            for &method in Method::all() {
                let found = solve_by(method, &puzzle).solution;
                assert_eq!(found.is_some(), !expected.is_empty(), "{method:?} on {puzzle}");
                assert!(
                    found.is_none_or(|solution| Rules::classic().is_solution(&solution, &puzzle)),
                    "{method:?} on {puzzle}"
                );
                assert!(expected.len() != 1 || found == Some(expected[0]), "{method:?} on {puzzle}");
            }
        }
    }
}

#[test]
fn every_method_solves_every_kind() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..30 {
        let kind = random_kind(rng, &[4, 5, 6, 9]);
        let (puzzle, solution) = random_puzzle(rng, kind, kind.size.area() * 2 / 5);
        for &method in Method::all() {
            let found = run(method, &puzzle.rules, &puzzle.clues, &Cancel::default()).unwrap().solution;
            assert_eq!(found, Some(solution), "{method:?} on {puzzle:?}");
        }
    }
}

#[test]
fn singles_does_not_guess_while_a_single_is_left() {
    assert_eq!(
        solve_by(Method::Singles, &grid(EASY)).stats,
        Stats { singles: 41, guesses: 0, backtracks: 0 }
    );
    let mut search = Method::Singles.start(Rules::classic(), &grid(INKALA));
    let mut before = search.grid();
    while let Some(event) = search.next() {
        if matches!(event, Event::Guess(..)) {
            assert_eq!(singles_only(Rules::classic(), &before), before);
        }
        before = search.grid();
    }
    assert!(search.stats().backtracks > 0);
}

#[test]
fn backtracking_tries_the_first_empty_cell_and_its_digits_in_order() {
    let guesses: Vec<String> = Method::Backtracking
        .start(Rules::classic(), &grid("..1"))
        .take(3)
        .filter_map(
            |event| if let Event::Guess(guess, _) = event { Some(guess.as_placement()) } else { None },
        )
        .collect();
    assert_eq!(guesses, ["r1c1=2", "r1c2=3", "r1c4=4"]);
}

#[test]
fn likeliest_starts_with_the_digit_that_has_the_fewest_places() {
    let (digit, house) = (Digit::from_index(0), House::Row(0));
    let puzzle = grid("........91...........1");
    let first = Method::Likeliest.start(Rules::classic(), &puzzle).next();
    assert_eq!(
        first,
        Some(Event::Guess(Candidate::new(Cell::new(0, 6), digit), Options::Places(digit, house, 0o300)))
    );
}

#[test]
fn a_backtrack_restores_the_board_from_before_its_guess() {
    for &method in Method::all() {
        let mut search = method.start(Rules::classic(), &grid(UNSOLVABLE));
        let (mut boards, mut before) = (Vec::new(), search.grid());
        while let Some(event) = search.next() {
            match event {
                Event::Guess(..) => boards.push(before),
                Event::Backtrack(_) => assert_eq!(boards.pop(), Some(search.grid())),
                _ => {}
            }
            assert_eq!(search.guesses().len(), boards.len());
            before = search.grid();
        }
        assert_eq!((boards.len(), search.solution()), (0, None));
    }
}

#[test]
fn conflicting_clues_have_no_solution_even_on_a_full_board() {
    for &method in Method::all() {
        assert_eq!(solve_by(method, &grid("11")).solution, None);
        assert_eq!(solve_by(method, &grid(&"1".repeat(81))).solution, None);
    }
}

#[test]
fn singles_only_stops_short_of_a_contradiction() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..40 {
        let unique = random_unique(&mut rng, 34);
        let puzzle = with_random_clue(&mut rng, &unique);
        let reached = singles_only(Rules::classic(), &puzzle);
        assert_eq!(puzzle.over(&reached), reached);
        let candidates = Rules::classic().candidates(&reached);
        assert!(
            reached == puzzle || reached.blanks().iter().all(|cell| !candidates[cell.index()].is_empty())
        );
    }
    assert_eq!(singles_only(Rules::classic(), &grid(EASY)), plain_solutions(&grid(EASY), 1)[0]);
}

#[test]
fn a_caption_names_only_what_the_house_leaves_open() {
    let single = Candidate::new(Cell::new(3, 6), Digit::from_index(8));
    let captions = Vec::from_iter(
        Rules::classic()
            .houses_of(single.cell)
            .map(|house| Event::Single(single, Reason::Hidden(house)).caption(Rules::classic())),
    );
    assert_eq!(
        captions,
        [
            "The only place for 9 in row 4 is column 7.",
            "The only place for 9 in column 7 is row 4.",
            "The only place for 9 in the middle-right box is row 4, column 7."
        ]
    );
}

#[test]
fn a_slow_search_stops_when_asked() {
    let cancel = Cancel::default();
    cancel.raise();
    assert_eq!(run(Method::Backtracking, Rules::classic(), &grid(ANTI_BRUTE_FORCE), &cancel), Err(Cancelled));
}
