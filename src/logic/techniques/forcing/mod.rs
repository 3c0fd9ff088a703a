//! Forcing chains: suppose a candidate, and follow what it forces to a dead end.
//!
//! SukakuExplainer's Nishio, multiple and dynamic chains all take this form when read from the
//! candidate that they eliminate. They differ only in the inferences that they may draw.

mod refutation;
mod trail;

use crate::board::{CellSet, DigitSet};
use crate::logic::candidate_set::CandidateSet;
use crate::logic::collector::{Collector, Flow, Form};
use crate::logic::sheet::Sheet;
use crate::logic::{Rating, Technique};
use refutation::Refutation;
use trail::Trail;

/// The inferences that a chain may draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    /// The last place in a house, for the supposed digit alone.
    OneDigit,
    /// Links that are on the board already, so that each inference has one cause.
    Static,
    /// Any single that the earlier inferences leave.
    Dynamic,
    /// Those, and pointing, claiming, pairs and X-wings.
    Patterns,
}

impl Power {
    /// The rating before the chain's length is added.
    pub const fn rating(self) -> Rating {
        match self {
            Self::OneDigit => Technique::ForcingChain.rating(),
            Self::Static => Rating::tenths(80),
            Self::Dynamic => Rating::tenths(85),
            Self::Patterns => Rating::tenths(90),
        }
    }
}

/// Offers the shortest refutation of any candidate.
pub fn find(power: Power, sheet: &Sheet, collector: &mut Collector) -> Flow {
    let mut trail = Trail::new(sheet, power);
    let mut shortest: Option<(usize, Refutation)> = None;
    // What follows from a harmless candidate leads nowhere new, so it is harmless too.
    let mut harmless = CandidateSet::default();
    for supposed in sheet.among(DigitSet::ALL, CellSet::ALL) {
        if harmless.contains(supposed) {
            continue;
        }
        collector.poll()?;
        let Err(dead_end) = trail.follow(supposed) else {
            trail.truths().for_each(|truth| harmless.insert(truth));
            continue;
        };
        let length = trail.length(dead_end);
        if shortest.as_ref().is_none_or(|&(best, _)| length < best) {
            shortest = Some((length, Refutation::new(&trail, dead_end)));
        }
    }
    let Some((length, refutation)) = shortest else { return Ok(()) };
    let form = Form(Technique::ForcingChain, power.rating().plus_length(length));
    collector.eliminate(form, vec![refutation.supposed], refutation)
}
