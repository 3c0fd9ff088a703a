//! Tells clues from a player's digits on a screen, where both are type and every app has its own way.
//!
//! The clues are a group of digits that look alike, stand clearly apart from the rest in ink, weight or
//! background, and have exactly one solution by themselves.

use super::looks::{Look, difference, tint};
use super::median;
use crate::board::{Cell, CellSet, Grid, Rules, Symmetry};
use crate::picture::vision::pyramid::grey;
use crate::picture::vision::{SIZE, only_solution};

/// A way of comparing two cells, in which 1 is a difference that a designer would rely on.
type Trait = fn(&Look, &Look) -> f32;

const INK: Trait = |a, b| difference(a.ink, b.ink, 0.5) / 16.0;
const WEIGHT: Trait = |a, b| (a.stroke / b.stroke).ln().abs() / 0.14;
const BACK: Trait = |a, b| difference(a.back, b.back, 1.0) / 6.0;

/// So few digits may stand out by accident, as at the edge of a shadow, and must do so more plainly.
const FEW: usize = 3;

/// The cells of `digits` that hold clues: all of them, unless a group stands out.
pub fn clues(digits: &Grid, looks: &[Look; 81]) -> CellSet {
    let board = Styled { digits, looks };
    let shaded = board.groups(BACK).into_iter().filter(|&group| board.is_never_blank(group));
    let by_back = shaded.map(|group| board.with_highlights(group, None));
    let by_type = |by| board.groups(by).into_iter().map(move |group| (group, by));
    let mut splits = [INK, WEIGHT]
        .map(|by| by_type(by).map(|(group, by)| board.with_highlights(group, Some(by))).collect::<Vec<_>>())
        .to_vec();
    splits.insert(0, by_back.collect());
    let likeliest = |groups: Vec<CellSet>| {
        let sound = groups
            .into_iter()
            .filter(|&group| only_solution(&digits.without(SIZE.cell_set() - group)).is_some());
        sound.max_by(|&a, &b| board.plainness(a).total_cmp(&board.plainness(b)))
    };
    splits.into_iter().find_map(likeliest).unwrap_or(digits.filled())
}

struct Styled<'a> {
    digits: &'a Grid,
    looks: &'a [Look; 81],
}

impl Styled<'_> {
    fn look(&self, cell: Cell) -> &Look {
        &self.looks[SIZE.place(cell)]
    }

    /// Each group large enough for a puzzle whose digits are alike, with a clear gap to all others.
    fn groups(&self, by: Trait) -> Vec<CellSet> {
        let filled = self.digits.filled();
        let mut groups = Vec::new();
        for model in filled.iter() {
            let mut others: Vec<(f32, Cell)> =
                filled.iter().map(|cell| (by(self.look(model), self.look(cell)), cell)).collect();
            others.sort_by(|a, b| a.0.total_cmp(&b.0));
            let is_gap = |&at: &usize| {
                let (more, times) = if others.len() - at <= FEW { (1.5, 3.0) } else { (1.0, 1.8) };
                others[at].0 > (others[at - 1].0 + more).max(others[at - 1].0 * times)
            };
            if let Some(size) = (Rules::classic().fewest_clues()..others.len()).find(is_gap) {
                groups.push(others[..size].iter().map(|other| other.1).collect());
            }
        }
        groups.sort();
        groups.dedup();
        groups
    }

    /// Whether the background of `group` is kept for digits. A highlighted row or box has blanks in it.
    fn is_never_blank(&self, group: CellSet) -> bool {
        let is_alike = |blank: &Cell| group.iter().any(|cell| BACK(self.look(cell), self.look(*blank)) < 0.6);
        self.digits.blanks().iter().filter(is_alike).count() <= 2
    }

    /// `group`, and the digits that differ from it only because they are highlighted. `by` is how their
    /// type was compared, if it was.
    fn with_highlights(&self, group: CellSet, by: Option<Trait>) -> CellSet {
        let rest = self.digits.filled() - group;
        // An app may pick out every copy of the selected digit.
        let copies = |cell| self.digits.get(cell).map_or(CellSet::EMPTY, |digit| self.digits.cells_of(digit));
        if rest.len() > 1 && rest.iter().all(|cell| copies(cell) == rest) {
            return group | rest;
        }
        let has_own_back = |cell: &Cell| {
            let is_alike = |other: &Cell| BACK(self.look(*cell), self.look(*other)) < 1.5;
            self.digits.blanks().iter().filter(is_alike).count() < 2
        };
        let lit: CellSet = rest.iter().filter(has_own_back).collect();
        let is_like = |cell: Cell, others: CellSet, by: Trait| {
            others.iter().any(|other| by(self.look(cell), self.look(other)) < 1.0)
        };
        let is_clue = |&cell: &Cell| match by {
            // Type is restyled only on a background strong enough to need it.
            Some(by) => {
                let is_strong = group.iter().all(|other| BACK(self.look(cell), self.look(other)) > 6.0);
                is_strong && !is_like(cell, rest - lit, by)
            }
            None => is_like(cell, group, INK) || !is_like(cell, rest - lit, INK),
        };
        group | lit.iter().filter(is_clue).collect()
    }

    /// How much a group looks like clues, for when the player's digits have one solution too.
    fn plainness(&self, group: CellSet) -> f32 {
        let typical = |of: fn(&Look) -> f32| median(group.iter().map(|cell| of(self.look(cell))));
        let colourfulness = typical(|look| tint(look.ink)[0].hypot(tint(look.ink)[1]));
        let contrast = typical(|look| (grey(look.ink) - grey(look.back)).abs());
        let is_symmetric = Symmetry::HalfTurn.holes(SIZE, group).is_empty();
        contrast - colourfulness + 30.0 * typical(|look| look.stroke) + 100.0 * f32::from(is_symmetric)
    }
}
