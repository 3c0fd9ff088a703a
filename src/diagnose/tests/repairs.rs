//! The repairs, against slips made by editing the line of keys.

use super::*;
use std::collections::HashSet;

fn exchanged(board: &Grid, a: Cell, b: Cell) -> Grid {
    board.with(a, board.get(b)).with(b, board.get(a))
}

#[test]
fn a_stray_clue_in_a_symmetric_pattern_is_the_first_suspect() {
    let typed = grid(PRINTED).with(Cell::new(0, 0), Digit::new(5));
    assert_eq!(diagnosis(&typed).repairs[0].puzzle.clues, grid(PRINTED));
}

#[test]
fn so_is_a_stray_clue_on_an_axis_which_keeps_one_of_the_symmetries() {
    let printed = grid(PRINTED);
    let strays = NINE.digits().map(|digit| printed.with(Cell::new(1, 4), Some(digit)));
    let strays: Vec<Grid> = strays.filter(|typed| !is_solvable(typed)).collect();
    assert!(!strays.is_empty());
    for typed in strays {
        assert_eq!(diagnosis(&typed).repairs[0].puzzle.clues, printed);
    }
}

/// `line` with `removed` keys at `at` replaced by `keys`, and cut or filled up to its old length.
fn retyped(line: &str, at: usize, removed: usize, keys: &str) -> String {
    let edited = format!("{}{keys}{}{}", &line[..at], &line[at + removed..], ".".repeat(removed));
    edited[..line.len()].to_owned()
}

fn mistyped(at: usize, removed: usize, keys: &str) -> Grid {
    grid(&retyped(PRINTED, at, removed, keys))
}

/// Every board that one slip could have turned into `typed`.
fn one_slip_away(typed: &Grid) -> HashSet<Grid> {
    let (line, mut boards) = (typed.to_string(), HashSet::new());
    for a in NINE.cells() {
        let touches = |b: &Cell| a.row().abs_diff(b.row()) <= 1 && a.column().abs_diff(b.column()) <= 1;
        boards.extend(NINE.cells().filter(touches).map(|b| exchanged(typed, a, b)));
        for (key, end) in ".123456789".chars().flat_map(|key| [(key, 81), (key, a.row() * 9 + 9)]) {
            let (before, stretch, after) = (&line[..NINE.place(a)], &line[NINE.place(a)..end], &line[end..]);
            boards.insert(grid(&format!("{before}{key}{}{after}", &stretch[1..])));
            boards.insert(grid(&format!("{before}{}{key}{after}", &stretch[1..])));
            boards.extend(stretch.strip_suffix('.').map(|rest| grid(&format!("{before}{key}{rest}{after}"))));
        }
    }
    boards
}

fn first_repair(typed: Grid) -> Repair {
    diagnosis(&typed).repairs.remove(0)
}

#[test]
fn the_repairs_are_exactly_the_unique_puzzles_one_slip_away() {
    let mut rng = Rng::with_seed(1);
    let (mut checked, mut ambiguous) = (0, 0);
    while checked < 32 {
        let printed = random_unique(&mut rng, 34);
        let (line, cell) = (printed.to_string(), Cell::new(rng.usize(..8), rng.usize(..8)));
        let (at, row_end) = (NINE.place(cell), cell.row() * 9 + 9);
        let typed = match checked % 8 {
            0 => printed.with(cell, Digit::new(rng.u8(1..=9))),
            1 => exchanged(&printed, cell, NINE.offset(cell, 0, 1).unwrap()),
            2 => exchanged(&printed, cell, NINE.offset(cell, 1, rng.isize(0..=1)).unwrap()),
            3 => with_random_clue(&mut rng, &printed),
            4 => printed.with(cell, None),
            5 => grid(&retyped(&line, at, 1, "")),
            6 => grid(&retyped(&line, at, 0, &line[at..=at])),
            _ => grid(&(retyped(&line[..row_end], at, 1, "") + &line[row_end..])),
        };
        if is_unique(&typed) {
            continue;
        }
        let mut repairs = diagnosis(&typed).repairs;
        repairs.retain(|repair| repair.resume.is_none());
        let listed: HashSet<Grid> = repairs.iter().map(|repair| repair.puzzle.clues).collect();
        assert_eq!(listed, one_slip_away(&typed).into_iter().filter(is_unique).collect(), "{typed}");
        assert!(listed.contains(&printed) && listed.len() == repairs.len());
        checked += 1;
        ambiguous += usize::from(is_solvable(&typed));
    }
    assert!(ambiguous >= 4);
}

#[test]
fn each_kind_of_slip_is_worded_for_someone_holding_the_paper() {
    let printed = grid(PRINTED);
    let in_row_4 =
        |at: usize, removed, keys| grid(&(retyped(&PRINTED[..36], at, removed, keys) + &PRINTED[36..]));
    let cases = [
        (mistyped(2, 1, "8"), "Row 1, column 3 has 8. Is it 3?"),
        (mistyped(2, 2, ".3"), "Row 1, column 4 has 3. Does it belong one cell to the left?"),
        (
            exchanged(&printed, Cell::new(2, 2), Cell::new(3, 2)),
            "Row 3, column 3 has 8. Is it swapped with the 1 one cell down?",
        ),
        (mistyped(0, 1, "5"), "Row 1, column 1 has 5. Is that cell blank?"),
        (
            mistyped(37, 1, ""),
            "A blank seems to be missing at row 5, column 8; everything after it is one cell early.",
        ),
        (
            mistyped(29, 1, ""),
            "An 8 seems to be missing at row 4, column 3; everything after it is one cell early.",
        ),
        (
            in_row_4(27, 1, ""),
            "A blank seems to be missing at row 4, column 2; the rest of that row is one cell early.",
        ),
        (
            mistyped(27, 0, "."),
            "There seems to be a blank too many at row 4, column 3; everything after it is one cell late.",
        ),
        (
            mistyped(29, 0, "8"),
            "The 8 at row 4, column 4 seems to be there twice; everything after it is one cell late.",
        ),
        (
            in_row_4(30, 0, "7"),
            "The 7 at row 4, column 4 seems to be a digit too many; the rest of that row is one cell late.",
        ),
    ];
    for (typed, text) in cases {
        let repair =
            diagnosis(&typed).repairs.into_iter().find(|repair| repair.puzzle.clues == printed).unwrap();
        assert_eq!(repair.text, text);
    }
}

#[test]
fn a_missed_or_doubled_key_is_the_first_suspect_wherever_it_falls() {
    for at in 0..81 {
        for typed in [mistyped(at, 1, ""), mistyped(at, 0, &PRINTED[at..=at])] {
            let rank =
                diagnosis(&typed).repairs.iter().position(|repair| repair.puzzle.clues == grid(PRINTED));
            // A missed digit can have rivals in the same place.
            let allowed = if typed.filled().len() < 32 { 2 } else { 0 };
            assert!(is_unique(&typed) || rank.is_some_and(|rank| rank <= allowed), "{typed}: {rank:?}");
        }
    }
}

#[test]
fn the_key_that_fell_off_the_end_is_put_back() {
    let typed = Typed {
        rules: Rules::default(),
        clues: grid(&retyped(EASY, 10, 0, ".")),
        overflow: vec![Digit::new(7)],
    };
    let repair = diagnose(&typed, &Cancel::default()).unwrap().repairs.remove(0);
    assert_eq!(repair.puzzle.clues, grid(EASY));
    assert!(repair.text.ends_with("Row 9 should end in 7."), "{}", repair.text);
}

#[test]
fn a_wrong_digit_or_a_skipped_clue_that_leaves_several_solutions_has_its_repair() {
    let printed = grid(INKALA);
    let changes = printed
        .filled()
        .iter()
        .flat_map(|cell| (0..=9).map(move |value| printed.with(cell, Digit::new(value))));
    let ambiguous: Vec<Grid> = changes.filter(|typed| count(typed, 2) == 2).step_by(9).collect();
    assert!(ambiguous.iter().any(|typed| typed.filled() == printed.filled()));
    for typed in ambiguous {
        assert!(diagnosis(&typed).repairs.iter().any(|repair| repair.puzzle.clues == printed), "{typed}");
    }
}

#[test]
fn a_row_typed_twice_is_taken_out_and_the_last_row_is_asked_for_unless_it_was_typed() {
    let clues = mistyped(18, 0, &PRINTED[9..18]);
    let repair = first_repair(clues);
    assert_eq!((repair.puzzle.clues, repair.resume), (grid(&PRINTED[..72]), Some(Cell::new(8, 0))));
    assert!(repair.text.starts_with("Row 2 seems to be there twice"));

    let overflow = PRINTED[72..].chars().map(Digit::from_char).collect();
    let repair = diagnose(&Typed { rules: Rules::default(), clues, overflow }, &Cancel::default())
        .unwrap()
        .repairs
        .remove(0);
    assert_eq!((repair.puzzle.clues, repair.resume), (grid(PRINTED), None));
}

#[test]
fn a_row_left_out_or_typed_over_is_made_room_for() {
    for row in 0..9 {
        let (gap, start) = (mistyped(row * 9, 9, "........."), Cell::new(row, 0));
        let mut boards = vec![mistyped(row * 9, 9, ""), gap];
        boards.extend((row > 0).then(|| mistyped(row * 9, 9, &PRINTED[row * 9 - 9..row * 9])));
        for typed in boards.into_iter().filter(|typed| !is_unique(typed)) {
            let repairs = diagnosis(&typed).repairs;
            let rank =
                repairs.iter().position(|repair| (repair.puzzle.clues, repair.resume) == (gap, Some(start)));
            assert!(rank.is_some_and(|rank| rank < 3), "row {row}, {typed}: {repairs:#?}");
        }
    }
}

#[test]
fn a_half_typed_board_has_no_suspects() {
    assert_eq!(diagnosis(&grid(&PRINTED[..54])).repairs, []);
}

#[test]
fn two_slips_are_found_where_no_single_one_explains_the_board() {
    let two = |(at, removed, keys), (later, dropped, typed)| {
        grid(&retyped(&retyped(PRINTED, later, dropped, typed), at, removed, keys))
    };
    for typed in [
        two((2, 1, "2"), (78, 1, "5")),
        two((10, 1, ""), (60, 1, "9")),
        two((10, 1, ""), (40, 1, "")),
        two((10, 0, "."), (62, 1, "")),
    ] {
        let Diagnosis { repairs, tried_two_slips, .. } = diagnosis(&typed);
        assert!(
            tried_two_slips && repairs.iter().take(5).any(|repair| repair.puzzle.clues == grid(PRINTED)),
            "{typed}: {repairs:#?}"
        );
        assert!(repairs.iter().all(|repair| is_unique(&repair.puzzle.clues)));
    }
}

#[test]
fn most_unnoticed_typos_are_among_the_first_three_suspects() {
    let printed = grid(PRINTED);
    let changes = printed
        .filled()
        .iter()
        .flat_map(|cell| NINE.digits().map(move |digit| printed.with(cell, Some(digit))));
    let hidden = changes.filter(|typed| !Rules::classic().has_conflict(typed) && !is_solvable(typed));
    let rank =
        |typed| diagnosis(&typed).repairs.iter().position(|repair| repair.puzzle.clues == printed).unwrap();
    let ranks: Vec<usize> = hidden.map(rank).collect();
    assert!(
        ranks.len() > 30 && ranks.iter().filter(|&&rank| rank < 3).count() * 10 >= ranks.len() * 8,
        "{ranks:?}"
    );
}

#[test]
fn a_missed_key_before_nothing_but_blanks_is_not_said_to_shift_them() {
    let typed = grid("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8");
    let texts: Vec<String> = diagnosis(&typed).repairs.into_iter().map(|repair| repair.text).collect();
    assert!(texts.iter().any(|text| text.starts_with("Row 9, column 8 is blank.")), "{texts:?}");
    assert!(!texts.iter().any(|text| text.contains("missing at row 9, column 8")), "{texts:?}");
}
