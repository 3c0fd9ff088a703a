//! The rule of a puzzle, as it stands under the board.

use crate::board::{Rules, Symbols};
use crate::english::and_list;

/// A sentence for the houses, and one for the cages. A classic puzzle needs none.
pub fn instructions(rules: &Rules) -> Vec<String> {
    let kind = rules.kind();
    let houses = ["row", "column", if kind.jigsaw { "bold shape" } else { "box" }].into_iter();
    let houses =
        houses.chain(kind.diagonals.then_some("diagonal")).chain(kind.windows.then_some("shaded square"));
    let for_houses = format!("Put {} in every {}.", digits(rules), and_list(houses));
    let disguised = kind.size.digits().find(|&digit| rules.spell(digit) != digit.to_string());
    let worth = disguised.map(|digit| format!(" ({} is {digit})", rules.spell(digit))).unwrap_or_default();
    match rules.cages() {
        [] if rules.is_classic() && disguised.is_none() => Vec::new(),
        [] => vec![for_houses],
        _ => vec![for_houses, format!("Each cage adds up to its sum, with no repeats{worth}.")],
    }
}

/// "1–9 and A–G".
fn digits(rules: &Rules) -> String {
    if rules.symbols() == Symbols::Numbers {
        return format!("1–{}", rules.size().side());
    }
    let symbols = Vec::from_iter(rules.symbols().spelling(rules.size()).chars());
    let runs = symbols.chunk_by(|&a, &b| a as u32 + 1 == b as u32).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        few => few.iter().map(char::to_string).collect(),
    });
    and_list(runs)
}
