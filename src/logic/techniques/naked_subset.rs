//! Some cells of a house with only as many digits between them.

use crate::board::words::{and_list, or_list};
use crate::board::{Candidate, CellSet, DigitSet, House};
use crate::logic::Technique;
use crate::logic::collector::{Collector, Flow};
use crate::logic::combinations::{each_within, without_singles};
use crate::logic::geometry::{cells_at, houses};
use crate::logic::phrases::{all_of, number};
use crate::logic::sheet::Sheet;
use crate::logic::step::{Drawing, Pattern};

#[derive(Debug)]
struct NakedSubset {
    house: House,
    cells: CellSet,
    digits: DigitSet,
}

pub fn find<const SIZE: usize>(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][SIZE - 2];
    houses().try_for_each(|house| {
        let masks = without_singles(sheet.digits_by_place(house));
        each_within(&masks, SIZE, SIZE, |places, digits| {
            let (cells, digits) = (cells_at(house, places), DigitSet::from_bits(digits));
            let victims = sheet.among(digits, house.cells() - cells);
            collector.eliminate(technique, victims, NakedSubset { house, cells, digits })
        })
    })
}

impl Pattern for NakedSubset {
    fn nudge(&self) -> String {
        let size = number(self.cells.len());
        format!("Look at {} for {size} cells that allow only {size} digits between them.", self.house)
    }

    fn focus(&self, _: &Sheet) -> CellSet {
        self.house.cells()
    }

    fn reasoning(&self, _: &Sheet) -> String {
        let Self { house, cells, digits } = *self;
        let (any, all) = (or_list(digits.iter()), and_list(digits.iter()));
        format!(
            "The cells {} can only be {any}. In one order or another they use up {all}, so no other cell of \
             {house} can have those digits.",
            all_of(cells),
        )
    }

    fn drawing(&self, sheet: &Sheet) -> Drawing {
        let on = sheet.among(self.digits, self.cells);
        Drawing { houses: vec![self.house], cells: self.cells, on, ..Drawing::default() }
    }

    fn premises(&self, earlier: &Sheet) -> Vec<Candidate> {
        earlier.among(DigitSet::ALL - self.digits, self.cells)
    }
}
