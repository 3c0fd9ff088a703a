//! Pictures of positions, for tests and benchmarks.

use super::pdf;
use super::pyramid::{Level, pixels_of};
use crate::board::Position;
use crate::cancel::Cancel;
use crate::picture::Pixels;
use crate::print::{self, Layout, PerPage, Printable};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use kurbo::{Affine, Point};
use std::io::Cursor;

/// A PDF of the positions' clues and, in lighter type, their entries.
pub fn pdf(positions: &[Position], solutions: bool) -> Vec<u8> {
    let printable =
        |position: &Position| Printable { puzzle: position.puzzle(), entries: position.entries, title: None };
    let layout = Layout {
        per_page: PerPage::suiting(positions.iter().map(Position::size)),
        solutions,
        ..Layout::default()
    };
    let printables: Vec<Printable> = positions.iter().map(printable).collect();
    print::pdf(&printables, &layout, &Cancel::default()).expect("there are a few puzzles")
}

/// The first page of [`pdf`], in about `pixels` pixels.
pub fn page(positions: &[Position], pixels: f32) -> RgbImage {
    let document = pdf::open(pdf(positions, false)).expect("the PDF opens");
    pdf::draw(&document.pages()[0], pixels).expect("the page has a size").picture
}

/// A small page with one position on it.
pub fn pixels(position: &Position) -> Pixels {
    pixels_of(page(std::slice::from_ref(position), 2.5e5))
}

pub fn png(position: &Position) -> Vec<u8> {
    encoded(&page(std::slice::from_ref(position), 2.5e5), ImageFormat::Png)
}

pub fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    DynamicImage::from(picture.clone()).write_to(&mut file, format).expect("the format can be written");
    file.into_inner()
}

/// A photo of `page`: turned by `angle` radians, in perspective, bowed, half in shadow and noisy.
pub fn photo(page: &RgbImage, width: u32, height: u32, angle: f64) -> RgbImage {
    let (page_width, page_height) = (f64::from(page.width()), f64::from(page.height()));
    let onto_page = Affine::translate((page_width / 2.0, page_height / 2.0))
        * Affine::rotate(angle)
        * Affine::scale(page_height * 1.2);
    let page = Level { picture: page.clone(), scale: 1.0 };
    let mut rng = fastrand::Rng::with_seed(1);
    RgbImage::from_fn(width, height, |x, y| {
        let from_middle =
            |at: u32, side: u32| (f64::from(at) - f64::from(side) / 2.0) / f64::from(width.min(height));
        let (x, y) = (from_middle(x, width), from_middle(y, height));
        let depth = 1.0 + 0.3 * y;
        let colour = page.colour_at(onto_page * Point::new(x / depth, y / depth + 0.15 * x * x));
        let light = 0.65 + 0.2 * (12.0 * (x + y / 2.0)).clamp(-1.0, 1.0);
        Rgb(colour.map(|value| (20.0 + f64::from(value) * light + 10.0 * rng.f64()) as u8))
    })
}
