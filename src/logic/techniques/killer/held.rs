//! Digits that every combination of a sum has.

use super::form_of;
use super::telling::{combinations_left, introduce, look_at};
use crate::board::{CellSet, DigitSet};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::{Rated, Rating, Technique};
use crate::logic::sheet::{Filler, Sheet, Source, Sum};
use crate::logic::step::{Drawing, Nudge, Pattern};

/// The least for innies or outies.
pub const IN_HOUSES: Rated = Rated(Technique::Innies, Rating::tenths(30));
const MOST_INNIES: usize = 5;

/// Each of `digits` goes in one of `places`.
#[derive(Debug)]
struct Held {
    sum: Sum,
    digits: DigitSet,
    places: CellSet,
}

pub fn find_in_cages(sheet: &Sheet, collector: &mut Collector) -> Flow {
    sheet.cage_sums().try_for_each(|sum| {
        let has_several =
            matches!(sum.source, Source::Cage(cage) if cage.completions(sheet.digits()).nth(1).is_some());
        let rating = match sum.plus.len() {
            _ if !has_several => Technique::CageDigit.rating(),
            ..=2 => Rating::tenths(26),
            _ => Rating::tenths(30),
        };
        offer(Rated(Technique::CageDigit, rating), sum, sheet, collector)
    })
}

pub fn find_in_houses(sheet: &Sheet, collector: &mut Collector) -> Flow {
    sheet.house_sums(2..=MOST_INNIES).filter(|sum| sum.minus.is_empty()).try_for_each(|sum| {
        let Rated(technique, rating) = form_of(&sum);
        offer(Rated(technique, rating.plus_tenths(2).max(IN_HOUSES.1)), sum, sheet, collector)
    })
}

fn offer(form: Rated, sum: Sum, sheet: &Sheet, collector: &mut Collector) -> Flow {
    if !collector.wants(form.1) || sum.plus.single().is_some() {
        return Ok(());
    }
    collector.poll()?;
    let filler = Filler::new(&sum, sheet);
    if !filler.is_like_a_cage {
        return Ok(());
    }
    let options = filler.options(|cell| sheet.at(cell));
    let mut held = filler.combinations(&options).reduce(|all, digits| all & digits).unwrap_or_default();
    while let Some(first) = held.first() {
        let places = sheet.places(first) & sum.plus;
        let digits = held.iter().filter(|&digit| sheet.places(digit) & sum.plus == places).collect();
        held -= digits;
        collector.confine(form, digits, places, Held { sum: sum.clone(), digits, places })?;
    }
    Ok(())
}

impl Pattern for Held {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let question = "Which digits are in every way to make the sum, and where can they go?";
        look_at(&self.sum, "cannot make its sum without a certain digit", question, sheet)
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Self { ref sum, digits, places } = *self;
        let filler = Filler::new(sum, sheet);
        drawing.on = sheet.among(digits, places);
        format!(
            "{} {}\nSo they must include {}. {}",
            introduce(sum, sheet, drawing),
            combinations_left(sum, &filler, &filler.options(|cell| sheet.at(cell)), sheet),
            sheet.spell_each(digits),
            drawing.confined(digits, places, sum.plus, sheet),
        )
    }

    fn in_plain_words(&self) -> Option<String> {
        Some("A digit that a sum cannot do without".to_owned())
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        (sheet.all_digits(), self.sum.plus)
    }
}
