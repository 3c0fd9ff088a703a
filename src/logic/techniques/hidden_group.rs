//! Windoku's hidden groups. The cells outside the windows fall into five groups that hold each digit once.

use crate::board::{CellSet, Digit, DigitSet, House};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::{Rated, Rating, Technique};
use crate::logic::sheet::Sheet;
use crate::logic::step::phrases::all_of;
use crate::logic::step::{Drawing, Nudge, Pattern};

/// For all but a digit that is placed in the group.
const WITH_CANDIDATES: Rated = Rated(Technique::HiddenGroup, Rating::tenths(31));
/// The lines through no window, and those through the first and the second.
const BETWEEN: [u8; 3] = [0, 4, 8];
const THROUGH: [[u8; 3]; 2] = [[1, 2, 3], [5, 6, 7]];

#[derive(Clone, Copy, Debug)]
struct HiddenGroup {
    rows: [u8; 3],
    columns: [u8; 3],
    digit: Digit,
    /// A house that keeps the digit to the group.
    claimed_by: Option<House>,
}

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let beside = THROUGH.into_iter().flat_map(|lines| [(lines, BETWEEN), (BETWEEN, lines)]);
    for (rows, columns) in beside.chain([(BETWEEN, BETWEEN)]) {
        let cells = crossings(rows, columns, sheet);
        for digit in sheet.digits_in(cells).iter() {
            let (group, places) =
                (HiddenGroup { rows, columns, digit, claimed_by: None }, sheet.places(digit) & cells);
            if sheet.written_in(cells).contains(digit) {
                collector.eliminate(Technique::HiddenGroup, sheet.of(digit, cells), group)?;
                continue;
            }
            collector.confine(WITH_CANDIDATES, DigitSet::only(digit), places, group)?;
            for house in sheet.blocks_and_lines() {
                let claimed = sheet.places_in(digit, house);
                if claimed.len() > 1 && (claimed - cells).is_empty() {
                    let pattern = HiddenGroup { claimed_by: Some(house), ..group };
                    collector.eliminate(WITH_CANDIDATES, sheet.of(digit, cells - claimed), pattern)?;
                }
            }
        }
    }
    Ok(())
}

fn crossings(rows: [u8; 3], columns: [u8; 3], sheet: &Sheet) -> CellSet {
    sheet.area(rows.map(House::Row)) & sheet.area(columns.map(House::Column))
}

impl HiddenGroup {
    /// Why the group holds each digit once.
    fn reason(&self, sheet: &Sheet) -> String {
        let lines = match (self.rows, self.columns) {
            (BETWEEN, BETWEEN) => {
                return "Each window, and the cells beside each pair of windows, hold each digit once. So do the nine that are left:".to_owned();
            }
            (BETWEEN, columns) => columns.map(House::Column),
            (rows, _) => rows.map(House::Row),
        };
        format!(
            "Each digit comes three times in {}, and twice in their two windows. So it comes once in their other cells:",
            sheet.name_all(&lines)
        )
    }
}

impl Pattern for HiddenGroup {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let cells = crossings(self.rows, self.columns, sheet);
        let first = format!(
            "Look at {}. Because of the windows, those nine cells hold each digit once.",
            all_of(cells)
        );
        let nearer = Nudge::at_digit(sheet, self.digit, "Which of those nine cells can have one?");
        [Nudge::over(cells, first), Nudge { area: cells, ..nearer }]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let (digit, cells) = (self.digit, crossings(self.rows, self.columns, sheet));
        let placed = cells.iter().find(|&cell| sheet.digits().get(cell) == Some(digit));
        let result = match (placed, self.claimed_by) {
            (Some(cell), _) => format!("Their {} is in {} already.", sheet.spell(digit), drawing.cell(cell)),
            (None, Some(house)) => format!(
                "{} That will be their {}.",
                drawing.only_places(digit, house, sheet),
                sheet.spell(digit)
            ),
            (None, None) => {
                let confined = drawing.confined(
                    DigitSet::only(digit),
                    sheet.places(digit) & cells,
                    cells & sheet.open(),
                    sheet,
                );
                format!("They need {}. {confined}", sheet.spell_a(digit))
            }
        };
        drawing.tinted |= cells;
        format!("{} {}.\n{result}", self.reason(sheet), all_of(cells))
    }

    fn in_plain_words(&self) -> Option<String> {
        Some("Nine cells outside the windows".to_owned())
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        (DigitSet::only(self.digit), sheet.all_cells)
    }
}
