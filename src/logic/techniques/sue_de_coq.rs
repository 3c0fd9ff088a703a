//! Sue de Coq. Where a line crosses a box, some cells have two or more digits to spare. Other cells of the line
//! take some of those, and other cells of the box take the rest, so that every digit has to be used.

use crate::board::{Cell, CellSet, DigitSet, House};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::{Sheet, size_of_mask};
use crate::logic::step::phrases::{all_of, kind, number};
use crate::logic::step::{Drawing, Nudge, Pattern};

/// A house of sixteen cells has too many subsets to try them all.
const MOST_DIGITS: usize = 9;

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
        let mut sides = groups(open & sheet.cells_of(house), sheet);
        sides.retain(|side| size_of_mask(side.digits.bits()) <= side.size + 2);
        sides
    };
    let mut sides = [const { Vec::new() }; House::CAPACITY];
    sheet.houses().for_each(|house| sides[house.index()] = sides_in(house));
    for (block, line) in sheet.block_houses().flat_map(|block| sheet.lines().map(move |line| (block, line))) {
        collector.poll()?;
        for crossing in groups(open & sheet.cells_of(block) & sheet.cells_of(line), sheet) {
            let spare = crossing.digits.len().saturating_sub(crossing.size);
            if crossing.size < 2 || spare < 2 {
                continue;
            }
            let fits = |side: &&Group| {
                (side.cells & crossing.cells).is_empty() && (1..spare).contains(&side.takes(crossing))
            };
            let [in_line, in_box] =
                [line, block].map(|house| Vec::from_iter(sides[house.index()].iter().filter(fits).copied()));
            for (&one, &other) in in_line.iter().flat_map(|one| in_box.iter().map(move |other| (one, other)))
            {
                let are_apart = (one.cells & other.cells).is_empty()
                    && (one.digits & other.digits & crossing.digits).is_empty();
                if are_apart && one.takes(crossing) + other.takes(crossing) == spare {
                    let pattern = SueDeCoq { crossing, sides: [(line, one), (block, other)] };
                    let rest =
                        |(house, side): (House, Group)| sheet.cells_of(house) - crossing.cells - side.cells;
                    let victims =
                        [0, 1].map(|side| sheet.among(pattern.used_up(side), rest(pattern.sides[side])));
                    collector.eliminate(Technique::SueDeCoq, victims.concat(), pattern)?;
                }
            }
        }
    }
    Ok(())
}

/// Every subset of `cells` but the empty one, and those with too many digits.
fn groups(cells: CellSet, sheet: &Sheet) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    let alone = |cell: Cell| Group { cells: CellSet::only(cell), size: 1, digits: sheet.at(cell) };
    for new in cells.iter().map(alone) {
        for index in 0..groups.len() {
            let Group { cells, size, digits } = groups[index];
            let digits = digits | new.digits;
            if size_of_mask(digits.bits()) <= MOST_DIGITS {
                groups.push(Group { cells: cells | new.cells, size: size + 1, digits });
            }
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
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let [(line, _), (block, _)] = self.sides;
        let (area, cells) = (sheet.cells_of(line) | sheet.cells_of(block), self.crossing.cells);
        let nearer = format!("Look at {}. Which other cells share out the same digits?", all_of(cells));
        [
            Nudge::over(
                area,
                format!(
                    "Look at where {} crosses {}, and count the digits there.",
                    sheet.name(line),
                    sheet.name(block)
                ),
            ),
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
             more to {}. That leaves none to spare, so these cells use up {} in that {}, and {} in that {}.",
            drawing.all_of(cells),
            number(size),
            sheet.spell_all(digits),
            drawing.house(line),
            number(one.takes(self.crossing)),
            all_of(one.cells),
            drawing.cover(block),
            number(other.takes(self.crossing)),
            all_of(other.cells),
            sheet.spell_all(self.used_up(0)),
            kind(line),
            sheet.spell_all(self.used_up(1)),
            kind(block),
        )
    }
}
