//! The rules as a sweep reads them.
//!
//! Cells and groups are numbered together: first the cells by their places, then the groups.

use super::implied::{self, Balance};
use crate::board::{Cage, CellSet, DigitSet, Rules, Size, combinations};
use std::sync::OnceLock;

/// Two models of one set of rules, with the same solutions.
pub struct Models {
    pub rules: Rules,
    pub stated: Model,
    implied: OnceLock<Model>,
}

impl Models {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), stated: Model::stated(rules), implied: OnceLock::new() }
    }

    pub fn implied(&self) -> &Model {
        self.implied.get_or_init(|| Model::implied(&self.rules))
    }
}

pub struct Model {
    pub size: Size,
    /// How many cells and groups there are.
    pub len: usize,
    pub has_sums: bool,
    /// Smaller groups come before those that they are parts of, so that one sweep judges a full board.
    pub splits: Vec<Split>,
    pub equations: Vec<Equation>,
}

/// A group, cut into cells and smaller groups. Each of its digits is in exactly one of those parts.
pub struct Split {
    pub whole: usize,
    pub cells: CellSet,
    pub parts: Vec<u16>,
    pub digits: Digits,
}

/// Which sets of digits a group can hold.
#[derive(Clone)]
pub enum Digits {
    All,
    /// Any set of this many.
    Any(u16),
    OneOf(Vec<DigitSet>),
}

/// A balance, written as a sum. A digit counts as its distance from one **end** of the digits: from the
/// lowest where it is added, and from the highest where it is subtracted.
pub struct Equation {
    pub cells: CellSet,
    /// A cell's place, and whether its end is the highest.
    pub terms: Vec<(u8, bool)>,
    /// What the distances add up to, and what those from the opposite ends do. None if they cannot.
    pub totals: Option<[u16; 2]>,
}

/// A group's cells, and its sum if that is known.
type Group = (CellSet, Option<u32>);

impl Model {
    /// Only the houses and the cages.
    fn stated(rules: &Rules) -> Self {
        Self::new(rules.size(), stated_groups(rules).collect(), &[])
    }

    /// With all that they imply.
    pub fn implied(rules: &Rules) -> Self {
        let mut groups: Vec<Group> = stated_groups(rules).collect();
        let mut balances = implied::balances(rules);
        balances.extend(rules.cages().iter().map(Balance::of));
        groups.extend(balances.iter().filter_map(|balance| balance.as_cage(rules).as_ref().map(group_of)));
        let without_sums = [implied::hidden_houses(rules), implied::overlaps(rules)].concat();
        groups.extend(without_sums.into_iter().map(|cells| (cells, None)));
        // Of two groups with the same cells, the one with a sum says more.
        groups.sort_by_key(|&(cells, sum)| (cells, sum.is_none(), sum));
        groups.dedup_by(|later, earlier| later == earlier || *later == (earlier.0, None));
        balances.retain(Balance::is_short);
        Self::new(rules.size(), groups, &balances)
    }

    fn new(size: Size, mut groups: Vec<Group>, balances: &[Balance]) -> Self {
        groups.sort_by_cached_key(|(cells, _)| cells.len());
        let mut splits = Vec::with_capacity(groups.len());
        let smaller_than_houses = groups.partition_point(|(cells, _)| cells.len() < size.side());
        for (number, &(cells, sum)) in groups.iter().enumerate() {
            let digits = match sum {
                Some(sum) => Digits::OneOf(combinations(cells.len(), sum, size.digit_set()).collect()),
                None if cells.len() == size.side() => Digits::All,
                None => Digits::Any(cells.len() as u16),
            };
            let earlier = &groups[..number.min(smaller_than_houses)];
            let earlier = earlier.iter().map(|&(part, _)| part).zip(size.area() as u16..);
            let mut inner: Vec<_> = earlier.filter(|&(part, _)| (part - cells).is_empty()).collect();
            // Inner groups that overlap each other take a split each.
            let split = |parts, digits| Split { whole: size.area() + number, cells, parts, digits };
            let mut parts = cut(size, cells, &mut inner);
            while !inner.is_empty() {
                splits.push(split(parts, digits.clone()));
                parts = cut(size, cells, &mut inner);
            }
            splits.push(split(parts, digits));
        }
        let equations = balances.iter().map(|balance| Equation::new(size, balance)).collect();
        Self {
            size,
            has_sums: groups.iter().any(|(_, sum)| sum.is_some()),
            len: size.area() + groups.len(),
            splits,
            equations,
        }
    }
}

fn stated_groups(rules: &Rules) -> impl Iterator<Item = Group> {
    rules.houses().map(|house| (rules.cells_of(house), None)).chain(rules.cages().iter().map(group_of))
}

fn group_of(cage: &Cage) -> Group {
    (cage.cells, Some(cage.sum))
}

/// Takes as many of the `inner` groups as fit beside each other, and adds the cells that are left.
fn cut(size: Size, mut cells: CellSet, inner: &mut Vec<(CellSet, u16)>) -> Vec<u16> {
    let mut parts = Vec::with_capacity(size.side());
    inner.retain(|&(part, number)| {
        let fits = (part - cells).is_empty();
        if fits {
            cells -= part;
            parts.push(number);
        }
        !fits
    });
    parts.extend(cells.iter().map(|cell| size.place(cell) as u16));
    parts
}

impl Equation {
    fn new(size: Size, &Balance { plus, minus, total }: &Balance) -> Self {
        let cells = plus | minus;
        let terms = cells.iter().map(|cell| (size.place(cell) as u8, minus.contains(cell))).collect();
        let near = total - plus.len() as i64 + (minus.len() * size.side()) as i64;
        let far = (cells.len() * (size.side() - 1)) as i64 - near;
        Self { cells, terms, totals: (near >= 0 && far >= 0).then_some([near as u16, far as u16]) }
    }
}
