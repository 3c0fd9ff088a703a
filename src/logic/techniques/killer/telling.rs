//! Sums in words.

use crate::board::{Cage, Candidate, CellSet, DigitSet, House, combinations};
use crate::english::{capitalized, or_list};
use crate::logic::finding::Blockers;
use crate::logic::sheet::{Filler, Options, Sheet, Source, Sum};
use crate::logic::step::phrases::{all_of, number};
use crate::logic::step::{Drawing, Nudge};

/// More fillings or combinations than these are not listed.
const MOST_FILLINGS: usize = 6;
const MOST_COMBINATIONS: usize = 12;

/// `clue` is said of a cage. `question` is asked once the cells are known.
pub fn look_at(sum: &Sum, clue: &str, question: &str, sheet: &Sheet) -> [Nudge; 2] {
    match &sum.source {
        Source::Cage(cage) => [
            Nudge::at_house(
                sheet,
                sheet.home_of(sum.plus.first().unwrap_or_default()),
                format!("A cage there {clue}."),
            ),
            Nudge::over(cage.cells, format!("Look at {}. {question}", cage.in_words())),
        ],
        Source::Houses(houses, caged) => {
            let (area, cells) = (sheet.area(houses.clone()), sum.cells());
            let first = format!("{} Compare that with the sums of the cages.", house_total(houses, sheet));
            let nearer = match cells.single() {
                Some(cell) => {
                    format!("Add up the tinted cages. What does that leave for {}?", cell.in_words())
                }
                None => {
                    format!("Add up the tinted cages. What does that say of {}? {question}", all_of(cells))
                }
            };
            [Nudge::over(area, first), Nudge::over(*caged, nearer).and_at(cells)]
        }
    }
}

/// "Rows 1 and 2 add up to 2 × 45 = 90."
fn house_total(houses: &[House], sheet: &Sheet) -> String {
    let (names, each) = (capitalized(&sheet.name_all(houses)), sheet.size().house_sum() as usize);
    match houses.len() {
        1 => format!("{names} adds up to {each}."),
        count => format!("{names} add up to {count} × {each} = {}.", count * each),
    }
}

/// Where the sum comes from, and what it is.
pub fn introduce(sum: &Sum, sheet: &Sheet, drawing: &mut Drawing) -> String {
    match &sum.source {
        Source::Cage(cage) => of_cage(cage, sum, sheet, drawing),
        Source::Houses(houses, caged) => of_houses(houses, *caged, sum, sheet, drawing),
    }
}

fn of_cage(cage: &Cage, sum: &Sum, sheet: &Sheet, drawing: &mut Drawing) -> String {
    let (name, total) = (capitalized(&drawing.cage(cage)), sum.total);
    let written = sheet.spell_all(sheet.written_in(cage.cells));
    match (sum.plus.len(), written.is_empty()) {
        (1, true) => format!("{name} has just one cell."),
        (1, false) => format!("{name} has {written} already, which leaves {total} for its last cell."),
        (cells, true) => format!("{name} has {} cells.", number(cells)),
        (cells, false) => format!(
            "{name} has {written} already, which leaves {total} for its other {} cells.",
            number(cells)
        ),
    }
}

fn of_houses(houses: &[House], caged: CellSet, sum: &Sum, sheet: &Sheet, drawing: &mut Drawing) -> String {
    let (area, them) = (sheet.area(houses.to_vec()), if houses.len() == 1 { "it" } else { "them" });
    let (innies, outies) = (area - caged, caged - area);
    drawing.houses.extend(houses);
    drawing.tinted |= caged;
    let sums = Vec::from_iter(
        sheet.cages().iter().filter(|cage| !(cage.cells & caged).is_empty()).map(|cage| cage.sum.to_string()),
    );
    let (cages, verb) = if sums.len() == 1 { ("cage", "makes") } else { ("cages", "make") };
    let cages = match [innies, outies].map(CellSet::is_empty) {
        [_, true] => format!("The {cages} inside {them}"),
        [true, _] => format!("The {cages} covering {them}"),
        _ => format!("{} {cages} there", if sums.len() == 1 { "One" } else { "Some" }),
    };
    let working = if sums.len() > 1 { sums.join(" + ") + " = " } else { String::new() };
    let mut so_far = sheet.cage_sum(caged);
    let mut text = format!("{} {cages} {verb} {working}{so_far}.", house_total(houses, sheet));
    for (cells, sign, with, side) in [(outies, -1, "Without", "outside"), (innies, 1, "With", "inside")] {
        let written = cells - sheet.open();
        so_far += sign * sheet.written_sum(written);
        drawing.other_cells |= written;
        if !written.is_empty() {
            let digits = if written.len() == 1 { "digit" } else { "digits" };
            text += &format!(" {with} the {digits} {side}, in {}, that is {so_far}.", all_of(written));
        }
    }
    let (plus, total) = (drawing.all_of(sum.plus), sum.total);
    if sum.minus.is_empty() {
        return match !(sum.plus & outies).is_empty() {
            true => format!("{text} That is {total} too many, which must be in what sticks out: {plus}."),
            false => format!("{text} That leaves {total} for {plus}."),
        };
    }
    let difference = match total {
        0 => "the same as".to_owned(),
        _ => format!("{} {} than", total.abs(), if total > 0 { "more" } else { "less" }),
    };
    format!(
        "{text} So what they leave out ({plus}) is {difference} what sticks out ({}).",
        drawing.all_of(sum.minus)
    )
}

/// "1+6, 2+5 or 3+4".
pub fn any_of(sets: &[DigitSet], sheet: &Sheet) -> String {
    let word = |digits: &DigitSet| Vec::from_iter(digits.iter().map(|digit| sheet.spell(digit))).join("+");
    let mut sets = sets.to_vec();
    sets.sort_by_cached_key(|digits| Vec::from_iter(digits.iter()));
    match sets.len() {
        ..=MOST_COMBINATIONS => or_list(sets.iter().map(word)),
        count => format!("one of {count} combinations"),
    }
}

/// A sentence on the combinations of a sum that is like a cage.
pub fn combinations_left(sum: &Sum, filler: &Filler, options: &Options, sheet: &Sheet) -> String {
    let left = Vec::from_iter(filler.combinations(options));
    let free = match sum.source {
        Source::Cage(cage) => sheet.all_digits() - sheet.written_in(cage.cells),
        Source::Houses(..) => sheet.all_digits(),
    };
    match combinations(filler.cells.len(), sum.total as u32, free).count() == left.len() {
        true => format!("They can only make {} as {}.", sum.total, any_of(&left, sheet)),
        false => format!(
            "With the candidates that they have left, they can only make {} as {}.",
            sum.total,
            any_of(&left, sheet)
        ),
    }
}

/// For a sum of two cells, a candidate that needs a digit which the other cell cannot have, and why it cannot.
fn missing_partner(
    sum: &Sum,
    filler: &Filler,
    options: &Options,
    sheet: &Sheet,
    drawing: &mut Drawing,
) -> Option<String> {
    let fitting = filler.fitting(options);
    let (lost, other, partner) = filler.lost(options, &fitting).find_map(|lost| {
        let other = (sum.plus - CellSet::only(lost.cell)).single().filter(|_| sum.minus.is_empty())?;
        let partner = sheet.size().digit(u8::try_from(sum.total - i32::from(lost.digit.get())).ok()?)?;
        (!sheet.at(other).contains(partner) && partner != lost.digit).then_some((lost, other, partner))
    })?;
    let crossed = drawing.crossed;
    let reason = Blockers::of(partner, CellSet::only(other), sheet).tell(sheet, drawing);
    // A cross would hide the candidates that the step is about.
    drawing.crossed = crossed;
    let [one, partner] = [lost.digit, partner].map(|digit| sheet.spell_a(digit));
    Some(capitalized(&format!(
        "{one} in {} would need {partner} in {}.{reason} ",
        lost.cell.in_words(),
        other.in_words()
    )))
}

/// Why some of the options of a sum of several cells do not fit.
pub fn ways_left(
    sum: &Sum,
    filler: &Filler,
    options: &Options,
    sheet: &Sheet,
    drawing: &mut Drawing,
) -> String {
    let fitting = filler.fitting(options);
    let any_in = |options: &Options| options.iter().fold(DigitSet::EMPTY, |any, &digits| any | digits);
    let is_of_order = filler.lost(options, &fitting).any(|lost| any_in(&fitting).contains(lost.digit));
    let settles_one =
        fitting.iter().zip(options).any(|(fitting, all)| fitting != all && fitting.single().is_some());
    let missing = missing_partner(sum, filler, options, sheet, drawing).unwrap_or_default();
    if filler.is_like_a_cage && !is_of_order && !settles_one {
        return missing + &combinations_left(sum, filler, options, sheet);
    }
    if let Some(fillings) = filler.few_fillings(options, MOST_FILLINGS) {
        drawing.on = filler.lost(&fitting, &Options::default()).collect();
        let term = |(place, digits): (usize, &DigitSet)| {
            let sign = if place < sum.plus.len() { "+" } else { "−" };
            format!("{}{}", if place == 0 { "" } else { sign }, sheet.spell_any(*digits))
        };
        let word =
            |filling: &Options| String::from_iter(filling[..filler.cells.len()].iter().enumerate().map(term));
        let allowed = or_list(fillings.iter().map(word));
        return format!("{missing}Cell by cell, their candidates only allow {allowed}.");
    }
    // That is an example already.
    if !missing.is_empty() {
        return missing.trim_end().to_owned();
    }
    // Of a digit that another of the cells can have, since that is the harder to see.
    let lost = filler.lost(options, &fitting).min_by_key(|lost| !any_in(&fitting).contains(lost.digit));
    let Some(Candidate { cell, digit }) = lost else { return String::new() };
    let example = format!("{} in {}", sheet.spell_a(digit), cell.in_words());
    let failure = match sum.total - i32::from(digit.get()) {
        rest if sum.minus.is_empty() && rest > 0 => format!("the rest could not make the other {rest}"),
        _ => "the rest could not make it come out".to_owned(),
    };
    let sets = if filler.is_like_a_cage {
        combinations_left(sum, filler, options, sheet) + " "
    } else {
        String::new()
    };
    format!("{sets}Not every candidate fits. For example, with {example}, {failure}.")
}
