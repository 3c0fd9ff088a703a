//! Keep each cell's candidates. Place naked singles and eliminate from their peers, place hidden
//! singles, and guess only when neither is left.

use super::event::{DeadEnd, Options, Reason};
use super::walk::{Decision, Strategy};
use crate::board::{Candidate, Candidates, Cell, CellSet, DigitSet, Grid, House};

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
    const BLANK: Self = Self {
        grid: Grid::EMPTY,
        blanks: CellSet::ALL,
        candidates: [DigitSet::ALL; Cell::CAPACITY],
        narrowed: CellSet::EMPTY,
    };

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.blanks.remove(cell);
        self.candidates[cell.index()] = DigitSet::EMPTY;
        self.narrowed.remove(cell);
        for peer in (cell.peers() & self.blanks).iter() {
            let digits = &mut self.candidates[peer.index()];
            digits.remove(digit);
            if !digits.has_several() {
                self.narrowed.insert(peer);
            }
        }
    }

    fn decide(&self) -> Decision {
        let Some(cell) = self.cell_with_fewest_candidates() else {
            return Decision::Solved;
        };
        let digits = self.candidates[cell.index()];
        if digits.is_empty() {
            Decision::GiveUp(DeadEnd::NoDigit(cell))
        } else if let Some(digit) = digits.single() {
            Decision::Place(Candidate::new(cell, digit), Reason::Naked)
        } else if let Some(decision) = House::all().find_map(|house| self.hidden_single(house)) {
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
    fn cell_with_fewest_candidates(&self) -> Option<Cell> {
        let cells = if self.narrowed.is_empty() { self.blanks } else { self.narrowed };
        cells.iter().min_by_key(|cell| self.candidates[cell.index()].len())
    }

    /// A digit with one place in `house` goes there, unless another has none.
    fn hidden_single(&self, house: House) -> Option<Decision> {
        let census = self.census(house);
        if let Some(digit) = census.nowhere.first() {
            return Some(Decision::GiveUp(DeadEnd::NoPlace(digit, house)));
        }
        let digit = census.once.first()?;
        let cell = house.cells().iter().find(|cell| self.candidates[cell.index()].contains(digit))?;
        Some(Decision::Place(Candidate::new(cell, digit), Reason::Hidden(house)))
    }

    fn census(&self, house: House) -> Census {
        let [mut placed, mut seen, mut seen_again] = [DigitSet::EMPTY; 3];
        for cell in house.cells().iter() {
            placed |= self.grid.get(cell).into_iter().collect();
            seen_again |= seen & self.candidates[cell.index()];
            seen |= self.candidates[cell.index()];
        }
        Census { nowhere: DigitSet::ALL - placed - seen, once: seen - seen_again }
    }

    fn is_contradictory(&self) -> bool {
        self.narrowed.iter().any(|cell| self.candidates[cell.index()].is_empty())
            || House::all().any(|house| !self.census(house).nowhere.is_empty())
    }
}

/// The digits a house still needs, by how many places they have in it.
struct Census {
    nowhere: DigitSet,
    once: DigitSet,
}

/// The board as far as singles go, stopping short of any placement that makes a contradiction.
pub fn singles_only(puzzle: &Grid) -> Grid {
    if puzzle.has_conflict() {
        return *puzzle;
    }
    let next = |&(mut board): &Singles| {
        let Decision::Place(single, _) = board.decide() else { return None };
        board.place(single);
        Some(board)
    };
    let boards: Vec<Singles> = std::iter::successors(Some(Singles::of(puzzle)), next).collect();
    // A contradiction never goes away, so the first one can be found by bisection.
    let sound = boards.partition_point(|board| !board.is_contradictory());
    boards[sound.saturating_sub(1)].grid
}
