//! Skyscrapers, two-string kites and empty rectangles. Two houses each keep a digit to two ends.
//! Their near ends cannot both have it, so one of the far ends does.

use crate::board::{Candidate, CellSet, Digit, DigitSet, House};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::{Rated, Rating, Technique};
use crate::logic::sheet::Sheet;
use crate::logic::sheet::geometry::{are_alike, is_line};
use crate::logic::step::{Drawing, Nudge, Pattern};

/// Either kind of pattern, when an end has more than one cell.
const GROUPED: Rating = Rating::tenths(43);

/// A digit's places in a house, split in two. Each end lies within one line and one box.
#[derive(Clone, Copy, Debug)]
struct Arm {
    house: House,
    near: CellSet,
    far: CellSet,
}

#[derive(Debug)]
struct Turbot {
    digit: Digit,
    arms: [Arm; 2],
    /// Holds both near ends.
    joint: House,
}

pub fn find(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let mut arms = Vec::new();
    for digit in sheet.size().digits() {
        arms.clear();
        sheet
            .blocks_and_lines()
            .for_each(|house| split(house, sheet.places_in(digit, house), sheet, &mut arms));
        for (index, &one) in arms.iter().enumerate() {
            // Most pairs fail one of these two cheap tests.
            let (joinable, in_reach) =
                (sheet.common_peers(one.near), sheet.common_peers(one.far) & sheet.places(digit));
            for &other in arms[..index].iter().filter(|other| (other.near - joinable).is_empty()) {
                if !(in_reach & sheet.common_peers(other.far)).is_empty() {
                    offer(digit, [other, one], sheet, collector)?;
                }
            }
        }
    }
    Ok(())
}

/// Adds each way to split `places`, with either end as the near one.
fn split(house: House, places: CellSet, sheet: &Sheet, arms: &mut Vec<Arm>) {
    let Some(first) = places.first() else { return };
    let mut add = |near: CellSet| {
        let far = places - near;
        if !near.is_empty() && sheet.houses_holding(far).nth(1).is_some() {
            arms.extend([Arm { house, near, far }, Arm { house, near: far, far: near }]);
        }
    };
    if (places - CellSet::only(first)).single().is_some() {
        add(CellSet::only(first));
    } else if let (House::Box(_), Some((rows, columns))) = (house, sheet.size().box_shape()) {
        // The box's diagonal meets each of its rows and columns. Two rows make no corner.
        let (top, left) = (first.row() / rows * rows, first.column() / columns * columns);
        for step in 0..columns {
            let (row, column) = (House::Row((top + step % rows) as u8), House::Column((left + step) as u8));
            let is_column =
                |rest: CellSet| sheet.houses_holding(rest).any(|line| matches!(line, House::Column(_)));
            let is_row = |rest: CellSet| sheet.houses_holding(rest).any(|line| matches!(line, House::Row(_)));
            if is_column(places - sheet.cells_of(row)) {
                add(places & sheet.cells_of(row));
            } else if is_row(places - sheet.cells_of(column)) {
                add(places & sheet.cells_of(column));
            }
        }
    } else {
        add(places & sheet.cells_of(sheet.home_of(first)));
    }
}

fn offer(digit: Digit, arms: [Arm; 2], sheet: &Sheet, collector: &mut Collector) -> Flow {
    let [one, other] = arms;
    if ((one.near | one.far) & (other.near | other.far)).is_empty()
        && let Some(joint) = sheet.houses_holding(one.near | other.near).next()
        && let Some(form) = form_of(arms, sheet)
    {
        let victims = sheet.of(digit, sheet.common_peers(one.far | other.far) - one.near - other.near);
        collector.eliminate(form, victims, Turbot { digit, arms, joint })?;
    }
    Ok(())
}

/// The shapes without a name here are finned X-wings or X-chains.
fn form_of(arms: [Arm; 2], sheet: &Sheet) -> Option<Rated> {
    let is_grouped = arms.iter().any(|arm| arm.near.single().is_none() || arm.far.single().is_none());
    let technique = match arms.map(|arm| arm.house) {
        [one, other] if !is_line(one) && !is_line(other) => return None,
        [one, other] if !is_line(one) || !is_line(other) => Technique::EmptyRectangle,
        [one @ (House::Row(_) | House::Column(_)), other] if are_alike(one, other) => Technique::Skyscraper,
        _ => Technique::TwoStringKite,
    };
    if technique == Technique::Skyscraper
        && (is_grouped || sheet.houses_holding(arms[0].far | arms[1].far).any(is_line))
    {
        return None;
    }
    Some(if is_grouped { Rated(technique, GROUPED) } else { technique.into() })
}

impl Pattern for Turbot {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let (digit, [one, other]) = (self.digit, self.arms.map(|arm| arm.house));
        let nearer = format!(
            "Look at where {} can go in {} and in {}. How do those places line up?",
            sheet.spell_a(digit),
            sheet.name(one),
            sheet.name(other)
        );
        [
            Nudge::at_digit(
                sheet,
                digit,
                format!("Find the {} that have few places left for one.", sheet.kinds_of_house()),
            ),
            Nudge::over(sheet.area([one, other]), nearer).about(DigitSet::only(digit)),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let Self { digit, arms: [one, other], joint } = *self;
        let ends = [one.far, one.near, other.near, other.far];
        drawing
            .chain(&Vec::from_iter(ends.iter().filter_map(|end| Some(Candidate::new(end.first()?, digit)))));
        (drawing.on, drawing.off) =
            (sheet.of(digit, one.near | other.far), sheet.of(digit, one.far | other.near));
        let far = one.far | other.far;
        format!(
            "{} {} But {} can have only one {}, so they cannot both put theirs there. That means there is {} \
             in {}. {}",
            drawing.only_places(digit, one.house, sheet),
            drawing.only_places(digit, other.house, sheet),
            drawing.cover(joint),
            sheet.spell(digit),
            sheet.spell_a(digit),
            drawing.one_of(far),
            sheet.so_their_peers_lack(digit, far),
        )
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        (DigitSet::only(self.digit), sheet.all_cells)
    }
}
