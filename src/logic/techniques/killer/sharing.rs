//! Cages and cells of one house, which have to take different digits in it.

use super::telling::any_of;
use crate::board::{Cage, Candidate, Cell, CellSet, DigitSet, House, combinations};
use crate::english::{and_list, capitalized};
use crate::logic::finding::{Collector, Flow};
use crate::logic::scale::{Rated, Rating, Technique};
use crate::logic::sheet::{Filler, Options, Sheet, Source, Sum, united};
use crate::logic::step::phrases::{kind, number};
use crate::logic::step::{Drawing, Nudge, Pattern};

pub const THREE_PARTS: Rated = Rated(Technique::CageSharing, Rating::tenths(44));
pub const WHOLE_HOUSE: Rated = Rated(Technique::CageSharing, Rating::tenths(54));
/// Beyond these limits, nobody could go through the cases.
const MOST_CELLS_IN_CAGE: usize = 6;
const MOST_COMBINATIONS: usize = 16;
const MOST_CELLS_IN_HOUSE: usize = 9;

/// The empty cells that a cage has in the house, or one cell by itself.
#[derive(Clone, Debug)]
struct Part {
    cage: Option<Cage>,
    cells: CellSet,
    /// Each set of digits that the cells can take, with the candidates that go with it, in the whole cage.
    shares: Vec<(DigitSet, Vec<Candidate>)>,
}

#[derive(Debug)]
struct Sharing {
    house: House,
    parts: Vec<Part>,
}

pub fn find_two(sheet: &Sheet, collector: &mut Collector) -> Flow {
    find(Technique::CageSharing.into(), Some(2), sheet, collector)
}

pub fn find_three(sheet: &Sheet, collector: &mut Collector) -> Flow {
    find(THREE_PARTS, Some(3), sheet, collector)
}

pub fn find_all(sheet: &Sheet, collector: &mut Collector) -> Flow {
    find(WHOLE_HOUSE, None, sheet, collector)
}

fn find(form: Rated, count: Option<usize>, sheet: &Sheet, collector: &mut Collector) -> Flow {
    let sums = Vec::from_iter(sheet.cage_sums());
    for house in sheet.blocks_and_lines() {
        let parts = parts_of(house, &sums, sheet);
        let is_small = (sheet.cells_of(house) & sheet.open()).len() <= MOST_CELLS_IN_HOUSE;
        let Some(count) = count.or((is_small && parts.len() > 3).then_some(parts.len())) else { continue };
        for choice in (0..1_u32 << parts.len()).filter(|choice| choice.count_ones() as usize == count) {
            collector.poll()?;
            let chosen = Vec::from_iter(
                (0..parts.len()).filter(|index| choice >> index & 1 != 0).map(|index| &parts[index]),
            );
            let cases: usize = chosen.iter().map(|part| part.shares.len()).sum();
            let form = Rated(form.0, form.1.plus_tenths((cases / 4).saturating_sub(1).min(6) as u8));
            // Single cells alone make a naked subset.
            if chosen.iter().any(|part| part.cage.is_some()) && collector.wants(form.1) {
                let victims = victims(house, &chosen, sheet);
                if !victims.is_empty() {
                    collector.eliminate(
                        form,
                        victims,
                        Sharing { house, parts: chosen.into_iter().cloned().collect() },
                    )?;
                }
            }
        }
    }
    Ok(())
}

fn parts_of(house: House, sums: &[Sum], sheet: &Sheet) -> Vec<Part> {
    let mut parts =
        Vec::from_iter(sums.iter().filter_map(|sum| Part::of_cage(sum, sheet.cells_of(house), sheet)));
    let rest = parts.iter().fold(sheet.cells_of(house) & sheet.open(), |rest, part| rest - part.cells);
    let alone = |cell: Cell| {
        let shares =
            sheet.at(cell).iter().map(|digit| (DigitSet::only(digit), vec![Candidate::new(cell, digit)]));
        Part { cage: None, cells: CellSet::only(cell), shares: shares.collect() }
    };
    parts.extend(rest.iter().map(alone));
    parts
}

impl Part {
    fn of_cage(sum: &Sum, house: CellSet, sheet: &Sheet) -> Option<Self> {
        let (cells, Source::Cage(cage)) = (sum.plus & house, &sum.source) else { return None };
        if cells.len() < 2 || sum.plus.len() > MOST_CELLS_IN_CAGE {
            return None;
        }
        let filler = Filler::new(sum, sheet);
        let all = Vec::from_iter(filler.combinations(&filler.options(|cell| sheet.at(cell))));
        let mut shares: Vec<(DigitSet, Options)> = Vec::new();
        for digits in (all.len() <= MOST_COMBINATIONS).then_some(all)? {
            for share in (1..=digits.sum()).flat_map(|total| combinations(cells.len(), total, digits)) {
                let allowed = |cell| if cells.contains(cell) { share } else { digits - share };
                let fitting = filler.fitting(&filler.options(|cell| sheet.at(cell) & allowed(cell)));
                match shares.iter_mut().find(|known| known.0 == share) {
                    Some(known) => known.1 = united(&known.1, &fitting),
                    None if fitting[0].is_empty() => {}
                    None => shares.push((share, fitting)),
                }
            }
        }
        let named = |(share, fitting)| (share, filler.lost(&fitting, &Options::default()).collect());
        Some(Self { cage: Some(*cage), cells, shares: shares.into_iter().map(named).collect() })
    }

    fn name(&self, drawing: &mut Drawing) -> String {
        self.cage.map_or_else(
            || self.cells.iter().map(|cell| drawing.cell(cell)).collect(),
            |cage| cage.in_words(),
        )
    }
}

/// Each set of digits that `parts` can take together.
fn unions<'a>(parts: impl Iterator<Item = &'a Part>) -> Vec<DigitSet> {
    parts.fold(vec![DigitSet::EMPTY], |unions, part| {
        let mut wider = Vec::new();
        for taken in unions {
            wider.extend(
                part.shares.iter().filter(|share| (share.0 & taken).is_empty()).map(|share| share.0 | taken),
            );
        }
        wider.sort_unstable_by_key(|digits| digits.bits());
        wider.dedup();
        wider
    })
}

/// The shares of `part` that leave the other parts a way to go, and those that do not.
fn sorted_shares<'a>(part: &'a Part, parts: &[&Part]) -> [Vec<&'a (DigitSet, Vec<Candidate>)>; 2] {
    let others = unions(parts.iter().copied().filter(|other| other.cells != part.cells));
    let (kept, lost) =
        part.shares.iter().partition(|share| others.iter().any(|&taken| (taken & share.0).is_empty()));
    [kept, lost]
}

/// The digits that the parts take whichever way they go.
fn used_up(parts: &[&Part]) -> DigitSet {
    unions(parts.iter().copied()).into_iter().reduce(|all, digits| all & digits).unwrap_or_default()
}

fn rest_of(house: House, parts: &[&Part], sheet: &Sheet) -> CellSet {
    parts.iter().fold(sheet.cells_of(house), |rest, part| rest - part.cells)
}

fn victims(house: House, parts: &[&Part], sheet: &Sheet) -> Vec<Candidate> {
    let mut victims = sheet.among(used_up(parts), rest_of(house, parts, sheet));
    for part in parts {
        let [kept, lost] = sorted_shares(part, parts);
        let is_victim = |candidate: &&Candidate| !kept.iter().any(|share| share.1.contains(candidate));
        victims.extend(lost.iter().flat_map(|share| &share.1).filter(is_victim));
    }
    victims
}

impl Sharing {
    fn cells(&self) -> CellSet {
        self.parts.iter().fold(CellSet::EMPTY, |cells, part| cells | part.cells)
    }
}

impl Pattern for Sharing {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let nearer = "Write down the digits that each framed cage or cell can put there. Which of them get in each other's way?";
        [
            Nudge::at_house(sheet, self.house, "Its cages and cells compete for the same digits."),
            Nudge::at_house(sheet, self.house, nearer).and_at(self.cells()),
        ]
    }

    fn argue(&self, sheet: &Sheet, drawing: &mut Drawing) -> String {
        let (parts, house) = (Vec::from_iter(&self.parts), kind(self.house));
        let words =
            |shares: Vec<&(DigitSet, _)>| any_of(&Vec::from_iter(shares.iter().map(|share| share.0)), sheet);
        let mut text = format!("No digit can come twice in {}.", drawing.house(self.house));
        let mut results = Vec::new();
        for part in &parts {
            let (name, shares) = (part.name(drawing), words(part.shares.iter().collect()));
            text += &match part.cage {
                Some(cage) => format!(" {} puts {shares} there.", capitalized(&drawing.cage(&cage))),
                None => format!(" {} is {shares}.", capitalized(&name)),
            };
            if let [kept, lost] = sorted_shares(part, &parts)
                && !lost.is_empty()
            {
                results.push(format!("only {} for {name}", words(kept)));
            }
        }
        text += &format!("\nFit those {} together.", number(parts.len()));
        if !results.is_empty() {
            text += &format!(" That leaves {}.", and_list(results));
        }
        let used_up = used_up(&parts) & sheet.digits_in(rest_of(self.house, &parts, sheet));
        drawing.on = sheet.among(used_up, self.cells());
        if !used_up.is_empty() {
            let digits = sheet.spell_all(used_up);
            text += &format!(" Whichever way they go, they use up the {digits} of that {house}.");
        }
        text
    }

    fn in_plain_words(&self) -> Option<String> {
        Some(format!("Cages that share a {}", kind(self.house)))
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        let cages = self.parts.iter().filter_map(|part| part.cage);
        (sheet.all_digits(), cages.fold(sheet.cells_of(self.house), |cells, cage| cells | cage.cells))
    }
}
