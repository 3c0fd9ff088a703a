//! Chains within chains, for the hardest puzzles.

use super::net::Net;
use super::power::Power;
use super::proof::{Proof, Tactic};
use super::sweep::sweep;
use crate::cancel::{Cancel, Cancelled};
use crate::logic::scale::Rating;
use crate::logic::sheet::Sheet;
use crate::logic::step::Step;

const POWERS: [Power; 4] =
    [Power::NestedLinks, Power::NestedStatic, Power::NestedDynamic, Power::NestedTwice];

/// A sweep is slow and finds many chains. So within one explanation, those that are no harder than a step
/// already taken are kept as leads, and tried before the next sweep.
#[derive(Default)]
pub struct Nesting {
    hardest: Rating,
    /// The shortest last.
    leads: Vec<(Power, Tactic)>,
}

impl Nesting {
    pub fn find(&mut self, sheet: &Sheet, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
        // With several solutions, or with only a part of the board in the net, every sweep may come to nothing.
        let is_whole = |net: &Net| net.candidates.len() == sheet.every_candidate().len();
        let Some(net) = Net::of(sheet).filter(|net| sheet.unique && is_whole(net)) else { return Ok(None) };
        let mut proof = self.follow_leads(&net, cancel);
        for power in POWERS {
            if proof.is_none() {
                self.leads.extend(
                    sweep(&net, power, Some(self.hardest), cancel)
                        .into_iter()
                        .rev()
                        .map(|tactic| (power, tactic)),
                );
                proof = self
                    .leads
                    .pop()
                    .and_then(|(_, tactic)| Proof::of(&net, power, tactic, usize::MAX, cancel));
            }
        }
        cancel.check()?;
        Ok(proof.map(|proof| {
            let (form, victims, pattern) = proof.into_parts(&net);
            self.hardest = self.hardest.max(form.1);
            Step::new(form, Vec::new(), victims, sheet, pattern)
        }))
    }

    /// With fewer candidates, a lead may now need less power.
    fn follow_leads<'a>(&mut self, net: &'a Net, cancel: &'a Cancel) -> Option<Proof<'a>> {
        std::iter::from_fn(|| self.leads.pop()).find_map(|(most, tactic)| {
            let mut powers = POWERS.into_iter().filter(|&power| power <= most);
            powers.find_map(|power| Proof::of(net, power, tactic, power.longest_within(self.hardest), cancel))
        })
    }
}
