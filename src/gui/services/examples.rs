//! The example puzzles.

use crate::board::{CellSet, Kind, Position};
use crate::format;
use crate::game::Attempt;
use crate::gui::protocol::Command;

/// A name, a tab and a puzzle on each line, easiest first.
const CLASSIC: &str = include_str!("../../../assets/examples.tsv");
const OTHER_KINDS: &str = include_str!("../../../assets/examples-of-kinds.tsv");

pub struct Example {
    pub name: &'static str,
    text: &'static str,
}

pub fn classic() -> impl Iterator<Item = Example> {
    listed_in(CLASSIC)
}

pub fn of_other_kinds() -> impl Iterator<Item = Example> {
    listed_in(OTHER_KINDS)
}

/// One of this kind if there is one, and otherwise the easiest.
pub fn like(kind: Kind) -> Option<Example> {
    let is_like =
        |example: &Example| example.position().is_some_and(|position| position.rules.kind() == kind);
    of_other_kinds().find(is_like).or_else(|| classic().next())
}

fn listed_in(table: &'static str) -> impl Iterator<Item = Example> {
    table.lines().filter_map(|line| line.split_once('\t')).map(|(name, text)| Example { name, text })
}

impl Example {
    pub fn position(&self) -> Option<Position> {
        Some(format::read(self.text.as_bytes()).next()?.ok()?.position())
    }

    pub fn load(&self) -> Option<Command> {
        Some(Command::Load(Box::new(Attempt::read(self.position()?, CellSet::EMPTY, self.name.to_owned()))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Verdict;
    use crate::cancel::to_the_end;
    use crate::engine;

    #[test]
    fn every_example_is_read_and_has_one_solution() {
        let examples = Vec::from_iter(classic().chain(of_other_kinds()));
        assert_eq!(examples.len(), CLASSIC.lines().chain(OTHER_KINDS.lines()).count());
        for example in examples {
            let puzzle = example.position().unwrap().puzzle();
            let verdict = to_the_end(|cancel| engine::verdict(&puzzle, cancel));
            assert!(matches!(verdict, Verdict::Unique(_)), "{}", example.name);
        }
    }
}
