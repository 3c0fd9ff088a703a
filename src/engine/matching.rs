//! Removes the candidates that fit no way of sharing out a house's digits, or a digit's columns.
//!
//! That is every subset and every fish at once. They are counting arguments, which cost a search thousands of
//! dead ends, and pencil marks can make any number of them.

use crate::board::{Candidates, Cell, DigitSet, Rules};
use std::array::from_fn;

/// What each of up to sixteen takers may choose from.
type Choices = [u16; 16];

/// Narrows each house once. A filled cell has its digit as its candidate.
pub fn narrow_houses(rules: &Rules, candidates: &mut Candidates) {
    for cells in rules.houses().map(|house| rules.cells_of(house)) {
        let mut choices = [0; 16];
        cells.iter().zip(&mut choices).for_each(|(cell, digits)| *digits = candidates[cell.index()].bits());
        let kept = matchable(choices, rules.size().side());
        cells
            .iter()
            .zip(kept)
            .for_each(|(cell, digits)| candidates[cell.index()] = DigitSet::from_bits(digits));
    }
}

/// Narrows houses and digits until nothing changes.
pub fn narrow_fully(rules: &Rules, candidates: &mut Candidates) {
    loop {
        let before = *candidates;
        narrow_houses(rules, candidates);
        for digit in rules.size().digits() {
            let has = |row, column| u16::from(candidates[Cell::new(row, column).index()].contains(digit));
            let columns = from_fn(|row| (0..16).map(|column| has(row, column) << column).sum());
            let kept = matchable(columns, rules.size().side());
            for row in 0..rules.size().side() {
                ones(columns[row] & !kept[row])
                    .for_each(|lost| candidates[Cell::new(row, lost).index()].remove(digit));
            }
        }
        if *candidates == before {
            return;
        }
    }
}

/// The positions of the set bits, lowest first.
pub fn ones(bits: u16) -> impl Iterator<Item = usize> {
    DigitSet::from_bits(bits).iter().map(|bit| bit.index())
}

/// The choices with which each taker can still have a different one, when there are as many as takers.
fn matchable(choices: Choices, takers: usize) -> Choices {
    let mut seating = Seating { choices, owners: [0; 16], free: u16::MAX };
    if !(0..takers).all(|taker| seating.seat(taker, &mut 0)) {
        return [0; 16];
    }
    // A taker can move to another choice if the owner of that can move on, and so on round to the one it left.
    let (taken, owners) = (!seating.free, seating.owners);
    let mut leads_to: Choices = owners.map(|owner| choices[owner]);
    let movable = ones(taken).filter(|&choice| choices[owners[choice]] != 1 << choice);
    for via in movable {
        let onward = leads_to[via];
        leads_to = leads_to.map(|reached| if reached & 1 << via == 0 { reached } else { reached | onward });
    }
    let (mut kept, mut left) = ([0; 16], taken);
    while let Some(first) = ones(left).next() {
        let circle =
            ones(leads_to[first]).fold(0, |circle, other| circle | (leads_to[other] >> first & 1) << other);
        ones(circle).for_each(|choice| kept[owners[choice]] = choices[owners[choice]] & circle);
        left &= !circle;
    }
    kept
}

/// One way of giving each taker so far a different choice.
struct Seating {
    choices: Choices,
    owners: [usize; 16],
    free: u16,
}

impl Seating {
    /// Finds `taker` a choice, moving others if need be, but not those in the choices already `tried`.
    fn seat(&mut self, taker: usize, tried: &mut u16) -> bool {
        let untried = self.choices[taker] & !*tried;
        *tried |= untried;
        let free = ones(untried & self.free).next();
        let Some(choice) =
            free.or_else(|| ones(untried).find(|&choice| self.seat(self.owners[choice], tried)))
        else {
            return false;
        };
        self.owners[choice] = taker;
        self.free &= !(1 << choice);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether each taker can have a different choice, none of them `used`.
    fn can_share(choices: &[u16], used: u16) -> bool {
        let Some((own, rest)) = choices.split_first() else { return true };
        ones(own & !used).any(|choice| can_share(rest, used | 1 << choice))
    }

    #[test]
    fn a_choice_is_kept_if_the_others_can_still_share_the_rest() {
        let mut rng = fastrand::Rng::with_seed(1);
        for takers in (4..=7).cycle().take(500) {
            let choices: Choices = from_fn(|taker| if taker < takers { rng.u16(1..1 << takers) } else { 0 });
            for (taker, kept) in matchable(choices, takers).into_iter().enumerate().take(takers) {
                let others = [&choices[..taker], &choices[taker + 1..takers]].concat();
                assert!(ones(choices[taker]).filter(|choice| can_share(&others, 1 << choice)).eq(ones(kept)));
            }
        }
    }
}
