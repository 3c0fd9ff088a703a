//! Reads a PDF by drawing each page, so that vector and scanned pages are the same.

mod cost;
mod page;
mod streams;
#[cfg(test)]
mod tests;

pub use page::draw;

use super::interpret::Solutions;
use super::order;
use super::pyramid::Pyramid;
use super::survey::{self, Placed};
use crate::cancel::Cancel;
use crate::picture::refusal::MOST_PAGES;
use crate::picture::{Paged, Refusal, pdf_start};
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use memchr::memmem::rfind;

/// About 200 dots to the inch on A4.
const PAGE_PIXELS: f32 = 4e6;

/// Grids whose sides differ by less than this share are set alike.
const ALIKE: f64 = 0.05;

/// A grid on a page, or the page itself if that is refused.
struct Found {
    paged: Paged,
    /// In pixels.
    side: f64,
    solutions: Option<Solutions>,
    /// Whether it is printed full, as answers are.
    is_solution: bool,
}

impl Found {
    fn refused(page: usize, refusal: Refusal) -> Self {
        Self { paged: Paged { page, scan: Err(refusal) }, side: 0.0, solutions: None, is_solution: false }
    }
}

pub fn read(bytes: Vec<u8>, cancel: &Cancel, tell: &dyn Fn((usize, usize))) -> Result<Vec<Paged>, Refusal> {
    let pdf = open(bytes)?;
    let (pages, file_size) = (pdf.pages(), pdf.data().as_ref().len());
    let mut found = Vec::new();
    for (number, page) in (1..).zip(pages.iter()) {
        cancel.check()?;
        tell((number - 1, pages.len()));
        let grids = read_page(page, number, file_size, cancel);
        found.extend(grids.unwrap_or_else(|refusal| vec![Found::refused(number, refusal)]));
    }
    cancel.check()?;
    tell((pages.len(), pages.len()));
    let (solutions, mut puzzles): (Vec<Found>, _) = found.into_iter().partition(|grid| grid.is_solution);
    drop_cover(&mut puzzles);
    let grids = if puzzles.is_empty() { solutions } else { puzzles };
    if grids.iter().any(|grid| grid.paged.scan.is_ok()) {
        return Ok(grids.into_iter().map(|grid| grid.paged).collect());
    }
    Err(grids.into_iter().find_map(|grid| grid.paged.scan.err()).unwrap_or(Refusal::NoGridInPdf))
}

/// A booklet's cover is often decorated with a grid that is no puzzle. A misprinted first puzzle is set like the rest.
fn drop_cover(grids: &mut Vec<Found>) {
    let sound = grids.iter().filter(|grid| grid.solutions == Some(Solutions::One));
    let sound = Vec::from_iter(sound.map(|grid| (grid.paged.page, grid.side)));
    if sound.first().is_some_and(|&(page, _)| page > 1) {
        let is_set_alike =
            |grid: &Found| sound.iter().any(|(_, side)| (grid.side / side - 1.0).abs() < ALIKE);
        grids.retain(|grid| grid.paged.page > 1 || grid.solutions.is_none() || is_set_alike(grid));
    }
}

pub fn open(mut bytes: Vec<u8>) -> Result<Pdf, Refusal> {
    bytes.drain(..pdf_start(&bytes).unwrap_or(0));
    // The parser would make do with the pages that are left.
    if rfind(&bytes, b" 0 obj") > rfind(&bytes, b"startxref").max(rfind(&bytes, b"%%EOF")) {
        return Err(Refusal::CutShort);
    }
    streams::check_indexes(&bytes)?;
    let pdf = Pdf::new(bytes).map_err(|error| match error {
        LoadPdfError::Decryption(DecryptionError::PasswordProtected) => Refusal::Locked,
        _ => Refusal::Damaged("PDF"),
    })?;
    match pdf.pages().len() {
        0 => Err(Refusal::Damaged("PDF")),
        1..=MOST_PAGES => streams::check_all(&pdf).map(|()| pdf),
        _ => Err(Refusal::TooManyPages),
    }
}

fn read_page<'a>(
    page: &'a Page<'a>,
    number: usize,
    file_size: usize,
    cancel: &Cancel,
) -> Result<Vec<Found>, Refusal> {
    let is_blank = cost::of(page, file_size)? == 0;
    let Some(drawing) = (!is_blank).then(|| draw(page, PAGE_PIXELS)).flatten() else { return Ok(Vec::new()) };
    let survey = survey::whole(&Pyramid::new(drawing.picture), cancel)?;
    let read = survey.puzzles.into_iter().map(|Placed { scan, mesh, solutions, is_solution }| {
        let paged = Paged { page: number, scan: Ok(scan) };
        (Found { paged, side: mesh.side(), solutions: Some(solutions), is_solution }, mesh)
    });
    let refused =
        survey.rejects.into_iter().map(|reject| (Found::refused(number, reject.refusal), reject.mesh));
    let mut grids = Vec::new();
    for (found, mesh) in read.chain(refused) {
        let has_fields = drawing.undrawn_fields.iter().any(|&middle| mesh.contains(middle));
        let may_lack_digits = matches!(found.solutions, None | Some(Solutions::Several));
        let found = match (&found.paged.scan, &drawing.fault) {
            (Err(Refusal::NoGrid | Refusal::OtherShape { .. }), _) => continue,
            _ if has_fields => Found::refused(number, Refusal::FormFields),
            (_, Some(fault)) if may_lack_digits => Found::refused(number, fault.clone()),
            // Tables and blank grids are not worth a place in the list.
            (Err(Refusal::NotDigits | Refusal::TooFewDigits), _) => continue,
            _ => found,
        };
        grids.push((found, mesh));
    }
    match drawing.fault {
        Some(damage @ Refusal::Damaged(_)) if grids.is_empty() => Err(damage),
        _ => Ok(order::reading_order(grids, |grid| &grid.1).into_iter().map(|grid| grid.0).collect()),
    }
}
