//! Finding a grid, and reading its digits.

use super::*;

#[test]
fn a_bowed_and_shadowed_photo_is_read_at_any_angle() {
    let page = page(INKALA);
    for angle in [0.2, 1.4, 2.4, 3.3, 4.9] {
        assert_eq!(only(drawn::photo(&page, 640, 640, angle)).position, position(INKALA), "{angle}");
    }
}

#[test]
fn a_dark_screenshot_cropped_inside_its_frame_is_read() {
    let mut dark = imageops::crop_imm(&board(&position(EASY)), 4, 4, 568, 568).to_image();
    imageops::invert(&mut dark);
    assert_eq!(only(dark).position, position(EASY));
}

#[test]
fn digits_in_another_style_are_entries_and_a_mistake_stays() {
    let mut played = position(INKALA);
    played.entries = solved(INKALA).without(played.clues.filled() | Size::CLASSIC.cells().skip(30).collect());
    played.entries.set(Cell::new(0, 1), Digit::new(8));
    assert_eq!(only(drawn::page(&[played.clone()], SMALL)).position, played);
}

#[test]
fn one_clue_printed_a_little_paler_is_still_a_clue() {
    let mut picture = board(&position(EASY));
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        if (70..122).contains(&x) && (6..58).contains(&y) {
            *pixel = Rgb(pixel.0.map(|value| value.max(42)));
        }
    }
    assert_eq!(only(picture).position, position(EASY));
}

#[test]
fn a_misprint_is_read_as_it_stands_and_doubted() {
    let misprinted = position_of(grid(EASY).with(Cell::new(0, 0), Digit::new(9)));
    let scan = only(drawn::page(std::slice::from_ref(&misprinted), SMALL));
    assert_eq!(scan.position, misprinted);
    assert!(scan.unsure.digits.contains(Cell::new(0, 0)));

    let scan = only(page(TWO_SOLUTIONS));
    assert_eq!(scan.position, position(TWO_SOLUTIONS));
    assert!(!scan.unsure.digits.is_empty());
}

#[test]
fn a_clue_hidden_from_a_symmetric_puzzle_is_doubted_though_the_rest_has_one_solution() {
    let clues = grid(crate::testing::PRINTED);
    let is_spare = |&cell: &Cell| only_solution(&clues.with(cell, None)).is_some();
    let hidden = clues.filled().iter().find(is_spare).unwrap();
    let scan = only(drawn::page(&[position_of(clues.with(hidden, None))], SMALL));
    assert_eq!(scan.unsure.cells(), CellSet::only(hidden));
}

#[test]
fn tiny_print_is_read() {
    let (large, mut picture) = (board(&position(EASY)), board(&position(EASY)));
    for cell in grid(EASY).filled().iter() {
        let (x, y) = (cell.column() as u32 * 64 + 8, cell.row() as u32 * 64 + 8);
        let digit = imageops::thumbnail(&imageops::crop_imm(&large, x, y, 48, 48).to_image(), 24, 24);
        imageops::replace(&mut picture, &RgbImage::from_pixel(48, 48, Rgb([255; 3])), x.into(), y.into());
        imageops::replace(&mut picture, &digit, (x + 12).into(), (y + 12).into());
    }
    assert_eq!(only(picture).position, position(EASY));
}

#[test]
fn small_digits_are_pencil_marks() {
    let mut picture = board(&position(EASY));
    // The clues 9 and 6 of the first row, shrunk into its first cell where a keypad has them.
    for (column, y) in [(1, 43), (2, 23)] {
        let clue = imageops::crop_imm(&picture, column * 64 + 12, 12, 40, 40).to_image();
        imageops::replace(&mut picture, &imageops::thumbnail(&clue, 18, 18), 42, y);
    }
    let mut expected = position(EASY);
    expected.marks[0] = [6, 9].into_iter().filter_map(Digit::new).collect();
    assert_eq!(only(picture).position, expected);
}

#[test]
fn several_puzzles_come_largest_first_and_a_solution_is_left_out() {
    let small = |clues: Grid| pyramid::shrink(&board(&position_of(clues)), 2);
    let boards = [small(grid(INKALA)), small(solved(EASY)), board(&position(EASY))];
    let read = scans(on_paper(&[(&boards[0], 20, 20), (&boards[1], 20, 335), (&boards[2], 350, 30)]));
    assert_eq!(
        read.iter().map(|scan| scan.position.clone()).collect::<Vec<_>>(),
        [position(EASY), position(INKALA)]
    );
}

#[test]
fn other_grids_are_refused_with_the_cause() {
    let board = board(&position(EASY));
    let part =
        |width, height| on_paper(&[(&imageops::crop_imm(&board, 0, 0, width, height).to_image(), 50, 50)]);
    assert_eq!(refusal(part(384, 384)), Refusal::NotDigits);
    assert_eq!(refusal(part(576, 320)), Refusal::OtherShape { rows: 5, columns: 9 });
    assert_eq!(refusal(page(&".".repeat(81))), Refusal::TooFewDigits);
    assert_eq!(refusal(on_paper(&[])), Refusal::NoGrid);
}

#[test]
fn rough_corners_are_snapped_to_the_grid() {
    let paper = pixels_of(on_paper(&[(&board(&position(EASY)), 100, 30)]));
    let corners = [[75.0, 50.0], [700.0, 10.0], [655.0, 590.0], [120.0, 630.0]];
    let scan = read_within(&paper, corners, &Cancel::default()).unwrap();
    assert_eq!((scan.position, scan.unsure), (position(EASY), Unsure::default()));
}

#[test]
fn corners_that_enclose_nothing_are_refused() {
    let paper = drawn::pixels(&position(EASY));
    let crossed = [[0.0, 0.0], [300.0, 300.0], [300.0, 0.0], [0.0, 300.0]];
    let in_line = [[0.0, 0.0], [100.0, 100.0], [200.0, 200.0], [300.0, 300.0]];
    for corners in [crossed, in_line, [[5.0; 2]; 4], [[f32::NAN; 2]; 4], [[f32::INFINITY, 0.0]; 4]] {
        assert_eq!(read_within(&paper, corners, &Cancel::default()), Err(Refusal::BadCorners));
    }
    let far_away = [[1e9, 1e9], [2e9, 1e9], [2e9, 2e9], [1e9, 2e9]];
    assert_eq!(read_within(&paper, far_away, &Cancel::default()), Err(Refusal::TooFewDigits));
}

#[test]
fn a_board_on_squared_paper_is_found_by_its_digits() {
    let is_line = |at: u32| at.is_multiple_of(64);
    let mut paper =
        RgbImage::from_fn(1025, 897, |x, y| Rgb([if is_line(x) || is_line(y) { 130 } else { 255 }; 3]));
    imageops::replace(&mut paper, &board(&position(EASY)), 256, 128);
    assert_eq!(only(paper).position, position(EASY));
}
