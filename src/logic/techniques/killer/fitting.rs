//! Candidates with which the cells of a sum cannot make it.

use super::form_of;
use super::telling::{introduce, look_at, ways_left};
use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::finding::{Collector, Flow};
use crate::logic::sheet::{Filler, Sheet, Source, Sum};
use crate::logic::step::{Drawing, NO_MARKS, Nudge, Pattern};

#[derive(Debug)]
struct Fitting(Sum);

/// In the cages that have from `FEWEST` to `MOST` empty cells.
pub fn find_in_cages<const FEWEST: usize, const MOST: usize>(
    sheet: &Sheet,
    collector: &mut Collector,
) -> Flow {
    let mut sums = sheet.cage_sums().filter(|sum| (FEWEST..=MOST).contains(&sum.plus.len()));
    sums.try_for_each(|sum| offer(sum, sheet, collector))
}

pub fn find_in_houses<const CELLS: usize>(sheet: &Sheet, collector: &mut Collector) -> Flow {
    sheet.house_sums(CELLS..=CELLS).try_for_each(|sum| offer(sum, sheet, collector))
}

fn offer(sum: Sum, sheet: &Sheet, collector: &mut Collector) -> Flow {
    let form = form_of(&sum);
    if !collector.wants(form.1) {
        return Ok(());
    }
    collector.poll()?;
    let filler = Filler::new(&sum, sheet);
    let options = filler.options(|cell| sheet.at(cell));
    let fitting = filler.fitting(&options);
    let is_news = |place: &usize| fitting[*place] != options[*place] || filler.cells.len() == 1;
    let settled = |place: usize| Some(Candidate::new(filler.cells[place], fitting[place].single()?));
    match (0..filler.cells.len()).filter(is_news).find_map(settled) {
        Some(single) => collector.place(form, single, Fitting(sum)),
        None => collector.eliminate(form, filler.lost(&options, &fitting).collect(), Fitting(sum)),
    }
}

impl Fitting {
    fn is_one_cell(&self) -> bool {
        self.0.cells().single().is_some()
    }
}

impl Pattern for Fitting {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let (clue, question) = match self.is_one_cell() {
            true => ("has just one empty cell", "What is still missing from the sum?"),
            false => ("has few ways left to make its sum", "Which digits can still make the sum, and where?"),
        };
        look_at(&self.0, clue, question, sheet)
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let text = introduce(&self.0, sheet, drawing);
        if self.is_one_cell() {
            return text;
        }
        let filler = Filler::new(&self.0, sheet);
        format!(
            "{text}\n{}",
            ways_left(&self.0, &filler, &filler.options(|cell| sheet.at(cell)), sheet, drawing)
        )
    }

    fn in_plain_words(&self) -> Option<String> {
        let words = match self.0.source {
            Source::Cage(_) if self.is_one_cell() => "What a cage still lacks",
            Source::Cage(_) => "The ways to make a cage's sum",
            Source::Houses(..) => "What the cages leave over",
        };
        Some(words.to_owned())
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        if self.is_one_cell() { NO_MARKS } else { (sheet.all_digits(), self.0.cells()) }
    }
}
