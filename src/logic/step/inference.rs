//! One inference of a chain, as data and as a sentence.

use super::drawing::Link;
use super::phrases;
use crate::board::{Candidate, CellSet, DigitSet, House, Rules};
use crate::english::{and_list, or_list};
use crate::logic::sheet::{Choice, Sheet, Source, Sum, are_rivals};
use std::cmp::Reverse;

/// It follows from the candidates on the board, less those that the inferences since the last supposition removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference {
    pub basis: Basis,
    /// The candidates, removed before, that it rests on.
    pub premises: Vec<Candidate>,
    /// At least one of these is true.
    pub holds: Vec<Candidate>,
    /// Only those that matter later.
    pub removes: Vec<Candidate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Basis {
    /// The suppositions that follow take each of its candidates in turn.
    Cases(Choice),
    /// What it holds or, if that is nothing, what it removes.
    Supposed,
    /// What it holds is all that is left of the choice.
    Last(Choice),
    /// These cells of a house are left with as many digits.
    Set(CellSet, DigitSet),
    /// Two choices are left with two candidates each, which rule each other out crosswise.
    Pair([Choice; 2]),
    /// No way to make the sum has what it removes.
    Sum(Sum),
    /// A chain of its own refutes what it removes.
    Nested(Vec<Inference>),
    DeadEnd(Choice),
    /// One of these, which were supposed false, or one of what it holds, is true.
    Either(Vec<Candidate>),
    /// What the step places and removes.
    Conclusion,
}

impl Basis {
    /// The word for it in JSON.
    pub const fn id(&self) -> &'static str {
        match self {
            Self::Cases(_) => "cases",
            Self::Supposed => "supposed",
            Self::Last(_) => "last",
            Self::Set(..) => "set",
            Self::Pair(_) => "pair",
            Self::Sum(_) => "sum",
            Self::Nested(_) => "nested",
            Self::DeadEnd(_) => "dead-end",
            Self::Either(_) => "either",
            Self::Conclusion => "conclusion",
        }
    }
}

impl Inference {
    pub(crate) fn new(basis: Basis, holds: Vec<Candidate>, removes: Vec<Candidate>) -> Self {
        Self { basis, premises: Vec::new(), holds, removes }
    }

    /// The chain within this inference, if it has one.
    pub fn inner(&self) -> &[Self] {
        if let Basis::Nested(inferences) = &self.basis { inferences } else { &[] }
    }

    /// The cells that it reasons in.
    pub fn area(&self, rules: &Rules) -> CellSet {
        match self.basis {
            Basis::Cases(choice) | Basis::Last(choice) | Basis::DeadEnd(choice) => choice.cells(rules),
            Basis::Set(cells, _) => cells,
            Basis::Sum(ref sum) => sum.cells(),
            Basis::Pair([one, other]) => one.cells(rules) | other.cells(rules),
            _ => CellSet::EMPTY,
        }
    }

    /// From what it rests on to what it holds, and from that to what it removes.
    pub fn links(&self, rules: &Rules) -> Vec<Link> {
        let (Basis::Supposed | Basis::Last(_) | Basis::Set(..) | Basis::Pair(_)) = self.basis else {
            return Vec::new();
        };
        let to_held = |&from: &Candidate| {
            let to = self.holds.iter().find(|&&held| are_rivals(from, held, rules)).or(self.holds.first());
            Some(Link { from, to: *to?, strong: true })
        };
        let to_removed =
            |&to: &Candidate| Some(Link { from: self.causes_of(to, rules).next()?, to, strong: false });
        self.premises.iter().filter_map(to_held).chain(self.removes.iter().filter_map(to_removed)).collect()
    }

    pub(crate) fn text(&self, sheet: &Sheet) -> String {
        let (one_is, none_is) = (|some| one_is(some, sheet), |some| none_is(some, sheet));
        let (held, cells) = (&self.holds, and_list(cells_of(&self.holds).iter()));
        let claim = match self.basis {
            Basis::Cases(Choice::InCell(cell)) => {
                return format!("{cell} is {}. Take each in turn.", sheet.spell_any(digits_of(held)));
            }
            Basis::Cases(Choice::InHouse(house, _)) => {
                return format!("In {}, {}. Take each in turn.", sheet.name(house), one_is(held));
            }
            Basis::Supposed if held.is_empty() => return format!("Suppose {}.", none_is(&self.removes)),
            Basis::Supposed => format!("Suppose {}.", one_is(held)),
            Basis::Last(Choice::InCell(_)) => format!("Then {}, its last candidate.", one_is(held)),
            Basis::Last(Choice::InHouse(house, digit)) => {
                let (house, digit) = (sheet.name(house), sheet.spell(digit));
                let places = if held.len() == 1 { "place" } else { "places" };
                format!("Then {}, the last {places} for {digit} in {house}.", one_is(held))
            }
            Basis::Set(set, digits) => {
                let (names, digits) = (and_list(set.iter()), sheet.spell_all(digits));
                format!("Then {names}{} must hold {digits}, so {}.", bracketed(set, sheet), one_is(held))
            }
            Basis::Pair([Choice::InHouse(one, digit), Choice::InHouse(other, same)]) if digit == same => {
                let (one, other) = (sheet.name(one), sheet.name(other));
                format!("Then the {}s of {one} and {other} make an X-wing in {cells}.", sheet.spell(digit))
            }
            Basis::Pair([first, _]) => {
                let (kind, house) = match first {
                    Choice::InCell(_) => ("naked", bracketed(cells_of(held), sheet)),
                    Choice::InHouse(house, _) => ("hidden", format!(" ({})", sheet.name(house))),
                };
                format!("Then {cells}{house} are a {kind} pair of {}.", sheet.spell_all(digits_of(held)))
            }
            Basis::Sum(ref sum) => {
                let source = match &sum.source {
                    Source::Cage(cage) => format!("the cage of {}", cage.sum),
                    Source::Houses(houses, _) => format!("the sum of {}", sheet.name_all(houses)),
                };
                let (cells, total) = (and_list(sum.plus.iter()), sum.total);
                format!("By {source}, {cells} must make {total}.")
            }
            Basis::Nested(_) => return format!("Then {}, by a chain of its own.", none_is(&self.removes)),
            Basis::DeadEnd(Choice::InCell(cell)) => return format!("But then no digit is left for {cell}."),
            Basis::DeadEnd(Choice::InHouse(house, digit)) => {
                return format!("But then {} has no place for {}.", sheet.name(house), sheet.spell(digit));
            }
            Basis::Either(ref first) if first == held => {
                return "That contradicts what we supposed.".to_owned();
            }
            Basis::Either(ref first) => {
                return format!("So either {}, or else {}.", one_is(first), one_is(held));
            }
            Basis::Conclusion => return sheet.conclusion(held, &self.removes),
        };
        if self.removes.is_empty() {
            claim
        } else {
            format!("{claim} That removes {}.", self.removals(sheet))
        }
    }

    fn causes_of(&self, removed: Candidate, rules: &Rules) -> impl Iterator<Item = Candidate> {
        self.holds.iter().copied().filter(move |&held| are_rivals(held, removed, rules))
    }

    /// "8 from r1c7, and 5 from r4c7 and r6c7 (column 7)".
    fn removals(&self, sheet: &Sheet) -> String {
        let mut groups: Vec<(String, Vec<Candidate>)> = Vec::new();
        for &removed in &self.removes {
            let cells = self
                .causes_of(removed, sheet)
                .map(|cause| cause.cell)
                .chain([removed.cell])
                .collect::<CellSet>();
            // Of a line and a box, the one that accounts for more.
            let reach = |&house: &House| Reverse((sheet.cells_of(house) & cells_of(&self.removes)).len());
            let house = match sheet.houses_holding(cells).min_by_key(reach) {
                _ if cells.len() == 1 => String::new(),
                Some(house) => format!(" ({})", sheet.name(house)),
                None => bracketed(cells, sheet),
            };
            match groups.iter_mut().find(|group| group.0 == house) {
                Some(group) => group.1.push(removed),
                None => groups.push((house, vec![removed])),
            }
        }
        let mut phrases = Vec::new();
        for (house, removed) in groups {
            let phrase = |(digits, cells): (DigitSet, CellSet)| {
                format!("{} from {}{house}", sheet.spell_all(digits), and_list(cells.iter()))
            };
            phrases.extend(phrases::removals(&removed).into_iter().map(phrase));
        }
        phrases.join(", and ")
    }
}

pub(crate) fn cells_of(candidates: &[Candidate]) -> CellSet {
    candidates.iter().map(|candidate| candidate.cell).collect()
}

pub(crate) fn digits_of(candidates: &[Candidate]) -> DigitSet {
    candidates.iter().map(|candidate| candidate.digit).collect()
}

/// " (row 4)", or " (same cage)".
fn bracketed(cells: CellSet, sheet: &Sheet) -> String {
    match sheet.houses_holding(cells).next() {
        Some(house) => format!(" ({})", sheet.name(house)),
        None if sheet.cages().iter().any(|cage| (cells - cage.cells).is_empty()) => " (same cage)".to_owned(),
        None => String::new(),
    }
}

/// "r1c1 or r1c2 is 5".
fn one_is(candidates: &[Candidate], sheet: &Sheet) -> String {
    let claim = |(digits, cells): (DigitSet, CellSet)| {
        format!("{} is {}", or_list(cells.iter()), sheet.spell_any(digits))
    };
    phrases::removals(candidates).into_iter().map(claim).collect::<Vec<_>>().join(", or ")
}

/// "r1c1 is not 5", for candidates of one digit.
fn none_is(candidates: &[Candidate], sheet: &Sheet) -> String {
    let verb = if candidates.len() == 1 { "is" } else { "are" };
    format!("{} {verb} not {}", and_list(cells_of(candidates).iter()), sheet.spell_any(digits_of(candidates)))
}

/// A line to each inference, with nested chains indented.
pub(crate) fn write_out(inferences: &[Inference], depth: usize, sheet: &Sheet, text: &mut String) {
    for inference in inferences {
        text.extend(["  ".repeat(depth), inference.text(sheet), "\n".to_owned()]);
        write_out(inference.inner(), depth + 1, sheet, text);
    }
}
