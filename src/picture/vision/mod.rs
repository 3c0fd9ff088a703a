//! The ways in, and the steps from bytes to positions.
//!
//! ```text
//! decode, pdf ──► pyramid ──► locate ──► straightened ──► sight ──► interpret
//!   pixels        halvings    a mesh      a square        odds for    a position
//!                             per grid    picture         each cell
//! ```
//!
//! `survey` leads one picture through them.

mod aside;
mod decode;
#[cfg(any(test, feature = "internals"))]
pub mod drawn;
mod interpret;
mod locate;
mod network;
mod order;
mod parallel;
mod pdf;
mod per_cell;
mod pyramid;
mod sight;
mod statistics;
mod straightened;
mod survey;
#[cfg(test)]
mod tests;

use super::{Paged, Pixels, Refusal, Scan, Scans, Unread};
use crate::cancel::Cancel;
use image::RgbImage;
use pyramid::{Pyramid, pixels_of};
pub use straightened::Straightened;

/// The longest side of a picture that is handed back for its corners to be pointed out.
const SHOWN_SIDE: u32 = 2048;

/// The puzzles in a JPEG, PNG, WebP, BMP, GIF or TIFF file.
pub fn read_encoded(bytes: Vec<u8>, cancel: &Cancel) -> Result<Scans, Unread> {
    aside::run("picture", cancel, |()| {}, move |cancel, _| read(decode::file(bytes)?, cancel))
}

/// The puzzles in red, green, blue and alpha bytes.
pub fn read_rgba(width: usize, height: usize, rgba: &[u8], cancel: &Cancel) -> Result<Scans, Unread> {
    let picture = decode::rgba(width, height, rgba)?;
    aside::run("picture", cancel, |()| {}, move |cancel, _| read(decode::flatten(picture), cancel))
}

/// The grids of a PDF in reading order, at least one of them a puzzle. `progress` hears how many pages
/// are done, and of how many.
pub fn read_pdf(
    bytes: Vec<u8>,
    cancel: &Cancel,
    mut progress: impl FnMut(usize, usize),
) -> Result<Vec<Paged>, Refusal> {
    aside::run(
        "PDF",
        cancel,
        |(done, all)| progress(done, all),
        |cancel, tell| pdf::read(bytes, cancel, tell),
    )
}

/// The grid roughly between `corners`, which are in pixels and go clockwise from the top left.
pub fn read_within(pixels: &Pixels, corners: [[f32; 2]; 4], cancel: &Cancel) -> Result<Scan, Refusal> {
    let picture = RgbImage::from_raw(pixels.width as u32, pixels.height as u32, pixels.rgb.clone())
        .filter(|picture| picture.width() > 0 && picture.height() > 0)
        .ok_or(Refusal::Damaged("picture"))?;
    let corners = corners.map(|[x, y]| kurbo::Point::new(x.into(), y.into()));
    aside::run("picture", cancel, |()| {}, move |_, _| survey::within(&Pyramid::new(picture), corners))
}

fn read(picture: RgbImage, cancel: &Cancel) -> Result<Scans, Unread> {
    let pyramid = Pyramid::new(picture);
    let survey = survey::whole(&pyramid, cancel).map_err(Refusal::from)?;
    if survey.puzzles.is_empty() {
        let refusal = survey.rejects.into_iter().next().map_or(Refusal::NoGrid, |reject| reject.refusal);
        let pixels = (refusal != Refusal::OtherRules).then(|| shown(pyramid.full_size()));
        return Err(Unread { refusal, pixels });
    }
    let left_out = survey.unread_puzzles().iter().map(|reject| reject.refusal.clone()).collect();
    let has_puzzle = survey.puzzles.iter().any(|placed| !placed.is_solution);
    let kept = survey.puzzles.into_iter().filter(|placed| !(has_puzzle && placed.is_solution)).collect();
    let puzzles =
        order::largest_first(kept, |placed| &placed.mesh).into_iter().map(|placed| placed.scan).collect();
    Ok(Scans { puzzles, left_out })
}

fn shown(picture: &RgbImage) -> Pixels {
    let factor = picture.width().max(picture.height()).div_ceil(SHOWN_SIDE);
    pixels_of(pyramid::shrink(picture, factor))
}
