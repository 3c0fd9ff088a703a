//! A picture or a PDF as input, with its progress and its doubts on standard error.

use super::Source;
use crate::board::words::and_list;
use crate::cancel::Cancel;
use crate::cli::status::complain;
use crate::format::Parsed;
use crate::intake::Visual;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::Read;

pub fn read(visual: Visual<impl Read>, source: &Source) -> Vec<Parsed> {
    // It draws only on a terminal, and only once it hears of a page.
    let style = ProgressStyle::with_template("{wide_bar} page {pos} of {len}, {eta} left");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let contents = visual.read(source.size(), &Cancel::default(), |done, pages| {
        bar.set_length(pages as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    let items = contents.map_or_else(|refused| vec![Err(refused.error)], |contents| contents.items);
    let file = if let Source::File(path) = source { format!("{}: ", path.display()) } else { String::new() };
    for (index, item) in items.iter().enumerate() {
        if let Some(puzzle) = item.as_ref().ok().filter(|puzzle| !puzzle.unsure().is_empty()) {
            let place = if items.len() > 1 { format!("puzzle {}: ", index + 1) } else { String::new() };
            complain(format!(
                "{file}{place}unsure of {}; compare with the picture",
                and_list(puzzle.unsure().iter())
            ));
        }
    }
    items
}
