//! The single mistakes that a person makes in copying a puzzle.

use crate::board::words::capitalized;
use crate::board::{Candidate, Cell, CellSet, Digit, Grid};

/// One mistake, told by the clue as it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    WrongDigit {
        typed: Candidate,
        meant: Digit,
    },
    /// The clue belongs in a neighbouring blank.
    Misplaced {
        typed: Candidate,
        meant: Cell,
    },
    Swapped(Candidate, Candidate),
    Extra(Candidate),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    WrongDigit,
    Misplaced(Heading),
    Swapped(Heading),
    Extra,
}

/// How two neighbouring cells lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Across,
    Down,
    Diagonal,
}

impl Heading {
    const fn between(a: Cell, b: Cell) -> Self {
        match (a.row() == b.row(), a.column() == b.column()) {
            (true, _) => Self::Across,
            (_, true) => Self::Down,
            _ => Self::Diagonal,
        }
    }
}

impl Slip {
    /// Every slip that could have led to `board`.
    pub fn all_in(board: &Grid) -> Vec<Self> {
        let mut slips = Vec::new();
        for typed in board.digits() {
            let others = Digit::all().filter(|&digit| digit != typed.digit);
            slips.extend(others.map(|meant| Self::WrongDigit { typed, meant }));
            slips.extend(neighbours(typed.cell).filter_map(|cell| {
                match board.get(cell) {
                    None => Some(Self::Misplaced { typed, meant: cell }),
                    Some(digit) => (cell > typed.cell && digit != typed.digit)
                        .then_some(Self::Swapped(typed, Candidate::new(cell, digit))),
                }
            }));
            slips.push(Self::Extra(typed));
        }
        slips
    }

    pub const fn kind(self) -> Kind {
        match self {
            Self::WrongDigit { .. } => Kind::WrongDigit,
            Self::Misplaced { typed, meant } => Kind::Misplaced(Heading::between(typed.cell, meant)),
            Self::Swapped(a, b) => Kind::Swapped(Heading::between(a.cell, b.cell)),
            Self::Extra(_) => Kind::Extra,
        }
    }

    /// `board` as it was before the slip.
    pub fn undone(self, board: &Grid) -> Grid {
        match self {
            Self::WrongDigit { typed, meant } => board.with(typed.cell, Some(meant)),
            Self::Misplaced { typed, meant } => board.with(typed.cell, None).with(meant, Some(typed.digit)),
            Self::Swapped(a, b) => board.with(a.cell, Some(b.digit)).with(b.cell, Some(a.digit)),
            Self::Extra(typed) => board.with(typed.cell, None),
        }
    }

    /// The cells that undoing the slip changes.
    pub fn cells(self) -> CellSet {
        match self {
            Self::WrongDigit { typed, .. } | Self::Extra(typed) => CellSet::only(typed.cell),
            Self::Misplaced { typed, meant } => CellSet::from_iter([typed.cell, meant]),
            Self::Swapped(a, b) => CellSet::from_iter([a.cell, b.cell]),
        }
    }

    /// A question to check against the paper.
    pub fn question(self) -> String {
        let (typed, question) = match self {
            Self::WrongDigit { typed, meant } => (typed, format!("Is it {meant}?")),
            Self::Misplaced { typed, meant } => {
                (typed, format!("Does it belong one cell {}?", direction(typed.cell, meant)))
            }
            Self::Swapped(a, b) => {
                (a, format!("Is it swapped with the {} one cell {}?", b.digit, direction(a.cell, b.cell)))
            }
            Self::Extra(typed) => (typed, "Is that cell blank?".to_owned()),
        };
        format!("{}: you typed {}. {question}", capitalized(&typed.cell.in_words()), typed.digit)
    }
}

/// The up to eight cells that touch `cell`.
fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    let around = (-1..=1).flat_map(move |down| (-1..=1).filter_map(move |right| cell.offset(down, right)));
    around.filter(move |&other| other != cell)
}

fn direction(from: Cell, to: Cell) -> &'static str {
    use std::cmp::Ordering::{Equal, Greater, Less};
    match (to.row().cmp(&from.row()), to.column().cmp(&from.column())) {
        (Less, Less) => "up and to the left",
        (Less, Equal) => "up",
        (Less, Greater) => "up and to the right",
        (Equal, Less) => "to the left",
        (Equal, _) => "to the right",
        (Greater, Less) => "down and to the left",
        (Greater, Equal) => "down",
        (Greater, Greater) => "down and to the right",
    }
}
