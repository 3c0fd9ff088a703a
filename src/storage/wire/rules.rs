//! Rules as JSON. Unlike a puzzle's file, it can hold regions that are still being entered.

use super::json::is_default;
use crate::board::{Cage, CellSet, Layout, Rules, Size, Symbols};
use serde::{Deserialize, Serialize};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredRules {
    size: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    diagonals: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    windows: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    regions: Option<Vec<Vec<usize>>>,
    /// A sum and its cells.
    #[serde(default, skip_serializing_if = "is_default")]
    cages: Option<Vec<(u32, Vec<usize>)>>,
    #[serde(default, skip_serializing_if = "is_default")]
    symbols: Option<String>,
}

impl StoredRules {
    /// None for the `usual` rules, which go without saying.
    pub fn of(rules: &Rules, usual: &Rules) -> Option<Self> {
        let Layout { size, diagonals, windows, regions, cages, symbols } = rules.layout();
        (rules != usual).then(|| Self {
            size: size.side(),
            diagonals: *diagonals,
            windows: *windows,
            regions: regions
                .as_ref()
                .map(|regions| regions.iter().map(|&cells| places(*size, cells)).collect()),
            cages: cages
                .as_ref()
                .map(|cages| cages.iter().map(|cage| (cage.sum, places(*size, cage.cells))).collect()),
            symbols: (*symbols != Symbols::Standard).then(|| symbols.spelling(*size)),
        })
    }

    pub fn or_usual(stored: Option<&Self>, usual: &Rules) -> Option<Rules> {
        stored.map_or_else(|| Some(usual.clone()), Self::rules)
    }

    fn rules(&self) -> Option<Rules> {
        let size = Size::new(self.size)?;
        let mut layout = Layout { diagonals: self.diagonals, windows: self.windows, ..Layout::plain(size) };
        if let Some(regions) = &self.regions {
            layout.regions = Some(regions.iter().map(|region| cells(size, region)).collect::<Option<_>>()?);
        }
        if let Some(cages) = &self.cages {
            let cage =
                |(sum, places): &(u32, Vec<usize>)| Some(Cage { sum: *sum, cells: cells(size, places)? });
            layout.cages = Some(cages.iter().map(cage).collect::<Option<_>>()?);
        }
        if let Some(spelling) = &self.symbols {
            layout.symbols = Symbols::of(spelling, size)?;
        }
        Rules::draft(layout).ok()
    }
}

pub fn places(size: Size, cells: CellSet) -> Vec<usize> {
    cells.iter().map(|cell| size.place(cell)).collect()
}

pub fn cells(size: Size, places: &[usize]) -> Option<CellSet> {
    places.iter().map(|&place| size.cells().nth(place)).collect()
}
