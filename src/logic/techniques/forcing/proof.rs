//! One forcing chain, worked out.

use super::Power;
use super::bits::Bits;
use super::grounds::{Grounds, Tracer};
use super::net::Net;
use super::telling;
use super::trail::{Denial, Trail};
use crate::board::{Candidate, Cell, CellSet, DigitSet};
use crate::cancel::Cancel;
use crate::logic::choice::Choice;
use crate::logic::collector::Form;
use crate::logic::geometry::box_of;
use crate::logic::line::{Basis, Line};
use crate::logic::sheet::Sheet;
use crate::logic::step::Pattern;
use crate::logic::{Nudge, Technique};

/// How to remove a candidate: by every case of a choice, or else by supposing it.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub victim: Candidate,
    pub cases: Option<Choice>,
}

pub struct Proof<'a> {
    forcing: Forcing,
    branches: Vec<(Trail<'a>, Grounds)>,
    length: usize,
    /// The plan's victim, and those that fall to the very same lines.
    victims: Bits,
}

/// It is enough to work the proof out again, which is cheaper than to keep it.
#[derive(Clone, Copy, Debug)]
pub struct Forcing {
    power: Power,
    plan: Plan,
}

impl<'a> Proof<'a> {
    /// None if the plan fails at this power, or is longer than `bound`.
    pub fn of(net: &'a Net, power: Power, plan: Plan, bound: usize, cancel: &'a Cancel) -> Option<Self> {
        let victim = net.number_of(plan.victim)?;
        let followed = |supposed| {
            let mut trail = Trail::new(net, &net.whole, power, cancel);
            trail.follow(supposed);
            trail
        };
        let mut proof = Self {
            forcing: Forcing { power, plan },
            branches: Vec::new(),
            length: 0,
            victims: net.whole.alive,
        };
        let Some(choice) = plan.cases else {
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
        for trail in net.members[choice.index()].iter().map(followed) {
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
    pub fn into_parts(self, net: &Net) -> (Form, Vec<Candidate>, Forcing) {
        let form = Form(Technique::ForcingChain, self.forcing.power.rating_of(self.length));
        (form, net.named(self.victims), self.forcing)
    }

    fn lines(&self, net: &Net) -> Vec<Line> {
        let Some(choice) = self.forcing.plan.cases else {
            let mut lines = telling::refutation(&self.branches[0].0, &self.branches[0].1);
            lines[0].holds = net.named(self.victims);
            return lines;
        };
        let mut lines =
            vec![Line::new(Basis::Cases(choice), net.named(net.members[choice.index()]), Vec::new())];
        for (trail, grounds) in &self.branches {
            lines.extend(telling::inferences(trail, grounds));
            // Every other line of a case leads up to its last.
            lines.last_mut().into_iter().for_each(|last| last.removes = net.named(self.victims));
        }
        lines
    }
}

impl Pattern for Forcing {
    fn nudges(&self, _: &Sheet) -> [Nudge; 2] {
        let in_cell = |cell: Cell, first| {
            let nearer = format!("Try the candidates of {} in turn.", cell.in_words());
            [Nudge::at_house(box_of(cell), first), Nudge::at(CellSet::only(cell), nearer)]
        };
        match self.plan.cases {
            None => in_cell(self.plan.victim.cell, "What one of its candidates forces leads to a dead end."),
            Some(Choice::InCell(cell)) => {
                in_cell(cell, "Every candidate of one of its cells has the same effect.")
            }
            Some(Choice::InHouse(house, digit)) => [
                Nudge::at_house(house, "Every place for one of its digits has the same effect."),
                Nudge::at_house(house, format!("Try each place for the {digit} in turn."))
                    .about(DigitSet::only(digit)),
            ],
        }
    }

    fn lines(&self, sheet: &Sheet) -> Vec<Line> {
        let lines = |net: Net| {
            Some(Proof::of(&net, self.power, self.plan, usize::MAX, &Cancel::default())?.lines(&net))
        };
        Net::of(sheet).and_then(lines).unwrap_or_default()
    }
}
