//! A digit with one place left in a house.

use crate::board::{Candidate, CellSet, Digit, DigitSet, House, Rules};
use crate::english::capitalized;
use crate::logic::finding::{Blockers, Collector, Flow};
use crate::logic::scale::{Rated, Rating, Technique};
use crate::logic::sheet::Sheet;
use crate::logic::step::phrases::kind;
use crate::logic::step::{Drawing, NO_MARKS, Nudge, Pattern};

pub const IN_BOX: Rating = Rating::tenths(12);
pub const IN_LINE: Rating = Rating::tenths(15);

#[derive(Debug)]
struct HiddenSingle {
    house: House,
    single: Candidate,
    is_last_cell: bool,
}

pub fn find_last_cell(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let open = sheet.open();
    for house in sheet.blocks_and_lines() {
        if let Some(cell) = (open & sheet.cells_of(house)).single()
            && let Some(digit) = sheet.at(cell).single()
        {
            let single = Candidate::new(cell, digit);
            collector.place(
                Technique::HiddenSingle,
                single,
                HiddenSingle { house, single, is_last_cell: true },
            )?;
        }
    }
    Ok(())
}

pub fn find_in_boxes(sheet: &Sheet, collector: &mut Collector) -> Flow {
    sheet.block_houses().try_for_each(|house| find_in(house, IN_BOX, sheet, collector))
}

pub fn find_in_lines(sheet: &Sheet, collector: &mut Collector) -> Flow {
    sheet.lines().try_for_each(|house| find_in(house, IN_LINE, sheet, collector))
}

fn find_in(house: House, rating: Rating, sheet: &Sheet, collector: &mut Collector) -> Flow {
    for digit in sheet.digits_by_count(house).0.iter() {
        if let Some(cell) = sheet.places_in(digit, house).single() {
            let single = Candidate::new(cell, digit);
            let pattern = HiddenSingle { house, single, is_last_cell: false };
            collector.place(Rated(Technique::HiddenSingle, rating), single, pattern)?;
        }
    }
    Ok(())
}

/// Places hidden singles until none is left. Any order leads to the same sheet.
pub fn place_all(sheet: &mut Sheet) {
    let (rules, mut searched) = (Rules::clone(sheet), CellSet::EMPTY);
    while std::mem::replace(&mut searched, sheet.open()) != sheet.open() {
        for house in rules.houses() {
            for digit in sheet.digits_by_count(house).0.iter() {
                if let Some(cell) = sheet.places_in(digit, house).first() {
                    sheet.place(Candidate::new(cell, digit));
                }
            }
        }
    }
}

impl Pattern for HiddenSingle {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let Self { house, single, is_last_cell } = *self;
        if is_last_cell {
            let [first, last] =
                [0, sheet.size().side() - 1].map(|index| sheet.spell(Digit::from_index(index)));
            let count = format!("Count from {first} to {last}. Which digit does that {} lack?", kind(house));
            let nearer = Nudge::over(sheet.cells_of(house), count).and_at(CellSet::only(single.cell));
            return [Nudge::at_house(sheet, house, "It has only one empty cell."), nearer];
        }
        [
            Nudge::at_house(sheet, house, "One of its missing digits fits in only one cell."),
            Nudge::at_digit_in(sheet, single.digit, house),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let (house, digit) = (capitalized(&drawing.house(self.house)), self.single.digit);
        if self.is_last_cell {
            return format!("{house} has only one empty cell, and lacks only the {}.", sheet.spell(digit));
        }
        let blockers = Blockers::of(digit, sheet.cells_of(self.house), sheet).tell(sheet, drawing);
        format!("{house} needs {}.{blockers} That leaves one cell.", sheet.spell_a(digit))
    }

    fn in_plain_words(&self) -> Option<String> {
        Some(match self.is_last_cell {
            true => format!("The last cell of a {}", kind(self.house)),
            false => "The only place for a digit".to_owned(),
        })
    }

    fn needs_marks(&self, _: &Sheet) -> (DigitSet, CellSet) {
        NO_MARKS
    }
}
