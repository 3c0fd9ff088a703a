//! The example puzzles.

use crate::board::{CellSet, Grid, Position};
use crate::game::Attempt;
use crate::gui::protocol::Command;

pub struct Example {
    pub name: &'static str,
    pub clues: Grid,
}

/// Easiest first.
pub fn all() -> impl Iterator<Item = Example> {
    include_str!("../../../assets/examples.tsv").lines().filter_map(|line| {
        let (name, clues) = line.split_once('\t')?;
        Some(Example { name, clues: clues.parse::<crate::board::ClassicGrid>().ok()?.into() })
    })
}

impl Example {
    pub fn load(&self) -> Command {
        Command::Load(Box::new(Attempt::read(
            Position::classic(self.clues),
            CellSet::EMPTY,
            self.name.to_owned(),
        )))
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::count_solutions;

    #[test]
    fn every_example_is_read_and_has_one_solution() {
        assert_eq!(super::all().count(), include_str!("../../../assets/examples.tsv").lines().count());
        for example in super::all() {
            assert_eq!(count_solutions(&example.clues, 2), 1, "{}", example.name);
        }
    }
}
