//! The depth-first walk that all three methods share.

use super::event::{DeadEnd, Event, Options, Reason, Stats};
use crate::board::{Candidate, CellSet, Grid, Rules};

/// What a method makes of the board in front of it.
pub enum Decision {
    Place(Candidate, Reason),
    Guess(Options),
    GiveUp(DeadEnd),
    Solved,
}

/// A method's view of the board. It is copied at each guess, so it never has to undo.
pub trait Strategy: Copy {
    fn of(rules: &Rules, clues: &Grid) -> Self;
    fn place(&mut self, rules: &Rules, placement: Candidate);
    fn decide(&self, rules: &Rules) -> Decision;
    fn grid(&self) -> Grid;
}

/// A search in progress. Its events end at the first solution, or when every guess has failed.
pub trait Search: Iterator<Item = Event> {
    /// The board after the last event.
    fn grid(&self) -> Grid;
    /// The cells of that board that hold a guess.
    fn guesses(&self) -> CellSet;
    fn stats(&self) -> Stats;
    /// That board, if it is full and obeys the rules.
    fn solution(&self) -> Option<Grid>;

    /// Takes up to `steps` steps, and says whether there may be more.
    fn advance(&mut self, steps: usize) -> bool {
        (0..steps).all(|_| self.next().is_some())
    }
}

/// A point where the search had to guess.
struct Fork<S> {
    before: S,
    untried: Options,
    /// The guess now on the board.
    trying: Option<Candidate>,
}

enum Course {
    Forward,
    Back,
    Nowhere,
}

pub struct Walk<S> {
    rules: Rules,
    board: S,
    forks: Vec<Fork<S>>,
    course: Course,
    stats: Stats,
}

impl<S: Strategy> Walk<S> {
    pub fn new(rules: &Rules, clues: &Grid) -> Self {
        let course = if rules.has_conflict(clues) { Course::Nowhere } else { Course::Forward };
        Self {
            rules: rules.clone(),
            board: S::of(rules, clues),
            forks: Vec::new(),
            course,
            stats: Stats::default(),
        }
    }

    fn go_forward(&mut self) -> Option<Event> {
        match self.board.decide(&self.rules) {
            Decision::Place(single, reason) => {
                self.board.place(&self.rules, single);
                Some(Event::Single(single, reason))
            }
            Decision::Guess(untried) => {
                self.forks.push(Fork { before: self.board, untried, trying: None });
                self.guess()
            }
            Decision::GiveUp(dead_end) => {
                self.course = Course::Back;
                Some(Event::DeadEnd(dead_end))
            }
            Decision::Solved => None,
        }
    }

    /// Takes back the latest guess, or tries the next one; a fork with none left fails its parent.
    fn go_back(&mut self) -> Option<Event> {
        loop {
            let fork = self.forks.last_mut()?;
            if let Some(wrong) = fork.trying.take() {
                self.board = fork.before;
                return Some(Event::Backtrack(wrong));
            }
            if let Some(event) = self.guess() {
                return Some(event);
            }
            self.forks.pop();
        }
    }

    fn guess(&mut self) -> Option<Event> {
        let fork = self.forks.last_mut()?;
        let choice = fork.untried;
        let guess = fork.untried.take_first(&self.rules)?;
        fork.trying = Some(guess);
        self.board.place(&self.rules, guess);
        self.course = Course::Forward;
        Some(Event::Guess(guess, choice))
    }
}

impl<S: Strategy> Iterator for Walk<S> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let event = match self.course {
            Course::Forward => self.go_forward(),
            Course::Back => self.go_back(),
            Course::Nowhere => None,
        }?;
        self.stats.count(&event);
        Some(event)
    }
}

impl<S: Strategy> Search for Walk<S> {
    fn grid(&self) -> Grid {
        self.board.grid()
    }

    fn guesses(&self) -> CellSet {
        self.forks.iter().filter_map(|fork| Some(fork.trying?.cell)).collect()
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn solution(&self) -> Option<Grid> {
        Some(self.grid()).filter(|grid| self.rules.is_solution(grid, grid))
    }
}
