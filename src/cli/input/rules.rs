//! The option `--rules`.

use super::InputItem;
use crate::board::{Kind, Layout, Rules};
use crate::format::ReadError;

#[derive(Clone, Default, clap::Args)]
pub struct NamedRules {
    /// Rules for input that does not carry them, with commas between them
    #[arg(long, value_name = "R", value_delimiter = ',', ignore_case = true)]
    rules: Vec<Rule>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Rule {
    /// Both long diagonals hold each digit once
    #[value(alias = "diagonals", alias = "x")]
    Diagonal,
    /// So do four more boxes, on a 9×9
    #[value(alias = "windows", alias = "hyper")]
    Windoku,
}

impl NamedRules {
    pub(super) fn add_to(&self, items: &mut [InputItem]) {
        if self.rules.is_empty() {
            return;
        }
        let add = |layout: &mut Layout| {
            layout.diagonals |= self.rules.contains(&Rule::Diagonal);
            layout.windows |= self.rules.contains(&Rule::Windoku);
        };
        for item in items {
            if let Ok(puzzle) = item {
                *item = puzzle
                    .clone()
                    .with_rules(add)
                    .map_err(|error| ReadError::of_item(error.to_string()).into());
            }
        }
    }

    pub fn added_to(&self, kind: Kind) -> Kind {
        let [diagonals, windows] = [Rule::Diagonal, Rule::Windoku].map(|rule| self.rules.contains(&rule));
        Kind { diagonals: kind.diagonals || diagonals, windows: kind.windows || windows, ..kind }
    }

    /// Whether `rules` have nothing but boxes and what was named.
    pub fn cover(&self, rules: &Rules) -> bool {
        let layout = rules.layout();
        (!layout.diagonals || self.rules.contains(&Rule::Diagonal))
            && (!layout.windows || self.rules.contains(&Rule::Windoku))
            && layout.regions.is_none()
            && rules.cages().is_empty()
    }
}
