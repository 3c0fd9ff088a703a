//! A house keeps some digits to one cage, which therefore has to make its sum with them.

use super::telling::{any_of, introduce};
use crate::board::{Cell, CellSet, DigitSet, House};
use crate::english::capitalized;
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::{Filler, Options, Sheet, Sum, united};
use crate::logic::step::phrases::kind;
use crate::logic::step::{Drawing, Nudge, Pattern};

#[derive(Debug)]
struct Claiming {
    house: House,
    digits: DigitSet,
    sum: Sum,
}

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    for sum in sheet.cage_sums() {
        collector.poll()?;
        let filler = Filler::new(&sum, sheet);
        let options = filler.options(|cell| sheet.at(cell));
        for house in sheet.blocks_and_lines().filter(|&house| (sheet.cells_of(house) & sum.plus).len() > 1) {
            let cells = sheet.cells_of(house);
            let digits = sheet.digits_in(cells & sum.plus) - sheet.digits_in(cells - sum.plus);
            let pattern = Claiming { house, digits, sum: sum.clone() };
            if !digits.is_empty() {
                let victims =
                    filler.lost(&filler.fitting(&options), &pattern.fitting(&filler, sheet)).collect();
                collector.eliminate(Technique::CageClaiming, victims, pattern)?;
            }
        }
    }
    Ok(())
}

impl Claiming {
    /// The cage's candidates, but for the claimed digits outside the house.
    fn options(&self, filler: &Filler, sheet: &Sheet) -> Options {
        let is_inside = |cell: Cell| sheet.cells_of(self.house).contains(cell);
        filler.options(|cell| if is_inside(cell) { sheet.at(cell) } else { sheet.at(cell) - self.digits })
    }

    fn combinations(&self, filler: &Filler, sheet: &Sheet) -> Vec<DigitSet> {
        filler
            .combinations(&self.options(filler, sheet))
            .filter(|&digits| (self.digits - digits).is_empty())
            .collect()
    }

    fn fitting(&self, filler: &Filler, sheet: &Sheet) -> Options {
        let options = self.options(filler, sheet);
        let each = self
            .combinations(filler, sheet)
            .into_iter()
            .map(|digits| filler.fitting(&options.map(|own| own & digits)));
        each.fold(Options::default(), |all, fitting| united(&all, &fitting))
    }
}

impl Pattern for Claiming {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let nearer = format!(
            "Where can {} go there? What does that mean for the cage's sum?",
            sheet.spell_each(self.digits)
        );
        [
            Nudge::at_house(
                sheet,
                self.house,
                "All the places for one of its missing digits lie in the same cage.",
            ),
            Nudge::at_house(sheet, self.house, nearer).about(self.digits),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Self { house, digits, ref sum } = *self;
        let filler = Filler::new(sum, sheet);
        drawing.on = sheet.among(digits, sheet.cells_of(house));
        capitalized(&format!(
            "{} needs {}, and has room for {} only in one cage. {}\nWith {} in that {}, only {} will do.",
            drawing.house(house),
            sheet.spell_each(digits),
            if digits.has_several() { "them" } else { "it" },
            introduce(sum, sheet, drawing),
            sheet.spell_all(digits),
            kind(house),
            any_of(&self.combinations(&filler, sheet), sheet),
        ))
    }

    fn in_plain_words(&self) -> Option<String> {
        Some(format!("A {} keeps a digit to one cage", kind(self.house)))
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        (sheet.all_digits(), self.sum.plus | sheet.cells_of(self.house))
    }
}
