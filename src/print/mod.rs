//! Puzzles on paper: a collection as PDF, or one board as SVG.
//!
//! `diagram`, `figure` and `pages` decide what goes where, as an `Artwork`; `pdf` and `svg` only write it down.
//! `shaping` turns text into glyphs: of Inter, and of `system_fonts` for what Inter lacks.

pub mod artwork;
mod diagram;
pub mod face;
mod figure;
pub mod fonts;
mod instructions;
mod layout;
mod pages;
mod pdf;
mod shaping;
mod svg;
pub mod system_fonts;
#[cfg(test)]
mod tests;

pub use figure::Printable;
pub use layout::{Layout, Paper, PerPage};
pub use pages::{Page, pages};
pub use pdf::{MOST_PUZZLES, PrintError};

use crate::cancel::{Cancel, Cancelled};
use artwork::Artwork;
use figure::Figure;
use fonts::Weight;
use rayon::prelude::*;
use system_fonts::MissingFont;

/// A PDF of `printables`, each with its number, title and grade. Grading uses all cores.
pub fn pdf(printables: &[Printable], layout: &Layout, cancel: &Cancel) -> Result<Vec<u8>, PrintError> {
    if printables.is_empty() {
        return Err(PrintError::Nothing);
    }
    if printables.len() > MOST_PUZZLES {
        return Err(PrintError::TooMany);
    }
    let figures = figures(printables, 0, cancel)?;
    pdf::write(pages::lay_out(&figures, layout), &figure::one_line(&layout.title), cancel)
}

/// One page of that PDF, given the puzzles that are on it.
pub fn draw_page(
    page: &Page,
    printables: &[Printable],
    layout: &Layout,
    cancel: &Cancel,
) -> Result<Artwork, Cancelled> {
    Ok(page.draw(&figures(printables, page.puzzles.start, cancel)?, layout))
}

/// Each puzzle and its solution, numbered on from the puzzles `before` them.
fn figures(
    printables: &[Printable],
    before: usize,
    cancel: &Cancel,
) -> Result<Vec<(Figure, Figure)>, Cancelled> {
    let figures = printables.par_iter().enumerate().map(|(index, printable)| {
        cancel.check()?;
        Figure::puzzle_and_solution(printable, Some(before + index + 1), cancel)
    });
    figures.collect()
}

/// An SVG of one board, with its title and grade.
pub fn svg(printable: &Printable, cancel: &Cancel) -> Result<String, Cancelled> {
    Ok(svg::write(&draw_alone(printable, cancel)?))
}

/// What that SVG shows.
pub fn draw_alone(printable: &Printable, cancel: &Cancel) -> Result<Artwork, Cancelled> {
    Ok(pages::alone(&Figure::puzzle_and_solution(printable, None, cancel)?.0))
}

/// Why a PDF of these has a box in a title or for a digit, if it has.
pub fn missing_font(printables: &[Printable], layout: &Layout) -> Option<MissingFont> {
    let own_texts = printables.iter().flat_map(|Printable { puzzle, title, .. }| {
        let symbols = puzzle.rules.symbols().spelling(puzzle.rules.size());
        [(Weight::Regular, title.clone().unwrap_or_default()), (Weight::SemiBold, symbols)]
    });
    let mut texts = [(Weight::SemiBold, layout.title.clone())].into_iter().chain(own_texts);
    texts.find_map(|(weight, text)| shaping::first_missing(weight, &figure::one_line(&text))).map(MissingFont)
}
