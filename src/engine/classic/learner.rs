//! Decides whether a board has any solution, by conflict-driven clause learning.
//!
//! Backtracking stalls when a contradiction lies in one corner of a sparse board and the guesses are made in
//! another: it meets the same contradiction under every combination of them. This search traces each dead
//! end back to the choices that caused it, remembers those as a clause, and turns to the candidates
//! involved. A step costs a hundred times one of the lanes', so it only sees boards on which they stall.

use super::layout::{PackedBoard, SIZE};
use crate::board::{Cell, Digit, Rules};

const CANDIDATES: usize = 81 * 9;
/// How much more a dead end counts than the one before it, when choosing what to try.
const RECENCY: f64 = 1.05;
const DEAD_ENDS_PER_RESTART: u32 = 50;

/// The statement that a cell holds a digit, or that it does not.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Literal(u16);

impl Literal {
    fn holds(cell: Cell, digit: Digit) -> Self {
        Self::about(SIZE.place(cell) * 9 + digit.index())
    }

    fn about(candidate: usize) -> Self {
        Self(candidate as u16 * 2)
    }

    fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    fn index(self) -> usize {
        self.0.into()
    }

    fn candidate(self) -> usize {
        self.index() / 2
    }

    /// The placements that this literal rules out, if it is a placement.
    fn rivals(self) -> impl Iterator<Item = Self> {
        let (cell, digit) = (SIZE.cell(self.candidate() / 9), Digit::from_index(self.candidate() % 9));
        let in_cell =
            SIZE.digits().filter(move |&other| other != digit).map(move |other| Self::holds(cell, other));
        let in_peers = Rules::classic().peers(cell).iter().map(move |peer| Self::holds(peer, digit));
        in_cell.chain(in_peers).take(if self.0.is_multiple_of(2) { usize::MAX } else { 0 })
    }
}

/// Why a literal is taken as true.
#[derive(Clone, Copy)]
enum Reason {
    Chosen,
    /// This placement rules the candidate out.
    Rival(Literal),
    /// Every other literal of this clause is false.
    Clause(usize),
}

/// Literals of which one must be true, though all are false.
type DeadEnd = Vec<Literal>;

/// What has been learnt about one puzzle.
pub struct Learner {
    /// One literal of each clause is true. The first two are watched.
    clauses: Vec<Vec<Literal>>,
    /// By literal, the clauses to look at when it turns false.
    watchers: Vec<Vec<usize>>,
    /// By literal.
    is_true: Vec<bool>,
    /// By candidate: how many choices had been made when it was settled, and why it was.
    causes: Vec<(usize, Reason)>,
    /// By candidate: its part in recent dead ends.
    activity: Vec<f64>,
    activity_step: f64,
    /// Breaks ties. It can change the time an answer takes, never the answer.
    rng: fastrand::Rng,
    /// The true literals, oldest first, of which `followed` have had their consequences drawn.
    trail: Vec<Literal>,
    followed: usize,
    /// Where each choice stands in the trail.
    choices: Vec<usize>,
    unsolvable: bool,
}

impl Learner {
    pub fn new(puzzle: &PackedBoard) -> Self {
        let mut learner = Self {
            clauses: Vec::new(),
            watchers: vec![Vec::new(); 2 * CANDIDATES],
            is_true: vec![false; 2 * CANDIDATES],
            causes: vec![(0, Reason::Chosen); CANDIDATES],
            activity: vec![0.0; CANDIDATES],
            activity_step: 1.0,
            rng: fastrand::Rng::with_seed(0),
            trail: Vec::new(),
            followed: 0,
            choices: Vec::new(),
            unsolvable: false,
        };
        for cell in SIZE.cells() {
            learner.add_clause(SIZE.digits().map(|digit| Literal::holds(cell, digit)).collect());
        }
        for house in Rules::classic().houses() {
            for digit in SIZE.digits() {
                learner.add_clause(
                    Rules::classic().cells_of(house).iter().map(|cell| Literal::holds(cell, digit)).collect(),
                );
            }
        }
        for literal in literals_of(puzzle) {
            learner.settle(literal, Reason::Chosen);
        }
        // A proof that needs no assumption answers every later question at once.
        learner.search(&[]);
        learner
    }

    /// Whether the puzzle has a solution within the candidates of `branch`.
    pub fn is_solvable(&mut self, branch: &PackedBoard) -> bool {
        self.search(&literals_of(branch))
    }

    fn search(&mut self, assumptions: &[Literal]) -> bool {
        self.restart();
        let (mut dead_ends, mut assumed) = (0, 0);
        while !self.unsolvable {
            if let Err(dead_end) = self.follow_consequences() {
                self.learn(dead_end);
                (dead_ends, assumed) = (dead_ends + 1, 0);
                continue;
            }
            if dead_ends >= DEAD_ENDS_PER_RESTART {
                self.restart();
                (dead_ends, assumed) = (0, 0);
            }
            assumed +=
                assumptions[assumed..].iter().take_while(|literal| self.is_true[literal.index()]).count();
            match assumptions.get(assumed).copied().or_else(|| self.most_active()) {
                Some(literal) if self.is_false(literal) => return false,
                Some(literal) => {
                    self.choices.push(self.trail.len());
                    self.settle(literal, Reason::Chosen);
                }
                None => return true,
            }
        }
        false
    }

    /// Keeps the clauses but forgets the activity.
    ///
    /// Three digits with only two cells in a house are also seven cells with only six digits. The first takes
    /// a few dead ends to prove and the second thousands, and activity would hold the search to whichever it met.
    fn restart(&mut self) {
        self.keep_choices(0);
        self.activity.fill_with(|| self.rng.f64());
        self.activity_step = 1.0;
    }

    fn most_active(&self) -> Option<Literal> {
        let placements = (0..CANDIDATES).map(Literal::about);
        placements
            .filter(|&literal| !self.is_true[literal.index()] && !self.is_false(literal))
            .max_by(|a, b| self.activity[a.candidate()].total_cmp(&self.activity[b.candidate()]))
    }

    fn follow_consequences(&mut self) -> Result<(), DeadEnd> {
        while let Some(&literal) = self.trail.get(self.followed) {
            self.followed += 1;
            for rival in literal.rivals() {
                if self.is_true[rival.index()] {
                    return Err(vec![literal.opposite(), rival.opposite()]);
                }
                self.settle(rival.opposite(), Reason::Rival(literal));
            }
            self.visit_watchers(literal.opposite())?;
        }
        Ok(())
    }

    /// Each clause that watched `fallen` watches another literal, or has only one left, which must be true.
    fn visit_watchers(&mut self, fallen: Literal) -> Result<(), DeadEnd> {
        let mut position = 0;
        while let Some(&number) = self.watchers[fallen.index()].get(position) {
            let clause = &mut self.clauses[number];
            if clause[0] == fallen {
                clause.swap(0, 1);
            }
            let last_hope = clause[0];
            if self.is_true[last_hope.index()] {
                position += 1;
            } else if let Some(open) =
                (2..clause.len()).find(|&i| !self.is_true[clause[i].opposite().index()])
            {
                clause.swap(1, open);
                self.watchers[clause[1].index()].push(number);
                self.watchers[fallen.index()].swap_remove(position);
            } else if self.is_false(last_hope) {
                return Err(self.clauses[number].clone());
            } else {
                self.settle(last_hope, Reason::Clause(number));
                position += 1;
            }
        }
        Ok(())
    }

    /// Adds the clause that would have avoided `dead_end`, and goes back to where it first applies.
    fn learn(&mut self, dead_end: DeadEnd) {
        if self.choices.is_empty() {
            self.unsolvable = true;
            return;
        }
        let mut clause = self.trace(dead_end);
        clause.sort_by_key(|&literal| std::cmp::Reverse(self.depth(literal)));
        self.keep_choices(clause.get(1).map_or(0, |&literal| self.depth(literal)));
        self.settle(clause[0], Reason::Clause(self.clauses.len()));
        if clause.len() > 1 {
            self.add_clause(clause);
        }
        self.activity_step *= RECENCY;
    }

    /// Replaces the dead end's literals by their reasons, latest first, until one stems from the last choice.
    fn trace(&mut self, dead_end: DeadEnd) -> Vec<Literal> {
        let mut met = [false; CANDIDATES];
        let (mut clause, mut to_meet, mut recent) = (Vec::new(), dead_end, 0);
        for &latest in self.trail.iter().rev() {
            for literal in to_meet.drain(..) {
                if self.depth(literal) > 0 && !std::mem::replace(&mut met[literal.candidate()], true) {
                    self.activity[literal.candidate()] += self.activity_step;
                    if self.depth(literal) == self.choices.len() {
                        recent += 1;
                    } else {
                        clause.push(literal);
                    }
                }
            }
            if met[latest.candidate()] {
                recent -= 1;
                match self.causes[latest.candidate()].1 {
                    Reason::Rival(placement) if recent > 0 => to_meet.push(placement.opposite()),
                    Reason::Clause(number) if recent > 0 => to_meet.extend(&self.clauses[number]),
                    _ => {
                        clause.push(latest.opposite());
                        break;
                    }
                }
            }
        }
        clause
    }

    fn add_clause(&mut self, clause: Vec<Literal>) {
        for literal in &clause[..2] {
            self.watchers[literal.index()].push(self.clauses.len());
        }
        self.clauses.push(clause);
    }

    fn settle(&mut self, literal: Literal, reason: Reason) {
        if !std::mem::replace(&mut self.is_true[literal.index()], true) {
            self.causes[literal.candidate()] = (self.choices.len(), reason);
            self.trail.push(literal);
        }
    }

    /// Takes back all but the first `count` choices, with their consequences.
    fn keep_choices(&mut self, count: usize) {
        if let Some(&start) = self.choices.get(count) {
            for literal in self.trail.drain(start..) {
                self.is_true[literal.index()] = false;
            }
            self.choices.truncate(count);
            self.followed = start;
        }
    }

    fn is_false(&self, literal: Literal) -> bool {
        self.is_true[literal.opposite().index()]
    }

    fn depth(&self, literal: Literal) -> usize {
        self.causes[literal.candidate()].0
    }
}

/// The board's placements, then its eliminations, most of which follow from them.
fn literals_of(board: &PackedBoard) -> Vec<Literal> {
    let placed = SIZE.cells().filter_map(|cell| Some(Literal::holds(cell, board.candidates(cell).single()?)));
    let eliminated = SIZE.cells().flat_map(|cell| {
        let gone = SIZE.digits().filter(move |&digit| !board.candidates(cell).contains(digit));
        gone.map(move |digit| Literal::holds(cell, digit).opposite())
    });
    placed.chain(eliminated).collect()
}
