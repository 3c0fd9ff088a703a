//! What is to go on paper, and the making of it.

use crate::board::Grid;
use crate::cancel::Cancel;
use crate::english::{capitalized, grouped};
use crate::format::Item;
use crate::game::Board;
use crate::generate::{Aim, Series};
use crate::gui::transfer::{Output, Product, Rendered};
use crate::print::artwork::Artwork;
use crate::print::{self, Layout, MOST_PUZZLES, Printable};
use rayon::prelude::*;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

#[derive(Clone, PartialEq, Eq)]
pub struct Order {
    pub puzzles: Puzzles,
    pub layout: Layout,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Puzzles {
    Board {
        shows_filled_in: bool,
        is_svg: bool,
    },
    List(Arc<Vec<Item>>),
    /// The seed makes the preview show the very puzzles that are saved.
    New {
        series: Series,
        count: usize,
    },
}

pub struct DrawnPage {
    pub artwork: Artwork,
    pub warning: Option<String>,
}

impl Order {
    pub fn page_count(&self) -> usize {
        if self.is_svg() { 1 } else { print::pages(self.count(), &self.layout).len() }
    }

    pub fn draw_page(&self, index: usize, board: &Board, cancel: &Cancel) -> Result<DrawnPage, String> {
        let page =
            print::pages(self.count(), &self.layout).into_iter().nth(index).ok_or("there is no such page")?;
        let printables = self.printables(page.puzzles.clone(), board, cancel)?;
        let (artwork, warning) = match &printables[..] {
            [alone] if self.is_svg() => (print::draw_alone(&self.captioned(alone), cancel), None),
            _ => (print::draw_page(&page, &printables, &self.layout, cancel), self.font_warning(&printables)),
        };
        Ok(DrawnPage { artwork: artwork.map_err(|error| error.to_string())?, warning })
    }

    pub fn output(self) -> Output {
        let (what, stem, only_as) = match self.puzzles {
            Puzzles::Board { .. } => ("the board", "puzzle", &["pdf", "svg"][..]),
            Puzzles::List(_) => ("the list", "puzzles", &["pdf"][..]),
            Puzzles::New { .. } => ("the new puzzles", "puzzles", &["pdf"][..]),
        };
        let extension = if self.is_svg() { "svg" } else { "pdf" };
        let render = Arc::new(move |board: &Board, path: &Path, cancel: &Cancel| {
            let printables = self.printables(0..self.count(), board, cancel)?;
            // As on the command line, the name decides.
            match (&printables[..], path.extension()) {
                ([alone], Some(extension)) if extension.eq_ignore_ascii_case("svg") => {
                    print::svg(&self.captioned(alone), cancel)
                        .map(|svg| svg.into_bytes().into())
                        .map_err(|error| error.to_string())
                }
                _ => print::pdf(&printables, &self.layout, cancel)
                    .map(|bytes| Rendered { bytes, loss: self.font_warning(&printables) })
                    .map_err(|error| error.to_string()),
            }
        });
        Output { what, product: Product::Paper, stem: stem.to_owned(), extension, only_as, render }
    }

    fn font_warning(&self, printables: &[Printable]) -> Option<String> {
        let missing = print::missing_font(printables, &self.layout)?;
        Some(capitalized(&format!("{missing}, so the PDF has a box in its place.")))
    }

    fn is_svg(&self) -> bool {
        matches!(self.puzzles, Puzzles::Board { is_svg: true, .. })
    }

    /// An SVG has no page to head, so its title goes under the board.
    fn captioned(&self, printable: &Printable) -> Printable {
        Printable { title: Some(self.layout.title.clone()), ..printable.clone() }
    }

    fn count(&self) -> usize {
        match &self.puzzles {
            Puzzles::Board { .. } => 1,
            // One past the limit is enough to be refused for it.
            Puzzles::List(list) => list.len().min(MOST_PUZZLES + 1),
            Puzzles::New { count, .. } => *count,
        }
    }

    fn printables(
        &self,
        range: Range<usize>,
        board: &Board,
        cancel: &Cancel,
    ) -> Result<Vec<Printable>, String> {
        match self.puzzles {
            Puzzles::Board { shows_filled_in, .. } => {
                let position = board.shown_position();
                let entries = if shows_filled_in { position.entries } else { Grid::empty(position.size()) };
                Ok(vec![Printable { puzzle: position.puzzle(), entries, title: None }])
            }
            // A damaged item stops the export, since leaving it out would renumber the rest unseen.
            Puzzles::List(ref list) => {
                let printable = |index: usize| match &list[index] {
                    Ok(puzzle) => Ok(Printable::from(puzzle)),
                    Err(error) => {
                        Err(format!("item {} of the list is damaged ({error})", grouped(index as u64 + 1)))
                    }
                };
                range.map(printable).collect()
            }
            Puzzles::New { series, .. } => {
                let title =
                    if let Aim::Technique(technique) = series.aim { Some(technique.name()) } else { None };
                let printable = |index: usize| match series.puzzle(index as u64, cancel) {
                    Ok(puzzle) => Ok(Printable::new(puzzle, title)),
                    Err(error) => Err(format!("Ninefold {error}")),
                };
                range.into_par_iter().map(printable).collect()
            }
        }
    }
}
