//! Backtracking in sixteen lanes. A guess leaves its other branch on a pile, from which idle lanes take theirs.
//!
//! There are sixteen on every processor, so the solutions come in the same order everywhere.

use super::choose::{Blame, Choose};
use super::model::Model;
use super::sweep::{Faults, Sweep};
use crate::board::{Candidates, Cell, DigitSet, Grid, NO_CANDIDATES, Rules};
use crate::engine::matching::{self, ones};
use crate::engine::vector::{LANES, Lanes, Narrow, Path};

/// A board that waits for a lane.
#[derive(Clone, Copy)]
struct Branch {
    /// How many guesses led to it.
    depth: u16,
    /// By place.
    candidates: [u16; Cell::CAPACITY],
}

pub struct Search<'a> {
    rules: &'a Rules,
    model: &'a Model,
    path: Path,
    /// See [`Sweep`].
    known: Vec<[Lanes; 2]>,
    margins: Vec<[Lanes; 2]>,
    faults: Faults,
    depths: [u16; LANES],
    /// How many cells of each lane were open before this sweep, at most.
    open: Lanes,
    /// The deepest is last and is taken first, which keeps them few.
    pile: Vec<Branch>,
    /// The board as it was before the first guess.
    root: Branch,
    has_restarted: bool,
    blame: Blame,
    /// Since the last start.
    pub dead_ends: u64,
    /// The share of all branches that these have closed, if each guess splits its branch in halves.
    pub ruled_out: f32,
}

impl<'a> Search<'a> {
    pub fn new(
        rules: &'a Rules,
        model: &'a Model,
        path: Path,
        digits: &Grid,
        candidates: &Candidates,
    ) -> Self {
        let size = rules.size();
        let mut root = Branch { depth: 0, candidates: [0; Cell::CAPACITY] };
        for ((cell, &value), may) in size.cell_set().iter().zip(digits.values()).zip(&mut root.candidates) {
            *may =
                size.digit(value).map_or(candidates[cell.index()] & size.digit_set(), DigitSet::only).bits();
        }
        let mut search = Self {
            rules,
            model,
            path,
            known: Vec::new(),
            margins: Vec::new(),
            faults: Faults::default(),
            depths: [0; LANES],
            open: Lanes::default(),
            pile: vec![root],
            root,
            has_restarted: false,
            blame: Blame::new(size),
            dead_ends: 0,
            ruled_out: 0.0,
        };
        search.change_model(model);
        search
    }

    /// Goes on with another model of the same rules.
    pub fn change_model(&mut self, model: &'a Model) {
        let (area, all) = (model.size.area(), Lanes::splat(model.size.digit_set().bits()));
        self.model = model;
        self.known.truncate(area);
        self.known.resize(model.len, [all, Lanes::default()]);
        self.margins.resize(if model.equations.is_empty() { 0 } else { area }, Default::default());
    }

    /// Takes back every guess, but remembers where the dead ends were.
    pub fn restart(&mut self) {
        self.pile = vec![self.root];
        (self.faults.sound, self.dead_ends, self.ruled_out, self.has_restarted) = (0, 0, 0.0, true);
    }

    pub fn is_over(&self) -> bool {
        self.faults.sound == 0 && self.pile.is_empty()
    }

    /// Fills the idle lanes, sweeps, and guesses in each lane that has placed no digit.
    pub fn step(&mut self, visit: &mut dyn FnMut(&Grid)) {
        for lane in ones(!self.faults.sound).take(self.pile.len()) {
            self.take_branch(lane);
        }
        let Self { model, known, margins, faults, .. } = self;
        let open = self.path.run_narrow(Sweep { model, known, margins, faults });
        for (cells, lanes) in self.faults.found.drain(..) {
            self.blame.add(cells, lanes.count_ones());
            self.dead_ends += u64::from(lanes.count_ones());
            self.ruled_out +=
                ones(lanes).map(|lane| 1.0 / (1u64 << self.depths[lane].min(63)) as f32).sum::<f32>();
        }
        let settled = self.faults.sound & (std::mem::replace(&mut self.open, open) - open).zero_lanes();
        let solved = settled & open.zero_lanes();
        ones(solved).for_each(|lane| visit(&self.solution(lane)));
        self.faults.sound &= !solved;
        if settled != solved {
            let places = self.path.run_narrow(Choose { known: &mut self.known, blame: &self.blame });
            ones(settled & !solved).for_each(|lane| self.guess(lane, places.0[lane].into()));
        }
    }

    fn take_branch(&mut self, lane: usize) {
        let Some(branch) = self.pile.last() else { return };
        let (cells, groups) = self.known.split_at_mut(self.model.size.area());
        for ([may, must], &digits) in cells.iter_mut().zip(&branch.candidates) {
            (may.0[lane], must.0[lane]) =
                (digits, if DigitSet::from_bits(digits).has_several() { 0 } else { digits });
        }
        let all = self.model.size.digit_set().bits();
        for [may, must] in groups {
            (may.0[lane], must.0[lane]) = (all, 0);
        }
        (self.depths[lane], self.open.0[lane]) = (branch.depth, u16::MAX);
        self.faults.sound |= 1 << lane;
        self.pile.pop();
    }

    /// Tries the lowest candidate of the cell at `place`, and leaves the others for later.
    fn guess(&mut self, lane: usize, place: usize) {
        let mut other = Branch { depth: self.depths[lane], candidates: [0; Cell::CAPACITY] };
        for (digits, [may, _]) in other.candidates.iter_mut().zip(&self.known[..self.model.size.area()]) {
            *digits = may.0[lane];
        }
        if other.depth == 0 {
            self.root = other;
            if self.has_restarted && self.narrow_root() {
                (self.pile, self.faults.sound) = (vec![self.root], 0);
                return;
            }
        }
        let digit = 1 << other.candidates[place].trailing_zeros();
        other.candidates[place] -= digit;
        other.depth += 1;
        self.depths[lane] = other.depth;
        self.known[place].iter_mut().for_each(|digits| digits.0[lane] = digit);
        self.pile.insert(self.pile.partition_point(|branch| branch.depth <= other.depth), other);
    }

    /// Whether matching takes a candidate from the root. It would cost too much in every branch.
    fn narrow_root(&mut self) -> bool {
        let (cells, mut candidates) = (self.model.size.cell_set().iter(), NO_CANDIDATES);
        for (cell, &digits) in cells.clone().zip(&self.root.candidates) {
            candidates[cell.index()] = DigitSet::from_bits(digits);
        }
        let before = candidates;
        matching::narrow_fully(self.rules, &mut candidates);
        cells
            .zip(&mut self.root.candidates)
            .for_each(|(cell, digits)| *digits = candidates[cell.index()].bits());
        candidates != before
    }

    fn solution(&self, lane: usize) -> Grid {
        let (size, mut values) = (self.model.size, [0; Cell::CAPACITY]);
        for (value, [may, _]) in values.iter_mut().zip(&self.known[..size.area()]) {
            *value = may.0[lane].trailing_zeros() as u8 + 1;
        }
        Grid::from_values(size, &values[..size.area()])
    }
}
