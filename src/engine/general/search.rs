//! Backtracking in sixteen lanes. A guess leaves its other branch on a pile, from which idle lanes take theirs.
//!
//! There are sixteen on every processor, so the solutions come in the same order everywhere.

use super::choose::{Blame, Choose};
use super::model::Model;
use super::sweep::{Faults, Progress, Sweep};
use crate::board::{Candidates, Cell, DigitSet, Grid, NO_CANDIDATES};
use crate::engine::matching::ones;
use crate::engine::vector::{LANES, Lanes, Narrow, Path};

/// Keeps the renamed branches to 2 MB. Any more are searched like the others.
const MOST_RENAMED: usize = 4096;

/// A board that waits for a lane.
#[derive(Clone, Copy)]
struct Branch {
    /// How many guesses led to it.
    depth: u16,
    /// By place.
    candidates: [u16; Cell::CAPACITY],
}

impl Branch {
    /// The branch in which the cell at `place` holds a twin of the `digit` that was just taken from it: one that
    /// has the same cells left to go in.
    fn split_off_twins(&mut self, place: usize, digit: u16) -> Option<Self> {
        let left = std::mem::take(&mut self.candidates[place]);
        let alike = self.candidates.iter().map(|&may| if may & digit == 0 { !may } else { may });
        let twins = alike.fold(left, |twins, alike| twins & alike);
        self.candidates[place] = left - twins;
        (twins != 0).then(|| {
            let mut branch = *self;
            branch.candidates[place] = twins;
            branch
        })
    }
}

pub struct Search<'a> {
    model: &'a Model,
    path: Path,
    /// See [`Sweep`].
    known: Vec<[Lanes; 2]>,
    margins: Vec<[Lanes; 2]>,
    faults: Faults,
    /// A bit for each lane that needs a guess to go on.
    stuck: u16,
    depths: [u16; LANES],
    /// The deepest is last and is taken first, which keeps them few.
    pile: Vec<Branch>,
    /// Branches that differ from others only in the names of their digits. They hold no solution unless those do,
    /// so they wait here until there is one. None from then on, and where cages give digits a value.
    renamed: Option<Vec<Branch>>,
    blame: Blame,
    /// Since the last start.
    pub dead_ends: u64,
    /// The share of all branches that those have closed, if each guess splits its branch in halves.
    pub ruled_out: f32,
}

impl<'a> Search<'a> {
    pub fn new(model: &'a Model, path: Path, root: &Candidates) -> Self {
        let mut search = Self {
            model,
            path,
            known: Vec::new(),
            margins: Vec::new(),
            faults: Faults::default(),
            stuck: 0,
            depths: [0; LANES],
            pile: Vec::new(),
            renamed: (!model.has_sums).then(Vec::new),
            blame: Blame::new(model.size),
            dead_ends: 0,
            ruled_out: 0.0,
        };
        search.change_model(model);
        search.start(root);
        search
    }

    /// Goes on with another model of the same rules.
    pub fn change_model(&mut self, model: &'a Model) {
        let (area, all) = (model.size.area(), Lanes::splat(model.size.digit_set().bits()));
        (self.model, self.stuck) = (model, 0);
        self.known.truncate(area);
        self.known.resize(model.len, [all, Lanes::default()]);
        self.margins.resize(if model.equations.is_empty() { 0 } else { area }, Default::default());
    }

    /// Takes back every guess, but remembers where the dead ends were.
    pub fn start(&mut self, root: &Candidates) {
        let (size, mut candidates) = (self.model.size, [0; Cell::CAPACITY]);
        for (digits, cell) in candidates.iter_mut().zip(size.cell_set().iter()) {
            *digits = (root[cell.index()] & size.digit_set()).bits();
        }
        self.renamed.iter_mut().for_each(Vec::clear);
        self.pile = vec![Branch { depth: 0, candidates }];
        (self.faults.sound, self.stuck, self.dead_ends, self.ruled_out) = (0, 0, 0, 0.0);
    }

    pub fn is_over(&self) -> bool {
        self.faults.sound == 0 && self.pile.is_empty()
    }

    /// The candidates, if the first guess is due.
    pub fn stuck_root(&self) -> Option<Candidates> {
        (self.stuck == 1 && self.depths[0] == 0).then(|| {
            let mut root = NO_CANDIDATES;
            for (cell, [may, _]) in self.model.size.cell_set().iter().zip(&self.known) {
                root[cell.index()] = DigitSet::from_bits(may.0[0]);
            }
            root
        })
    }

    /// Guesses in the lanes that are stuck, fills the idle ones, and sweeps.
    pub fn step(&mut self, visit: &mut dyn FnMut(&Grid)) {
        if self.stuck != 0 {
            let places = self.path.run_narrow(Choose { known: &mut self.known, blame: &self.blame });
            ones(self.stuck).for_each(|lane| self.guess(lane, places.0[lane].into()));
        }
        for lane in ones(!self.faults.sound).take(self.pile.len()) {
            self.take_branch(lane);
        }
        let Self { model, known, margins, faults, .. } = self;
        let Progress { settled, full } = self.path.run_narrow(Sweep { model, known, margins, faults });
        for (cells, lanes) in self.faults.found.drain(..) {
            self.blame.add(cells, lanes.count_ones());
            for lane in ones(lanes) {
                self.dead_ends += 1;
                self.ruled_out += 1.0 / (1u64 << self.depths[lane].min(63)) as f32;
            }
        }
        let solved = self.faults.sound & settled & full;
        ones(solved).for_each(|lane| visit(&self.solution(lane)));
        if let Some(renamed) = self.renamed.take_if(|_| solved != 0) {
            self.pile.extend(renamed);
            self.pile.sort_by_key(|branch| branch.depth);
        }
        self.faults.sound &= !solved;
        self.stuck = self.faults.sound & settled;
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
        self.depths[lane] = branch.depth;
        self.faults.sound |= 1 << lane;
        self.pile.pop();
    }

    /// Tries the lowest candidate of the cell at `place`, and leaves the others for later.
    fn guess(&mut self, lane: usize, place: usize) {
        let mut other = Branch { depth: self.depths[lane], candidates: [0; Cell::CAPACITY] };
        for (digits, [may, _]) in other.candidates.iter_mut().zip(&self.known[..self.model.size.area()]) {
            *digits = may.0[lane];
        }
        let digit = 1 << other.candidates[place].trailing_zeros();
        other.candidates[place] -= digit;
        other.depth += 1;
        self.depths[lane] = other.depth;
        self.known[place].iter_mut().for_each(|digits| digits.0[lane] = digit);
        if let Some(renamed) = self.renamed.as_mut().filter(|renamed| renamed.len() < MOST_RENAMED) {
            renamed.extend(other.split_off_twins(place, digit));
        }
        if other.candidates[place] != 0 {
            self.pile.insert(self.pile.partition_point(|branch| branch.depth <= other.depth), other);
        }
    }

    fn solution(&self, lane: usize) -> Grid {
        let (size, mut values) = (self.model.size, [0; Cell::CAPACITY]);
        for (value, [may, _]) in values.iter_mut().zip(&self.known[..size.area()]) {
            *value = may.0[lane].trailing_zeros() as u8 + 1;
        }
        Grid::from_values(size, &values[..size.area()])
    }
}
