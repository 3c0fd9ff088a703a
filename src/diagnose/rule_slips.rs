//! The slips in copying the rules whose repair leaves exactly one solution: a forgotten rule, a sum or a wall.

use super::budget::Budget;
use super::repair::Repair;
use super::slip::Typed;
use super::wording::direction;
use super::{likelihood, printed, sums};
use crate::board::{Cage, Cell, CellSet, Layout, Puzzle, Rules, Size};
use crate::cancel::Cancelled;
use crate::english::{and_list, capitalized};

struct RuleSlip {
    /// As it was before the slip.
    layout: Layout,
    text: String,
    to_check: CellSet,
    chance: f64,
}

pub fn repairs(Typed { rules, clues, .. }: &Typed, budget: &mut Budget) -> Result<Vec<Repair>, Cancelled> {
    let (mut puzzles, mut slips) = (Vec::new(), Vec::new());
    for sort in [switched_rules, wrong_sums, exchanged_sums, cage_walls, region_walls] {
        for RuleSlip { layout, text, to_check, chance } in sort(rules) {
            budget.cancel.check()?;
            if let Ok(rules) = Rules::new(layout)
                && clues.filled().len() >= printed::fewest_clues(&rules)
                && !rules.has_conflict(clues)
                && sums::faults(&rules, clues).is_empty()
            {
                puzzles.push(Puzzle::new(&rules, *clues));
                slips.push((text, to_check, chance));
            }
        }
    }
    let counts = budget.counts(&puzzles)?;
    let unique = puzzles.into_iter().zip(slips).zip(counts).filter(|(_, count)| *count == Some(1));
    let repair = |((puzzle, (text, to_check, chance)), _)| {
        let weight = chance * printed::chance(&puzzle);
        Repair { text, to_check, puzzle, resume: None, weight }
    };
    Ok(unique.map(repair).collect())
}

/// The diagonals, the windows or both, forgotten or switched on by mistake.
fn switched_rules(typed: &Rules) -> Vec<RuleSlip> {
    let switched = |(diagonals, windows): (bool, bool)| {
        let mut layout = typed.layout().clone();
        (layout.diagonals, layout.windows) = (layout.diagonals ^ diagonals, layout.windows ^ windows);
        let meant = Rules::new(layout.clone()).ok()?;
        let rules = [
            (diagonals, layout.diagonals, "a Sudoku X", "the diagonals"),
            (windows, layout.windows, "a windoku", "the four windows"),
        ];
        let (on, off) = rules.into_iter().filter(|rule| rule.0).partition::<Vec<_>, _>(|rule| rule.1);
        let (verb, named) = if on.is_empty() { ("may not be", &off) } else { ("may be", &on) };
        let changes = [("with", &on), ("without", &off)].into_iter().filter(|(_, rules)| !rules.is_empty());
        let changes =
            changes.map(|(word, rules)| format!("{word} {}", and_list(rules.iter().map(|rule| rule.3))));
        let kinds = and_list(named.iter().map(|rule| rule.2));
        let text = format!("This {verb} {kinds}: {} it has one solution.", and_list(changes));
        let (gained, lost) = (houses_beyond(&meant, typed), houses_beyond(typed, &meant));
        let to_check = gained.iter().chain(&lost).fold(CellSet::EMPTY, |all, &cells| all | cells);
        Some(RuleSlip {
            layout,
            text,
            to_check,
            chance: likelihood::of_switched_rule(typed.size(), gained.len()),
        })
    };
    [(true, false), (false, true), (true, true)].into_iter().filter_map(switched).collect()
}

fn houses_beyond(rules: &Rules, other: &Rules) -> Vec<CellSet> {
    rules
        .houses()
        .filter(|&house| other.cells_of(house).is_empty())
        .map(|house| rules.cells_of(house))
        .collect()
}

fn wrong_sums(typed: &Rules) -> Vec<RuleSlip> {
    // Cages that cover the board have a known total, which leaves each of them one sum to try.
    let excess = typed.excess(typed.size().cell_set());
    let mut slips = Vec::new();
    for cage in typed.cages() {
        for sum in typed.size().sums_of(cage.cells.len()) {
            if sum != cage.sum && excess.is_none_or(|excess| i64::from(cage.sum) - i64::from(sum) == excess) {
                slips.push(RuleSlip {
                    layout: with_cages(typed, &[*cage], &[Cage { sum, ..*cage }]),
                    text: format!("{}: is its sum {sum}?", capitalized(&cage.in_words())),
                    to_check: cage.cells,
                    chance: likelihood::of_wrong_sum(cage.sum, sum),
                });
            }
        }
    }
    slips
}

/// Between cages that touch, or follow each other in reading order.
fn exchanged_sums(typed: &Rules) -> Vec<RuleSlip> {
    let (cages, mut slips) = (typed.cages(), Vec::new());
    for (number, &a) in cages.iter().enumerate() {
        let around = around(typed.size(), a.cells);
        for (between, &b) in cages[number + 1..].iter().enumerate() {
            if a.sum != b.sum && (between == 0 || !(around & b.cells).is_empty()) {
                slips.push(RuleSlip {
                    layout: with_cages(typed, &[a, b], &[Cage { sum: b.sum, ..a }, Cage { sum: a.sum, ..b }]),
                    text: format!("Have {} and {} each other's sums?", a.in_words(), b.in_words()),
                    to_check: a.cells | b.cells,
                    chance: likelihood::OF_EXCHANGED_SUMS,
                });
            }
        }
    }
    slips
}

/// A cell belongs to a cage that it touches, or to none.
fn cage_walls(typed: &Rules) -> Vec<RuleSlip> {
    let (size, mut slips) = (typed.size(), Vec::new());
    for cell in size.cells() {
        let (moved, from) = (CellSet::only(cell), typed.cage_of(cell).copied());
        let rest = from.map(|cage| Cage { cells: cage.cells - moved, ..cage });
        if from.zip(rest).is_some_and(|(from, rest)| breaks(size, from.cells, rest.cells)) {
            continue;
        }
        let beside = typed.cages().iter().filter(|cage| !(size.neighbours(cell) & cage.cells).is_empty());
        // Where every other cell has a cage, none was printed without.
        let no_cage = typed.excess(size.cell_set()).is_none().then_some(None);
        for to in beside.copied().map(Some).chain(no_cage).filter(|to| *to != from) {
            let grown = to.map(|cage| Cage { cells: cage.cells | moved, ..cage });
            let [old, new] =
                [[from, to], [rest, grown]].map(|cages| Vec::from_iter(cages.into_iter().flatten()));
            let own = from.map_or("no cage".to_owned(), |cage| format!("the cage of {}", cage.sum));
            let question = match to.and_then(|to| Some((to.sum, (size.neighbours(cell) & to.cells).first()?)))
            {
                Some((sum, next)) => {
                    format!("Does it belong to the cage of {sum}, one cell {}?", direction(cell, next))
                }
                None => "Is it in none?".to_owned(),
            };
            slips.push(RuleSlip {
                layout: with_cages(typed, &old, &new),
                text: format!("{} is in {own}. {question}", capitalized(&cell.in_words())),
                to_check: moved,
                chance: likelihood::OF_CAGE_WALL,
            });
        }
    }
    slips
}

/// Two regions have exchanged a cell each, since both must keep their size.
fn region_walls(typed: &Rules) -> Vec<RuleSlip> {
    let (size, mut slips) = (typed.size(), Vec::new());
    let regions = typed.layout().regions.as_deref().unwrap_or_default();
    let pairs = (0..regions.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    for (first, second) in pairs {
        let facing = |own: usize, other: usize| (regions[own] & around(size, regions[other])).iter();
        for cells in facing(first, second).flat_map(|a| facing(second, first).map(move |b| [a, b])) {
            let (moved, mut meant) = (CellSet::from_iter(cells), regions.to_vec());
            meant[first] = (regions[first] - moved) | (regions[second] & moved);
            meant[second] = (regions[second] - moved) | (regions[first] & moved);
            if [first, second].iter().all(|&number| !breaks(size, regions[number], meant[number])) {
                let cells = and_list(moved.iter().map(Cell::in_words));
                slips.push(RuleSlip {
                    layout: Layout { regions: Some(meant), ..typed.layout().clone() },
                    text: format!("Do {cells} belong in each other's regions?"),
                    to_check: moved,
                    chance: likelihood::OF_REGION_WALLS,
                });
            }
        }
    }
    slips
}

fn with_cages(typed: &Rules, old: &[Cage], new: &[Cage]) -> Layout {
    let cages = typed.cages().iter().filter(|cage| !old.contains(cage)).chain(new);
    Layout { cages: Some(cages.copied().collect()), ..typed.layout().clone() }
}

fn around(size: Size, cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |all, cell| all | size.neighbours(cell))
}

/// Whether a cage or a region that is one piece would no longer be.
fn breaks(size: Size, before: CellSet, after: CellSet) -> bool {
    size.is_joined(before) && !size.is_joined(after)
}
