//! What is printed on a page besides the clues, as plain data that may be changed and may be wrong.

use super::{Cage, Cell, CellSet, Size, Symbols};

/// The default is a classic 9×9.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    pub size: Size,
    pub diagonals: bool,
    pub windows: bool,
    /// A jigsaw's, which replace the boxes.
    pub regions: Option<Vec<CellSet>>,
    /// A killer's. They need not cover the board.
    pub cages: Option<Vec<Cage>>,
    pub symbols: Symbols,
}

/// What puzzles of one sort have in common: a layout without its regions and cages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Kind {
    pub size: Size,
    pub diagonals: bool,
    pub windows: bool,
    pub jigsaw: bool,
    pub killer: bool,
}

/// Why a layout cannot be a puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutError {
    #[error("a {0} board has no boxes, so it needs regions")]
    NoBoxes(Size),
    #[error("windows are for 9×9 only, not for {0}")]
    Windows(Size),
    #[error("{0} is not on a {1} board")]
    OffBoard(Cell, Size),
    #[error("{0} is in two regions")]
    TwoRegions(Cell),
    #[error("{0} is in no region")]
    NoRegion(Cell),
    #[error("the region at {at} has {}, but needs {}", crate::english::counted(*cells as u64, "cell", "cells"), size.side())]
    RegionSize { at: Cell, cells: usize, size: Size },
    #[error("{0} is in two cages")]
    TwoCages(Cell),
    #[error("a cage has no cells")]
    EmptyCage,
}

impl Layout {
    /// With boxes, and nothing more.
    pub fn plain(size: Size) -> Self {
        Self { size, ..Self::default() }
    }

    pub fn kind(&self) -> Kind {
        let Self { size, diagonals, windows, .. } = *self;
        Kind { size, diagonals, windows, jigsaw: self.regions.is_some(), killer: self.cages.is_some() }
    }

    /// Makes regions of a label for each cell, in reading order.
    pub fn regions_of<Label: PartialEq>(size: Size, labels: impl IntoIterator<Item = Label>) -> Vec<CellSet> {
        let mut regions: Vec<(Label, CellSet)> = Vec::new();
        for (cell, label) in size.cells().zip(labels) {
            match regions.iter_mut().find(|(known, _)| *known == label) {
                Some((_, cells)) => cells.insert(cell),
                None => regions.push((label, CellSet::only(cell))),
            }
        }
        regions.into_iter().map(|(_, cells)| cells).collect()
    }

    /// The faults that not even a layout which is still being entered may have.
    pub fn check_draft(&self) -> Result<(), LayoutError> {
        let size = self.size;
        if self.windows && size != Size::CLASSIC {
            return Err(LayoutError::Windows(size));
        }
        if self.regions.is_none() && size.box_shape().is_none() {
            return Err(LayoutError::NoBoxes(size));
        }
        if self.cages.iter().flatten().any(|cage| cage.cells.is_empty()) {
            return Err(LayoutError::EmptyCage);
        }
        self.check_apart(self.regions.iter().flatten().copied(), LayoutError::TwoRegions)?;
        self.check_apart(self.cages.iter().flatten().map(|cage| cage.cells), LayoutError::TwoCages)
    }

    fn check_apart(
        &self,
        parts: impl Iterator<Item = CellSet>,
        overlap: fn(Cell) -> LayoutError,
    ) -> Result<(), LayoutError> {
        let mut taken = CellSet::EMPTY;
        for cells in parts {
            (cells & taken).first().map_or(Ok(()), |cell| Err(overlap(cell)))?;
            taken |= cells;
        }
        let outside = (taken - self.size.cell_set()).first();
        outside.map_or(Ok(()), |cell| Err(LayoutError::OffBoard(cell, self.size)))
    }

    /// The first thing that a jigsaw's regions still lack.
    pub fn check_regions(&self) -> Result<(), LayoutError> {
        let (size, Some(regions)) = (self.size, &self.regions) else { return Ok(()) };
        if let Some(cells) = regions.iter().find(|cells| cells.len() != size.side()) {
            let at = cells.first().unwrap_or_default();
            return Err(LayoutError::RegionSize { at, cells: cells.len(), size });
        }
        let unpainted = regions.iter().fold(size.cell_set(), |rest, &cells| rest - cells);
        unpainted.first().map_or(Ok(()), |cell| Err(LayoutError::NoRegion(cell)))
    }
}

impl Kind {
    /// "Classic", "6×6", "Killer", "Diagonal jigsaw 7×7".
    pub fn name(self) -> String {
        let named = [
            (self.diagonals, "diagonal"),
            (self.killer, "killer"),
            (self.jigsaw, "jigsaw"),
            (self.windows, "windoku"),
        ];
        let rules = named.into_iter().filter(|&(has, _)| has).map(|(_, word)| word.to_owned());
        let size = (self.size != Size::CLASSIC).then(|| self.size.to_string());
        let words: Vec<String> = rules.chain(size).collect();
        if words.is_empty() { "Classic".to_owned() } else { crate::english::capitalized(&words.join(" ")) }
    }
}

/// With no region and no cage yet. A size without boxes gets regions, and only a 9×9 gets windows.
impl From<Kind> for Layout {
    fn from(Kind { size, diagonals, windows, jigsaw, killer }: Kind) -> Self {
        Self {
            size,
            diagonals,
            windows: windows && size == Size::CLASSIC,
            regions: (jigsaw || size.box_shape().is_none()).then(Vec::new),
            cages: killer.then(Vec::new),
            symbols: Symbols::Standard,
        }
    }
}
