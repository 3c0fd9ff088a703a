//! Pointing and claiming: one house keeps a digit to the cells it shares with another.

use super::hidden_single::Blockers;
use crate::board::{Candidate, CellSet, Digit, House};
use crate::logic::Technique;
use crate::logic::collector::{Collector, Flow};
use crate::logic::geometry::{area, boxes, houses_holding, lines};
use crate::logic::phrases::{kind, only_places};
use crate::logic::sheet::Sheet;
use crate::logic::step::{Drawing, Pattern};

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
    each(sheet, boxes(), |locked| collector.eliminate(Technique::Pointing, locked.victims(sheet), locked))
}

pub fn find_claiming(sheet: &Sheet, collector: &mut Collector) -> Flow {
    each(sheet, lines(), |locked| collector.eliminate(Technique::Claiming, locked.victims(sheet), locked))
}

pub fn find_direct_pointing(sheet: &Sheet, collector: &mut Collector) -> Flow {
    each(sheet, boxes(), |locked| locked.offer_singles(Technique::DirectPointing, sheet, collector))
}

pub fn find_direct_claiming(sheet: &Sheet, collector: &mut Collector) -> Flow {
    each(sheet, lines(), |locked| locked.offer_singles(Technique::DirectClaiming, sheet, collector))
}

/// Visits the patterns that eliminate something.
fn each(
    sheet: &Sheet,
    mut bases: impl Iterator<Item = House>,
    mut visit: impl FnMut(Locked) -> Flow,
) -> Flow {
    bases.try_for_each(|base| {
        for digit in Digit::all() {
            let places = sheet.places_in(digit, base);
            if places.is_empty() || places.single().is_some() {
                continue;
            }
            for cover in houses_holding(places).filter(|&cover| sheet.places_in(digit, cover) != places) {
                visit(Locked { digit, base, cover })?;
            }
        }
        Ok(())
    })
}

impl Locked {
    fn victims(&self, sheet: &Sheet) -> Vec<Candidate> {
        sheet.of(self.digit, self.cover.cells() - self.base.cells())
    }

    fn offer_singles(self, technique: Technique, sheet: &Sheet, collector: &mut Collector) -> Flow {
        let first_of_kind = self.base.index() / 9 * 9;
        for house in (first_of_kind..first_of_kind + 9).map(House::from_index) {
            let places = sheet.places_in(self.digit, house);
            if let Some(cell) = (places - self.cover.cells()).single()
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
    fn nudge(&self) -> String {
        format!("Look at {}. All the places for one digit lie in the same {}.", self.base, kind(self.cover))
    }

    fn focus(&self, _: &Sheet) -> CellSet {
        self.base.cells()
    }

    fn reasoning(&self, sheet: &Sheet) -> String {
        let Self { digit, base, cover } = *self;
        format!(
            "{} Whichever it is, that will be the {digit} of {cover}, so the rest of {cover} cannot have one.",
            only_places(digit, base, sheet.places(digit))
        )
    }

    fn drawing(&self, sheet: &Sheet) -> Drawing {
        Drawing {
            houses: vec![self.base],
            cover_houses: vec![self.cover],
            cells: sheet.places_in(self.digit, self.base),
            on: sheet.of(self.digit, self.base.cells()),
            ..Drawing::default()
        }
    }

    fn premises(&self, earlier: &Sheet) -> Vec<Candidate> {
        earlier.of(self.digit, self.base.cells() - self.cover.cells())
    }
}

impl Pattern for Direct {
    fn nudge(&self) -> String {
        let (Locked { base, cover, .. }, house) = (self.locked, self.house);
        format!(
            "Look at {base}. It keeps one digit to a single {}, which settles that digit in {house}.",
            kind(cover)
        )
    }

    fn focus(&self, _: &Sheet) -> CellSet {
        area([self.locked.base, self.house])
    }

    fn reasoning(&self, sheet: &Sheet) -> String {
        format!(
            "{} That leaves one place for {} in {}.",
            self.locked.reasoning(sheet),
            self.locked.digit,
            self.house
        )
    }

    fn drawing(&self, sheet: &Sheet) -> Drawing {
        let Locked { digit, cover, .. } = self.locked;
        let mut drawing = self.locked.drawing(sheet);
        drawing.houses.push(self.house);
        drawing.cells |= Blockers::of(digit, self.focus(sheet) - cover.cells(), sheet).cells;
        drawing.off = sheet.of(digit, self.house.cells() & cover.cells());
        drawing
    }
}
