//! A picture, a PDF or a workbook as input, with its progress and its doubts on standard error.

use super::Source;
use crate::cancel::Cancel;
use crate::format::{Item, ReadError};
use crate::intake::Binary;
use crate::picture::Scan;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::Read;

pub fn read(binary: Binary<impl Read>, source: &Source) -> Vec<Item> {
    // It draws only on a terminal, and only once it hears of a page.
    let style = ProgressStyle::with_template("{wide_bar} page {pos} of {len}, {eta} left");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let contents = binary.read(source.size(), &Cancel::default(), |done, pages| {
        bar.set_length(pages as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    let contents = contents.unwrap_or_else(|refused| vec![Err(refused.error)].into());
    contents.warnings.into_iter().for_each(|warning| source.warn(warning));
    for (index, Scan { unsure, .. }) in &contents.scans {
        let place = if contents.items.len() > 1 { format!("puzzle {}: ", index + 1) } else { String::new() };
        let doubts = unsure.in_words().map(|doubts| format!("unsure of {doubts}; compare with the picture"));
        for words in unsure.warning().map(str::to_owned).into_iter().chain(doubts) {
            source.warn(ReadError::of_item(format!("{place}{words}")));
        }
    }
    contents.items
}
