//! A unique rectangle that is hidden among other candidates. One corner has only the pair, and the lines through
//! the opposite corner keep one of the two to the rectangle.

use super::unique_rectangle::rectangle_nudges;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::Sheet;
use crate::logic::step::{Drawing, Nudge, Pattern};

#[derive(Debug)]
struct HiddenRectangle {
    /// The corner with only the pair.
    bare: Cell,
    /// In the opposite corner.
    victim: Candidate,
    kept: Digit,
}

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    if !sheet.unique {
        return Ok(());
    }
    for bare in sheet.cells_with(2).iter() {
        for (kept, lost) in sheet.at(bare).iter().zip(Vec::from_iter(sheet.at(bare).iter()).into_iter().rev())
        {
            for cell in (sheet.places(lost) - sheet.peers(bare) - CellSet::only(bare)).iter() {
                let pattern = HiddenRectangle { bare, victim: Candidate::new(cell, lost), kept };
                let spans_two_boxes =
                    (pattern.sides() & sheet.cells_of(sheet.home_of(bare))).single().is_some();
                let [row, column] = lines_through(cell);
                let others = sheet.places(kept) & (sheet.cells_of(row) | sheet.cells_of(column));
                if spans_two_boxes && others - CellSet::only(cell) == pattern.sides() {
                    collector.eliminate(Technique::HiddenRectangle, vec![pattern.victim], pattern)?;
                }
            }
        }
    }
    Ok(())
}

const fn lines_through(cell: Cell) -> [House; 2] {
    [House::Row(cell.row() as u8), House::Column(cell.column() as u8)]
}

impl HiddenRectangle {
    /// The two other corners.
    fn sides(&self) -> CellSet {
        let (one, other) = (self.bare, self.victim.cell);
        [Cell::new(one.row(), other.column()), Cell::new(other.row(), one.column())].into_iter().collect()
    }

    fn corners(&self) -> CellSet {
        self.sides() | CellSet::only(self.bare) | CellSet::only(self.victim.cell)
    }

    fn pair(&self) -> DigitSet {
        DigitSet::only(self.kept) | DigitSet::only(self.victim.digit)
    }
}

impl Pattern for HiddenRectangle {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let question = format!("Where else in those lines can the {} go?", sheet.spell(self.kept));
        rectangle_nudges(sheet, self.corners(), self.pair(), &question)
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Self { bare, victim: Candidate { cell, digit }, kept } = *self;
        let [row, column] = lines_through(cell);
        (drawing.on, drawing.off) = (sheet.of(kept, self.sides()), vec![Candidate::new(bare, digit)]);
        let (digit, kept) = (sheet.spell(digit), sheet.spell(kept));
        format!(
            "Suppose {} is {digit}. Then the {kept}s of {} and of {} can only go in {}, which leaves {digit} for {}. The \
             two digits could then be swapped in that rectangle to give a second solution, and this puzzle has only one.",
            drawing.cell(cell),
            drawing.house(row),
            drawing.house(column),
            drawing.all_of(self.sides()),
            drawing.cell(bare),
        )
    }
}
