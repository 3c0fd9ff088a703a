//! Why a digit cannot go in some cells of a house, as someone without pencil marks sees it.

use crate::board::{Cage, Cell, CellSet, Digit, House};
use crate::english::capitalized;
use crate::logic::sheet::Sheet;
use crate::logic::sheet::geometry::is_line;
use crate::logic::step::Drawing;
use crate::logic::step::phrases::all_of;
use std::cmp::Reverse;

/// The placed digits and the cages that keep one digit out of some cells.
pub struct Blockers {
    /// Each with the house along which it acts, and the cells that it is the first to rule out.
    found: Vec<(Cell, House, CellSet)>,
    /// The cages that have the digit already, and those that cannot make their sum with it.
    cages: [Vec<Cage>; 2],
    /// The cells that those cages account for.
    pub caged: CellSet,
    /// The cells that nothing on the paper accounts for.
    pub unexplained: CellSet,
}

impl Blockers {
    /// A few that keep `digit` out of the empty cells of `area` where it is no candidate.
    pub fn of(digit: Digit, area: CellSet, sheet: &Sheet) -> Self {
        let placed = sheet.digits().cells_of(digit);
        let (mut found, mut left) = (Vec::new(), (area & sheet.open()) - sheet.places(digit));
        // Of equals, the last is taken, and a line is easier to follow than a box.
        let mut ways = Vec::from_iter(
            placed.iter().flat_map(|cell| sheet.houses_of(cell).map(move |house| (cell, house))),
        );
        ways.sort_by_key(|&(cell, house)| (cell, Reverse(house)));
        while let Some(&(cell, house)) =
            ways.iter().max_by_key(|&&(_, house)| (sheet.cells_of(house) & left).len())
            && !(sheet.cells_of(house) & left).is_empty()
        {
            found.push((cell, house, sheet.cells_of(house) & left));
            left -= sheet.cells_of(house);
        }
        let (mut cages, mut caged) = ([Vec::new(), Vec::new()], CellSet::EMPTY);
        for cage in sheet.cages().iter().filter(|cage| !(cage.cells & left).is_empty()) {
            if !cage.possible_digits(sheet.digits()).contains(digit) {
                cages[usize::from((cage.cells & placed).is_empty())].push(*cage);
                caged |= cage.cells & left;
            }
        }
        Self { found, cages, caged, unexplained: left - caged }
    }

    pub fn cells(&self) -> CellSet {
        self.found.iter().map(|&(cell, ..)| cell).collect()
    }

    /// A few sentences, each after a space, that call the digit "one" and "it".
    pub fn tell(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let mut text = String::new();
        drawing.other_cells |= self.cells();
        for &(cell, house, blocked) in &self.found {
            drawing.crossed |= blocked;
            match house {
                _ if !is_line(house) => drop(drawing.cover(house)),
                _ => {
                    let ends = [
                        blocked.first().filter(|&end| end < cell),
                        blocked.iter().last().filter(|&end| end > cell),
                    ];
                    drawing.rays.extend(ends.into_iter().flatten().map(|end| (cell, end)));
                }
            }
        }
        if !self.found.is_empty() {
            let houses: Vec<House> = self.found.iter().map(|&(_, house, _)| house).collect();
            text += &format!(" There is already one {}.", sheet.in_each(&houses));
        }
        drawing.crossed |= self.caged;
        let verbs = [
            ["has one already", "have one already"],
            ["cannot make its sum with one", "cannot make their sums with one"],
        ];
        for (cages, verbs) in self.cages.iter().zip(verbs).filter(|(cages, _)| !cages.is_empty()) {
            let names = capitalized(&drawing.all_cages(cages));
            text += &format!(" {names} {}.", verbs[usize::from(cages.len() > 1)]);
        }
        if !self.unexplained.is_empty() {
            drawing.crossed |= self.unexplained;
            text += &format!(" Earlier steps have ruled it out of {}.", all_of(self.unexplained));
        }
        text
    }
}
