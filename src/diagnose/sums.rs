//! Sums that show themselves to be wrong, without any search.

use crate::board::{Cage, CellSet, Grid, Rules};
use crate::english::{capitalized, counted};

/// Cages of which one at least is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SumFault {
    pub cages: Vec<Cage>,
    /// "The cages of row 1 add up to 46, but must make 45."
    pub text: String,
}

/// Single cages first, then those that just fill a house, and last those that fill the board.
pub fn faults(rules: &Rules, clues: &Grid) -> Vec<SumFault> {
    let size = rules.size();
    let missed = rules.cages().iter().filter(|cage| cage.is_missed(clues));
    let mut faults =
        Vec::from_iter(missed.map(|cage| SumFault { cages: vec![*cage], text: why_missed(rules, cage) }));
    let mut look = |cells: CellSet, name: &dyn Fn() -> String| {
        if let Some(excess) = rules.excess(cells).filter(|&excess| excess != 0) {
            let cages =
                rules.cages().iter().filter(|cage| (cage.cells - cells).is_empty()).copied().collect();
            let total = i64::from(size.total(cells));
            let text =
                format!("The cages of {} add up to {}, but must make {total}.", name(), total + excess);
            faults.push(SumFault { cages, text });
        }
    };
    rules.houses().for_each(|house| look(rules.cells_of(house), &|| rules.name(house)));
    look(size.cell_set(), &|| "the whole board".to_owned());
    faults
}

/// A question about the cells that a killer's cages leave out, if there are any.
pub fn uncaged_text(rules: &Rules) -> Option<String> {
    let uncaged = rules.uncaged().len() as u64;
    (rules.kind().killer && uncaged > 0)
        .then(|| format!("{} in no cage. Is a cage still missing?", counted(uncaged, "cell is", "cells are")))
}

fn why_missed(rules: &Rules, cage: &Cage) -> String {
    let sums = Vec::from_iter(rules.size().sums_of(cage.cells.len()));
    let cells = counted(cage.cells.len() as u64, "cell", "cells");
    let reason = match sums[..] {
        _ if sums.contains(&cage.sum) => " with the clues in it".to_owned(),
        [] => format!(": it has {cells}, and no digit may repeat"),
        [only] => format!(": {cells} can only make {only}"),
        [least, .., most] => format!(": {cells} can only make {least} to {most}"),
    };
    format!("{} cannot reach its sum{reason}.", capitalized(&cage.in_words()))
}
