//! Some digits of a house with only as many places between them.

use crate::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::english::{and_list, capitalized};
use crate::logic::finding::{Blockers, Collector, Flow, each_within};
use crate::logic::scale::Technique;
use crate::logic::sheet::{Sheet, without_singles};
use crate::logic::step::phrases::{kind, number};
use crate::logic::step::{Drawing, NO_MARKS, Nudge, Pattern};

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
        collector.eliminate(technique, sheet.among(sheet.all_digits() - subset.digits, subset.cells), subset)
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
    sheet.blocks_and_lines().try_for_each(|house| {
        let masks = without_singles(sheet.places_by_digit(house));
        each_within(&masks, size, size, |digits, places| {
            visit(HiddenSubset {
                house,
                cells: sheet.cells_at(house, places),
                digits: DigitSet::from_bits(digits),
            })
        })
    })
}

impl HiddenSubset {
    /// "2s and 7s".
    fn plurals(&self, sheet: &Sheet) -> String {
        and_list(self.digits.iter().map(|digit| format!("{}s", sheet.spell(digit))))
    }

    /// What keeps the digits out of the other cells, with a verb.
    fn causes(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let others = sheet.cells_of(self.house) - self.cells;
        let blockers = Vec::from_iter(self.digits.iter().map(|digit| Blockers::of(digit, others, sheet)));
        let placed = blockers.iter().fold(CellSet::EMPTY, |placed, blockers| placed | blockers.cells());
        drawing.other_cells |= placed;
        let causes = [
            (!placed.is_empty()).then(|| format!("the {} on the board", self.plurals(sheet))),
            blockers.iter().any(|one| !one.caged.is_empty()).then(|| "the cages".to_owned()),
            blockers.iter().any(|one| !one.unexplained.is_empty()).then(|| "earlier steps".to_owned()),
        ];
        capitalized(&match &Vec::from_iter(causes.into_iter().flatten())[..] {
            [] => "earlier steps keep".to_owned(),
            [cause] => format!("{cause} keep"),
            [first, rest @ ..] => format!("{first}, and {}, keep", and_list(rest)),
        })
    }
}

impl Pattern for HiddenSubset {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let size = number(self.cells.len());
        let first =
            capitalized(&format!("{size} of its missing digits fit in only {size} cells between them."));
        let nearer =
            format!("Look at the {}. Where can they go in that {}?", self.plurals(sheet), kind(self.house));
        [
            Nudge::at_house(sheet, self.house, first),
            Nudge::over(sheet.cells_of(self.house), nearer).about(self.digits),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Self { house, cells, digits } = *self;
        drawing.on = sheet.among(digits, cells);
        capitalized(&format!(
            "{} needs {}. {} them out of all its cells but {}. They need {} cells, so no other digit can go there.",
            drawing.house(house),
            sheet.spell_each(digits),
            self.causes(sheet, drawing),
            drawing.all_of(cells),
            if cells.len() == 2 { "both" } else { "all of these" },
        ))
    }

    fn in_plain_words(&self) -> Option<String> {
        Some(capitalized(&format!("{0} digits need {0} cells", number(self.cells.len()))))
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        (sheet.all_digits(), sheet.cells_of(self.house))
    }
}

impl Pattern for Direct {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let [mut first, nearer] = self.subset.nudges(sheet);
        first.text += " That leaves another digit only one place.";
        [first, nearer]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let HiddenSubset { house, cells, .. } = self.subset;
        format!(
            "{}\nThat {} also needs {}.{} That leaves one cell.",
            self.subset.argue(sheet, drawing),
            kind(house),
            sheet.spell_a(self.digit),
            Blockers::of(self.digit, sheet.cells_of(house) - cells, sheet).tell(sheet, drawing),
        )
    }

    fn in_plain_words(&self) -> Option<String> {
        self.subset.in_plain_words()
    }

    fn needs_marks(&self, _: &Sheet) -> (DigitSet, CellSet) {
        NO_MARKS
    }
}
