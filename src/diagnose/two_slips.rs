//! Pairs of slips whose repair leaves exactly one solution.
//!
//! There are too many to list, so they are tried from the likeliest down until enough are found.

use super::budget::Budget;
use super::repair::Repair;
use super::slip::{Slip, Typed};
use super::{likelihood, printed, wording};
use crate::board::{CellSet, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use std::time::Duration;

/// For listing the pairs, and again for trying them. Only a very sparse or large board takes so long.
const TIME_LIMIT: Duration = Duration::from_secs(2);
/// More than anyone checks against the paper.
pub const MOST_LISTED: usize = 30;
/// More are found than listed, since the full ranking knows more than the order of the search.
const ENOUGH: usize = 200;
const PAIRS_AT_ONCE: usize = 64;
/// More than can be tried in the time.
const MOST_PAIRS: usize = 500_000;

struct Pair {
    /// The second is told as it shows once the first is undone.
    slips: [Slip; 2],
    chance_of_slips: f64,
    rough_weight: f64,
}

impl Pair {
    fn undone(&self, typed: &Typed) -> Puzzle {
        Puzzle::new(&typed.rules, self.slips[1].undone(&self.slips[0].undone(&typed.clues)))
    }

    fn repair(&self, typed: &Typed) -> Repair {
        let ([first, second], puzzle) = (self.slips, self.undone(typed));
        let Typed { rules, clues, .. } = typed;
        let (one, other) =
            (wording::question(first, rules, clues), wording::question(second, rules, &first.undone(clues)));
        let link = if first.shifts_cells() { "With that mended:" } else { "And:" };
        Repair {
            text: format!("{one} {link} {other}"),
            to_check: CellSet::from_iter([first.cell(), second.cell()]),
            resume: None,
            weight: self.chance_of_slips * printed::chance(&puzzle),
            puzzle,
        }
    }
}

pub fn repairs(typed: &Typed, cancel: &Cancel) -> Result<Vec<Repair>, Cancelled> {
    let pairs = likeliest_pairs(typed, cancel)?;
    let (mut repairs, mut budget) = (Vec::new(), Budget::new(TIME_LIMIT, cancel));
    for pairs in pairs.chunks(PAIRS_AT_ONCE) {
        if repairs.len() >= ENOUGH || budget.is_spent() {
            break;
        }
        let puzzles: Vec<Puzzle> = pairs.iter().map(|pair| pair.undone(typed)).collect();
        let unique = pairs.iter().zip(budget.counts(&puzzles)?).filter(|(_, count)| *count == Some(1));
        repairs.extend(unique.map(|(pair, _)| pair.repair(typed)));
    }
    Ok(repairs)
}

fn likeliest_pairs(typed: &Typed, cancel: &Cancel) -> Result<Vec<Pair>, Cancelled> {
    let keep_the_likeliest = |pairs: &mut Vec<Pair>| {
        pairs.sort_by(|a, b| b.rough_weight.total_cmp(&a.rough_weight));
        pairs.truncate(MOST_PAIRS);
    };
    let mut pairs = Vec::new();
    cancel.within(TIME_LIMIT, |cancel| {
        for outline in Slip::outlines(&typed.clues, typed.overflow.first().copied()) {
            cancel.check()?;
            add_pairs(outline, typed, &mut pairs);
            if pairs.len() > 2 * MOST_PAIRS {
                keep_the_likeliest(&mut pairs);
            }
        }
        Ok(())
    })?;
    keep_the_likeliest(&mut pairs);
    Ok(pairs)
}

/// Adds the pairs that begin with `outline` and whose undoing leaves no conflict.
fn add_pairs(outline: Slip, typed: &Typed, pairs: &mut Vec<Pair>) {
    let (rules, clues, halfway) = (&typed.rules, &typed.clues, outline.undone(&typed.clues));
    let overflow = typed.overflow.get(usize::from(outline.overflows())).copied();
    // Shifts are undone first, and otherwise the earlier slip, so that each pair is met once.
    let turn = |slip: Slip| (!slip.shifts_cells(), slip.cell());
    let mut seconds = Slip::outlines(&halfway, overflow);
    seconds.retain(|&second| turn(second) > turn(outline) && !rules.has_conflict(&second.undone(&halfway)));

    for first in [outline].into_iter().chain(outline.with_digits(rules.size().digit_set())) {
        let halfway = first.undone(clues);
        if halfway == *clues {
            continue;
        }
        for &second in &seconds {
            let board = second.undone(&halfway);
            if rules.has_conflict(&board) {
                continue;
            }
            for second in [second].into_iter().chain(second.filled_in(rules, &board)) {
                let board = second.undone(&halfway);
                if board != halfway {
                    let chance_of_slips = likelihood::of_pair([first, second], typed, &halfway);
                    let rough_weight = chance_of_slips
                        * printed::chance_of_pattern(rules.size(), board.filled(), CellSet::EMPTY);
                    pairs.push(Pair { slips: [first, second], chance_of_slips, rough_weight });
                }
            }
        }
    }
}
