//! Alternating chains. "If not this, then that" (a strong link) takes turns with "if this, then
//! not that" (a weak link), so one end of the chain or the other is true.
//!
//! The search is breadth first from each candidate, so it meets the shortest chains first.

use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::finding::alternation::StrongLink;
use crate::logic::finding::{CandidateSet, Collector, Flow, alternation};
use crate::logic::scale::{Rated, Rating, Technique};
use crate::logic::sheet::geometry::digit_in;
use crate::logic::sheet::{Choice, Sheet};
use crate::logic::step::{Basis, Inference, Nudge, Pattern};

/// The links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    /// Only links between places of one digit.
    X,
    /// Strong links within a cell, and weak links between cells.
    Xy,
    Any,
}

#[derive(Debug)]
struct Chain {
    kind: Kind,
    /// Supposed false and true in turn.
    nodes: Vec<Candidate>,
}

pub fn find_x(sheet: &Sheet, collector: &mut Collector) -> Flow {
    find(Kind::X, sheet, collector)
}

pub fn find_xy(sheet: &Sheet, collector: &mut Collector) -> Flow {
    find(Kind::Xy, sheet, collector)
}

pub fn find_any(sheet: &Sheet, collector: &mut Collector) -> Flow {
    find(Kind::Any, sheet, collector)
}

fn find(kind: Kind, sheet: &Sheet, collector: &mut Collector) -> Flow {
    let mut starts = sheet.every_candidate();
    starts.retain(|&start| kind.strong_links(start, sheet).next().is_some());
    let mut search = ChainFinder { kind, sheet, linked: starts.iter().copied().collect(), tree: Vec::new() };
    starts.into_iter().try_for_each(|start| search.from(start, collector))
}

impl Kind {
    /// The candidates that are true if `from` is false.
    fn strong_links(self, from: Candidate, sheet: &Sheet) -> impl Iterator<Item = Candidate> {
        let in_cell = (self != Self::X).then(|| sheet.other_in_cell(from)).flatten();
        let houses = sheet.houses_of(from.cell).filter(move |_| self != Self::Xy);
        in_cell.into_iter().chain(houses.filter_map(move |house| sheet.other_in_house(from, house)))
    }

    /// `nodes` counts candidates. A chain is closed when its ends rule each other out; the scale
    /// then does not count the ends.
    fn form(self, nodes: usize, is_closed: bool) -> Rated {
        let length = if is_closed { nodes - 2 } else { nodes };
        let (technique, base) = match self {
            Self::X if nodes <= 6 => return Technique::XChain.into(),
            Self::X if nodes == 8 => return Rated(Technique::XChain, Rating::tenths(58)),
            Self::X => (Technique::XChain, Rating::tenths(if is_closed { 65 } else { 66 })),
            Self::Xy if is_closed => (Technique::XyChain, Technique::XyChain.rating()),
            Self::Xy => (Technique::XyChain, Technique::Aic.rating()),
            Self::Any => (Technique::Aic, Technique::Aic.rating()),
        };
        Rated(technique, base.plus_length(length))
    }
}

struct ChainFinder<'a> {
    kind: Kind,
    sheet: &'a Sheet,
    /// The candidates that have a strong link. A chain can use no others.
    linked: CandidateSet,
    /// Each candidate reached, with the index of the one it follows from.
    tree: Vec<(Candidate, usize)>,
}

impl ChainFinder<'_> {
    fn from(&mut self, start: Candidate, collector: &mut Collector) -> Flow {
        collector.poll()?;
        self.tree.clear();
        self.tree.push((start, 0));
        let (mut not_yet_true, mut not_yet_false) = (self.linked, self.linked);
        not_yet_false.take(start);
        let (mut level, mut length) = (0..1, 2);
        while !level.is_empty() && collector.wants(self.kind.form(length, true).1) {
            let first_true = self.tree.len();
            level.for_each(|index| self.follow_strong(index, &mut not_yet_true));
            let first_false = self.tree.len();
            for index in first_true..first_false {
                if length > 2 {
                    self.offer(index, length, collector)?;
                }
                self.follow_weak(index, &mut not_yet_false);
            }
            (level, length) = (first_false..self.tree.len(), length + 2);
        }
        Ok(())
    }

    fn follow_strong(&mut self, index: usize, fresh: &mut CandidateSet) {
        let links = self.kind.strong_links(self.tree[index].0, self.sheet);
        links.filter(|&next| fresh.take(next)).for_each(|next| self.tree.push((next, index)));
    }

    fn follow_weak(&mut self, index: usize, fresh: &mut CandidateSet) {
        let from @ Candidate { cell, digit } = self.tree[index].0;
        let in_peers = digit_in(digit, fresh.places(digit) & self.sheet.peers(cell));
        let in_cell = self.sheet.rest_of_cell(from).filter(|_| self.kind == Kind::Any);
        in_peers
            .chain(in_cell)
            .filter(|&next| fresh.take(next))
            .for_each(|next| self.tree.push((next, index)));
    }

    fn offer(&self, index: usize, length: usize, collector: &mut Collector) -> Flow {
        let (start, end) = (self.tree[0].0, self.tree[index].0);
        if self.kind != Kind::Any && (start.digit != end.digit || start == end) {
            return Ok(());
        }
        // The search from the other end finds the same chain.
        let victims = if start < end { rivals_of_both(start, end, self.sheet) } else { Vec::new() };
        if victims.is_empty() && start != end {
            return Ok(());
        }
        let chain = self.chain_to(index, length);
        if alternation::doubles_back(&chain.nodes) {
            return Ok(());
        }
        let is_closed = start.cell == end.cell
            || start.digit == end.digit && self.sheet.peers(start.cell).contains(end.cell);
        let form = self.kind.form(length, is_closed);
        if start == end {
            collector.place(form, start, chain)
        } else {
            collector.eliminate(form, victims, chain)
        }
    }

    fn chain_to(&self, index: usize, length: usize) -> Chain {
        let back = std::iter::successors(Some(index), |&index| Some(self.tree[index].1));
        let mut nodes: Vec<Candidate> = back.take(length).map(|index| self.tree[index].0).collect();
        nodes.reverse();
        Chain { kind: self.kind, nodes }
    }
}

/// The candidates that would rule out both `one` and `other`.
fn rivals_of_both(one: Candidate, other: Candidate, sheet: &Sheet) -> Vec<Candidate> {
    if one.digit == other.digit {
        sheet.of(one.digit, sheet.peers(one.cell) & sheet.peers(other.cell))
    } else if one.cell == other.cell {
        sheet.rest_of_cell(one).filter(|&rival| rival != other).collect()
    } else if sheet.peers(one.cell).contains(other.cell) {
        let swapped = [Candidate::new(one.cell, other.digit), Candidate::new(other.cell, one.digit)];
        swapped.into_iter().filter(|&rival| sheet.has(rival)).collect()
    } else {
        Vec::new()
    }
}

fn strong_link(from: Candidate, to: Candidate, sheet: &Sheet) -> StrongLink {
    let mut houses = sheet.houses_holding(CellSet::only(from.cell) | CellSet::only(to.cell));
    let house = houses.find(|&house| sheet.other_in_house(from, house) == Some(to));
    let choice = house.map_or(Choice::InCell(to.cell), |house| Choice::InHouse(house, to.digit));
    StrongLink { off: vec![from], on: vec![to], basis: Basis::Last(choice) }
}

impl Pattern for Chain {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let Candidate { cell, digit } = self.nodes[0];
        let (name, at) = (cell.in_words(), |text| Nudge::at(CellSet::only(cell), text));
        match self.kind {
            Kind::X => [
                Nudge::at_digit(
                    sheet,
                    digit,
                    "Where there are two places for one, ruling out either forces the other.",
                ),
                at(format!(
                    "Suppose {name} is not {0}, and follow where the other {0}s must go.",
                    sheet.spell(digit)
                ))
                .about(DigitSet::only(digit)),
            ],
            Kind::Xy => [
                Nudge::at_pairs(sheet, "Some of them force each other in turn."),
                at(format!("Try each candidate of {name}, and follow it through cells with two candidates.")),
            ],
            Kind::Any => [
                Nudge::at_house(sheet, sheet.home_of(cell), "A chain starts there."),
                at(format!("Suppose one of the candidates in {name} is wrong, and follow what that forces.")),
            ],
        }
    }

    fn inferences(&self, sheet: &Sheet) -> Vec<Inference> {
        alternation::inferences(&Vec::from_iter(
            self.nodes.chunks(2).map(|link| strong_link(link[0], link[1], sheet)),
        ))
    }

    fn needs_marks(&self, sheet: &Sheet) -> (DigitSet, CellSet) {
        (
            if self.kind == Kind::X { DigitSet::only(self.nodes[0].digit) } else { sheet.all_digits() },
            sheet.all_cells,
        )
    }
}
