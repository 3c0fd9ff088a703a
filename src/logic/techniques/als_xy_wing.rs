//! Three almost locked sets. The middle one contests a digit with each of the others, and cannot lose both.

use crate::board::{Digit, DigitSet};
use crate::logic::finding::almost_locked::{Rivals, Set, sets};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::Sheet;
use crate::logic::sheet::geometry::digit_in;
use crate::logic::step::phrases::all_of;
use crate::logic::step::{Drawing, Nudge, Pattern};

/// People do not see larger ones.
const MOST_CELLS: usize = 5;

#[derive(Debug)]
struct AlsXyWing {
    pivot: Set,
    /// Each with the digit that it contests with the pivot.
    pincers: [(Set, Digit); 2],
    lost: DigitSet,
}

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let sets = sets(1..=MOST_CELLS, sheet)?;
    let mut pincers: Vec<(&Rivals, Digit)> = Vec::new();
    for pivot in &sets {
        collector.poll()?;
        pincers.clear();
        for set in &sets {
            pincers.extend(pivot.contested(set, sheet).iter().map(|digit| (set, digit)));
        }
        for (index, &(one, first)) in pincers.iter().enumerate() {
            for &(other, second) in pincers[..index].iter().filter(|other| other.1 != first) {
                let shared =
                    (one.set.digits & other.set.digits) - DigitSet::only(first) - DigitSet::only(second);
                let rivals = |digit: Digit| one.rivals(digit) & other.rivals(digit);
                let lost: DigitSet = shared.iter().filter(|&digit| !rivals(digit).is_empty()).collect();
                if !lost.is_empty() && one.set.cells != other.set.cells {
                    let victims = lost.iter().flat_map(|digit| digit_in(digit, rivals(digit))).collect();
                    let pincers = [(other.set, second), (one.set, first)];
                    collector.eliminate(
                        Technique::AlsXyWing,
                        victims,
                        AlsXyWing { pivot: pivot.set, pincers, lost },
                    )?;
                }
            }
        }
    }
    Ok(())
}

impl Pattern for AlsXyWing {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let (pivot, [(one, first), (other, second)]) = (self.pivot.cells, self.pincers);
        let look = format!("Look at {}. There is just one digit to spare there.", all_of(pivot));
        let (first, second) = (sheet.spell(first), sheet.spell(second));
        let nearer = format!("Which groups nearby would lose their {first} or their {second} to it?");
        [Nudge::over(pivot, look), Nudge::over(pivot, nearer).and_at(one.cells | other.cells)]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let [(one, first), (other, second)] = self.pincers;
        (drawing.cells, drawing.other_cells) = (one.cells | other.cells, self.pivot.cells);
        drawing.on = sheet.among(self.lost, drawing.cells);
        drawing.off =
            [sheet.of(first, one.cells | self.pivot.cells), sheet.of(second, other.cells | self.pivot.cells)]
                .concat();
        let (first, second) = (sheet.spell(first), sheet.spell(second));
        format!(
            "The middle group is {}. It cannot lack both {first} and {second}.\nIf it has {first}, it takes that from {}. \
             If it has {second}, it takes that from {}.\nThe group that loses a digit needs all its others, \
             including {}. No cell may take that from both of them.",
            self.pivot.in_words(sheet),
            one.in_words(sheet),
            other.in_words(sheet),
            sheet.spell_all(self.lost),
        )
    }
}
