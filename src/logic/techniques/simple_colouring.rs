//! Simple colouring. Where a house has two places for a digit, they get opposite colours. All the cells of one
//! colour have the digit, and none of the other.

use crate::board::{CellSet, Digit, DigitSet, House};
use crate::english::or_list;
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::Technique;
use crate::logic::sheet::Sheet;
use crate::logic::sheet::geometry::digit_in;
use crate::logic::step::phrases::{all_of, kinds_at};
use crate::logic::step::{Drawing, Nudge, Pattern};

#[derive(Debug)]
struct SimpleColouring {
    digit: Digit,
    colours: [CellSet; 2],
    /// A house that has the second colour twice.
    conflict: Option<House>,
}

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    for digit in sheet.size().digits() {
        let mut links = Vec::from_iter(
            sheet
                .blocks_and_lines()
                .map(|house| sheet.places_in(digit, house))
                .filter(|places| places.len() == 2),
        );
        while let Some(start) = links.first().and_then(|link| link.first()) {
            let [one, other] = spread(CellSet::only(start), &mut links);
            let conflict_of = |colour: CellSet| {
                sheet.blocks_and_lines().find(|&house| (sheet.cells_of(house) & colour).len() > 1)
            };
            for colours @ [_, second] in [[one, other], [other, one]] {
                if let conflict @ Some(_) = conflict_of(second) {
                    let pattern = SimpleColouring { digit, colours, conflict };
                    collector.eliminate(
                        Technique::SimpleColouring,
                        digit_in(digit, second).collect(),
                        pattern,
                    )?;
                }
            }
            let seen =
                |colour: CellSet| colour.iter().fold(CellSet::EMPTY, |seen, cell| seen | sheet.peers(cell));
            // With one link, that is pointing or claiming.
            if (one | other).len() > 2 {
                let victims = sheet.of(digit, (seen(one) & seen(other)) - one - other);
                let pattern = SimpleColouring { digit, colours: [one, other], conflict: None };
                collector.eliminate(Technique::SimpleColouring, victims, pattern)?;
            }
        }
    }
    Ok(())
}

/// Colours all that hangs together with `start`, and takes its links out of `links`.
fn spread(start: CellSet, links: &mut Vec<CellSet>) -> [CellSet; 2] {
    let mut colours = [start, CellSet::EMPTY];
    while let Some(index) = links.iter().position(|&link| !(link & (colours[0] | colours[1])).is_empty()) {
        let link = links.swap_remove(index);
        let new = link - colours[0] - colours[1];
        colours[usize::from(!(link & colours[0]).is_empty())] |= new;
    }
    colours
}

impl Pattern for SimpleColouring {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let nearer =
            "Give the two places of each such pair opposite colours, and go on as far as the pairs connect.";
        [
            Nudge::at_digit(
                sheet,
                self.digit,
                format!("Find the {} that have just two places for one.", sheet.kinds_of_house()),
            ),
            Nudge::at(self.colours[0] | self.colours[1], nearer).about(DigitSet::only(self.digit)),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Self { digit, colours: [one, other], conflict } = *self;
        (drawing.cells, drawing.other_cells) = (one, other);
        (drawing.on, drawing.off) = (digit_in(digit, one).collect(), digit_in(digit, other).collect());
        let moral = match conflict {
            Some(house) => format!("But {} has two amber cells, so it is not amber.", drawing.house(house)),
            None => format!(
                "A cell that shares a {} with each colour cannot be {}.",
                or_list(kinds_at(one | other, sheet)),
                sheet.spell(digit)
            ),
        };
        format!(
            "Wherever there are just two places for {}, give them opposite colours. Blue is {}. Amber is {}. One of the \
             two colours has the {} in all its cells. {moral}",
            sheet.spell_a(digit),
            all_of(one),
            all_of(other),
            sheet.spell(digit),
        )
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        (DigitSet::only(self.digit), sheet.all_cells)
    }
}
