//! Sizes, regions, cages and further houses.

use super::*;
use crate::board::{Layout, Rules, Symbols};
use crate::generate::{Aim, Series};
use crate::logic::Grade;
use crate::testing::kind;

fn new_puzzle(side: usize, rules: &str) -> Position {
    let series = Series { kind: kind(side, rules), aim: Aim::Grade(Grade::Easy), symmetry: None, seed: 1 };
    Position::new(series.puzzle(0, &Cancel::default()).unwrap())
}

fn changed(position: &Position, change: impl FnOnce(&mut Layout)) -> Position {
    let mut layout = position.rules.layout().clone();
    change(&mut layout);
    Position { rules: Rules::new(layout).unwrap(), ..position.clone() }
}

fn page_of(position: &Position) -> RgbImage {
    drawn::page(std::slice::from_ref(position), 4.0 * SMALL)
}

#[test]
fn a_pdf_of_every_kind_reads_back_exactly() {
    let kinds = [
        (9, "killer"),
        (9, "jigsaw"),
        (9, "diagonal"),
        (9, "windoku"),
        (6, ""),
        (4, ""),
        (7, "jigsaw"),
        (16, ""),
    ];
    let positions = kinds.map(|(side, rules)| new_puzzle(side, rules));
    let grids = read_pdf(drawn::pdf(&positions, false), &Cancel::default(), |_, _| {}).unwrap();
    let read = grids.into_iter().map(|grid| grid.scan.map(|scan| (scan.position, scan.unsure)).unwrap());
    assert_eq!(Vec::from_iter(read), positions.map(|position| (position, Unsure::default())));
}

#[test]
fn small_grids_side_by_side_are_told_apart() {
    let positions = ["", "diagonal", "killer", "jigsaw"].map(|rules| new_puzzle(4, rules));
    let read = scans(drawn::page(&positions, 4.0 * SMALL)).into_iter().map(|scan| scan.position);
    assert_eq!(Vec::from_iter(read), positions);
}

#[test]
fn digits_keep_the_spelling_of_the_paper() {
    let plain = new_puzzle(12, "");
    for spelling in ["1 2 3 4 5 6 7 8 9 10 11 12", "0123456789AB", "ABCDEFGHIJKL"] {
        let spelt = changed(&plain, |layout| layout.symbols = Symbols::of(spelling, layout.size).unwrap());
        assert_eq!(only(page_of(&spelt)).position, spelt);
    }
}

#[test]
fn a_photo_of_a_killer_without_digits_is_turned_upright_by_its_sums() {
    let killer = new_puzzle(6, "killer");
    assert!(killer.clues.is_empty());
    for angle in [1.4, 3.3] {
        assert_eq!(only(drawn::photo(&page_of(&killer), 900, 900, angle)).position, killer, "{angle}");
    }
}

#[test]
fn a_grid_of_another_size_is_read_though_it_fills_the_picture_and_between_rough_corners() {
    let small = new_puzzle(6, "diagonal jigsaw");
    let board = board(&small);
    assert_eq!(only(imageops::crop_imm(&board, 3, 3, 378, 378).to_image()).position, small);
    let corners = [[85.0, 45.0], [500.0, 20.0], [470.0, 400.0], [110.0, 430.0]];
    let paper = pixels_of(on_paper(&[(&board, 100, 30)]));
    assert_eq!(read_within(&paper, corners, &Cancel::default()).unwrap().position, small);
}

#[test]
fn a_clue_may_stand_in_no_cage() {
    let killer = new_puzzle(6, "killer");
    let solution = crate::engine::verdict(&killer.puzzle(), &Cancel::default()).unwrap().solution().unwrap();
    let mut opened =
        changed(&killer, |layout| layout.cages.as_mut().unwrap().retain(|cage| cage.sum % 4 != 0));
    opened.clues = solution.without(opened.size().cell_set() - opened.rules.uncaged());
    assert!(!opened.clues.is_empty());
    assert_eq!(only(page_of(&opened)).position, opened);
}

#[test]
fn a_misprinted_sum_is_read_as_it_stands_and_doubted() {
    let misprinted = changed(&new_puzzle(6, "killer"), |layout| layout.cages.as_mut().unwrap()[2].sum += 1);
    let scan = only(page_of(&misprinted));
    assert_eq!(scan.position, misprinted);
    assert!(!scan.unsure.cages.is_empty());
}

#[test]
fn diagonals_that_the_clues_need_but_the_page_does_not_show_are_added_and_doubted() {
    let diagonal = new_puzzle(9, "diagonal");
    let scan = only(page_of(&changed(&diagonal, |layout| layout.diagonals = false)));
    assert_eq!(scan.position, diagonal);
    assert!(!scan.unsure.houses.is_empty());

    // With clues to spare, only the solution tells.
    let solution =
        crate::engine::verdict(&diagonal.puzzle(), &Cancel::default()).unwrap().solution().unwrap();
    let easy = position_of(solution.without(CellSet::block(Cell::new(0, 0), 1, 9)));
    assert!(!only(page_of(&easy)).unsure.houses.is_empty());
}

#[test]
fn thermometers_are_refused_where_the_clues_need_them_and_flagged_where_they_do_not() {
    let with_thermometers = |line| {
        let mut picture = board(&position(line));
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            let (along, across) = (x as i32 - 96, (y % 192) as i32 - 96);
            if along.pow(2) + across.pow(2) < 26 * 26 || (0..260).contains(&along) && across.abs() < 9 {
                *pixel = Rgb(pixel.0.map(|value| value.min(200)));
            }
        }
        picture
    };
    assert_eq!(refusal(with_thermometers(TWO_SOLUTIONS)), Refusal::OtherRules);
    let beside = [(&board(&new_puzzle(4, "")), 20, 20), (&with_thermometers(TWO_SOLUTIONS), 350, 30)];
    let page = read(on_paper(&beside), &Cancel::default()).unwrap();
    assert_eq!((page.puzzles.len(), page.left_out), (1, vec![Refusal::OtherRules]));
    let scan = only(with_thermometers(EASY));
    assert_eq!(scan.position.digits(), grid(EASY));
    assert!(scan.unsure.other_rules.contains(Cell::new(1, 1)) && scan.unsure.warning().is_some());
}
