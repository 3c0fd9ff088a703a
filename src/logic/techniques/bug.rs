//! BUG+1. If every empty cell has two candidates, and every candidate appears twice in each of its
//! houses, then switching every cell of a solution gives another. So when a single extra candidate
//! is all that prevents this, and there is only one solution, that candidate is true.

use crate::board::{Candidate, CellSet, House};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::Sheet;
use crate::logic::step::{Drawing, Nudge, Pattern};

#[derive(Debug)]
struct BugPlusOne(Candidate);

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let odd_one_out = (sheet.open() - sheet.cells_with(2)).single();
    let Some(cell) = odd_one_out.filter(|&cell| sheet.unique && sheet.at(cell).len() == 3) else {
        return Ok(());
    };
    for extra in sheet.at(cell).iter().map(|digit| Candidate::new(cell, digit)) {
        let mut without = sheet.clone();
        without.eliminate(extra);
        if sheet.blocks_and_lines().all(|house| {
            sheet.size().digits().all(|digit| matches!(without.places_in(digit, house).len(), 0 | 2))
        }) {
            collector.place(Technique::BugPlusOne, extra, BugPlusOne(extra))?;
        }
    }
    Ok(())
}

impl Pattern for BugPlusOne {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let cell = self.0.cell;
        let nearer = format!(
            "The odd one is {}. Count how often each of its three appears in its row.",
            cell.in_words()
        );
        [
            Nudge::at_pairs(sheet, "Only one empty cell has more."),
            Nudge::over(sheet.cells_of(House::Row(cell.row() as u8)), nearer).and_at(CellSet::only(cell)),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Candidate { cell, digit } = self.0;
        let row = House::Row(cell.row() as u8);
        drawing.on = sheet.of(digit, sheet.cells_of(row) & sheet.peers(cell));
        format!(
            "The {} has three places in {}. Without the one in {}, every empty cell would have two \
             candidates, and each would appear exactly twice in its row, column and box. Switching all those cells \
             would then turn one solution into another, and this puzzle has only one.",
            sheet.spell(digit),
            drawing.house(row),
            drawing.cell(cell)
        )
    }
}
