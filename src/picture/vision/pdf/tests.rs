use super::*;
use flate2::{Compression, read::ZlibEncoder};
use std::io::Read;

/// One page, whose content is object 4 and may draw object 5 as `/X`. Each stream comes with its keys.
fn file(streams: &[(&str, &[u8])]) -> Vec<u8> {
    let mut file = b"%PDF-1.5\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n\
        2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n\
        3 0 obj <</Type/Page/MediaBox[0 0 9 9]/Contents 4 0 R/Resources<</XObject<</X 5 0 R>>>>>> endobj\n"
        .to_vec();
    for (number, (keys, data)) in (4..).zip(streams) {
        let head = format!("{number} 0 obj <<{keys}/Length {}>> stream\n", data.len());
        file.extend([head.as_bytes(), data, b"\nendstream endobj\n"].concat());
    }
    [&file[..], b"trailer <</Root 1 0 R>>\n%%EOF\n"].concat()
}

fn refusal(streams: &[(&str, &[u8])]) -> Refusal {
    read(file(streams), &Cancel::default(), &|_| {}).err().unwrap()
}

fn deflated(data: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    ZlibEncoder::new(data, Compression::default()).read_to_end(&mut packed).unwrap();
    packed
}

#[test]
fn a_stream_that_unpacks_too_far_is_refused_under_any_filters() {
    let twice = deflated(&deflated(&vec![b' '; 2 << 20]));
    let hex: String = twice.iter().map(|byte| format!("{byte:02X}")).collect();
    for stream in [
        ("/Filter[/FlateDecode/FlateDecode]", &*twice),
        ("/Filter[/ASCIIHexDecode/FlateDecode/FlateDecode]", hex.as_bytes()),
        ("/Type/ObjStm/N 1/First 4/Filter[/FlateDecode/FlateDecode]", &twice),
    ] {
        assert_eq!(refusal(&[stream]), Refusal::Inflated("PDF"), "{}", stream.0);
    }
}

#[test]
fn a_page_that_would_cost_too_much_is_not_drawn() {
    let image = |side: u32| format!("/Subtype/Image/BitsPerComponent 8/Width {side}/Height {side}");
    assert_eq!(refusal(&[("", b"/X Do"), (&image(40_000), b"0")]), Refusal::TooManyPixels);
    assert_eq!(refusal(&[("", b"/X Do"), (&image(10_000), b"0")]), Refusal::Inflated("page"));
    assert_eq!(refusal(&[("", &b"0 0 m 9 9 l S ".repeat(6000))]), Refusal::Inflated("page"));
    let calls_itself = ("/Subtype/Form/BBox[0 0 9 9]", &b"0 0 9 9 re f /X Do /X Do"[..]);
    assert_eq!(refusal(&[("", b"/X Do"), calls_itself]), Refusal::Inflated("page"));
}

#[test]
fn a_blank_page_has_no_grid_and_one_whose_content_is_lost_is_damaged() {
    assert_eq!(refusal(&[("", b"")]), Refusal::NoGridInPdf);
    assert_eq!(refusal(&[]), Refusal::Damaged("page"));
}

#[test]
fn only_what_follows_the_last_object_may_be_missing_or_added() {
    let whole = file(&[("", b"")]);
    assert!(open([b"HTTP/1.1 200 OK\r\n\r\n", &whole[..], &[0; 2000]].concat()).is_ok());
    assert_eq!(open(whole[..whole.len() - 40].to_vec()).err(), Some(Refusal::CutShort));
    assert_eq!(open([&whole[..], b"9 0 obj <<"].concat()).err(), Some(Refusal::CutShort));
}

#[test]
fn a_grid_that_is_no_puzzle_is_left_out_only_on_a_cover_and_if_it_is_set_unlike_the_puzzles() {
    let kept = |grids: &[(usize, f64, Solutions)]| {
        let found = |&(page, side, solutions)| Found {
            side,
            solutions: Some(solutions),
            ..Found::refused(page, Refusal::NoGrid)
        };
        let mut grids = Vec::from_iter(grids.iter().map(found));
        drop_cover(&mut grids);
        Vec::from_iter(grids.iter().map(|grid| grid.paged.page))
    };
    let (sound, unsound) = (Solutions::One, Solutions::Several);
    assert_eq!(kept(&[(1, 900.0, unsound), (2, 600.0, sound), (3, 900.0, unsound)]), [2, 3]);
    assert_eq!(kept(&[(1, 605.0, unsound), (2, 600.0, sound)]), [1, 2]);
    assert_eq!(kept(&[(1, 900.0, unsound), (1, 600.0, sound)]), [1, 1]);
    assert_eq!(kept(&[(1, 900.0, unsound), (2, 600.0, unsound)]), [1, 2]);
}
