//! What follows from the rules alone. None of it changes the solutions, but it shows a dead end much sooner.

use crate::board::{Cage, Cell, CellSet, House, Rules};

/// A sum over more cells rules out too little to pay for itself.
const LONGEST_BALANCE: usize = 6;
/// So does a smaller part of a cage that lies in a house.
const SMALLEST_PIECE: usize = 3;

/// The digits of `plus`, less those of `minus`, make `total`. They may repeat.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Balance {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i64,
}

impl Balance {
    pub fn of(cage: &Cage) -> Self {
        Self { plus: cage.cells, minus: CellSet::EMPTY, total: cage.sum.into() }
    }

    pub fn is_short(&self) -> bool {
        (self.plus | self.minus).len() <= LONGEST_BALANCE
    }

    /// If its digits all differ and are all added, it is as good as a cage.
    pub fn as_cage(&self, rules: &Rules) -> Option<Cage> {
        let sees_the_rest = |cell| self.plus - rules.peers(cell) == CellSet::only(cell);
        let is_cage = self.minus.is_empty() && !self.plus.is_empty() && self.plus.iter().all(sees_the_rest);
        is_cage.then_some(Cage { sum: self.total.try_into().ok()?, cells: self.plus })
    }
}

fn houses(rules: &Rules, is_wanted: fn(&House) -> bool) -> Vec<CellSet> {
    rules.houses().filter(is_wanted).map(|house| rules.cells_of(house)).collect()
}

fn blocks(rules: &Rules) -> Vec<CellSet> {
    houses(rules, |house| matches!(house, House::Box(_) | House::Region(_)))
}

/// Each run of neighbouring rows, and of columns.
fn bands(rules: &Rules) -> impl Iterator<Item = CellSet> {
    let side = rules.size().side();
    let runs = (0..side).flat_map(move |first| (1..=side - first).map(move |lines| (first, lines)));
    runs.flat_map(move |(first, lines)| {
        [CellSet::block(Cell::new(first, 0), lines, side), CellSet::block(Cell::new(0, first), side, lines)]
    })
}

/// Where two houses cross, or in a killer a house and a cage. A digit that is confined there in one of them
/// is confined there in the other.
pub fn overlaps(rules: &Rules) -> Vec<CellSet> {
    let houses = houses(rules, |_| true);
    let (others, fewest) = match rules.cages() {
        [] => (houses.clone(), 2),
        cages => (cages.iter().map(|cage| cage.cells).collect(), SMALLEST_PIECE),
    };
    let overlaps = others.iter().flat_map(|&other| houses.iter().map(move |&house| house & other));
    overlaps
        .filter(|cells| !cells.is_empty() && (fewest..rules.size().side()).contains(&cells.len()))
        .collect()
}

/// The law of leftovers: where some regions nearly cover a band, what they leave of it holds the same digits as
/// what sticks out. So a house that contains one of the two is still a house with the other in its place.
pub fn hidden_houses(rules: &Rules) -> Vec<CellSet> {
    let (side, stated) = (rules.size().side(), houses(rules, |_| true));
    let mut hidden = Vec::new();
    for blocks in [blocks(rules), houses(rules, |house| matches!(house, House::Window(_)))] {
        for band in bands(rules) {
            let mostly_inside = blocks.iter().filter(|&&block| 2 * (block & band).len() > side);
            let cover = mostly_inside.fold(CellSet::EMPTY, |cover, &block| cover | block);
            let (left, sticking_out) = (band - cover, cover - band);
            if sticking_out.is_empty() && left.len() == side {
                hidden.push(left);
            } else if left.len() == sticking_out.len() && (1..side).contains(&left.len()) {
                for (old, new) in [(left, sticking_out), (sticking_out, left)] {
                    let around = stated.iter().find(|&&house| house & (old | new) == old);
                    hidden.extend(around.map(|&house| (house - old) | new));
                }
            }
        }
    }
    hidden
}

/// The rule of 45: some houses add up to a known total, and so do the cages that nearly cover them.
pub fn balances(rules: &Rules) -> Vec<Balance> {
    if rules.cages().is_empty() {
        return Vec::new();
    }
    let areas = bands(rules).chain(clusters(rules)).chain(houses(rules, |_| true));
    let mut balances: Vec<Balance> = areas.flat_map(|area| innies_and_outies(rules, area)).collect();
    balances.retain(|balance| !balance.plus.is_empty() || balance.total != 0);
    balances.sort();
    balances.dedup();
    balances
}

/// The pairs of boxes or regions that a cage joins.
fn clusters(rules: &Rules) -> Vec<CellSet> {
    let (blocks, mut pairs) = (blocks(rules), Vec::new());
    for cage in rules.cages() {
        let met: Vec<CellSet> =
            blocks.iter().copied().filter(|&block| !(block & cage.cells).is_empty()).collect();
        for (index, &block) in met.iter().enumerate() {
            pairs.extend(met[..index].iter().map(|&other| block | other));
        }
    }
    pairs.sort();
    pairs.dedup();
    pairs
}

/// Of each cage that crosses the edge of `area`: the cells inside, the cells outside, and whichever are fewer.
fn innies_and_outies(rules: &Rules, area: CellSet) -> [Balance; 3] {
    let total = (area.len() / rules.size().side()) as i64 * i64::from(rules.size().house_sum());
    let mut balances = [Balance { plus: area, minus: CellSet::EMPTY, total }; 3];
    for cage in rules.cages().iter().filter(|cage| !(cage.cells & area).is_empty()) {
        let (inside, outside) = (cage.cells & area, cage.cells - area);
        let is_taken = [outside.is_empty(), true, outside.is_empty() || outside.len() < inside.len()];
        for (balance, _) in balances.iter_mut().zip(is_taken).filter(|&(_, is_taken)| is_taken) {
            balance.plus -= inside;
            balance.minus |= outside;
            balance.total -= i64::from(cage.sum);
        }
    }
    balances.map(|Balance { plus, minus, total }| match plus < minus {
        true => Balance { plus: minus, minus: plus, total: -total },
        false => Balance { plus, minus, total },
    })
}
