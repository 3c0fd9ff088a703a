//! Symmetries of the pattern that the clues make.

use super::{Cell, CellSet, Size};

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
    /// About the diagonal through the top right corner.
    AntiDiagonal,
}

impl Symmetry {
    pub const ALL: [Self; 6] =
        [Self::QuarterTurn, Self::HalfTurn, Self::Mirror, Self::Flip, Self::Diagonal, Self::AntiDiagonal];

    /// Where `cell` lands.
    pub const fn image(self, size: Size, cell: Cell) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), size.side() - 1);
        match self {
            Self::QuarterTurn => Cell::new(column, last - row),
            Self::HalfTurn => Cell::new(last - row, last - column),
            Self::Mirror => Cell::new(row, last - column),
            Self::Flip => Cell::new(last - row, column),
            Self::Diagonal => Cell::new(column, row),
            Self::AntiDiagonal => Cell::new(last - column, last - row),
        }
    }

    /// The cells outside `pattern` that its cells land on. A symmetric pattern has none.
    pub fn holes(self, size: Size, pattern: CellSet) -> CellSet {
        pattern.iter().map(|cell| self.image(size, cell)).collect::<CellSet>() - pattern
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
