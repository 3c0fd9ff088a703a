//! Some parallel lines keep a digit to as many crossing lines, perhaps but for fins in one box.

use crate::board::{CellSet, Digit, DigitSet, House};
use crate::logic::finding::{Collector, Flow, each_within};
use crate::logic::scale::Technique;
use crate::logic::sheet::geometry::bits;
use crate::logic::sheet::{Masks, Sheet, size_of_mask, without_singles};
use crate::logic::step::phrases::{kind, number};
use crate::logic::step::{Drawing, Nudge, Pattern};

#[derive(Clone, Copy, Debug)]
struct Fish {
    digit: Digit,
    base_is_rows: bool,
    /// One bit to a line.
    base: u16,
    cover: u16,
}

pub fn find<const SIZE: usize>(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][SIZE - 2];
    each_view(sheet, |digit, base_is_rows, masks| {
        each_within(masks, SIZE, SIZE, |base, cover| {
            Fish { digit, base_is_rows, base, cover }.offer(technique, sheet, collector)
        })
    })
}

pub fn find_finned<const SIZE: usize>(sheet: &Sheet, collector: &mut Collector) -> Flow {
    let technique =
        [Technique::FinnedXWing, Technique::FinnedSwordfish, Technique::FinnedJellyfish][SIZE - 2];
    let Some((rows, columns)) = sheet.size().box_shape() else { return Ok(()) };
    each_view(sheet, |digit, base_is_rows, masks| {
        let shape @ (_, covers) = if base_is_rows { (rows, columns) } else { (columns, rows) };
        // The fins share a box with a cover line, so they reach only that box's other lines.
        each_within(masks, SIZE, SIZE + covers - 1, |base, reached| {
            each_finned_cover(masks, base, reached, shape, |cover| {
                Fish { digit, base_is_rows, base, cover }.offer(technique, sheet, collector)
            })
        })
    })
}

/// Visits each digit's places, by row and then by column. A line with one place is left out.
fn each_view(sheet: &Sheet, mut visit: impl FnMut(Digit, bool, &Masks) -> Flow) -> Flow {
    for digit in sheet.size().digits() {
        let (mut rows, mut columns): (Masks, Masks) = Default::default();
        for cell in sheet.places(digit).iter() {
            rows[cell.row()] |= 1 << cell.column();
            columns[cell.column()] |= 1 << cell.row();
        }
        for (base_is_rows, masks) in [(true, rows), (false, columns)] {
            visit(digit, base_is_rows, &without_singles(masks))?;
        }
    }
    Ok(())
}

/// Visits each cover that meets every base line and misses places in only one box, which so many
/// base lines and cover lines run through.
fn each_finned_cover(
    masks: &Masks,
    base: u16,
    reached: u16,
    (bases, covers): (usize, usize),
    mut visit: impl FnMut(u16) -> Flow,
) -> Flow {
    let spare = size_of_mask(reached).saturating_sub(size_of_mask(base));
    let bands = (0..covers).map(|band| ((1 << bases) - 1) << (band * bases));
    for band in bands.filter(|band| spare > 0 && base & band != 0) {
        let only_in_band = bits(base & !band).fold(reached, |lines, line| lines & !masks[line]);
        for shift in (0..bases).map(|stack| stack * covers) {
            for missed in (1..(1 << covers) - 1).map(|lines| lines << shift) {
                let cover = reached & !missed;
                if missed & !only_in_band == 0
                    && size_of_mask(missed) == spare
                    && bits(base).all(|line| masks[line] & cover != 0)
                {
                    visit(cover)?;
                }
            }
        }
    }
    Ok(())
}

fn lines_of(mask: u16, are_rows: bool) -> impl Iterator<Item = House> {
    bits(mask).map(move |line| if are_rows { House::Row(line as u8) } else { House::Column(line as u8) })
}

impl Fish {
    fn base_lines(&self) -> impl Iterator<Item = House> {
        lines_of(self.base, self.base_is_rows)
    }

    fn cover_lines(&self) -> impl Iterator<Item = House> {
        lines_of(self.cover, !self.base_is_rows)
    }

    fn fins(&self, sheet: &Sheet) -> CellSet {
        (sheet.places(self.digit) & sheet.area(self.base_lines())) - sheet.area(self.cover_lines())
    }

    fn offer(self, technique: Technique, sheet: &Sheet, collector: &mut Collector) -> Flow {
        let outside = sheet.area(self.cover_lines()) - sheet.area(self.base_lines());
        let reach = self.fins(sheet).first().map_or(outside, |fin| sheet.cells_of(sheet.home_of(fin)));
        collector.eliminate(technique, sheet.of(self.digit, outside & reach), self)
    }
}

impl Pattern for Fish {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let base: Vec<House> = self.base_lines().collect();
        let (along, across) = (kind(base[0]), if self.base_is_rows { "columns" } else { "rows" });
        let first = format!("In {} {along}s, the places that are left for one line up.", number(base.len()));
        let nearer = format!(
            "Look at where {} can go in {}. Which {across} are those places in?",
            sheet.spell_a(self.digit),
            sheet.name_all(&base)
        );
        [
            Nudge::at_digit(sheet, self.digit, first),
            Nudge::over(sheet.area(base), nearer).about(DigitSet::only(self.digit)),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let base: Vec<House> = self.base_lines().collect();
        let cover: Vec<House> = self.cover_lines().collect();
        (drawing.houses, drawing.cover_houses) = (base.clone(), cover.clone());
        let (digit, size, along, across) = (self.digit, number(base.len()), kind(base[0]), kind(cover[0]));
        let fins = self.fins(sheet);
        drawing.cells = sheet.places(digit) & sheet.area(self.base_lines());
        (drawing.on, drawing.off) = (sheet.of(digit, drawing.cells - fins), sheet.of(digit, fins));
        let digit = sheet.spell(digit);
        let confined =
            format!("In {}, the {digit} can only go in {}", sheet.name_all(&base), sheet.name_all(&cover));
        let used_up =
            format!("these {size} {along}s put their {digit}s in those {size} {across}s, one in each");
        let Some(fin) = fins.first() else {
            return format!(
                "{confined}. Each {along} needs its own {digit}, so {used_up}. No other cell in those {across}s \
                 can be {digit}."
            );
        };
        let (name, any) = if fins.len() == 1 { ("fin", "the fin") } else { ("fins", "a fin") };
        format!(
            "{confined}, apart from {} (the {name}). If {any} is {digit}, the rest of {} cannot be. If not, \
             {used_up}, and the rest of those {across}s cannot be {digit}. Either way, no other cell of that box \
             in those {across}s is {digit}.",
            drawing.all_of(fins),
            drawing.cover(sheet.home_of(fin)),
        )
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        (DigitSet::only(self.digit), sheet.all_cells)
    }
}
