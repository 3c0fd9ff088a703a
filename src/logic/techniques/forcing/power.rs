//! How far a forcing chain may go, and what that rates.

use crate::logic::scale::{Rated, Rating, Technique};

/// The inferences that a chain may draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Power {
    /// The last place in a house, for the supposed digit alone.
    OneDigit,
    /// Choices that had two candidates from the start: an alternating chain.
    Links,
    /// The same, and any choice as the dead end.
    Static,
    /// Any single that the earlier inferences leave, and the sums of cages.
    Dynamic,
    /// Those, and pointing, claiming, pairs, X-wings and the rule of 45.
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

    pub const fn form(self) -> Rated {
        Rated(Technique::ForcingChain, self.rating())
    }

    /// The scale does not count a chain's two ends.
    pub(super) fn rating_of(self, length: usize) -> Rating {
        self.rating().plus_length(length.saturating_sub(2))
    }

    pub(super) fn longest_within(self, ceiling: Rating) -> usize {
        self.rating().longest_within(ceiling).saturating_add(2)
    }

    pub(super) const fn is_static(self) -> bool {
        matches!(self, Self::Links | Self::Static)
    }

    pub(super) const fn inner(self) -> Option<Self> {
        match self {
            Self::NestedLinks => Some(Self::Links),
            Self::NestedStatic => Some(Self::Static),
            Self::NestedDynamic => Some(Self::Dynamic),
            Self::NestedTwice => Some(Self::NestedLinks),
            _ => None,
        }
    }
}
