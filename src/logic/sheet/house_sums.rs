//! The rule of 45: the sums that some houses and the cages in them leave for a few cells.

use super::Sheet;
use super::sum::{Source, Sum};
use crate::board::{CellSet, House};
use std::ops::RangeInclusive;

/// The most boxes or regions that are added up together.
const MOST_BLOCKS: usize = 4;

/// Houses that share no cell, and their cells.
pub type Span = (Vec<House>, CellSet);

impl Sheet {
    /// What is left of each cage that has an empty cell.
    pub fn cage_sums(&self) -> impl Iterator<Item = Sum> {
        self.cages().iter().map(|cage| Sum::of(cage, self)).filter(|sum| !sum.plus.is_empty())
    }

    /// Each run of neighbouring rows or columns, up to a little over half the board.
    pub fn runs_of_lines(&self) -> impl Iterator<Item = Vec<House>> {
        let side = self.size().side() as u8;
        let runs = (1..=side / 2 + 1)
            .flat_map(move |length| (0..=side - length).map(move |first| first..first + length));
        runs.flat_map(|run| [run.clone().map(House::Row).collect(), run.map(House::Column).collect()])
    }

    /// Each house, each run of lines, and each few blocks that hang together. The fewest houses come first.
    fn find_spans(&self) -> Vec<Span> {
        let is_block = |house: &House| matches!(house, House::Box(_) | House::Region(_));
        let blocks = Vec::from_iter(self.houses().filter(is_block).map(|block| {
            (
                block,
                self.cells_of(block)
                    .iter()
                    .fold(CellSet::EMPTY, |near, cell| near | self.size().neighbours(cell)),
            )
        }));
        let mut groups = Vec::from_iter(blocks.iter().map(|&(block, _)| (vec![block], self.cells_of(block))));
        let mut next = 0;
        while let Some((houses, cells)) =
            groups.get(next).filter(|group| group.0.len() < MOST_BLOCKS).cloned()
        {
            for &(block, near) in &blocks {
                let wider = cells | self.cells_of(block);
                if !(near & cells).is_empty() && groups.iter().all(|known| known.1 != wider) {
                    groups.push(([&houses[..], &[block]].concat(), wider));
                }
            }
            next += 1;
        }
        let others = self.houses().filter(|house| matches!(house, House::Diagonal(_) | House::Window(_)));
        let others = self.runs_of_lines().chain(others.map(|house| vec![house]));
        let mut spans =
            Vec::from_iter(others.map(|houses| (houses.clone(), self.area(houses))).chain(groups));
        spans.sort_by_key(|(houses, _)| houses.len());
        spans
    }

    /// The sums of so many empty cells, by span. A cage that lies partly in the span is either left out, which
    /// makes **innies** of its cells within, or counted, which makes **outies** of those without.
    pub fn house_sums(&self, sizes: RangeInclusive<usize>) -> impl Iterator<Item = Sum> {
        let rests = Vec::from_iter(self.cages().iter().map(|cage| (cage.cells, Sum::of(cage, self))));
        let (open, spans) = (self.open(), self.spans.get_or_init(|| self.find_spans()));
        spans.iter().flat_map(move |span| self.sums_in(span, open, &rests, &sizes))
    }

    fn sums_in(
        &self,
        (houses, area): &Span,
        open: CellSet,
        rests: &[(CellSet, Sum)],
        sizes: &RangeInclusive<usize>,
    ) -> Vec<Sum> {
        let (mut inside, mut straddling) = (CellSet::EMPTY, Vec::new());
        for (cells, rest) in rests.iter().filter(|(cells, _)| !(*cells & *area).is_empty()) {
            match [rest.plus & *area, rest.plus - *area].map(CellSet::is_empty) {
                [false, false] if straddling.len() == *sizes.end() => return Vec::new(),
                [false, false] => straddling.push(*cells),
                [false, true] => inside |= *cells,
                _ if (*cells - *area).is_empty() => inside |= *cells,
                _ => {}
            }
        }
        let sum_of = |counted: u32| {
            let chosen = straddling.iter().enumerate().filter(|(index, _)| counted >> index & 1 != 0);
            let caged = chosen.fold(inside, |caged, (_, &cells)| caged | cells);
            let (innies, outies) = (*area - caged, caged - *area);
            sizes.contains(&((innies | outies) & open).len()).then(|| {
                let whole = houses.len() as i32 * self.size().house_sum() as i32;
                let total =
                    whole - self.cage_sum(caged) - self.written_sum(innies) + self.written_sum(outies);
                let source = Source::Houses(houses.clone(), caged);
                match (innies & open, outies & open) {
                    (minus, plus) if minus.is_empty() => Sum { plus, minus, total: -total, source },
                    (plus, minus) => Sum { plus, minus, total, source },
                }
            })
        };
        // With no cage, this is the last cell of a house or a hidden subset.
        let has_cages = |sum: &Sum| !matches!(sum.source, Source::Houses(_, caged) if caged.is_empty());
        (0..1 << straddling.len()).filter_map(sum_of).filter(has_cages).collect()
    }

    /// Of the cages that make up `caged`.
    pub fn cage_sum(&self, caged: CellSet) -> i32 {
        self.cages().iter().filter(|cage| !(cage.cells & caged).is_empty()).map(|cage| cage.sum as i32).sum()
    }

    /// Of the digits that are placed in `cells`.
    pub fn written_sum(&self, cells: CellSet) -> i32 {
        cells.iter().filter_map(|cell| self.digits().get(cell)).map(|digit| i32::from(digit.get())).sum()
    }
}
