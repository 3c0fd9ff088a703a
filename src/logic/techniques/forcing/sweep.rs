//! Supposes every candidate in turn, and measures what comes of it.

use super::bits::Bits;
use super::grounds::Tracer;
use super::net::Net;
use super::power::Power;
use super::proof::Tactic;
use super::trail::Trail;
use crate::board::Digit;
use crate::cancel::Cancel;
use crate::logic::scale::Rating;

/// The shortest way found to remove each candidate, as long as it is among the best.
struct Shortlist {
    power: Power,
    /// What is rated this, or like the shortest, is kept. With none, only the shortest matters.
    ceiling: Option<Rating>,
    bound: usize,
    tactics: Vec<Option<(usize, Tactic)>>,
}

/// Shortest first.
pub fn sweep(net: &Net, power: Power, ceiling: Option<Rating>, cancel: &Cancel) -> Vec<Tactic> {
    let mut list = Shortlist { power, ceiling, bound: usize::MAX, tactics: vec![None; net.candidates.len()] };
    let new_trail = || Trail::new(net, &net.whole, power, cancel);
    if power < Power::Patterns {
        new_trail()
            .each_refuted(net.whole.alive, |trail| list.offer_refutation(trail, &mut Tracer::default()));
        return list.into_tactics();
    }
    let mut trails = Vec::with_capacity(net.candidates.len());
    for supposed in net.whole.alive.iter() {
        if cancel.check().is_err() {
            return Vec::new();
        }
        trails.push((new_trail(), Tracer::default()));
        trails[supposed].0.follow(supposed);
    }
    // The likeliest to be short go first, so that the others can be given up early.
    let mut refuted = Vec::from_iter((0..trails.len()).filter(|&number| trails[number].0.dead_end.is_some()));
    refuted.sort_by_key(|&number| trails[number].0.facts.len());
    for number in refuted.into_iter().take_while(|_| cancel.check().is_ok()) {
        let (trail, tracer) = &mut trails[number];
        list.offer_refutation(trail, tracer);
    }
    for size in 2..=Digit::CAPACITY as u16 {
        for choice in
            (0..net.choices.len()).filter(|&choice| net.whole.size(choice) == size && cancel.check().is_ok())
        {
            list.offer_cases(net, choice, &mut trails);
        }
    }
    list.into_tactics()
}

impl Shortlist {
    fn bound_for(&self, victim: usize) -> usize {
        self.tactics[victim].map_or(self.bound, |(length, _)| self.bound.min(length - 1))
    }

    fn add(&mut self, victim: usize, length: usize, tactic: Tactic) {
        self.tactics[victim] = Some((length, tactic));
        let like_this =
            |ceiling: Rating| self.power.longest_within(ceiling.max(self.power.rating_of(length)));
        self.bound = self.bound.min(self.ceiling.map_or(length, like_this));
    }

    fn offer_refutation(&mut self, trail: &Trail, tracer: &mut Tracer) {
        let victim = trail.supposed();
        if let Some((_, length)) = tracer.refutation(trail, self.bound) {
            self.add(victim, length, Tactic { victim: trail.net.candidates[victim], cases: None });
        }
    }

    fn offer_cases(&mut self, net: &Net, choice: usize, trails: &mut [(Trail, Tracer)]) {
        let cases = net.members[choice];
        for victim in
            cases.iter().fold(net.whole.alive, |common, case| common & trails[case].0.denied()).iter()
        {
            let bound = self.bound_for(victim);
            let add_case = |length: usize, case: usize| {
                let (trail, tracer) = &mut trails[case];
                Some(length + tracer.trace(trail, Bits::only(victim), bound.checked_sub(length)?)?.length())
            };
            if let Some(length) = cases.iter().try_fold(0, add_case).filter(|&length| length <= bound) {
                self.add(
                    victim,
                    length,
                    Tactic { victim: net.candidates[victim], cases: Some(net.choices[choice]) },
                );
            }
        }
    }

    fn into_tactics(self) -> Vec<Tactic> {
        let mut tactics =
            Vec::from_iter(self.tactics.into_iter().flatten().filter(|&(length, _)| length <= self.bound));
        tactics.sort_by_key(|&(length, _)| length);
        tactics.into_iter().map(|(_, tactic)| tactic).collect()
    }
}
