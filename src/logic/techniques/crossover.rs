//! Pointing along several houses at once: a cell is a peer of each place that a house has for a digit.

use crate::board::{CellSet, Digit, DigitSet, House};
use crate::english::capitalized;
use crate::logic::finding::{Blockers, Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::Sheet;
use crate::logic::step::{Drawing, NO_MARKS, Nudge, Pattern};

#[derive(Debug)]
struct Crossover {
    house: House,
    digit: Digit,
}

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    for house in sheet.blocks_and_lines() {
        for digit in sheet.digits_by_count(house).1.iter() {
            let places = sheet.places_in(digit, house);
            // Within one house, that is pointing or claiming.
            let reach = sheet.common_peers(places) - sheet.area(sheet.houses_holding(places));
            collector.eliminate(Technique::Crossover, sheet.of(digit, reach), Crossover { house, digit })?;
        }
    }
    Ok(())
}

impl Pattern for Crossover {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let more =
            "Wherever one of its missing digits goes, it rules that digit out of the same cell elsewhere.";
        [Nudge::at_house(sheet, self.house, more), Nudge::at_digit_in(sheet, self.digit, self.house)]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Self { house, digit } = *self;
        let places = sheet.places_in(digit, house);
        drawing.on = sheet.of(digit, places);
        capitalized(&format!(
            "{} needs {}.{} So this one can only go in {}. {}",
            drawing.house(house),
            sheet.spell_a(digit),
            Blockers::of(digit, sheet.cells_of(house), sheet).tell(sheet, drawing),
            drawing.one_of(places),
            sheet.so_their_peers_lack(digit, places),
        ))
    }

    fn in_plain_words(&self) -> Option<String> {
        Some("Every place for a digit rules out one cell".to_owned())
    }

    fn needs_marks(&self, _: &Sheet) -> (DigitSet, CellSet) {
        NO_MARKS
    }
}
