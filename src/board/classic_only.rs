//! Look-ups that assume classic rules. Each use is a place that has yet to ask the rules.
#![allow(deprecated)]

use super::*;

const NINE: Size = Size::CLASSIC;

#[deprecated = "rules.fewest_clues()"]
pub const FEWEST_CLUES: usize = 17;

impl Cell {
    #[deprecated = "size.last()"]
    pub const LAST: Self = NINE.last();

    #[deprecated = "size.at()"]
    pub fn at(row: usize, column: usize) -> Option<Self> {
        NINE.at(row, column)
    }

    #[deprecated = "size.cells()"]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        NINE.cells()
    }

    #[deprecated = "size.cell()"]
    pub const fn from_place(place: usize) -> Self {
        NINE.cell(place)
    }

    #[deprecated = "size.place()"]
    pub const fn place(self) -> usize {
        NINE.place(self)
    }

    #[deprecated = "rules.block_of()"]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    #[deprecated = "rules.houses_of()"]
    pub const fn houses(self) -> [House; 3] {
        [House::Row(self.row() as u8), House::Column(self.column() as u8), House::Box(self.box_index() as u8)]
    }

    #[deprecated = "rules.peers()"]
    pub fn peers(self) -> CellSet {
        Rules::classic().peers(self)
    }

    #[deprecated = "size.offset()"]
    pub fn offset(self, down: isize, right: isize) -> Option<Self> {
        NINE.offset(self, down, right)
    }

    #[deprecated = "size.next()"]
    pub fn next(self) -> Option<Self> {
        NINE.next(self)
    }
}

impl CellSet {
    #[deprecated = "size.cell_set()"]
    pub const ALL: Self = Self::block(Cell::new(0, 0), 9, 9);
}

impl Digit {
    #[deprecated = "size.digits()"]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        NINE.digits()
    }
}

impl DigitSet {
    #[deprecated = "size.digit_set()"]
    pub const ALL: Self = NINE.digit_set();
}

impl House {
    #[deprecated = "rules.houses()"]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Rules::classic().houses()
    }

    #[deprecated = "rules.houses()"]
    pub const fn from_place(place: usize) -> Self {
        let number = (place % 9) as u8;
        match place / 9 {
            0 => Self::Row(number),
            1 => Self::Column(number),
            _ => Self::Box(number),
        }
    }

    #[deprecated = "House::index()"]
    pub const fn place(self) -> usize {
        self.index() / 16 * 9 + self.index() % 16
    }

    #[deprecated = "rules.cells_of()"]
    pub fn cells(self) -> CellSet {
        Rules::classic().cells_of(self)
    }
}

/// To go, for `rules.name()`.
impl std::fmt::Display for House {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Rules::classic().name(*self))
    }
}

impl Position {
    #[deprecated = "Position::new()"]
    pub fn classic(clues: Grid) -> Self {
        Self::new(Puzzle::classic(clues))
    }
}

impl Grid {
    #[deprecated = "Grid::empty() or grid.is_empty()"]
    pub const EMPTY: Self = Self::empty(NINE);

    #[deprecated = "Grid::from_values()"]
    pub fn from_classic_values(values: [u8; 81]) -> Self {
        Self::from_values(NINE, &values)
    }

    #[deprecated = "grid.as_classic()"]
    pub fn classic(&self) -> ClassicGrid {
        self.as_classic().expect("a classic grid")
    }

    #[deprecated = "grid.values()"]
    pub fn rows(&self) -> [[u8; 9]; 9] {
        self.classic().rows()
    }

    #[deprecated = "grid.spelt()"]
    pub fn line(&self) -> [u8; 81] {
        self.classic().line()
    }

    #[deprecated = "rules.candidates()"]
    pub fn candidates(&self) -> Candidates {
        Rules::classic().candidates(self)
    }

    #[deprecated = "rules.conflicts()"]
    pub fn conflicts(&self) -> Vec<Conflict> {
        Rules::classic().conflicts(self)
    }

    #[deprecated = "rules.has_conflict()"]
    pub fn has_conflict(&self) -> bool {
        Rules::classic().has_conflict(self)
    }

    #[deprecated = "rules.cells_in_conflict()"]
    pub fn cells_in_conflict(&self) -> CellSet {
        Rules::classic().cells_in_conflict(self)
    }

    #[deprecated = "rules.is_solution()"]
    pub fn solves(&self, puzzle: &Self) -> bool {
        Rules::classic().is_solution(self, puzzle)
    }
}

/// To go, for `Grid::empty()`.
impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}
