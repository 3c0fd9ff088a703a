//! Keep each cell's candidates. Place naked singles and eliminate from their peers, place hidden
//! singles, and guess only when neither is left.

use super::event::{DeadEnd, Options, Reason};
use super::walk::{Decision, Strategy};
use crate::board::{Candidate, Candidates, Cell, CellSet, DigitSet, Grid, House, Rules};

#[derive(Clone, Copy)]
pub struct Singles {
    grid: Grid,
    blanks: CellSet,
    /// Empty for a filled cell.
    candidates: Candidates,
    /// The blanks with at most one candidate.
    narrowed: CellSet,
}

impl Strategy for Singles {
    fn of(rules: &Rules, clues: &Grid) -> Self {
        let (blanks, candidates) = (clues.blanks(), rules.candidates(clues));
        let narrowed = blanks.iter().filter(|cell| !candidates[cell.index()].has_several()).collect();
        Self { grid: *clues, blanks, candidates, narrowed }
    }

    fn place(&mut self, rules: &Rules, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.blanks.remove(cell);
        self.candidates[cell.index()] = DigitSet::EMPTY;
        self.narrowed.remove(cell);
        self.keep_only(rules.size().digit_set() - DigitSet::only(digit), rules.peers(cell));
        for cage in rules.cages().iter().filter(|cage| !(cage.cells & rules.peers(cell)).is_empty()) {
            let completions = cage.completions_within(&self.grid, &self.candidates);
            self.keep_only(completions.fold(DigitSet::EMPTY, |all, digits| all | digits), cage.cells);
        }
    }

    fn decide(&self, rules: &Rules) -> Decision {
        let Some(cell) = self.cell_with_fewest_candidates() else {
            return Decision::Solved;
        };
        let digits = self.candidates[cell.index()];
        if digits.is_empty() {
            Decision::GiveUp(DeadEnd::NoDigit(cell))
        } else if let Some(digit) = digits.single() {
            Decision::Place(Candidate::new(cell, digit), Reason::Naked)
        } else if let Some(decision) = rules.houses().find_map(|house| self.hidden_single(rules, house)) {
            decision
        } else {
            Decision::Guess(Options::Digits(cell, digits))
        }
    }

    fn grid(&self) -> Grid {
        self.grid
    }
}

impl Singles {
    fn keep_only(&mut self, digits: DigitSet, cells: CellSet) {
        for cell in (cells & self.blanks).iter() {
            self.candidates[cell.index()] &= digits;
            if !self.candidates[cell.index()].has_several() {
                self.narrowed.insert(cell);
            }
        }
    }

    fn cell_with_fewest_candidates(&self) -> Option<Cell> {
        let cells = if self.narrowed.is_empty() { self.blanks } else { self.narrowed };
        cells.iter().min_by_key(|cell| self.candidates[cell.index()].len())
    }

    /// A digit with one place in `house` goes there, unless another has none.
    fn hidden_single(&self, rules: &Rules, house: House) -> Option<Decision> {
        let census = self.census(rules.cells_of(house));
        if let Some(digit) = census.nowhere.first() {
            return Some(Decision::GiveUp(DeadEnd::NoPlace(digit, house)));
        }
        let digit = census.once.first()?;
        let cell = rules.cells_of(house).iter().find(|cell| self.candidates[cell.index()].contains(digit))?;
        Some(Decision::Place(Candidate::new(cell, digit), Reason::Hidden(house)))
    }

    fn census(&self, house: CellSet) -> Census {
        let [mut placed, mut seen, mut seen_again] = [DigitSet::EMPTY; 3];
        for cell in house.iter() {
            placed |= self.grid.get(cell).into_iter().collect();
            seen_again |= seen & self.candidates[cell.index()];
            seen |= self.candidates[cell.index()];
        }
        Census { nowhere: self.grid.size().digit_set() - placed - seen, once: seen - seen_again }
    }

    fn is_contradictory(&self, rules: &Rules) -> bool {
        self.narrowed.iter().any(|cell| self.candidates[cell.index()].is_empty())
            || rules.houses().any(|house| !self.census(rules.cells_of(house)).nowhere.is_empty())
    }
}

/// The digits a house still needs, by how many places they have in it.
struct Census {
    nowhere: DigitSet,
    once: DigitSet,
}

/// The board as far as singles go, stopping short of any placement that makes a contradiction.
pub fn singles_only(rules: &Rules, clues: &Grid) -> Grid {
    if rules.has_conflict(clues) {
        return *clues;
    }
    let next = |&(mut board): &Singles| {
        let Decision::Place(single, _) = board.decide(rules) else { return None };
        board.place(rules, single);
        Some(board)
    };
    let boards: Vec<Singles> = std::iter::successors(Some(Singles::of(rules, clues)), next).collect();
    // A contradiction never goes away, so the first one can be found by bisection.
    let sound = boards.partition_point(|board| !board.is_contradictory(rules));
    boards[sound.saturating_sub(1)].grid
}
