//! What `DigitSet` and `CellSet` have in common.

/// Derives the rest of a set from its `EMPTY`, `only`, `iter` and the operators `|`, `&` and `-`.
macro_rules! bit_set {
    ($name:ident of $item:ty) => {
        impl $name {
            #[inline]
            pub fn is_empty(self) -> bool {
                self == Self::EMPTY
            }

            #[inline]
            pub fn insert(&mut self, item: $item) {
                *self |= Self::only(item);
            }

            #[inline]
            pub fn remove(&mut self, item: $item) {
                *self -= Self::only(item);
            }
        }

        impl FromIterator<$item> for $name {
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::only(item))
            }
        }

        impl std::ops::BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl std::ops::BitAndAssign for $name {
            #[inline]
            fn bitand_assign(&mut self, other: Self) {
                *self = *self & other;
            }
        }

        impl std::ops::SubAssign for $name {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }
    };
}
pub(super) use bit_set;
