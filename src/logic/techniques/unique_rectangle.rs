//! Four empty cells in two rows, two columns and two boxes cannot end up with only two digits,
//! since swapping those would give a second solution.
//!
//! This needs the placed digits to have one solution, and nothing else. In particular it does not
//! matter which candidates have been removed: the swapped grid would be a solution regardless.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::finding::{Collector, Flow, each_within};
use crate::logic::scale::{Rated, Technique};
use crate::logic::sheet::Sheet;
use crate::logic::step::phrases::all_of;
use crate::logic::step::{Drawing, Nudge, Pattern};

#[derive(Clone, Copy, Debug)]
struct Rectangle {
    pair: DigitSet,
    corners: CellSet,
    /// The one or two corners that have other candidates. One of them must take such a digit.
    roof: CellSet,
}

#[derive(Clone, Copy, Debug)]
enum Escape {
    /// Type 1: the roof is one cell.
    Corner,
    /// Type 2: the roof has only this other digit.
    Extra(Digit),
    /// Type 3: the roof, acting as one cell, makes a naked subset with `partners`.
    Subset { house: House, partners: CellSet, digits: DigitSet },
    /// Type 4: `house` keeps one digit of the pair to the roof.
    Locked { house: House, digit: Digit },
}

#[derive(Debug)]
struct UniqueRectangle(Rectangle, Escape);

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    if !sheet.unique {
        return Ok(());
    }
    let pairs = sheet.cells_with(2);
    for one in pairs.iter() {
        let pair = sheet.at(one);
        for other in (pairs & sheet.peers(one)).iter().filter(|&other| other > one && sheet.at(other) == pair)
        {
            for top in opposite_sides(one, other, sheet) {
                if top.iter().all(|&cell| !(sheet.at(cell) & pair).is_empty()) {
                    let roof = top.into_iter().filter(|&cell| !(sheet.at(cell) - pair).is_empty()).collect();
                    let corners = top.into_iter().chain([one, other]).collect();
                    Rectangle { pair, corners, roof }.offer_escapes(sheet, collector)?;
                }
            }
        }
    }
    Ok(())
}

/// The pairs of cells that complete a rectangle over exactly two boxes.
fn opposite_sides(one: Cell, other: Cell, sheet: &Sheet) -> impl Iterator<Item = [Cell; 2]> {
    let slid = move |line: usize| match (one.row() == other.row(), one.column() == other.column()) {
        (true, _) => Some([one, other].map(|cell| Cell::new(line, cell.column()))),
        (_, true) => Some([one, other].map(|cell| Cell::new(cell.row(), line))),
        _ => None,
    };
    let shares_box = move |cell: Cell| sheet.block_of(cell) == sheet.block_of(one);
    (0..sheet.size().side())
        .filter_map(slid)
        .filter(move |top| top[0] != one && shares_box(top[0]) != shares_box(other))
}

impl Rectangle {
    fn extras(&self, sheet: &Sheet) -> DigitSet {
        sheet.digits_in(self.roof) - self.pair
    }

    fn offer(self, escape: Escape, victims: Vec<Candidate>, collector: &mut Collector) -> Flow {
        let technique = Technique::UniqueRectangle;
        let tenths = if let Escape::Subset { partners, .. } = escape { partners.len() as u8 } else { 0 };
        collector.eliminate(
            Rated(technique, technique.rating().plus_tenths(tenths)),
            victims,
            UniqueRectangle(self, escape),
        )
    }

    fn offer_escapes(self, sheet: &Sheet, collector: &mut Collector) -> Flow {
        if self.roof.len() < 2 {
            return self.offer(Escape::Corner, sheet.among(self.pair, self.roof), collector);
        }
        if let Some(extra) = self.extras(sheet).single() {
            self.offer(Escape::Extra(extra), sheet.of(extra, sheet.common_peers(self.roof)), collector)?;
        }
        for house in sheet.houses_holding(self.roof) {
            for digit in self.pair.iter().filter(|&digit| sheet.places_in(digit, house) == self.roof) {
                let victims = sheet.among(self.pair - DigitSet::only(digit), self.roof);
                self.offer(Escape::Locked { house, digit }, victims, collector)?;
            }
            self.offer_subsets(house, sheet, collector)?;
        }
        Ok(())
    }

    fn offer_subsets(self, house: House, sheet: &Sheet, collector: &mut Collector) -> Flow {
        let extras = self.extras(sheet);
        let mut masks = sheet.digits_by_place(house);
        for (mask, &cell) in masks.iter_mut().zip(sheet.list_of(house)) {
            *mask = if *mask == 0 || self.roof.contains(cell) { 0 } else { *mask | extras.bits() };
        }
        (1..=3).try_for_each(|count| {
            each_within(&masks, count, count + 1, |places, digits| {
                let (partners, digits) = (sheet.cells_at(house, places), DigitSet::from_bits(digits));
                let victims = sheet.among(digits, sheet.cells_of(house) - partners - self.roof);
                self.offer(Escape::Subset { house, partners, digits }, victims, collector)
            })
        })
    }
}

pub fn rectangle_nudges(sheet: &Sheet, corners: CellSet, pair: DigitSet, question: &str) -> [Nudge; 2] {
    let first = format!("Look for four cells in a rectangle that could all be {}.", sheet.spell_any(pair));
    let nearer = format!("Look at {}. {question}", all_of(corners));
    [Nudge::over(CellSet::EMPTY, first).about(pair), Nudge::at(corners, nearer).about(pair)]
}

impl Pattern for UniqueRectangle {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        rectangle_nudges(sheet, self.0.corners, self.0.pair, "What if they held just those two digits?")
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Rectangle { pair, corners, roof } = self.0;
        let (either, extras) = (drawing.one_of(roof), sheet.spell_any(self.0.extras(sheet)));
        (drawing.on, drawing.off) = (sheet.among(pair, corners), sheet.among(self.0.extras(sheet), roof));
        let escape = match self.1 {
            Escape::Corner => format!("Only {either} has another choice, so it must be {extras}."),
            Escape::Extra(digit) => {
                format!(
                    "The only way out is for {either} to be {}. {}",
                    sheet.spell(digit),
                    sheet.so_their_peers_lack(digit, roof)
                )
            }
            Escape::Subset { house, partners, digits } => {
                drawing.off.extend(sheet.among(digits, partners));
                format!(
                    "The only way out is for {either} to be {extras}. Together with {}, that cell uses up {} in {}.",
                    drawing.all_of(partners),
                    sheet.spell_all(digits),
                    drawing.house(house),
                )
            }
            Escape::Locked { house, digit } => {
                drawing.off.clear();
                format!(
                    "{} If the other of the two were {}, that is just what would happen.",
                    drawing.only_places(digit, house, sheet),
                    sheet.spell_any(pair - DigitSet::only(digit)),
                )
            }
        };
        format!(
            "If the cells in {} were all {}, the two digits could be swapped to give a second solution, and this \
             puzzle has only one. {escape}",
            drawing.all_of(corners),
            sheet.spell_any(pair),
        )
    }
}
