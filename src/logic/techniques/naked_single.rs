//! A cell with one candidate left.

use crate::board::words::and_list;
use crate::board::{Candidate, Cell, CellSet, DigitSet, House};
use crate::logic::Technique;
use crate::logic::collector::{Collector, Flow};
use crate::logic::geometry::box_of;
use crate::logic::phrases::kind;
use crate::logic::sheet::Sheet;
use crate::logic::step::{Drawing, Pattern};

#[derive(Debug)]
struct NakedSingle(Candidate);

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    for cell in Cell::all() {
        if let Some(digit) = sheet.at(cell).single() {
            let single = Candidate::new(cell, digit);
            collector.place(Technique::NakedSingle, single, NakedSingle(single))?;
        }
    }
    Ok(())
}

impl NakedSingle {
    /// The cell's houses, each with the placed digits that it is the first to rule out.
    fn blockers(&self, sheet: &Sheet) -> Vec<(House, Vec<Candidate>)> {
        let mut ruled_out = DigitSet::EMPTY;
        let new_in = |house: House| {
            let is_new =
                |placed: &Candidate| house.cells().contains(placed.cell) && !ruled_out.contains(placed.digit);
            let mut placed: Vec<Candidate> = sheet.digits().digits().filter(is_new).collect();
            placed.sort_by_key(|placed| placed.digit);
            ruled_out |= placed.iter().map(|placed| placed.digit).collect();
            (!placed.is_empty()).then_some((house, placed))
        };
        self.0.cell.houses().into_iter().filter_map(new_in).collect()
    }
}

impl Pattern for NakedSingle {
    fn nudge(&self) -> String {
        format!("Look at {}. In one of its empty cells, only one digit fits.", box_of(self.0.cell))
    }

    fn focus(&self, _: &Sheet) -> CellSet {
        box_of(self.0.cell).cells()
    }

    fn reasoning(&self, sheet: &Sheet) -> String {
        let Candidate { cell, digit } = self.0;
        let mut sentences = vec![format!("Only {digit} fits in {cell}.")];
        let mut unexplained = DigitSet::ALL - DigitSet::only(digit);
        for (house, placed) in self.blockers(sheet) {
            let digits: DigitSet = placed.iter().map(|placed| placed.digit).collect();
            unexplained -= digits;

            sentences.push(format!("Its {} already has {}.", kind(house), and_list(digits.iter())));
        }
        if !unexplained.is_empty() {
            sentences.push(format!("Earlier reasoning has ruled out {}.", and_list(unexplained.iter())));
        }
        sentences.join(" ")
    }

    fn drawing(&self, sheet: &Sheet) -> Drawing {
        let (houses, placed): (Vec<House>, Vec<Vec<Candidate>>) = self.blockers(sheet).into_iter().unzip();
        Drawing {
            houses,
            cells: placed.iter().flatten().map(|placed| placed.cell).collect(),
            ..Drawing::default()
        }
    }
}
