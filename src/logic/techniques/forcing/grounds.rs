//! The part of a trail that some of its facts rest on, and how long that is.

use super::bits::Bits;
use super::net::Left;
use super::power::Power;
use super::trail::{Denial, Reason, Trail};

#[derive(Clone, Copy, Default)]
pub struct Grounds {
    pub falsehoods: Bits,
    pub truths: Bits,
    /// Every candidate of the choices that were used, in nested chains too.
    used: Bits,
    /// How many facts there are, and how many more in nested chains.
    facts: usize,
    nested: usize,
}

/// Traces one trail. A nested chain is only followed once something rests on it.
#[derive(Default)]
pub struct Tracer {
    /// For each candidate that one refutes: its length, and the candidates of the choices that it uses.
    nested: Vec<(usize, usize, Bits)>,
}

impl Grounds {
    pub const fn length(&self) -> usize {
        self.facts + self.nested
    }
}

impl Tracer {
    /// What makes `goals` false, unless that is longer than `bound`.
    pub fn trace(&mut self, trail: &Trail, goals: Bits, bound: usize) -> Option<Grounds> {
        let members = &trail.net.members;
        let (mut grounds, mut pending) = (Grounds::default(), goals);
        while !pending.is_empty() {
            grounds.falsehoods |= pending;
            let mut needed = Bits::default();
            for number in pending.iter() {
                grounds.facts += 1;
                let (used, alive) = match trail.denials[number] {
                    Denial::Rival(truth) => {
                        let truth = usize::from(truth);
                        if grounds.truths.contains(truth) {
                            continue;
                        }
                        grounds.truths.insert(truth);
                        grounds.facts += 1;
                        if truth == trail.supposed() {
                            continue;
                        }
                        (members[usize::from(trail.last_of[truth])], Bits::only(truth))
                    }
                    Denial::Reason(index) => match &trail.reasons[usize::from(index)] {
                        &Reason::Locked(choice, alive) => (members[choice], alive),
                        &Reason::Pair([one, other], alive) => (members[one] | members[other], alive),
                        &Reason::Sum(sum, alive) => (trail.net.sums[sum].members, alive),
                        Reason::Nested(power, left) => {
                            let (length, used) = self.nested(trail, number, *power, left)?;
                            grounds.nested += length;
                            (used, left.alive)
                        }
                    },
                };
                grounds.used |= used;
                needed |= used - alive;
                if grounds.length() > bound {
                    return None;
                }
            }
            pending = (needed & trail.start.alive) - grounds.falsehoods;
        }
        Some(grounds)
    }

    /// What the trail's dead end rests on, and the length as SukakuExplainer counts it: branch by branch.
    pub fn refutation(&mut self, trail: &Trail, bound: usize) -> Option<(Grounds, usize)> {
        let emptied = trail.net.members[trail.dead_end?];
        let closing = emptied & trail.start.alive;
        let mut grounds = self.trace(trail, closing, bound)?;
        grounds.used |= emptied;
        let mut facts_for = |goals| self.trace(trail, goals, usize::MAX).map_or(0, |branch| branch.facts);
        let facts: usize = if trail.power.is_static() {
            closing.iter().map(|goal| facts_for(Bits::only(goal))).sum()
        } else {
            // One branch makes the last candidate true, and the other makes it false.
            let last = Bits::only(trail.facts.iter().rfind(|fact| !fact.1)?.0.into());
            facts_for(closing - last) + 1 + facts_for(last)
        };
        Some((grounds, facts + grounds.nested)).filter(|&(_, length)| length <= bound)
    }

    fn nested(&mut self, trail: &Trail, refuted: usize, power: Power, left: &Left) -> Option<(usize, Bits)> {
        if let Some(&(_, length, used)) = self.nested.iter().find(|known| known.0 == refuted) {
            return Some((length, used));
        }
        let (grounds, length) =
            Self::default().refutation(&inner_trail(trail, refuted, power, left), usize::MAX)?;
        // The scale does not count a chain's two ends.
        let length = length.saturating_sub(2);
        self.nested.push((refuted, length, grounds.used));
        Some((length, grounds.used))
    }
}

pub fn inner_trail<'a>(outer: &Trail<'a>, refuted: usize, power: Power, left: &Left) -> Trail<'a> {
    let mut trail = Trail::new(outer.net, left, power, outer.cancel);
    trail.follow(refuted);
    trail
}
