//! Reads a PDF by drawing each page, so that vector and scanned pages are the same.

use super::pyramid::Pyramid;
use super::{decode, order, survey};
use crate::cancel::Cancel;
use crate::picture::refusal::MOST_PAGES;
use crate::picture::{Paged, Refusal};
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache};
use image::RgbImage;

/// About 200 dots to the inch on A4.
const PAGE_PIXELS: f32 = 4e6;
const LONGEST_SIDE: f32 = 16_000.0;

pub fn read(bytes: Vec<u8>, cancel: &Cancel, tell: &dyn Fn((usize, usize))) -> Result<Vec<Paged>, Refusal> {
    let pdf = open(bytes)?;
    let (pages, cache) = (pdf.pages(), RenderCache::new());
    let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
    for (done, page) in pages.iter().enumerate() {
        tell((done, pages.len()));
        let Some(picture) = draw(page, &cache, PAGE_PIXELS) else { continue };
        let survey = survey::whole(&Pyramid::new(picture), cancel)?;
        let read =
            survey.puzzles.into_iter().map(|placed| (placed.mesh, Ok(placed.scan), placed.is_solution));
        // Tables and blank grids are not worth a place in the list.
        let refused = (survey.rejects.into_iter())
            .filter(|reject| matches!(reject.refusal, Refusal::Killer | Refusal::Jigsaw | Refusal::Illegible))
            .map(|reject| (reject.mesh, Err(reject.refusal), false));
        for (_, scan, is_solution) in order::reading_order(read.chain(refused).collect(), |grid| &grid.0) {
            if is_solution { &mut solutions } else { &mut puzzles }.push(Paged { page: done + 1, scan });
        }
    }
    tell((pages.len(), pages.len()));
    let grids = if puzzles.is_empty() { solutions } else { puzzles };
    if grids.iter().any(|grid| grid.scan.is_ok()) {
        return Ok(grids);
    }
    Err(grids.into_iter().find_map(|grid| grid.scan.err()).unwrap_or(Refusal::NoGridInPdf))
}

pub fn open(bytes: Vec<u8>) -> Result<Pdf, Refusal> {
    let pdf = Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected) => Refusal::Locked,
        _ => Refusal::Damaged("PDF"),
    })?;
    match pdf.pages().len() {
        0 => Err(Refusal::Damaged("PDF")),
        1..=MOST_PAGES => Ok(pdf),
        _ => Err(Refusal::TooManyPages),
    }
}

/// The page in about `pixels` pixels, whatever its size on paper, unless it has none.
pub fn draw<'a>(page: &'a Page<'a>, cache: &RenderCache<'a>, pixels: f32) -> Option<RgbImage> {
    let (width, height) = page.render_dimensions();
    let scale = (pixels / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height));
    let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    (width.min(height) * scale >= 1.0).then_some(())?;
    let drawn = hayro::render(page, cache, &Default::default(), &Default::default(), &settings);
    let picture = decode::rgba(drawn.width().into(), drawn.height().into(), drawn.data_as_u8_slice());
    picture.ok().map(decode::flatten)
}
