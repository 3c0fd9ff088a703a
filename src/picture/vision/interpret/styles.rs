//! Tells clues from a player's digits on a screen, where both are type and every app has its own way.
//!
//! The clues are a group of digits that look alike, stand clearly apart from the rest in ink, weight or
//! background, and have exactly one solution by themselves.

use super::looks::{Look, difference};
use super::prover::Prover;
use super::weights::OTHER_FACE;
use crate::board::{Cell, CellSet, DigitSet, Grid, Puzzle, Rules, Symmetry};
use crate::picture::vision::per_cell::PerCell;
use crate::picture::vision::statistics::median;

/// So few digits may stand out by accident, as at the edge of a shadow, and must do so more plainly.
const FEW: usize = 3;
/// A background this far from another is a colour of its own, and no tint.
const STRONG_BACK: f32 = 6.0;
/// Ink this much more colourful or paler than a killer's sums is the player's.
const UNLIKE_SUMS: f32 = 40.0;

#[derive(Clone, Copy, PartialEq)]
enum Trait {
    Back,
    Ink,
    Weight,
}

pub struct Styled<'a> {
    pub digits: Grid,
    pub rules: Rules,
    pub looks: &'a PerCell<Look>,
    pub weights: PerCell<f32>,
    /// A killer's.
    pub sums: &'a [Look],
}

impl Styled<'_> {
    /// The cells that hold clues: all that hold digits, unless a group stands out.
    pub fn clues(&self, prover: &Prover) -> CellSet {
        let is_sound = |&group: &CellSet| {
            let clues = self.digits.without(self.digits.filled() - group);
            prover.only_solution(&Puzzle::new(&self.rules, clues)).is_some()
        };
        let likeliest = |by: Trait| {
            let groups =
                self.groups(by).into_iter().filter(|&group| by != Trait::Back || self.is_never_blank(group));
            let sound = groups.map(|group| self.with_highlights(group, by)).filter(is_sound);
            sound.max_by(|&a, &b| self.plainness(a).total_cmp(&self.plainness(b)))
        };
        let clues = [Trait::Back, Trait::Ink, Trait::Weight].into_iter().find_map(likeliest);
        let beside_tiles = || self.beside_tiles().filter(is_sound);
        let clues = clues.or_else(beside_tiles).unwrap_or(self.digits.filled());
        // A killer may have no clue, and then its sums show how one would look.
        if self.is_unlike_sums(clues) && is_sound(&CellSet::EMPTY) { CellSet::EMPTY } else { clues }
    }

    /// 1 is a difference that a designer would rely on.
    fn distance(&self, by: Trait, a: Cell, b: Cell) -> f32 {
        match by {
            Trait::Back => difference(self.looks[a].back, self.looks[b].back, 1.0) / 6.0,
            Trait::Ink => difference(self.looks[a].ink, self.looks[b].ink, 0.5) / 16.0,
            Trait::Weight => (self.weights[a] - self.weights[b]).abs() / OTHER_FACE,
        }
    }

    /// Each group large enough for a puzzle whose digits are alike, with a clear gap to all others.
    fn groups(&self, by: Trait) -> Vec<CellSet> {
        let filled = self.digits.filled();
        let mut groups = Vec::new();
        for model in filled.iter() {
            let mut others = Vec::from_iter(filled.iter().map(|cell| (self.distance(by, model, cell), cell)));
            others.sort_by(|a, b| a.0.total_cmp(&b.0));
            let is_gap = |&at: &usize| {
                let (more, times) = if at.min(others.len() - at) <= FEW { (1.5, 3.0) } else { (1.0, 1.8) };
                others[at].0 > (others[at - 1].0 + more).max(others[at - 1].0 * times)
            };
            // A killer needs no clues, but one odd digit is likelier an accident than its only clue.
            if let Some(size) = (self.rules.fewest_clues().max(2)..others.len()).find(is_gap) {
                groups.push(others[..size].iter().map(|other| other.1).collect());
            }
        }
        groups.sort();
        groups.dedup();
        groups
    }

    /// Whether the background of `group` is kept for digits. A highlighted row or a tinted cage has blanks in it.
    fn is_never_blank(&self, group: CellSet) -> bool {
        let is_alike = |blank: &Cell| group.iter().any(|cell| self.distance(Trait::Back, cell, *blank) < 0.6);
        self.sums.is_empty() && self.digits.blanks().iter().filter(is_alike).count() <= 2
    }

    /// The clues, if the player's digits lie on tiles of a strong colour. A highlight picks out only one value.
    fn beside_tiles(&self) -> Option<CellSet> {
        let is_tile = |&cell: &Cell| {
            self.digits.blanks().iter().all(|blank| self.distance(Trait::Back, cell, blank) > STRONG_BACK)
        };
        let tiles: CellSet = self.digits.filled().iter().filter(is_tile).collect();
        let values: DigitSet = tiles.iter().filter_map(|cell| self.digits.get(cell)).collect();
        let first = tiles.first().filter(|_| values.len() > 1)?;
        tiles
            .iter()
            .all(|cell| self.distance(Trait::Back, first, cell) < 1.0)
            .then(|| self.digits.filled() - tiles)
    }

    /// `group`, and the digits that differ from it only because they are highlighted.
    fn with_highlights(&self, group: CellSet, by: Trait) -> CellSet {
        let rest = self.digits.filled() - group;
        // An app may pick out every copy of the selected digit.
        let copies = |cell| self.digits.get(cell).map_or(CellSet::EMPTY, |digit| self.digits.cells_of(digit));
        if rest.len() > 1 && rest.iter().all(|cell| copies(cell) == rest) {
            return group | rest;
        }
        let has_own_back = |cell: &Cell| {
            let is_alike = |other: &Cell| self.distance(Trait::Back, *cell, *other) < 1.5;
            self.digits.blanks().iter().filter(is_alike).count() < 2
        };
        let lit: CellSet = rest.iter().filter(has_own_back).collect();
        let is_like = |cell: Cell, others: CellSet, by: Trait| {
            others.iter().any(|other| self.distance(by, cell, other) < 1.0)
        };
        let is_clue = |&cell: &Cell| match by {
            Trait::Back => is_like(cell, group, Trait::Ink) || !is_like(cell, rest - lit, Trait::Ink),
            // Type is restyled only on a background strong enough to need it.
            _ => {
                let is_strong =
                    group.iter().all(|other| self.distance(Trait::Back, cell, other) > STRONG_BACK);
                is_strong && !is_like(cell, rest - lit, by)
            }
        };
        group | lit.iter().filter(is_clue).collect()
    }

    /// How much a group looks like clues, for when the player's digits have one solution too.
    fn plainness(&self, group: CellSet) -> f32 {
        let size = self.digits.size();
        let typical = |of: fn(&Look) -> f32| median(group.iter().map(|cell| of(&self.looks[cell])));
        let is_symmetric = group.len() > FEW && Symmetry::HalfTurn.holes(size, group).is_empty();
        // Few puzzles have clues in more than half of their cells.
        let surplus = (group.len() as f32 / size.area() as f32 - 0.5).max(0.0);
        typical(Look::contrast) - typical(Look::colourfulness)
            + 120.0 * typical(Look::weight)
            + 100.0 * f32::from(is_symmetric)
            - 700.0 * surplus
    }

    fn is_unlike_sums(&self, group: CellSet) -> bool {
        let beyond_sums = |of: fn(&Look) -> f32| {
            median(group.iter().map(|cell| of(&self.looks[cell]))) - median(self.sums.iter().map(of))
        };
        let is_unlike = beyond_sums(Look::colourfulness).max(-beyond_sums(Look::contrast)) > UNLIKE_SUMS;
        is_unlike && !self.sums.is_empty() && !group.is_empty()
    }
}
