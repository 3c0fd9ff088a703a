//! Two almost locked sets that cannot both have one digit cannot both lack another.

use crate::board::{Candidate, Digit, DigitSet};
use crate::logic::finding::almost_locked::{Rivals, Set, sets};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::{Rated, Rating, Technique};
use crate::logic::sheet::Sheet;
use crate::logic::sheet::geometry::digit_in;
use crate::logic::step::phrases::all_of;
use crate::logic::step::{Drawing, Nudge, Pattern};

/// The ratings when one set is a single cell, by the size of the other: the WXYZ-wing and its kin.
const WINGS: [(usize, Rating); 4] = [
    (2, Technique::AlsXz.rating()),
    (3, Technique::AlsXz.rating()),
    (4, Rating::tenths(63)),
    (5, Rating::tenths(66)),
];
/// SukakuExplainer finds the larger pairs as multiple forcing chains, of which this is the least.
pub const ANY_SIZES: Rating = Rating::tenths(82);

#[derive(Debug)]
struct AlsXz {
    sets: [Set; 2],
    /// The one or two digits that only one of the sets can have.
    contested: DigitSet,
    /// The digits that are eliminated.
    lost: DigitSet,
}

pub fn find_wings(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let cells = sets(1..=1, sheet)?;
    for (size, rating) in WINGS {
        if collector.wants(rating) {
            offer_pairs(&cells, &sets(size..=size, sheet)?, rating, sheet, collector)?;
        }
    }
    Ok(())
}

pub fn find_any(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let by_size = (1..=7).map(|size| sets(size..=size, sheet)).collect::<Result<Vec<_>, _>>()?;
    for (index, larger) in by_size.iter().enumerate().skip(1) {
        for smaller in &by_size[..=index] {
            offer_pairs(smaller, larger, ANY_SIZES, sheet, collector)?;
        }
    }
    Ok(())
}

fn offer_pairs(
    these: &[Rivals],
    those: &[Rivals],
    rating: Rating,
    sheet: &Sheet,
    collector: &mut Collector,
) -> Flow {
    for one in these {
        collector.poll()?;
        for other in those.iter().filter(|other| (other.set.cells & one.set.cells).is_empty()) {
            let contested = one.contested(other, sheet);
            if !contested.is_empty() {
                let victims = victims(one, other, contested);
                let lost = victims.iter().map(|victim| victim.digit).collect();
                let pattern = AlsXz { sets: [one.set, other.set], contested, lost };
                collector.eliminate(Rated(Technique::AlsXz, rating), victims, pattern)?;
            }
        }
    }
    Ok(())
}

fn victims(one: &Rivals, other: &Rivals, contested: DigitSet) -> Vec<Candidate> {
    let rivals_of_both = |digit: Digit| digit_in(digit, one.rivals(digit) & other.rivals(digit));
    if contested.single().is_some() {
        return ((one.set.digits & other.set.digits) - contested).iter().flat_map(rivals_of_both).collect();
    }
    // Each set gets one of the contested digits, and so needs all of its others.
    let rivals_of_either = |digit: Digit| digit_in(digit, one.rivals(digit) | other.rivals(digit));
    let others = ((one.set.digits | other.set.digits) - contested).iter().flat_map(rivals_of_either);
    contested.iter().flat_map(rivals_of_both).chain(others).collect()
}

impl Pattern for AlsXz {
    fn nudges(&self, _: &Sheet) -> [Nudge; 2] {
        let [one, other] = self.sets.map(|set| set.cells);
        let nearer =
            format!("Compare them with {}. Which digit can only one of the two groups have?", all_of(one));
        [
            Nudge::over(
                other,
                format!("Look at {}. They allow just one digit more than they need.", all_of(other)),
            ),
            Nudge::over(other, nearer).and_at(one),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        [drawing.cells, drawing.other_cells] = self.sets.map(|set| set.cells);
        let cells = drawing.cells | drawing.other_cells;
        (drawing.on, drawing.off) =
            (sheet.among(self.lost - self.contested, cells), sheet.among(self.contested, cells));
        let [one, other] = self.sets.map(|set| set.in_words(sheet));
        let (contested, lost) = (sheet.spell_any(self.contested), sheet.spell_all(self.lost));
        let either_lost = sheet.spell_any(self.lost);
        let argument = if self.contested.len() == 1 {
            format!(
                "They cannot both have {contested}, because their places for it rule each other out. The group \
                 that goes without needs all its other digits, including {lost}. So a cell cannot be {either_lost} \
                 if that would take the digit away from both groups."
            )
        } else {
            format!(
                "They cannot both have {contested}, because their places for each rule each other out. So each \
                 group gets one of the two, and needs all its other digits. No cell may take away a digit that \
                 they need."
            )
        };
        format!("One group is {one}. The other is {other}.\n{argument}")
    }
}
