//! A digit with one place left in a house.

use crate::board::{Candidate, Cell, CellSet, Digit, House};
use crate::logic::collector::{Collector, Flow, Form};
use crate::logic::geometry::{boxes, houses, lines, shared_house};
use crate::logic::phrases::all_of;
use crate::logic::sheet::Sheet;
use crate::logic::step::{Drawing, Pattern};
use crate::logic::{Rating, Technique};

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
    for house in houses() {
        if let Some(cell) = (open & house.cells()).single()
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
    boxes().try_for_each(|house| find_in(house, IN_BOX, sheet, collector))
}

pub fn find_in_lines(sheet: &Sheet, collector: &mut Collector) -> Flow {
    lines().try_for_each(|house| find_in(house, IN_LINE, sheet, collector))
}

fn find_in(house: House, rating: Rating, sheet: &Sheet, collector: &mut Collector) -> Flow {
    for digit in Digit::all() {
        if let Some(cell) = sheet.places_in(digit, house).single() {
            let single = Candidate::new(cell, digit);
            let pattern = HiddenSingle { house, single, is_last_cell: false };
            collector.place(Form(Technique::HiddenSingle, rating), single, pattern)?;
        }
    }
    Ok(())
}

/// Places hidden singles until none is left. Any order leads to the same sheet.
pub fn place_all(sheet: &mut Sheet) {
    let mut searched = [CellSet::EMPTY; 9];
    while let Some(digit) = Digit::all().find(|&digit| sheet.places(digit) != searched[digit.index()]) {
        searched[digit.index()] = sheet.places(digit);
        houses().for_each(|house| {
            if let Some(cell) = sheet.places_in(digit, house).single() {
                sheet.place(Candidate::new(cell, digit));
            }
        });
    }
}

/// The placed digits that keep one digit out of some cells.
#[derive(Default)]
pub struct Blockers {
    pub cells: CellSet,
    /// The houses along which they act.
    pub houses: Vec<House>,
    /// The cells that no placed digit accounts for.
    pub unexplained: CellSet,
}

impl Blockers {
    /// A few that keep `digit` out of the empty cells of `area` where it is no candidate.
    pub fn of(digit: Digit, area: CellSet, sheet: &Sheet) -> Self {
        let placed = sheet.digits().cells_of(digit);
        let mut blockers =
            Self { unexplained: (area & sheet.open()) - sheet.places(digit), ..Self::default() };
        let reach = |cell: Cell, left: CellSet| cell.peers() & left;
        while let Some(blocker) = placed.iter().max_by_key(|&cell| reach(cell, blockers.unexplained).len())
            && !reach(blocker, blockers.unexplained).is_empty()
        {
            blockers.cells.insert(blocker);
            while let Some(blocked) = reach(blocker, blockers.unexplained).first()
                && let Some(house) = shared_house(blocker, blocked)
            {
                blockers.houses.push(house);
                blockers.unexplained -= house.cells();
            }
        }
        blockers
    }
}

impl HiddenSingle {
    fn blockers(&self, sheet: &Sheet) -> Blockers {
        Blockers::of(self.single.digit, self.house.cells(), sheet)
    }
}

impl Pattern for HiddenSingle {
    fn nudge(&self) -> String {
        if self.is_last_cell {
            format!("Look at {}. It has only one empty cell.", self.house)
        } else {
            format!("Look at {}. One of its missing digits fits in only one cell.", self.house)
        }
    }

    fn focus(&self, _: &Sheet) -> CellSet {
        self.house.cells()
    }

    fn reasoning(&self, sheet: &Sheet) -> String {
        let (house, digit) = (self.house, self.single.digit);
        if self.is_last_cell {
            return format!("Only one cell of {house} is empty, and only {digit} is missing.");
        }
        let Blockers { cells, unexplained, .. } = self.blockers(sheet);
        let placed = match cells.len() {
            1 => format!("The {digit} in {} rules out", all_of(cells)),
            _ => format!("The {digit}s in {} rule out", all_of(cells)),
        };
        let earlier = format!("It has already been ruled out of {}", all_of(unexplained));
        let others = match (cells.is_empty(), unexplained.is_empty()) {
            (_, true) => format!("{placed} all its empty cells but one."),
            (true, false) => format!("{earlier}, which leaves one cell."),
            (false, false) => format!("{earlier}. {placed} all the other empty cells but one."),
        };
        format!("The digit {digit} must go somewhere in {house}. {others}")
    }

    fn drawing(&self, sheet: &Sheet) -> Drawing {
        let Blockers { cells, houses, .. } = self.blockers(sheet);
        Drawing { houses: vec![self.house], cover_houses: houses, cells, ..Drawing::default() }
    }
}
