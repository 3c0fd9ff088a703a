//! One forcing chain, worked out.

use super::bits::Bits;
use super::grounds::{Grounds, Tracer};
use super::net::Net;
use super::power::Power;
use super::telling;
use super::trail::{Denial, Trail};
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::cancel::Cancel;
use crate::logic::scale::{Rated, Technique};
use crate::logic::sheet::{Choice, Sheet};
use crate::logic::step::{Basis, Inference, Nudge, Pattern};

/// How to remove a candidate: by every case of a choice, or else by supposing it.
#[derive(Clone, Copy, Debug)]
pub struct Tactic {
    pub victim: Candidate,
    pub cases: Option<Choice>,
}

pub struct Proof<'a> {
    forcing: Forcing,
    branches: Vec<(Trail<'a>, Grounds)>,
    length: usize,
    /// The tactic's victim, and those that fall to the very same inferences.
    victims: Bits,
}

/// It is enough to work the proof out again, which is cheaper than to keep it.
#[derive(Clone, Copy, Debug)]
pub struct Forcing {
    power: Power,
    tactic: Tactic,
}

impl<'a> Proof<'a> {
    /// None if the tactic fails at this power, or is longer than `bound`.
    pub fn of(net: &'a Net, power: Power, tactic: Tactic, bound: usize, cancel: &'a Cancel) -> Option<Self> {
        let victim = net.number_of(tactic.victim)?;
        let followed = |supposed| {
            let mut trail = Trail::new(net, &net.whole, power, cancel);
            trail.follow(supposed);
            trail
        };
        let mut proof = Self {
            forcing: Forcing { power, tactic },
            branches: Vec::new(),
            length: 0,
            victims: net.whole.alive,
        };
        let Some(choice) = tactic.cases else {
            let trail = followed(victim);
            let (grounds, length) = Tracer::default().refutation(&trail, bound)?;
            let is_its_doing = |&number: &usize| matches!(trail.denials[number], Denial::Rival(by) if usize::from(by) == victim);
            let alike = grounds
                .falsehoods
                .iter()
                .filter(is_its_doing)
                .fold(proof.victims, |all, its| all & net.rivals[its]);
            proof.victims = (alike - grounds.falsehoods - grounds.truths) | Bits::only(victim);
            return Some(Self { branches: vec![(trail, grounds)], length, ..proof });
        };
        for trail in net.members_of(choice).iter().map(followed) {
            trail.denied().contains(victim).then_some(())?;
            let grounds =
                Tracer::default().trace(&trail, Bits::only(victim), bound.checked_sub(proof.length)?)?;
            proof.victims &= match trail.denials[victim] {
                Denial::Rival(truth) => {
                    (net.rivals[usize::from(truth)] - grounds.falsehoods) | Bits::only(victim)
                }
                Denial::Reason(_) => Bits::only(victim),
            };
            proof.length += grounds.length();
            proof.branches.push((trail, grounds));
        }
        (proof.branches.len() > 1 && proof.length <= bound).then_some(proof)
    }

    /// What a step is made of.
    pub fn into_parts(self, net: &Net) -> (Rated, Vec<Candidate>, Forcing) {
        let form = Rated(Technique::ForcingChain, self.forcing.power.rating_of(self.length));
        (form, net.named(self.victims), self.forcing)
    }

    fn inferences(&self, net: &Net) -> Vec<Inference> {
        let Some(choice) = self.forcing.tactic.cases else {
            let mut inferences = telling::refutation(&self.branches[0].0, &self.branches[0].1);
            inferences[0].holds = net.named(self.victims);
            return inferences;
        };
        let mut inferences =
            vec![Inference::new(Basis::Cases(choice), net.named(net.members_of(choice)), Vec::new())];
        for (trail, grounds) in &self.branches {
            inferences.extend(telling::inferences(trail, grounds));
            // Every other inference of a case leads up to its last.
            inferences.last_mut().into_iter().for_each(|last| last.removes = net.named(self.victims));
        }
        inferences
    }
}

impl Pattern for Forcing {
    fn nudges(&self, sheet: &Sheet) -> [Nudge; 2] {
        let in_cell = |cell: Cell, first| {
            let nearer = format!("Try the candidates of {} in turn.", cell.in_words());
            [Nudge::at_house(sheet, sheet.home_of(cell), first), Nudge::at(CellSet::only(cell), nearer)]
        };
        match self.tactic.cases {
            None => in_cell(self.tactic.victim.cell, "One of its candidates leads to a dead end."),
            Some(Choice::InCell(cell)) => {
                in_cell(cell, "Every candidate of one of its cells has the same effect.")
            }
            Some(Choice::InHouse(house, digit)) => [
                Nudge::at_house(sheet, house, "Every place for one of its digits has the same effect."),
                Nudge::at_house(
                    sheet,
                    house,
                    format!("Try each place for the {} in turn.", sheet.spell(digit)),
                )
                .about(DigitSet::only(digit)),
            ],
        }
    }

    fn inferences(&self, sheet: &Sheet) -> Vec<Inference> {
        let inferences = |net: Net| {
            Some(Proof::of(&net, self.power, self.tactic, usize::MAX, &Cancel::default())?.inferences(&net))
        };
        Net::of(sheet).and_then(inferences).unwrap_or_default()
    }
}
