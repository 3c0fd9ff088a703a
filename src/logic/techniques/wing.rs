//! XY-wings and XYZ-wings: whatever a pivot cell takes, it or one of two pincers has one digit.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::Sheet;
use crate::logic::sheet::geometry::digit_in;
use crate::logic::step::{Drawing, Link, Nudge, Pattern};

#[derive(Debug)]
struct Wing {
    pivot: Cell,
    pincers: [Cell; 2],
    /// The digit that the pincers share.
    digit: Digit,
}

/// `SIZE` is the number of candidates in the pivot.
pub fn find<const SIZE: usize>(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let technique = [Technique::XyWing, Technique::XyzWing][SIZE - 2];
    let pairs = sheet.cells_with(2);
    for pivot in sheet.cells_with(SIZE).iter() {
        let near = pairs & sheet.peers(pivot);
        for one in near.iter() {
            for other in near.iter().filter(|&other| other > one) {
                let (these, those) = (sheet.at(one), sheet.at(other));
                if let Some(digit) = (these & those).single()
                    && sheet.at(pivot) | DigitSet::only(digit) == these | those
                    && sheet.at(pivot).contains(digit) == (SIZE == 3)
                {
                    let wing = Wing { pivot, pincers: [one, other], digit };
                    collector.eliminate(
                        technique,
                        sheet.of(digit, sheet.common_peers(wing.holders(sheet))),
                        wing,
                    )?;
                }
            }
        }
    }
    Ok(())
}

impl Wing {
    fn cells(&self) -> CellSet {
        self.pincers.into_iter().chain([self.pivot]).collect()
    }

    /// The cells of which one has the digit.
    fn holders(&self, sheet: &Sheet) -> CellSet {
        self.cells() & sheet.places(self.digit)
    }

    /// Each pincer's other candidate, which the pivot also has.
    fn hinges(&self, sheet: &Sheet) -> impl Iterator<Item = Candidate> {
        let others = sheet.all_digits() - DigitSet::only(self.digit);
        self.pincers.into_iter().flat_map(move |pincer| sheet.among(others, CellSet::only(pincer)))
    }
}

impl Pattern for Wing {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let nearer =
            format!("Try each candidate of {} in turn. What does it force nearby?", self.pivot.in_words());
        [
            Nudge::at_pairs(sheet, "Two of them hang on the same third cell."),
            Nudge::at(CellSet::only(self.pivot), nearer),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let (pivot, digit, holders) = (self.pivot, self.digit, self.holders(sheet));
        drawing.on = digit_in(digit, holders).collect();
        let mut text =
            format!("The cell in {} can only be {}.", drawing.cell(pivot), sheet.spell_any(sheet.at(pivot)));
        for hinge in self.hinges(sheet) {
            let in_pivot = Candidate::new(pivot, hinge.digit);
            drawing.off.extend([in_pivot, hinge]);
            drawing.links.extend([
                Link { from: in_pivot, to: hinge, strong: false },
                Link { from: hinge, to: Candidate::new(hinge.cell, digit), strong: true },
            ]);
            text += &format!(
                " If it is {}, then {} is left with only {}.",
                sheet.spell(hinge.digit),
                drawing.cell(hinge.cell),
                sheet.spell(digit)
            );
        }
        if holders.contains(pivot) {
            text += &format!(" Otherwise it is {} itself.", sheet.spell(digit));
        }
        let those = if holders.contains(pivot) { "the three" } else { "those two" };
        format!(
            "{text} So one of {those} has {}. {}",
            sheet.spell_a(digit),
            sheet.so_their_peers_lack(digit, holders)
        )
    }
}
