//! Groups of candidates, and the links between them.

use crate::board::{Candidate, CellSet, Digit, DigitSet};
use crate::logic::finding::almost_locked::Rivals;
use crate::logic::sheet::geometry::digit_in;
use crate::logic::sheet::{Choice, Sheet};
use crate::logic::step::Basis;

/// It is true if one of its cells has its digit.
#[derive(Clone, Copy)]
pub struct Node {
    pub digit: Digit,
    pub cells: CellSet,
    /// The cells in which the digit would make it false.
    pub rivals: CellSet,
}

/// Why one node is true if another is false.
#[derive(Clone, Copy)]
pub enum Bond {
    Choice(Choice),
    /// With the digits that are left.
    Set(CellSet, DigitSet),
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    /// For each node, those that are true if it is false.
    pub strong: Vec<Vec<(usize, Bond)>>,
    /// For each node, those that are false if it is true: `words` words, with a bit to a node.
    weak: Vec<u64>,
    pub words: usize,
    by_digit: [Vec<usize>; Digit::CAPACITY],
}

impl Graph {
    pub fn of(sheet: &Sheet, sets: &[Rivals]) -> Self {
        let mut graph = Self::default();
        for cell in sheet.cells_with(2).iter() {
            let ends = sheet.at(cell).iter().map(|digit| (digit, CellSet::only(cell)));
            graph.link_all(ends, sheet, |_| Bond::Choice(Choice::InCell(cell)));
        }
        for (digit, house) in
            sheet.size().digits().flat_map(|digit| sheet.blocks_and_lines().map(move |house| (digit, house)))
        {
            let places = sheet.places_in(digit, house);
            // Each half must lie where two houses cross, or nothing but this house could rule it out.
            let halves = places
                .iter()
                .flat_map(|cell| sheet.houses_of(cell))
                .map(|across| sheet.cells_of(across) & places);
            let mut halves = Vec::from_iter(halves.chain(places.iter().map(CellSet::only)));
            halves.retain(|&half| {
                half != places
                    && [half, places - half].iter().all(|&part| sheet.houses_holding(part).count() >= 2)
            });
            for half in halves {
                graph.link_all([(digit, half), (digit, places - half)].into_iter(), sheet, |_| {
                    Bond::Choice(Choice::InHouse(house, digit))
                });
            }
        }
        for reach in sets {
            let (cells, digits) = (reach.set.cells, reach.set.digits);
            let ends = digits.iter().filter(|&digit| !reach.rivals(digit).is_empty());
            let ends = ends.map(|digit| (digit, cells & sheet.places(digit)));
            graph.link_all(ends, sheet, |lost| Bond::Set(cells, digits - DigitSet::only(lost)));
        }
        graph.words = graph.nodes.len().div_ceil(64);
        let mut weak = vec![0; graph.nodes.len() * graph.words];
        for (number, &node) in graph.nodes.iter().enumerate() {
            graph
                .ruled_out_by(node)
                .for_each(|other| weak[number * graph.words + other / 64] |= 1 << (other % 64));
        }
        Self { weak, ..graph }
    }

    pub fn weak(&self, node: usize) -> &[u64] {
        &self.weak[node * self.words..][..self.words]
    }

    /// The nodes that are false if `node` is true.
    pub fn ruled_out_by(&self, node: Node) -> impl Iterator<Item = usize> {
        let in_peers = self.by_digit[node.digit.index()]
            .iter()
            .filter(move |&&other| (self.nodes[other].cells - node.rivals).is_empty());
        let others = self
            .by_digit
            .iter()
            .enumerate()
            .filter(move |&(digit, _)| node.cells.single().is_some() && digit != node.digit.index());
        let in_cell = others
            .filter_map(move |(_, nodes)| nodes.iter().find(|&&other| self.nodes[other].cells == node.cells));
        in_peers.chain(in_cell).copied()
    }

    /// Of `ends`, at most one is false. `bond` is given that one's digit.
    fn link_all(
        &mut self,
        ends: impl Iterator<Item = (Digit, CellSet)>,
        sheet: &Sheet,
        bond: impl Fn(Digit) -> Bond,
    ) {
        let ends = Vec::from_iter(ends.map(|(digit, cells)| self.number_of(digit, cells, sheet)));
        for &from in &ends {
            for &to in ends.iter().filter(|&&to| to != from) {
                if self.strong[from].iter().all(|known| known.0 != to) {
                    self.strong[from].push((to, bond(self.nodes[from].digit)));
                }
            }
        }
    }

    fn number_of(&mut self, digit: Digit, cells: CellSet, sheet: &Sheet) -> usize {
        let known =
            self.by_digit[digit.index()].iter().copied().find(|&node| self.nodes[node].cells == cells);
        known.unwrap_or_else(|| {
            self.by_digit[digit.index()].push(self.nodes.len());
            self.nodes.push(Node::new(digit, cells, sheet));
            self.strong.push(Vec::new());
            self.nodes.len() - 1
        })
    }
}

impl Node {
    pub fn new(digit: Digit, cells: CellSet, sheet: &Sheet) -> Self {
        Self { digit, cells, rivals: sheet.common_peers(cells) & sheet.places(digit) }
    }

    pub fn candidates(&self) -> Vec<Candidate> {
        digit_in(self.digit, self.cells).collect()
    }

    pub fn rules_out(&self, Candidate { cell, digit }: Candidate) -> bool {
        if digit == self.digit { self.rivals.contains(cell) } else { self.cells == CellSet::only(cell) }
    }
}

impl From<Bond> for Basis {
    fn from(bond: Bond) -> Self {
        match bond {
            Bond::Choice(choice) => Self::Last(choice),
            Bond::Set(cells, digits) => Self::Set(cells, digits),
        }
    }
}
