//! Follows a supposition, and remembers the cause of everything that it forces.

use super::bits::Bits;
use super::closure::Closure;
use super::net::{Left, Net, NetSum};
use super::power::Power;
use crate::cancel::Cancel;
use crate::logic::sheet::Source;

/// Why a candidate is false.
#[derive(Clone, Copy)]
pub enum Denial {
    /// This one is true.
    Rival(u16),
    /// By the trail's reason of this index.
    Reason(u16),
}

/// What is used where no single is left. Each has what was left at the time.
pub enum Reason {
    /// All that is left of this choice rules it out: pointing or claiming.
    Locked(usize, Bits),
    Pair([usize; 2], Bits),
    /// The net's sum of this index cannot be made with it.
    Sum(usize, Bits),
    /// It would lead to a dead end, at this power.
    Nested(Power, Box<Left>),
}

/// The choice that has no candidate left.
pub type DeadEnd = usize;

pub struct Trail<'a> {
    pub net: &'a Net,
    pub power: Power,
    pub cancel: &'a Cancel,
    /// Before the supposition.
    pub start: Left,
    pub left: Left,
    pub truths: Bits,
    /// Each candidate and whether it is true, in the order found, which is breadth first.
    pub facts: Vec<(u16, bool)>,
    /// For each true candidate but the supposed one, the choice that it was the last of.
    pub last_of: [u16; Bits::CAPACITY],
    pub denials: [Denial; Bits::CAPACITY],
    pub reasons: Vec<Reason>,
    pub dead_end: Option<DeadEnd>,
    /// The choices that have shrunk to two or three, and how many were searched for each kind of pattern.
    narrowed: Vec<usize>,
    searched: [usize; 2],
    /// For each sum, its candidates when it was last tried.
    tried: Vec<Bits>,
}

impl<'a> Trail<'a> {
    pub fn new(net: &'a Net, start: &Left, power: Power, cancel: &'a Cancel) -> Self {
        Self {
            net,
            power,
            cancel,
            start: start.clone(),
            left: start.clone(),
            truths: Bits::default(),
            facts: Vec::with_capacity(128),
            last_of: [0; _],
            denials: [Denial::Rival(0); _],
            reasons: Vec::new(),
            dead_end: None,
            narrowed: Vec::new(),
            searched: [0; 2],
            tried: Vec::new(),
        }
    }

    /// Starts afresh from `supposed`, and stops at the first dead end. Once cancelled, it finds less.
    pub fn follow(&mut self, supposed: usize) {
        if !self.facts.is_empty() {
            self.left.reset_to(&self.start);
        }
        (self.truths, self.searched) = (Bits::only(supposed), [0; 2]);
        self.facts.clear();
        self.reasons.clear();
        self.narrowed.clear();
        self.tried.clear();
        self.tried.extend(self.net.sums.iter().map(|sum| sum.members & self.start.alive));
        self.facts.push((supposed as u16, true));
        self.dead_end = self.run().err();
    }

    pub fn supposed(&self) -> usize {
        self.facts[0].0.into()
    }

    pub fn denied(&self) -> Bits {
        self.start.alive - self.left.alive
    }

    /// Visits each candidate of `among` that leads to a dead end.
    pub fn each_refuted(&mut self, among: Bits, mut visit: impl FnMut(&Self)) {
        // What follows from a harmless candidate leads nowhere new, so it is harmless too.
        let mut harmless = Bits::default();
        for supposed in among.iter() {
            if harmless.contains(supposed) || self.cancel.check().is_err() {
                continue;
            }
            self.follow(supposed);
            if self.dead_end.is_some() { visit(self) } else { harmless |= self.truths }
        }
    }

    fn run(&mut self) -> Result<(), DeadEnd> {
        let mut next = 0;
        while let Some(&(number, is_true)) = self.facts.get(next) {
            if is_true {
                self.deny_rivals(number.into())?;
            }
            next += 1;
            if self.power >= Power::Dynamic && next == self.facts.len() {
                self.use_sums()?;
            }
            if self.power >= Power::Patterns {
                for further in [Self::use_locked, Self::use_pairs, Self::use_nested] {
                    if next == self.facts.len() {
                        further(self)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn deny_rivals(&mut self, number: usize) -> Result<(), DeadEnd> {
        let (rivals, cell) = (self.net.rivals[number], self.net.members[self.net.choices_of[number][0]]);
        if self.power != Power::OneDigit {
            self.deny_all(rivals & cell, Denial::Rival(number as u16))?;
        }
        self.deny_all(rivals - cell, Denial::Rival(number as u16))
    }

    fn deny_all(&mut self, numbers: Bits, denial: Denial) -> Result<(), DeadEnd> {
        (numbers & self.left.alive).iter().try_for_each(|number| self.deny(number, denial))
    }

    fn deny(&mut self, number: usize, denial: Denial) -> Result<(), DeadEnd> {
        let choices = &self.net.choices_of[number];
        self.denials[number] = denial;
        self.facts.push((number as u16, false));
        self.left.remove(number, choices);
        for &choice in &choices[usize::from(self.power == Power::OneDigit)..] {
            let was_link = self.start.size(choice) == 2;
            match self.left.size(choice) {
                0 if was_link || self.power != Power::Links => return Err(choice),
                1 if was_link || !self.power.is_static() => self.affirm(self.left.last(choice), choice),
                2 | 3 if self.power >= Power::Patterns => self.narrowed.push(choice),
                _ => {}
            }
        }
        Ok(())
    }

    fn affirm(&mut self, number: usize, choice: usize) {
        if !self.truths.contains(number) {
            self.truths.insert(number);
            self.last_of[number] = choice as u16;
            self.facts.push((number as u16, true));
        }
    }

    fn deny_for(&mut self, victims: Bits, reason: impl FnOnce(&Left) -> Reason) -> Result<(), DeadEnd> {
        if (victims & self.left.alive).is_empty() {
            return Ok(());
        }
        self.reasons.push(reason(&self.left));
        self.deny_all(victims, Denial::Reason(self.reasons.len() as u16 - 1))
    }

    /// The choices that have narrowed since the last search for this kind of pattern.
    fn unsearched(&mut self, kind: usize) -> std::ops::Range<usize> {
        std::mem::replace(&mut self.searched[kind], self.narrowed.len())..self.narrowed.len()
    }

    /// Stops at the first sum that removes anything, since singles make for a shorter chain.
    fn use_sums(&mut self) -> Result<(), DeadEnd> {
        let is_allowed =
            |sum: &NetSum| self.power >= Power::Patterns || matches!(sum.sum.source, Source::Cage(_));
        let (net, alive) = (self.net, self.left.alive);
        for (index, sum) in net.sums.iter().enumerate().take(net.sums.partition_point(is_allowed)) {
            if std::mem::replace(&mut self.tried[index], sum.members & alive) != sum.members & alive {
                let victims = net.misfits(sum, alive);
                if !victims.is_empty() {
                    self.tried[index] = self.tried[index] - victims;
                    return self.deny_for(victims, |_| Reason::Sum(index, alive));
                }
            }
        }
        Ok(())
    }

    fn use_locked(&mut self) -> Result<(), DeadEnd> {
        for index in self.unsearched(0) {
            let choice = self.narrowed[index];
            if self.left.size(choice) > 1 {
                let victims = self.net.common_rivals(self.net.members[choice] & self.left.alive);
                self.deny_for(victims, |left| Reason::Locked(choice, left.alive))?;
            }
        }
        Ok(())
    }

    /// Naked pairs, hidden pairs and X-wings are all two choices of two that rule each other out crosswise.
    fn use_pairs(&mut self) -> Result<(), DeadEnd> {
        let net = self.net;
        for index in self.unsearched(1) {
            let choice = self.narrowed[index];
            let Some(one) = (net.members[choice] & self.left.alive).iter().next() else { continue };
            let Some(other) = self.left.other(choice, one) else { continue };
            for near in ((net.rivals[one] & self.left.alive) - Bits::only(other)).iter() {
                for &second in &net.choices_of[near] {
                    if self.left.alive.contains(near)
                        && let Some(far) = self.left.other(second, near)
                        && far != one
                        && net.rivals[other].contains(far)
                    {
                        let victims =
                            net.rivals[one] & net.rivals[near] | net.rivals[other] & net.rivals[far];
                        let four = net.members[choice] | net.members[second];
                        self.deny_for(victims - four, |left| Reason::Pair([choice, second], left.alive))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn use_nested(&mut self) -> Result<(), DeadEnd> {
        let Some(mut inner) = self.power.inner() else { return Ok(()) };
        let mut victims = Bits::default();
        if inner.is_static() {
            let closure = Closure::of(self.net, &self.left);
            victims = closure.victims(self.net, &self.left, |size| size == 2);
            if victims.is_empty() && inner == Power::Static {
                victims = closure.victims(self.net, &self.left, |size| size > 2);
            } else {
                inner = Power::Links;
            }
        } else {
            let mut trail = Trail::new(self.net, &self.left, inner, self.cancel);
            trail.each_refuted(self.left.alive - self.truths, |trail| victims.insert(trail.supposed()));
        }
        self.deny_for(victims, |left| Reason::Nested(inner, Box::new(left.clone())))
    }
}
