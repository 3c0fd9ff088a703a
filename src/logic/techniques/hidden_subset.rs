//! Some digits of a house with only as many places between them.

use super::hidden_single::Blockers;
use crate::board::words::and_list;
use crate::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::logic::Technique;
use crate::logic::collector::{Collector, Flow};
use crate::logic::combinations::{each_within, without_singles};
use crate::logic::geometry::{cells_at, houses};
use crate::logic::phrases::{all_of, number};
use crate::logic::sheet::Sheet;
use crate::logic::step::{Drawing, Pattern};

#[derive(Clone, Copy, Debug)]
struct HiddenSubset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

/// The subset leaves `digit` one place in the same house.
#[derive(Debug)]
struct Direct {
    subset: HiddenSubset,
    digit: Digit,
}

pub fn find<const SIZE: usize>(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][SIZE - 2];
    each(sheet, SIZE, |subset| {
        collector.eliminate(technique, sheet.among(DigitSet::ALL - subset.digits, subset.cells), subset)
    })
}

pub fn find_direct<const SIZE: usize>(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][SIZE - 2];
    each(sheet, SIZE, |subset| {
        for digit in (sheet.digits_in(subset.cells) - subset.digits).iter() {
            if let Some(cell) = (sheet.places_in(digit, subset.house) - subset.cells).single() {
                collector.place(technique, Candidate::new(cell, digit), Direct { subset, digit })?;
            }
        }
        Ok(())
    })
}

fn each(sheet: &Sheet, size: usize, mut visit: impl FnMut(HiddenSubset) -> Flow) -> Flow {
    houses().try_for_each(|house| {
        let masks = without_singles(sheet.places_by_digit(house));
        each_within(&masks, size, size, |digits, places| {
            visit(HiddenSubset { house, cells: cells_at(house, places), digits: DigitSet::from_bits(digits) })
        })
    })
}

impl Pattern for HiddenSubset {
    fn nudge(&self) -> String {
        let size = number(self.cells.len());
        format!("Look at {} for {size} digits that fit in only {size} cells between them.", self.house)
    }

    fn focus(&self, _: &Sheet) -> CellSet {
        self.house.cells()
    }

    fn reasoning(&self, _: &Sheet) -> String {
        format!(
            "In {}, the digits {} fit only in {}. They need {} cells, so no other digit can go there.",
            self.house,
            and_list(self.digits.iter()),
            all_of(self.cells),
            if self.cells.len() == 2 { "both" } else { "all of these" },
        )
    }

    fn drawing(&self, sheet: &Sheet) -> Drawing {
        let on = sheet.among(self.digits, self.cells);
        Drawing { houses: vec![self.house], cells: self.cells, on, ..Drawing::default() }
    }

    fn premises(&self, earlier: &Sheet) -> Vec<Candidate> {
        earlier.among(self.digits, self.house.cells() - self.cells)
    }
}

impl Pattern for Direct {
    fn nudge(&self) -> String {
        format!("{} They leave another digit only one place.", self.subset.nudge())
    }

    fn focus(&self, sheet: &Sheet) -> CellSet {
        self.subset.focus(sheet)
    }

    fn reasoning(&self, sheet: &Sheet) -> String {
        format!(
            "{} That leaves one place for {} in {}.",
            self.subset.reasoning(sheet),
            self.digit,
            self.subset.house
        )
    }

    fn drawing(&self, sheet: &Sheet) -> Drawing {
        let HiddenSubset { house, cells, digits } = self.subset;
        let mut drawing = self.subset.drawing(sheet);
        for digit in digits.iter().chain([self.digit]) {
            drawing.cells |= Blockers::of(digit, house.cells() - cells, sheet).cells;
        }
        drawing.off = sheet.of(self.digit, cells);
        drawing
    }
}
