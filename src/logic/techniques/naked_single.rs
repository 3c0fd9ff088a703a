//! A cell with one candidate left.

use crate::board::{Candidate, CellSet, DigitSet, House};
use crate::english::{and_list, capitalized};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::Sheet;
use crate::logic::step::phrases::kinds_at;
use crate::logic::step::{Drawing, NO_MARKS, Nudge, Pattern};

#[derive(Debug)]
struct NakedSingle(Candidate);

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    for cell in sheet.all_cells.iter() {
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
            let is_new = |placed: &Candidate| {
                sheet.cells_of(house).contains(placed.cell) && !ruled_out.contains(placed.digit)
            };
            let mut placed: Vec<Candidate> = sheet.digits().digits().filter(is_new).collect();
            placed.sort_by_key(|placed| placed.digit);
            ruled_out |= placed.iter().map(|placed| placed.digit).collect();
            (!placed.is_empty()).then_some((house, placed))
        };
        sheet.houses_of(self.0.cell).filter_map(new_in).collect()
    }
}

impl Pattern for NakedSingle {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let cell = self.0.cell;
        let mut nearer = format!(
            "Look at {}. Which digits do its {} have already?",
            cell.in_words(),
            and_list(kinds_at(CellSet::only(cell), sheet))
        );
        if let Some(cage) = sheet.cage_of(cell) {
            nearer += &format!(" Which can be part of a sum of {}?", cage.sum);
        }
        [
            Nudge::at_house(sheet, sheet.home_of(cell), "In one of its empty cells, only one digit fits."),
            Nudge::over(sheet.peers(cell) | CellSet::only(cell), nearer).and_at(CellSet::only(cell)),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let mut sentences = vec![format!("Try each digit in {}.", self.0.cell.in_words())];
        let mut unexplained = sheet.all_digits() - DigitSet::only(self.0.digit);
        for (house, placed) in self.blockers(sheet) {
            let digits: DigitSet = placed.iter().map(|placed| placed.digit).collect();
            unexplained -= digits;
            drawing.other_cells |= placed.iter().map(|placed| placed.cell).collect();
            sentences.push(capitalized(&format!(
                "{} already has {}.",
                drawing.house(house),
                sheet.spell_all(digits)
            )));
        }
        if let Some(cage) = sheet.cage_of(self.0.cell) {
            let written = sheet.written_in(cage.cells);
            let possible = cage.possible_digits(sheet.digits());
            let reasons = [
                ("already has", sheet.spell_all(unexplained & written)),
                ("cannot make its sum with", sheet.spell_any(unexplained - written - possible)),
            ];
            let reasons = reasons.iter().filter(|(_, digits)| !digits.is_empty());
            let reasons = and_list(reasons.map(|(verb, digits)| format!("{verb} {digits}")));
            if !reasons.is_empty() {
                sentences.push(capitalized(&format!("{} {reasons}.", drawing.cage(cage))));
            }
            unexplained &= possible;
        }
        if !unexplained.is_empty() {
            sentences.push(format!("Earlier steps have ruled out {}.", sheet.spell_all(unexplained)));
        }
        sentences.join(" ") + " That leaves one digit."
    }

    fn in_plain_words(&self) -> Option<String> {
        Some("Only one digit fits".to_owned())
    }

    fn needs_marks(&self, _: &Sheet) -> (DigitSet, CellSet) {
        NO_MARKS
    }
}
