//! Backtracking in every lane at once.
//!
//! Each step sweeps all lanes, and then tends the few that need it:
//!
//! ```text
//!   stuck            guess, and put the other branch aside
//!   solved or dead   take up the branch put aside last; with none, fall idle
//!   idle             take the next puzzle; with none, another lane's oldest branch
//! ```

use super::choose::{self, Choose};
use super::layout::{LANES, Pack, PackedBoard, PackedBoards, Place, Unpack, each_lane};
use super::learner::Learner;
use super::sweep::Sweep;
use crate::board::classic::Grid;
use crate::cancel::{Cancel, Cancelled};
use crate::engine::vector::Path;
use std::collections::VecDeque;

const ALL_LANES: u32 = u32::MAX >> (32 - LANES);
/// About a tenth of a millisecond.
const STEPS_PER_ROUND: u32 = 512;
/// More rounds than the hardest known puzzles take.
pub const PATIENCE: u32 = 16;

/// How to search.
#[derive(Clone, Copy)]
pub struct Plan {
    pub path: Path,
    /// Stop each puzzle at this many solutions.
    pub limit: u64,
    /// Whether idle lanes take branches from busy ones.
    pub share: bool,
    /// The rounds a lane may go without a solution before the learner looks at it.
    pub patience: u32,
}

/// The work a search did, over all lanes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// Times a cell's candidates were split in two.
    pub guesses: u64,
    /// Branches that ended in a contradiction.
    pub backtracks: u64,
}

/// A solution, still in its lane.
pub struct LaneSolution<'a> {
    /// The index of its puzzle.
    pub puzzle: usize,
    /// How many solutions of that puzzle were found before it.
    pub earlier: u64,
    /// Whether its lane began with the puzzle, and so meets solutions in the order a lone lane would.
    pub in_order: bool,
    path: Path,
    boards: &'a PackedBoards,
    lane: usize,
}

impl LaneSolution<'_> {
    pub fn grid(&self) -> Grid {
        self.path.run(0, Unpack(&self.boards.get(self.lane)))
    }
}

#[derive(Default)]
struct Lane {
    puzzle: usize,
    in_order: bool,
    /// Rounds begun since this line of search last found a solution.
    barren_rounds: u32,
    /// The other branch of each guess, oldest first.
    set_aside: VecDeque<PackedBoard>,
}

/// What a search starts from: clues, or candidates.
pub trait Start {
    fn packed(&self, path: Path) -> PackedBoard;
}

impl Start for Grid {
    #[inline(always)]
    fn packed(&self, path: Path) -> PackedBoard {
        path.run(0, Pack(self))
    }
}

impl Start for PackedBoard {
    fn packed(&self, _: Path) -> PackedBoard {
        *self
    }
}

pub struct LaneSearch<'a, S> {
    plan: Plan,
    puzzles: &'a [S],
    /// By puzzle, for those that have been started.
    pub counts: Vec<u64>,
    pub effort: Effort,
    boards: PackedBoards,
    placed: [u32; LANES],
    lanes: [Lane; LANES],
    busy: u32,
    /// The lanes that have had to backtrack. Until one has, its other branches may never be needed.
    branching: u32,
    /// For the puzzles in progress that have stalled.
    learners: Vec<(usize, Learner)>,
}

impl<'a, S: Start> LaneSearch<'a, S> {
    pub fn new(plan: Plan, puzzles: &'a [S]) -> Self {
        Self {
            plan,
            puzzles,
            counts: Vec::with_capacity(puzzles.len()),
            effort: Effort::default(),
            boards: PackedBoards::EMPTY,
            placed: [0; LANES],
            lanes: Default::default(),
            busy: 0,
            branching: 0,
            learners: Vec::new(),
        }
    }

    /// Searches every puzzle to its end or its limit, showing `visit` each solution.
    pub fn run(
        &mut self,
        cancel: Option<&Cancel>,
        visit: &mut dyn FnMut(LaneSolution),
    ) -> Result<(), Cancelled> {
        if self.plan.limit == 0 {
            self.counts.resize(self.puzzles.len(), 0);
        }
        loop {
            cancel.map_or(Ok(()), Cancel::check)?;
            if self.run_round(visit) {
                return Ok(());
            }
            self.rescue_stalled_lanes(cancel)?;
        }
    }

    /// Returns whether that ended the search.
    pub fn run_round(&mut self, visit: &mut dyn FnMut(LaneSolution)) -> bool {
        for _ in 0..STEPS_PER_ROUND {
            self.employ_idle_lanes();
            if self.busy == 0 {
                return true;
            }
            self.step(visit);
        }
        false
    }

    fn step(&mut self, visit: &mut dyn FnMut(LaneSolution)) {
        let (path, lanes) = (self.plan.path, self.busy);
        let states = path.run(lanes, Sweep { boards: &mut self.boards, placed: &mut self.placed, lanes });
        if states.stuck != 0 {
            let choices = path.run(states.stuck, Choose { boards: &self.boards, lanes: states.stuck });
            for lane in each_lane(states.stuck) {
                if let Some(place) = choices.get(lane).or_else(|| choose::narrowest(&self.boards.get(lane))) {
                    self.guess(lane, place);
                }
            }
        }
        for lane in each_lane(states.solved) {
            self.record_solution(lane, visit);
        }
        self.effort.backtracks += u64::from(states.dead.count_ones());
        for lane in each_lane((states.dead | states.solved) & self.busy) {
            self.backtrack(lane);
        }
    }

    /// Tries the cell's lowest candidate, and puts aside the board without it.
    fn guess(&mut self, lane: usize, place: Place) {
        let other = self.lanes[lane].set_aside.push_back_mut(self.boards.get(lane));
        let word = self.boards.word_mut(lane, place.word);
        let candidates = *word & place.field();
        let lowest = candidates & candidates.wrapping_neg();
        other.0[place.word] = *word ^ lowest;
        *word ^= candidates ^ lowest;
        self.effort.guesses += 1;
    }

    fn backtrack(&mut self, lane: usize) {
        let set_aside = &mut self.lanes[lane].set_aside;
        match set_aside.back() {
            Some(board) => self.boards.set(lane, board),
            None => self.busy &= !(1 << lane),
        }
        set_aside.pop_back();
        self.branching |= 1 << lane;
        self.placed[lane] = 0;
    }

    fn record_solution(&mut self, lane: usize, visit: &mut dyn FnMut(LaneSolution)) {
        let Lane { puzzle, in_order, .. } = self.lanes[lane];
        let earlier = self.counts[puzzle];
        if earlier == self.plan.limit {
            return;
        }
        visit(LaneSolution { puzzle, earlier, in_order, path: self.plan.path, boards: &self.boards, lane });
        self.lanes[lane].barren_rounds = 0;
        self.counts[puzzle] += 1;
        if self.counts[puzzle] == self.plan.limit {
            let shared = self.counts.len() == self.puzzles.len();
            for other in each_lane(if shared { self.busy } else { 1 << lane }) {
                if self.lanes[other].puzzle == puzzle {
                    self.lanes[other].set_aside.clear();
                    self.busy &= !(1 << other);
                }
            }
        }
    }

    fn employ_idle_lanes(&mut self) {
        let mut donors = each_lane(if self.plan.share { self.busy & self.branching } else { 0 });
        for lane in each_lane(ALL_LANES & !self.busy) {
            let puzzle = self.counts.len();
            if let Some(start) = self.puzzles.get(puzzle) {
                self.counts.push(0);
                self.start(lane, &start.packed(self.plan.path), puzzle, true, 0);
            } else if let Some((donor, board)) =
                donors.find_map(|donor| Some((donor, self.lanes[donor].set_aside.pop_front()?)))
            {
                self.start(lane, &board, self.lanes[donor].puzzle, false, self.lanes[donor].barren_rounds);
            } else {
                return;
            }
        }
    }

    fn start(&mut self, lane: usize, board: &PackedBoard, puzzle: usize, in_order: bool, barren_rounds: u32) {
        self.boards.set(lane, board);
        self.placed[lane] = 0;
        self.busy |= 1 << lane;
        self.branching = self.branching & !(1 << lane) | u32::from(!in_order) << lane;
        let lane = &mut self.lanes[lane];
        (lane.puzzle, lane.in_order, lane.barren_rounds) = (puzzle, in_order, barren_rounds);
    }

    /// Backs each lane that is out of patience out of the branches that hold no solution.
    ///
    /// Only those are skipped, so the solutions and their order stay what they would have been.
    #[cold]
    fn rescue_stalled_lanes(&mut self, cancel: Option<&Cancel>) -> Result<(), Cancelled> {
        self.learners
            .retain(|&(puzzle, _)| each_lane(self.busy).any(|lane| self.lanes[lane].puzzle == puzzle));
        for lane in each_lane(self.busy) {
            self.lanes[lane].barren_rounds = self.lanes[lane].barren_rounds.saturating_add(1);
            if self.lanes[lane].barren_rounds > self.plan.patience {
                let learner = self.learner_for(self.lanes[lane].puzzle);
                while self.busy & 1 << lane != 0
                    && !self.learners[learner].1.is_solvable(&self.boards.get(lane))
                {
                    cancel.map_or(Ok(()), Cancel::check)?;
                    self.backtrack(lane);
                }
            }
        }
        Ok(())
    }

    fn learner_for(&mut self, puzzle: usize) -> usize {
        self.learners.iter().position(|&(known, _)| known == puzzle).unwrap_or_else(|| {
            self.learners.push((puzzle, Learner::new(&self.puzzles[puzzle].packed(self.plan.path))));
            self.learners.len() - 1
        })
    }
}
