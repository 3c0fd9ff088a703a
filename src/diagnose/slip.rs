//! The single mistakes that a person makes in copying a puzzle, and how each is undone.

use crate::board::{Cell, DigitSet, Grid, Keystroke, Puzzle, Reach, Rules, Size, Stretch};

/// A puzzle as someone copied it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    pub rules: Rules,
    pub clues: Grid,
    /// The keys after the last cell, if they are known.
    pub overflow: Vec<Keystroke>,
}

impl Typed {
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::new(&self.rules, self.clues)
    }
}

impl From<Puzzle> for Typed {
    fn from(Puzzle { rules, clues }: Puzzle) -> Self {
        Self { rules, clues, overflow: Vec::new() }
    }
}

/// One mistake, told by the cells as they were typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The cell should hold this instead: a wrong digit, an extra clue or a skipped one.
    Mistyped(Cell, Keystroke),
    /// A clue, and the touching cell that it changed places with.
    Exchanged(Cell, Cell),
    /// This key was not pressed at the start of the stretch, which is one cell early.
    Missed(Stretch, Keystroke),
    /// The stretch starts with a key too many and is one cell late. This key fell off its end.
    Surplus(Stretch, Keystroke),
}

impl Slip {
    /// Every slip that could have led to `typed`, with a blank for any digit that it lost. Most are ruled
    /// out in this form, and [`Slip::with_digits`] fills in the rest. `overflow` is the first key past the end.
    pub fn outlines(typed: &Grid, overflow: Option<Keystroke>) -> Vec<Self> {
        let (size, mut slips) = (typed.size(), Vec::new());
        let is_empty = typed.is_empty();
        for start in size.cells() {
            slips.push(Self::Mistyped(start, None));
            if let Some(digit) = typed.get(start) {
                let differs =
                    |&other: &Cell| typed.get(other).is_none_or(|its| its != digit && other > start);
                slips
                    .extend(touching(size, start).filter(differs).map(|other| Self::Exchanged(start, other)));
            }
            for reach in [Reach::Board, Reach::Row] {
                let stretch = Stretch { start, reach };
                let is_in_last_row = reach == Reach::Row && start.row() == size.last().row();
                if is_empty || is_in_last_row || start == stretch.end(size) {
                    continue;
                }
                // After a missed key, the last cell is never reached.
                if typed.get(stretch.end(size)).is_none() {
                    slips.push(Self::Missed(stretch, None));
                }
                slips.push(Self::Surplus(stretch, overflow.flatten().filter(|_| reach == Reach::Board)));
            }
        }
        slips
    }

    /// The cell whose digit this outline lacks, once it is undone.
    fn gap(self, size: Size) -> Option<Cell> {
        match self {
            Self::Mistyped(cell, None) => Some(cell),
            Self::Missed(stretch, None) => Some(stretch.start),
            Self::Surplus(stretch, None) => Some(stretch.end(size)),
            _ => None,
        }
    }

    /// This outline with each of `digits` in its gap.
    pub fn with_digits(self, digits: DigitSet) -> impl Iterator<Item = Self> {
        digits.iter().filter_map(move |digit| match self {
            Self::Mistyped(cell, None) => Some(Self::Mistyped(cell, Some(digit))),
            Self::Missed(stretch, None) => Some(Self::Missed(stretch, Some(digit))),
            Self::Surplus(stretch, None) => Some(Self::Surplus(stretch, Some(digit))),
            _ => None,
        })
    }

    /// This outline with each digit that its gap can take in `undone`.
    pub fn filled_in(self, rules: &Rules, undone: &Grid) -> impl Iterator<Item = Self> + use<> {
        let allowed = |gap: Cell| {
            rules.size().digit_set() - rules.peers(gap).iter().filter_map(|peer| undone.get(peer)).collect()
        };
        self.with_digits(self.gap(rules.size()).map_or(DigitSet::EMPTY, allowed))
    }

    /// `typed` as it was before the slip.
    pub fn undone(self, typed: &Grid) -> Grid {
        match self {
            Self::Mistyped(cell, meant) => typed.with(cell, meant),
            Self::Exchanged(a, b) => typed.with(a, typed.get(b)).with(b, typed.get(a)),
            Self::Missed(stretch, key) => typed.pushed(stretch, 1).with(stretch.start, key),
            Self::Surplus(stretch, last) => typed.pulled(stretch, 1).with(stretch.end(typed.size()), last),
        }
    }

    /// Where the copy and the paper part.
    pub const fn cell(self) -> Cell {
        match self {
            Self::Mistyped(cell, _) | Self::Exchanged(cell, _) => cell,
            Self::Missed(stretch, _) | Self::Surplus(stretch, _) => stretch.start,
        }
    }

    pub const fn shifts_cells(self) -> bool {
        matches!(self, Self::Missed(..) | Self::Surplus(..))
    }

    /// Whether it accounts for a key past the end of the board.
    pub const fn overflows(self) -> bool {
        matches!(self, Self::Surplus(Stretch { reach: Reach::Board, .. }, _))
    }

    pub fn sort(self, typed: &Grid) -> Sort {
        match self {
            Self::Mistyped(_, None) => Sort::Extra,
            Self::Mistyped(cell, Some(_)) if typed.get(cell).is_none() => Sort::Skipped,
            Self::Mistyped(..) => Sort::WrongDigit,
            Self::Exchanged(a, b) if typed.get(b).is_none() => Sort::Misplaced(Direction::between(a, b)),
            Self::Exchanged(a, b) => Sort::Swapped(Direction::between(a, b)),
            Self::Missed(stretch, _) => Sort::Missed(stretch.reach),
            Self::Surplus(Stretch { start, reach }, _) => {
                let before = typed.size().previous(start);
                let repeats = before.is_some_and(|before| typed.get(before) == typed.get(start));
                if repeats { Sort::Doubled(reach) } else { Sort::Stray(reach) }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    WrongDigit,
    Extra,
    Skipped,
    Misplaced(Direction),
    Swapped(Direction),
    Missed(Reach),
    Doubled(Reach),
    /// A key too many that does not repeat the one before it.
    Stray(Reach),
}

/// How two touching cells lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Down,
    Diagonal,
}

impl Direction {
    const fn between(a: Cell, b: Cell) -> Self {
        match (a.row() == b.row(), a.column() == b.column()) {
            (true, _) => Self::Across,
            (_, true) => Self::Down,
            _ => Self::Diagonal,
        }
    }
}

/// The up to eight cells that touch `cell`.
fn touching(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    let around =
        (-1..=1).flat_map(move |down| (-1..=1).filter_map(move |right| size.offset(cell, down, right)));
    around.filter(move |&other| other != cell)
}
