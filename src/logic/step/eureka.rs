//! The notation in which the forums write alternating chains.

use super::inference::{Basis, Inference, cells_of, digits_of};
use crate::board::{Candidate, Cell, CellSet, Rules};
use std::collections::BTreeSet;

/// "(5)r1c2 = r1c7 - (5=3)r4c7 => r4c2<>3". Other chains have none.
pub fn of(inferences: &[Inference], rules: &Rules) -> Option<String> {
    let [first, links @ .., either, conclusion] = inferences else { return None };
    let (Basis::Supposed, Basis::Either(_)) = (&first.basis, &either.basis) else { return None };
    let name = |cells| name(cells, rules);
    let word = |node| String::from_iter(digits_of(node).iter().map(|digit| rules.spell(digit)));
    let strong_links = links.iter().map(|inference| {
        let [off, on] = [&inference.premises, &inference.holds].map(|node| word(node));
        match inference.basis {
            _ if off == on => {
                format!(
                    "({on}){} = {}",
                    name(cells_of(&inference.premises)),
                    name(cells_of(&inference.holds))
                )
            }
            Basis::Set(cells, _) => format!("({off}={on}){}", name(cells)),
            _ => format!("({off}={on}){}", name(cells_of(&inference.holds))),
        }
    });
    let placed =
        conclusion.holds.iter().map(|&Candidate { cell, digit }| format!("{cell}={}", rules.spell(digit)));
    let removed =
        conclusion.removes.iter().map(|&Candidate { cell, digit }| format!("{cell}<>{}", rules.spell(digit)));
    let (chain, results) = (Vec::from_iter(strong_links), Vec::from_iter(placed.chain(removed)));
    Some(format!("{} => {}", chain.join(" - "), results.join(", ")))
}

/// "r1c78", "r23c4", or else each cell.
fn name(cells: CellSet, rules: &Rules) -> String {
    let numbers = |line: fn(Cell) -> usize| -> String {
        cells
            .iter()
            .map(line)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(|number| (number + 1).to_string())
            .collect()
    };
    let (rows, columns) = (numbers(Cell::row), numbers(Cell::column));
    // Numbers of two figures cannot be run together.
    if rules.size().side() < 10 && rows.len() * columns.len() == cells.len() {
        return format!("r{rows}c{columns}");
    }
    Vec::from_iter(cells.iter().map(|cell| cell.to_string())).join(",")
}
