//! Sixteen lanes of 16 bits, each wide enough for a set of digits.

use super::Operators;
use std::array::from_fn;
use std::ops::{Mul, Shr};

pub const LANES: usize = 16;

pub trait Narrow: Operators + Mul<Output = Self> + Shr<u16, Output = Self> {
    fn splat(value: u16) -> Self;
    /// The same memory, to be worked on in place.
    fn view(pairs: &mut [[Lanes; 2]]) -> &mut [[Self; 2]];
    fn lanes(self) -> Lanes;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn saturating_sub(self, other: Self) -> Self;
    fn count_ones(self) -> Self;
    /// Each lane must be below 16.
    fn power_of_two(self) -> Self;
    /// All ones in the lanes in which the two are equal, and zero in the others.
    fn equals(self, other: Self) -> Self;
    /// One bit for each lane that is zero.
    fn zero_lanes(self) -> u16;

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::splat(0))
    }
}

/// Work that can be done with any narrow vector type.
pub trait NarrowKernel {
    type Output;

    fn run<V: Narrow>(self) -> Self::Output;
}

/// How lanes are kept between kernels. It is also the portable vector, which the compiler maps to SSE2 or NEON.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Lanes(pub [u16; LANES]);

#[inline(never)]
pub fn run<K: NarrowKernel>(kernel: K) -> K::Output {
    kernel.run::<Lanes>()
}

/// The compiler vectorises this loop more surely than `from_fn`.
#[inline(always)]
fn pairwise(mut a: [u16; LANES], b: [u16; LANES], combine: impl Fn(u16, u16) -> u16) -> [u16; LANES] {
    for lane in 0..LANES {
        a[lane] = combine(a[lane], b[lane]);
    }
    a
}

operators! { Lanes:
    BitAnd bitand(a, b: Self) pairwise(a, b.0, |a, b| a & b);
    BitOr bitor(a, b: Self) pairwise(a, b.0, |a, b| a | b);
    Add add(a, b: Self) pairwise(a, b.0, u16::wrapping_add);
    Sub sub(a, b: Self) pairwise(a, b.0, u16::wrapping_sub);
    Mul mul(a, b: Self) pairwise(a, b.0, u16::wrapping_mul);
    Shr shr(a, bits: u16) a.map(|a| a >> bits);
}

impl Narrow for Lanes {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    fn view(pairs: &mut [[Lanes; 2]]) -> &mut [[Self; 2]] {
        pairs
    }

    #[inline(always)]
    fn lanes(self) -> Lanes {
        self
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(pairwise(self.0, other.0, u16::min))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(pairwise(self.0, other.0, u16::max))
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(pairwise(self.0, other.0, u16::saturating_sub))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(self.0.map(|lane| lane.count_ones() as u16))
    }

    #[inline(always)]
    fn power_of_two(self) -> Self {
        Self(self.0.map(|lane| 1u16.wrapping_shl(lane.into())))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(pairwise(self.0, other.0, |a, b| if a == b { u16::MAX } else { 0 }))
    }

    #[inline(always)]
    fn zero_lanes(self) -> u16 {
        (self.is_zero() & Self(from_fn(|lane| 1 << lane))).0.iter().sum()
    }
}
