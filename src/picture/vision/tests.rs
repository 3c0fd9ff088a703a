use super::*;
use crate::board::{Cell, CellSet, Digit, Grid, Position};
use crate::generate::{Aim, Series};
use crate::logic::Grade;
use crate::testing::{EASY, INKALA, TWO_SOLUTIONS, grid, kind};
use image::{ImageFormat, Rgb, imageops};

const SMALL: f32 = 2.5e5;

fn position_of(clues: Grid) -> Position {
    Position::new(Puzzle::classic(clues))
}

fn position(line: &str) -> Position {
    position_of(grid(line))
}

fn page(line: &str) -> RgbImage {
    drawn::page(&[position(line)], SMALL)
}

fn scans(picture: RgbImage) -> Vec<Scan> {
    read(picture, &Cancel::default()).unwrap()
}

fn only(picture: RgbImage) -> Scan {
    let [scan] = &scans(picture)[..] else { panic!("there is one puzzle") };
    scan.clone()
}

fn refusal(picture: RgbImage) -> Refusal {
    read(picture, &Cancel::default()).unwrap_err().refusal
}

/// The grid of a drawn page, with nothing around it.
fn board(position: &Position) -> RgbImage {
    let straight = only(drawn::page(std::slice::from_ref(position), SMALL)).straightened.pixels();
    RgbImage::from_raw(576, 576, straight.rgb).unwrap()
}

fn paint(picture: &mut RgbImage, colour_at: impl Fn(u32, u32) -> Option<u8>) {
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        *pixel = colour_at(x, y).map_or(*pixel, |shade| Rgb([shade; 3]));
    }
}

fn on_paper(boards: &[(&RgbImage, i64, i64)]) -> RgbImage {
    let mut paper = RgbImage::from_pixel(960, 640, Rgb([255; 3]));
    boards.iter().for_each(|&(board, x, y)| imageops::replace(&mut paper, board, x, y));
    paper
}

fn solved(line: &str) -> Grid {
    only_solution(&grid(line)).unwrap()
}

#[test]
fn a_page_reads_back_exactly_in_every_format() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    let page = page(EASY);
    for format in [Png, Jpeg, WebP, Bmp, Gif, Tiff] {
        let scans = read_encoded(drawn::encoded(&page, format), &Cancel::default()).unwrap();
        let read: Vec<_> = scans.iter().map(|scan| (scan.position.clone(), scan.unsure)).collect();
        assert_eq!(read, [(position(EASY), CellSet::EMPTY)], "{format:?}");
    }
}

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
fn exif_orientation_turns_the_picture() {
    let jpeg = drawn::encoded(&RgbImage::new(30, 20), ImageFormat::Jpeg);
    let quarter_turn =
        b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let unread =
        read_encoded([&jpeg[..2], quarter_turn, &jpeg[2..]].concat(), &Cancel::default()).unwrap_err();
    let shown = unread.pixels.unwrap();
    assert_eq!((unread.refusal, shown.width, shown.height), (Refusal::NoGrid, 20, 30));
}

#[test]
fn ink_on_a_transparent_ground_is_read_whether_dark_or_light() {
    let page = page(EASY);
    for ink in [0, 255] {
        let rgba: Vec<u8> = page.pixels().flat_map(|pixel| [ink, ink, ink, 255 - pixel[0]]).collect();
        let scans = read_rgba(page.width() as usize, page.height() as usize, &rgba, &Cancel::default());
        assert_eq!(scans.unwrap()[0].position, position(EASY));
    }
}

#[test]
fn digits_and_lines_of_different_shades_both_show_on_a_transparent_ground() {
    let board = board(&position(EASY));
    for (digits, lines) in [(255, 0), (0, 255), (255, 70)] {
        let is_inside = |at: u32| (8..56).contains(&(at % 64));
        let shade = |x, y| if is_inside(x) && is_inside(y) { digits } else { lines };
        let pixel =
            |(x, y, pixel): (u32, u32, &Rgb<u8>)| [shade(x, y), shade(x, y), shade(x, y), 255 - pixel[0]];
        let rgba: Vec<u8> = board.enumerate_pixels().flat_map(pixel).collect();
        let scans = read_rgba(576, 576, &rgba, &Cancel::default());
        assert_eq!(scans.unwrap()[0].position, position(EASY), "{digits} {lines}");
    }
}

#[test]
fn a_jpeg_may_lack_its_end_marker_but_no_pixel() {
    let jpeg = drawn::encoded(&pyramid::shrink(&page(EASY), 4), ImageFormat::Jpeg);
    let without = |count: usize| decode::file(jpeg[..jpeg.len() - count].to_vec());
    assert!(without(0).is_ok() && without(1) == without(0) && without(2) == without(0));
    assert_eq!(without(40), Err(Refusal::Damaged("picture")));
}

#[test]
fn digits_in_another_style_are_entries_and_a_mistake_stays() {
    let mut played = position(INKALA);
    played.entries = solved(INKALA).without(played.clues.filled() | SIZE.cells().skip(30).collect());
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
    assert!(scan.unsure.contains(Cell::new(0, 0)));

    let scan = only(page(TWO_SOLUTIONS));
    assert_eq!(scan.position, position(TWO_SOLUTIONS));
    assert!(!scan.unsure.is_empty());
}

#[test]
fn a_clue_hidden_from_a_symmetric_puzzle_is_doubted_though_the_rest_has_one_solution() {
    let clues = grid(crate::testing::PRINTED);
    let is_spare = |&cell: &Cell| only_solution(&clues.with(cell, None)).is_some();
    let hidden = clues.filled().iter().find(is_spare).unwrap();
    let scan = only(drawn::page(&[position_of(clues.with(hidden, None))], SMALL));
    assert_eq!(scan.unsure, CellSet::only(hidden));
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
fn a_pdf_lists_its_puzzles_in_order_without_their_solutions() {
    let positions = [EASY, INKALA, INKALA, EASY, EASY].map(position);
    let mut heard = Vec::new();
    let grids =
        read_pdf(drawn::pdf(&positions, true), &Cancel::default(), |done, all| heard.push((done, all)));
    let read: Vec<_> =
        grids.unwrap().into_iter().map(|grid| (grid.page, grid.scan.unwrap().position)).collect();
    assert_eq!(read, [1, 1, 1, 1, 2].into_iter().zip(positions).collect::<Vec<_>>());
    assert_eq!(heard, [(0, 3), (1, 3), (2, 3), (3, 3)]);
}

#[test]
fn a_pdf_stops_when_asked() {
    let cancel = Cancel::default();
    let stopped = read_pdf(drawn::pdf(&vec![position(EASY); 40], false), &cancel, |_, _| cancel.raise());
    assert_eq!(stopped.err(), Some(Refusal::Stopped));
}

#[test]
fn other_grids_are_refused_with_the_cause() {
    let board = board(&position(EASY));
    let six = imageops::crop_imm(&board, 0, 0, 384, 384).to_image();
    assert_eq!(refusal(on_paper(&[(&six, 50, 50)])), Refusal::OtherSize { rows: 6, columns: 6 });
    assert_eq!(refusal(page(&".".repeat(81))), Refusal::TooFewDigits);
    assert_eq!(refusal(on_paper(&[])), Refusal::NoGrid);

    let mut killer = board.clone();
    let is_dash = |across: u32, along: u32| {
        [7, 120].contains(&(across % 128)) && along % 8 < 4 && (7..121).contains(&(along % 128))
    };
    paint(&mut killer, |x, y| (is_dash(x, y) || is_dash(y, x)).then_some(0));
    assert_eq!(refusal(on_paper(&[(&killer, 30, 30)])), Refusal::Killer);

    // The heavy walls of every other row move one cell to the right.
    let mut jigsaw = self::board(&position(TWO_SOLUTIONS));
    paint(&mut jigsaw, |x, y| match (x, y % 128) {
        (192 | 384, 3..62) => Some(120),
        (188..197 | 380..389, 3..62) => Some(255),
        (254..258 | 446..450, 0..64) => Some(0),
        _ => None,
    });
    assert_eq!(refusal(on_paper(&[(&jigsaw, 30, 30)])), Refusal::Jigsaw);
}

#[test]
fn a_new_puzzle_of_another_kind_is_refused_or_doubted() {
    let page = |rules| {
        let series = Series { kind: kind(9, rules), aim: Aim::Grade(Grade::Easy), symmetry: None, seed: 1 };
        drawn::page(&[Position::new(series.puzzle(0, &Cancel::default()).unwrap())], SMALL)
    };
    assert!(!only(page("diagonal")).unsure.is_empty());
    assert_eq!(refusal(page("jigsaw")), Refusal::Jigsaw);
}

#[test]
fn rough_corners_are_snapped_to_the_grid() {
    let paper = pixels_of(on_paper(&[(&board(&position(EASY)), 100, 30)]));
    let corners = [[75.0, 50.0], [700.0, 10.0], [655.0, 590.0], [120.0, 630.0]];
    let scan = read_within(&paper, corners, &Cancel::default()).unwrap();
    assert_eq!((scan.position, scan.unsure), (position(EASY), CellSet::EMPTY));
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
fn a_picture_past_the_limit_is_refused_from_its_header() {
    let mut bmp = drawn::encoded(&RgbImage::new(1, 1), ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    assert_eq!(decode::file(bmp.clone()).err(), Some(Refusal::TooManyPixels));
    bmp[18..26].copy_from_slice(&[10_000_u32.to_le_bytes(); 2].concat());
    assert_eq!(decode::file(bmp).err(), Some(Refusal::Inflated("picture")));
}

#[test]
fn pictures_of_any_shape_have_no_grid() {
    for (width, height) in [(1, 1), (1, 3000), (3000, 2), (81, 79), (1, 300_000)] {
        assert_eq!(refusal(RgbImage::new(width, height)), Refusal::NoGrid);
    }
    assert!(read_rgba(0, 0, &[], &Cancel::default()).is_err());
    assert!(read_rgba(10, 10, &[0; 7], &Cancel::default()).is_err());
}

#[test]
fn damaged_files_give_a_picture_or_a_reason() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    let small = pyramid::shrink(&page(EASY), 12);
    let mut rng = fastrand::Rng::with_seed(1);
    for format in [Png, Jpeg, WebP, Bmp, Gif, Tiff] {
        let file = drawn::encoded(&small, format);
        for length in [20, file.len() * 4 / 5] {
            assert_eq!(
                decode::file(file[..length].to_vec()).err(),
                Some(Refusal::Damaged("picture")),
                "{format:?}"
            );
        }
        for _ in 0..100 {
            let mut damaged = file[..rng.usize(file.len() / 2..=file.len())].to_vec();
            let at = rng.usize(..damaged.len().min(300));
            damaged[at] = rng.u8(..);
            // Either outcome is right. What is looked for is a panic.
            drop(decode::file(damaged));
        }
    }
    let read = read_pdf(b"%PDF-1.7\n1 0 obj\n<<".to_vec(), &Cancel::default(), |_, _| {});
    assert_eq!(read.err(), Some(Refusal::CutShort));
}
