//! Sue de Coq. Where a line crosses a box, some cells have two or more digits to spare. Other cells of the line
//! take some of those, and other cells of the box take the rest, so that every digit has to be used.

use crate::board::{Cell, CellSet, DigitSet, House};
use crate::english::and_list;
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::geometry::{boxes, lines};
use crate::logic::sheet::{Sheet, size_of_mask};
use crate::logic::step::phrases::{all_of, kind, number};
use crate::logic::step::{Drawing, Nudge, Pattern};

#[derive(Clone, Copy, Debug)]
struct Group {
    cells: CellSet,
    size: usize,
    digits: DigitSet,
}

#[derive(Debug)]
struct SueDeCoq {
    crossing: Group,
    /// The line's and the box's.
    sides: [(House, Group); 2],
}

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let open = sheet.open();
    // A side with three digits to spare would leave the other side none, and that is a naked subset.
    let sides_in = |house: House| {
        let mut sides = groups(open & house.cells(), sheet);
        sides.retain(|side| size_of_mask(side.digits.bits()) <= side.size + 2);
        sides
    };
    let sides = Vec::from_iter(House::all().map(sides_in));
    for (block, line) in boxes().flat_map(|block| lines().map(move |line| (block, line))) {
        for crossing in groups(open & block.cells() & line.cells(), sheet) {
            let spare = crossing.digits.len().saturating_sub(crossing.size);
            if crossing.size < 2 || spare < 2 {
                continue;
            }
            let fits = |side: &&Group| {
                (side.cells & crossing.cells).is_empty() && (1..spare).contains(&side.takes(crossing))
            };
            let [in_line, in_box] =
                [line, block].map(|house| Vec::from_iter(sides[house.place()].iter().filter(fits).copied()));
            for (&one, &other) in in_line.iter().flat_map(|one| in_box.iter().map(move |other| (one, other)))
            {
                let are_apart = (one.cells & other.cells).is_empty()
                    && (one.digits & other.digits & crossing.digits).is_empty();
                if are_apart && one.takes(crossing) + other.takes(crossing) == spare {
                    let pattern = SueDeCoq { crossing, sides: [(line, one), (block, other)] };
                    let rest = |(house, side): (House, Group)| house.cells() - crossing.cells - side.cells;
                    let victims =
                        [0, 1].map(|side| sheet.among(pattern.used_up(side), rest(pattern.sides[side])));
                    collector.eliminate(Technique::SueDeCoq, victims.concat(), pattern)?;
                }
            }
        }
    }
    Ok(())
}

/// Every subset of `cells` but the empty one.
fn groups(cells: CellSet, sheet: &Sheet) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let alone = |cell: Cell| Group { cells: CellSet::only(cell), size: 1, digits: sheet.at(cell) };
    for new in cells.iter().map(alone) {
        for index in 0..groups.len() {
            let Group { cells, size, digits } = groups[index];
            groups.push(Group { cells: cells | new.cells, size: size + 1, digits: digits | new.digits });
        }
        groups.push(new);
    }
    groups
}

impl Group {
    /// How many of the crossing's digits it must take.
    fn takes(&self, crossing: Self) -> usize {
        self.size.saturating_sub(size_of_mask((self.digits - crossing.digits).bits()))
    }
}

impl SueDeCoq {
    /// The digits that the pattern must have in the house of this side.
    fn used_up(&self, side: usize) -> DigitSet {
        self.sides[side].1.digits | (self.crossing.digits - self.sides[1 - side].1.digits)
    }
}

impl Pattern for SueDeCoq {
    fn nudges(&self, _: &Sheet) -> [Nudge; 2] {
        let [(line, _), (block, _)] = self.sides;
        let (area, cells) = (line.cells() | block.cells(), self.crossing.cells);
        let nearer = format!("Look at {}. Which other cells share out the same digits?", all_of(cells));
        [
            Nudge::over(area, format!("Look at where {line} crosses {block}, and count the digits there.")),
            Nudge::over(area, nearer).and_at(cells),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let (Group { cells, size, digits }, [(line, one), (block, other)]) = (self.crossing, self.sides);
        drawing.other_cells = one.cells | other.cells;
        drawing.on = sheet.among(one.digits, cells | one.cells);
        drawing.off = sheet.among(other.digits, cells | other.cells);
        format!(
            "The cells in {} need {} of {}. In {}, they lose at least {} of those to {}. In {}, they lose at least {} \
             more to {}. That leaves none to spare, so these cells use up {} in that {}, and {} in that box.",
            drawing.all_of(cells),
            number(size),
            and_list(digits.iter()),
            drawing.house(line),
            number(one.takes(self.crossing)),
            all_of(one.cells),
            drawing.cover(block),
            number(other.takes(self.crossing)),
            all_of(other.cells),
            and_list(self.used_up(0).iter()),
            kind(line),
            and_list(self.used_up(1).iter()),
        )
    }
}
