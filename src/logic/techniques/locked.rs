//! Pointing and claiming: one house keeps a digit to the cells it shares with another.

use crate::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::english::capitalized;
use crate::logic::finding::{Blockers, Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::Sheet;
use crate::logic::sheet::geometry::are_alike;
use crate::logic::step::phrases::kind;
use crate::logic::step::{Drawing, NO_MARKS, Nudge, Pattern};

/// All the places for `digit` in `base` lie in `cover`.
#[derive(Clone, Copy, Debug)]
struct Locked {
    digit: Digit,
    base: House,
    cover: House,
}

/// What is locked leaves the digit one place in `house`.
#[derive(Debug)]
struct Direct {
    locked: Locked,
    house: House,
}

pub fn find_pointing(sheet: &Sheet, collector: &mut Collector) -> Flow {
    each(sheet, sheet.block_houses(), |locked| {
        collector.eliminate(Technique::Pointing, locked.victims(sheet), locked)
    })
}

pub fn find_claiming(sheet: &Sheet, collector: &mut Collector) -> Flow {
    each(sheet, sheet.lines(), |locked| {
        collector.eliminate(Technique::Claiming, locked.victims(sheet), locked)
    })
}

pub fn find_direct_pointing(sheet: &Sheet, collector: &mut Collector) -> Flow {
    each(sheet, sheet.block_houses(), |locked| {
        locked.offer_singles(Technique::DirectPointing, sheet, collector)
    })
}

pub fn find_direct_claiming(sheet: &Sheet, collector: &mut Collector) -> Flow {
    each(sheet, sheet.lines(), |locked| locked.offer_singles(Technique::DirectClaiming, sheet, collector))
}

/// Visits the patterns that eliminate something.
fn each(
    sheet: &Sheet,
    mut bases: impl Iterator<Item = House>,
    mut visit: impl FnMut(Locked) -> Flow,
) -> Flow {
    bases.try_for_each(|base| {
        for digit in sheet.digits_by_count(base).1.iter() {
            let places = sheet.places_in(digit, base);

            for cover in sheet.houses_holding(places).filter(|&cover| sheet.places_in(digit, cover) != places)
            {
                visit(Locked { digit, base, cover })?;
            }
        }
        Ok(())
    })
}

impl Locked {
    fn victims(&self, sheet: &Sheet) -> Vec<Candidate> {
        sheet.of(self.digit, sheet.cells_of(self.cover) - sheet.cells_of(self.base))
    }

    fn offer_singles(self, technique: Technique, sheet: &Sheet, collector: &mut Collector) -> Flow {
        // The diagonals may cross in a cell that the digit is locked in.
        let is_apart = |house| (sheet.cells_of(house) & sheet.cells_of(self.base)).is_empty();
        for house in sheet.houses().filter(|&house| are_alike(house, self.base) && is_apart(house)) {
            let places = sheet.places_in(self.digit, house);
            if let Some(cell) = (places - sheet.cells_of(self.cover)).single()
                && places.single().is_none()
            {
                collector.place(
                    technique,
                    Candidate::new(cell, self.digit),
                    Direct { locked: self, house },
                )?;
            }
        }
        Ok(())
    }
}

impl Pattern for Locked {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let more =
            format!("All the places for one of its missing digits lie in the same {}.", kind(self.cover));
        [Nudge::at_house(sheet, self.base, more), Nudge::at_digit_in(sheet, self.digit, self.base)]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Self { digit, base, cover } = *self;
        drawing.on = sheet.of(digit, sheet.cells_of(base));
        capitalized(&format!(
            "{} needs {}.{} So this one can only go in {}. Whichever it is, that will be the {} of {}, so the \
             rest of that {} cannot have one.",
            drawing.house(base),
            sheet.spell_a(digit),
            Blockers::of(digit, sheet.cells_of(base), sheet).tell(sheet, drawing),
            drawing.one_of(sheet.places_in(digit, base)),
            sheet.spell(digit),
            drawing.cover(cover),
            kind(cover),
        ))
    }

    fn in_plain_words(&self) -> Option<String> {
        Some(format!("A {} keeps a digit to one {}", kind(self.base), kind(self.cover)))
    }

    fn needs_marks(&self, _: &Sheet) -> (DigitSet, CellSet) {
        NO_MARKS
    }
}

impl Pattern for Direct {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let (Locked { digit, base, cover }, house) = (self.locked, self.house);
        let (area, base, house) = (sheet.area([base, house]), sheet.name(base), sheet.name(house));
        let first = format!(
            "Look at {base}. It keeps one digit to a single {}, which settles that digit in {house}.",
            kind(cover)
        );
        let nearer =
            Nudge::at_digit(sheet, digit, format!("Where can one go in {base}, and then in {house}?"));
        [Nudge::over(area, first), Nudge { area, ..nearer }]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Locked { digit, cover, .. } = self.locked;
        drawing.crossed |= sheet.cells_of(self.house) & sheet.cells_of(cover) & sheet.open();
        format!(
            "{}\nNow {} needs {} too, outside that {}.{} That leaves one cell.",
            self.locked.argue(sheet, drawing),
            drawing.house(self.house),
            sheet.spell_a(digit),
            kind(cover),
            Blockers::of(digit, sheet.cells_of(self.house) - sheet.cells_of(cover), sheet)
                .tell(sheet, drawing),
        )
    }

    fn in_plain_words(&self) -> Option<String> {
        self.locked.in_plain_words()
    }

    fn needs_marks(&self, _: &Sheet) -> (DigitSet, CellSet) {
        NO_MARKS
    }
}
