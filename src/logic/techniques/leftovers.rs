//! The law of leftovers. Some lines hold the same digits as that many regions. So the cells that only the lines have
//! hold the same digits as those that only the regions have.

use crate::board::{CellSet, Digit, DigitSet, House};
use crate::english::capitalized;
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::{Rated, Technique};
use crate::logic::sheet::Sheet;
use crate::logic::step::phrases::{all_of, kind, number};
use crate::logic::step::{Drawing, Nudge, Pattern};
use std::cmp::Reverse;

/// What is added to the rating, by how many cells each side has. People do not use larger ones.
const TENTHS: [u8; 8] = [0, 0, 7, 7, 13, 13, 21, 21];

#[derive(Clone, Debug)]
struct Leftovers {
    lines: Vec<House>,
    /// The cells of the lines alone, and those of the regions alone.
    sides: [CellSet; 2],
    /// The side that the step is about.
    side: usize,
    outcome: Outcome,
}

#[derive(Clone, Copy, Debug)]
enum Outcome {
    /// The other side has no room for another of these.
    Lacks(DigitSet),
    /// The other side has it more often so far.
    Needs(Digit),
}

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let mut regions = Vec::from_iter(sheet.houses().filter(|house| matches!(house, House::Region(_))));
    for lines in sheet.runs_of_lines() {
        let area = sheet.area(lines.clone());
        regions.sort_by_cached_key(|&region| (Reverse((sheet.cells_of(region) & area).len()), region));
        let Some(nearest) = regions.get(..lines.len()).map(|nearest| sheet.area(nearest.to_vec())) else {
            break;
        };
        let sides = [area - nearest, nearest - area];
        let Some(&tenths) = TENTHS.get(sides[0].len().wrapping_sub(1)) else { continue };
        let form = Rated(Technique::Leftovers, Technique::Leftovers.rating().plus_tenths(tenths));
        for side in 0..2 {
            let (own, other) = (sides[side], sides[1 - side]);
            let pattern = |outcome| Leftovers { lines: lines.clone(), sides, side, outcome };
            let mut lacking = DigitSet::EMPTY;
            for digit in sheet.digits_in(own).iter() {
                if times(digit, other, sheet) > times(digit, own, sheet) {
                    let places = sheet.places(digit) & own;
                    collector.confine(form, DigitSet::only(digit), places, pattern(Outcome::Needs(digit)))?;
                } else if (sheet.places(digit) & other).is_empty() {
                    lacking.insert(digit);
                }
            }
            collector.eliminate(form, sheet.among(lacking, own), pattern(Outcome::Lacks(lacking)))?;
        }
    }
    Ok(())
}

/// How often `digit` is placed in `cells`.
fn times(digit: Digit, cells: CellSet, sheet: &Sheet) -> usize {
    cells.iter().filter(|&cell| sheet.digits().get(cell) == Some(digit)).count()
}

impl Pattern for Leftovers {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let regions = match self.lines.len() {
            1 => "One region nearly matches it".to_owned(),
            count => format!("{} regions nearly match them", capitalized(number(count))),
        };
        let first = format!("Look at {}. {regions}. Which cells are left over?", sheet.name_all(&self.lines));
        let nearer =
            "The framed cells inside the tint hold the same digits as those outside it. What follows?";
        let area = sheet.area(self.lines.clone());
        [Nudge::over(area, first), Nudge::over(area, nearer).and_at(self.sides[0] | self.sides[1])]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let (names, count) = (capitalized(&sheet.name_all(&self.lines)), self.lines.len());
        let (lines, regions) = match count {
            1 => (kind(self.lines[0]).to_owned(), "region"),
            _ => (format!("{}s", kind(self.lines[0])), "regions"),
        };
        let match_up = match count {
            1 => format!("{names} holds the same digits as the region that mostly lies in it."),
            _ => format!(
                "{names} hold the same digits as the {} regions that mostly lie in them.",
                number(count)
            ),
        };
        (drawing.houses, drawing.tinted) = (self.lines.clone(), self.sides[1]);
        (drawing.cells, drawing.other_cells) = (self.sides[self.side], self.sides[1 - self.side]);
        let (own, [this, that]) =
            (self.sides[self.side], [self.side, 1 - self.side].map(|side| ["first", "second"][side]));
        let is_in_own = |digit: Digit| times(digit, own, sheet) > 0;
        let outcome = match self.outcome {
            Outcome::Lacks(digits) => {
                let any = if digits.iter().any(is_in_own) { "any further " } else { "" };
                format!(
                    "The {that} leftover has no room for {any}{}, so neither has the {this}.",
                    sheet.spell_any(digits)
                )
            }
            Outcome::Needs(digit) => {
                let (digits, places) = (DigitSet::only(digit), sheet.places(digit) & own);
                let more = if is_in_own(digit) { " more" } else { "" };
                drawing.on = sheet.of(digit, places);
                let confined = drawing.confined(digits, places, own & sheet.open(), sheet);
                format!(
                    "The {that} leftover has {}{more}, so the {this} needs one too. {confined}",
                    sheet.spell_a(digit)
                )
            }
        };
        let [first, second] = self.sides.map(all_of);
        format!(
            "{match_up} So their leftovers match. The first, of the {lines}, is {first}. The second, of the {regions}, is {second}.\n{outcome}"
        )
    }

    fn in_plain_words(&self) -> Option<String> {
        Some("The cells left over match".to_owned())
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        (sheet.all_digits(), self.sides[0] | self.sides[1])
    }
}
