//! Formats, damage and limits.

use super::*;

#[test]
fn a_page_reads_back_exactly_in_every_format() {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    let page = page(EASY);
    for format in [Png, Jpeg, WebP, Bmp, Gif, Tiff] {
        let scans = read_encoded(drawn::encoded(&page, format), &Cancel::default()).unwrap();
        let read: Vec<_> = scans.puzzles.iter().map(|scan| (scan.position.clone(), scan.unsure)).collect();
        assert_eq!(read, [(position(EASY), Unsure::default())], "{format:?}");
    }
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
        assert_eq!(scans.unwrap().puzzles[0].position, position(EASY));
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
        assert_eq!(scans.unwrap().puzzles[0].position, position(EASY), "{digits} {lines}");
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

#[test]
fn pictures_are_read_while_every_thread_of_rayon_waits_for_one() {
    let png = drawn::png(&position(EASY));
    let read = rayon::broadcast(|_| read_encoded(png.clone(), &Cancel::default()).unwrap().puzzles.remove(0));
    assert!(read.iter().all(|scan| scan.position == position(EASY)));
}
