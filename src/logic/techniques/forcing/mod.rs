//! Forcing chains: suppose a candidate, and follow what it forces to a dead end. Or suppose each candidate of a
//! choice, and follow them all to the same end.
//!
//! SukakuExplainer's Nishio, multiple, dynamic and nested chains differ only in the inferences that they may
//! draw. A `trail` follows one supposition over the `net`; a `sweep` makes one for each candidate; and `grounds`
//! finds what a result rests on, which is its length and, in the `telling`, its inferences.

mod bits;
mod closure;
mod grounds;
mod nested;
mod net;
mod proof;
mod sweep;
mod telling;
mod trail;

pub use nested::Nesting;

use crate::logic::collector::{Collector, Flow};
use crate::logic::sheet::Sheet;
use crate::logic::{Rating, Technique};
use net::Net;
use proof::Proof;

/// The inferences that a chain may draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Power {
    /// The last place in a house, for the supposed digit alone.
    OneDigit,
    /// Choices that had two candidates from the start: an alternating chain.
    Links,
    /// The same, and any choice as the dead end.
    Static,
    /// Any single that the earlier inferences leave.
    Dynamic,
    /// Those, and pointing, claiming, pairs and X-wings.
    Patterns,
    /// Those, and chains of the power that is named.
    NestedLinks,
    NestedStatic,
    NestedDynamic,
    NestedTwice,
}

impl Power {
    /// The rating before the chain's length is added.
    pub const fn rating(self) -> Rating {
        match self {
            Self::OneDigit => Technique::ForcingChain.rating(),
            Self::Links | Self::Static => Rating::tenths(80),
            Self::Dynamic => Rating::tenths(85),
            Self::Patterns => Rating::tenths(90),
            Self::NestedLinks => Rating::tenths(95),
            Self::NestedStatic => Rating::tenths(100),
            Self::NestedDynamic => Rating::tenths(105),
            Self::NestedTwice => Rating::tenths(110),
        }
    }

    /// The scale does not count a chain's two ends.
    fn rating_of(self, length: usize) -> Rating {
        self.rating().plus_length(length.saturating_sub(2))
    }

    fn longest_within(self, ceiling: Rating) -> usize {
        self.rating().longest_within(ceiling).saturating_add(2)
    }

    const fn is_static(self) -> bool {
        matches!(self, Self::Links | Self::Static)
    }

    const fn inner(self) -> Option<Self> {
        match self {
            Self::NestedLinks => Some(Self::Links),
            Self::NestedStatic => Some(Self::Static),
            Self::NestedDynamic => Some(Self::Dynamic),
            Self::NestedTwice => Some(Self::NestedLinks),
            _ => None,
        }
    }
}

/// Offers the shortest chain of this power.
pub fn find(power: Power, sheet: &Sheet, collector: &mut Collector) -> Flow {
    let (Some(net), cancel) = (Net::of(sheet), collector.cancel) else { return Ok(()) };
    let shortest = sweep::sweep(&net, power, None, cancel).into_iter().next();
    collector.poll()?;
    let Some(proof) = shortest.and_then(|tactic| Proof::of(&net, power, tactic, usize::MAX, cancel)) else {
        return Ok(());
    };
    let (form, victims, pattern) = proof.into_parts(&net);
    collector.eliminate(form, victims, pattern)
}
