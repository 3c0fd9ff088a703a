//! Symmetries of the pattern that the clues make.

use super::{Cell, CellSet};

/// A way to map the board onto itself. The variants' names are stored with the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symmetry {
    QuarterTurn,
    HalfTurn,
    /// Left to right.
    Mirror,
    /// Top to bottom.
    Flip,
    /// About the diagonal through r1c1.
    Diagonal,
    /// About the diagonal through r1c9.
    AntiDiagonal,
}

impl Symmetry {
    pub const ALL: [Self; 6] =
        [Self::QuarterTurn, Self::HalfTurn, Self::Mirror, Self::Flip, Self::Diagonal, Self::AntiDiagonal];

    /// Where `cell` lands.
    pub const fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        match self {
            Self::QuarterTurn => Cell::new(column, 8 - row),
            Self::HalfTurn => Cell::new(8 - row, 8 - column),
            Self::Mirror => Cell::new(row, 8 - column),
            Self::Flip => Cell::new(8 - row, column),
            Self::Diagonal => Cell::new(column, row),
            Self::AntiDiagonal => Cell::new(8 - column, 8 - row),
        }
    }

    /// The cells outside `pattern` that its cells land on. A symmetric pattern has none.
    pub fn holes(self, pattern: CellSet) -> CellSet {
        pattern.iter().map(|cell| self.image(cell)).collect::<CellSet>() - pattern
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::QuarterTurn => "quarter-turn",
            Self::HalfTurn => "half-turn",
            Self::Mirror => "left-right mirror",
            Self::Flip => "top-bottom mirror",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
        }
    }
}
