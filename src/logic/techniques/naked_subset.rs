//! Some cells of a house with only as many digits between them.

use crate::board::{CellSet, DigitSet, House};
use crate::english::capitalized;
use crate::logic::finding::{Collector, Flow, each_within};
use crate::logic::scale::Technique;
use crate::logic::sheet::{Sheet, without_singles};
use crate::logic::step::phrases::number;
use crate::logic::step::{Drawing, Nudge, Pattern};

#[derive(Debug)]
struct NakedSubset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

pub fn find<const SIZE: usize>(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][SIZE - 2];
    sheet.blocks_and_lines().try_for_each(|house| {
        let masks = without_singles(sheet.digits_by_place(house));
        each_within(&masks, SIZE, SIZE, |places, digits| {
            let (cells, digits) = (sheet.cells_at(house, places), DigitSet::from_bits(digits));
            let victims = sheet.among(digits, sheet.cells_of(house) - cells);
            collector.eliminate(technique, victims, NakedSubset { house, cells, digits })
        })
    })
}

impl Pattern for NakedSubset {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let size = number(self.cells.len());
        let first = capitalized(&format!("{size} of its cells allow only {size} digits between them."));
        let nearer = format!("Which of its cells allow nothing but {}?", sheet.spell_any(self.digits));
        [
            Nudge::at_house(sheet, self.house, first),
            Nudge::at_house(sheet, self.house, nearer).about(self.digits),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Self { house, cells, digits } = *self;
        let (any, all) = (sheet.spell_any(digits), sheet.spell_all(digits));
        drawing.on = sheet.among(digits, cells);
        format!(
            "The cells in {} can only be {any}. In one order or another they use up {all}, so no other cell of \
             {} can have those digits.",
            drawing.all_of(cells),
            drawing.house(house),
        )
    }

    fn in_plain_words(&self) -> Option<String> {
        Some(capitalized(&format!("{0} cells use up {0} digits", number(self.cells.len()))))
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        (sheet.all_digits(), sheet.cells_of(self.house))
    }
}
