//! Reads a PDF by drawing each page, so that vector and scanned pages are the same.

mod cost;
mod page;
mod streams;
#[cfg(test)]
mod tests;

pub use page::draw;

use super::pyramid::Pyramid;
use super::{order, survey, verdict};
use crate::board::Verdict;
use crate::cancel::Cancel;
use crate::picture::refusal::MOST_PAGES;
use crate::picture::{Paged, Refusal, Scan, pdf_start};
use hayro::hayro_syntax::page::Page;
use hayro::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};
use memchr::memmem::rfind;

/// About 200 dots to the inch on A4.
const PAGE_PIXELS: f32 = 4e6;

/// A grid's puzzle or why it has none, and whether it is printed full, as answers are.
type Found = (Result<Scan, Refusal>, bool);

pub fn read(bytes: Vec<u8>, cancel: &Cancel, tell: &dyn Fn((usize, usize))) -> Result<Vec<Paged>, Refusal> {
    let pdf = open(bytes)?;
    let (pages, file_size) = (pdf.pages(), pdf.data().as_ref().len());
    let (mut puzzles, mut solutions) = (Vec::new(), Vec::new());
    for (done, page) in pages.iter().enumerate() {
        cancel.check()?;
        tell((done, pages.len()));
        let found = read_page(page, file_size, cancel).unwrap_or_else(|refusal| vec![(Err(refusal), false)]);
        for (scan, is_solution) in found {
            if is_solution { &mut solutions } else { &mut puzzles }.push(Paged { page: done + 1, scan });
        }
    }
    cancel.check()?;
    tell((pages.len(), pages.len()));
    let grids = if puzzles.is_empty() { solutions } else { puzzles };
    if grids.iter().any(|grid| grid.scan.is_ok()) {
        return Ok(grids);
    }
    Err(grids.into_iter().find_map(|grid| grid.scan.err()).unwrap_or(Refusal::NoGridInPdf))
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

fn read_page<'a>(page: &'a Page<'a>, file_size: usize, cancel: &Cancel) -> Result<Vec<Found>, Refusal> {
    let is_blank = cost::of(page, file_size)? == 0;
    let Some(drawing) = (!is_blank).then(|| draw(page, PAGE_PIXELS)).flatten() else { return Ok(Vec::new()) };
    let survey = survey::whole(&Pyramid::new(drawing.picture), cancel)?;
    let read = survey.puzzles.into_iter().map(|placed| (placed.mesh, Ok(placed.scan), placed.is_solution));
    let refused = survey.rejects.into_iter().map(|reject| (reject.mesh, Err(reject.refusal), false));
    let mut grids = Vec::new();
    for (mesh, scan, is_solution) in read.chain(refused) {
        let has_fields = drawing.undrawn_fields.iter().any(|&middle| mesh.contains(middle));
        let scan = match (scan, &drawing.fault) {
            (Err(Refusal::NoGrid | Refusal::OtherSize { .. }), _) => continue,
            _ if has_fields => Err(Refusal::FormFields),
            (scan, Some(fault)) if may_lack_digits(&scan) => Err(fault.clone()),
            // Tables and blank grids are not worth a place in the list.
            (Err(Refusal::NotDigits | Refusal::TooFewDigits), _) => continue,
            (scan, _) => scan,
        };
        grids.push((mesh, (scan, is_solution)));
    }
    match drawing.fault {
        Some(damage @ Refusal::Damaged(_)) if grids.is_empty() => Err(damage),
        _ => Ok(order::reading_order(grids, |grid| &grid.0).into_iter().map(|grid| grid.1).collect()),
    }
}

fn may_lack_digits(scan: &Result<Scan, Refusal>) -> bool {
    match scan {
        Ok(scan) => matches!(verdict(&scan.position.clues), Verdict::Multiple(_)),
        Err(refusal) => !matches!(refusal, Refusal::Killer | Refusal::Jigsaw),
    }
}
