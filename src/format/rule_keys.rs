//! The keys that give a puzzle's rules in JSON.

use crate::board::{Cage, Cell, CellSet, Layout, Rules, Size, Symbols};
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::ops::Not;
use std::sync::LazyLock;

/// To be flattened into an object beside `puzzle`. A classic 9×9 has none of the keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RuleKeys {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) size: Option<usize>,
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) diagonals: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub(super) windows: bool,
    /// A label for each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) regions: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) cages: Vec<CageKeys>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) symbols: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CageKeys {
    sum: u32,
    cells: CellNames,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct CellNames(CellSet);

impl RuleKeys {
    /// A draft's cell that is in no region yet gets a dot.
    pub fn of(rules: &Rules) -> Self {
        let Layout { size, diagonals, windows, symbols, .. } = *rules.layout();
        let labels = |regions: &Vec<CellSet>| {
            let mut labels = vec!['.'; size.area()];
            for (cells, label) in regions.iter().zip(('1'..='9').chain('A'..='Z').chain('a'..)) {
                cells.iter().for_each(|cell| labels[size.place(cell)] = label);
            }
            String::from_iter(labels)
        };
        let cage = |cage: &Cage| CageKeys { sum: cage.sum, cells: CellNames(cage.cells) };
        Self {
            size: (size != Size::CLASSIC).then_some(size.side()),
            diagonals,
            windows,
            regions: rules.layout().regions.as_ref().map(labels),
            cages: rules.cages().iter().map(cage).collect(),
            symbols: (symbols != Symbols::Standard).then(|| symbols.spelling(size)),
        }
    }

    /// The keys as members of a JSON object.
    pub fn members(&self) -> serde_json::Map<String, serde_json::Value> {
        match serde_json::to_value(self) {
            Ok(serde_json::Value::Object(members)) => members,
            _ => unreachable!("a struct of strings and numbers is an object"),
        }
    }

    /// What the keys say of a puzzle of `size`, not yet checked, or why they do not fit it.
    pub fn layout(&self, size: Size) -> Result<Layout, String> {
        if let Some(side) = self.size.filter(|&side| side != size.side()) {
            return Err(format!("its size is {side}, but its puzzle is {size}"));
        }
        let regions = |labels: &String| match labels.chars().count() {
            count if count == size.area() => Ok(Layout::regions_of(size, labels.chars())),
            count => Err(format!("its regions label {count} cells, but the board has {}", size.area())),
        };
        let symbols = |spelling: &String| {
            Symbols::of(spelling, size).ok_or(format!("its symbols are not {} different ones", size.side()))
        };
        let cages = self.cages.iter().map(|cage| Cage { sum: cage.sum, cells: cage.cells.0 });
        Ok(Layout {
            size,
            diagonals: self.diagonals,
            windows: self.windows,
            regions: self.regions.as_ref().map(regions).transpose()?,
            cages: (cages.len() > 0).then(|| cages.collect()),
            symbols: self.symbols.as_ref().map(symbols).transpose()?.unwrap_or_default(),
        })
    }
}

impl Serialize for CellNames {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Formatting each name anew would take as long as solving an easy killer.
        static NAMES: LazyLock<[String; Cell::CAPACITY]> =
            LazyLock::new(|| std::array::from_fn(|index| Cell::from_index(index).to_string()));
        serializer.collect_seq(self.0.iter().map(|cell| &NAMES[cell.index()]))
    }
}

impl<'de> Deserialize<'de> for CellNames {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for CellNames {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of different cells such as r4c7")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut names: A) -> Result<Self, A::Error> {
        while let Some(name) = names.next_element::<&str>()? {
            let cell = Cell::named(name).filter(|&cell| !self.0.contains(cell));
            self.0.insert(cell.ok_or_else(|| de::Error::invalid_value(de::Unexpected::Str(name), &self))?);
        }
        Ok(self)
    }
}
