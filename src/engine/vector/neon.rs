//! Four lanes with Arm's NEON.

use super::{Kernel, Vector};
use std::arch::aarch64::*;

#[target_feature(enable = "neon")]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Four>()
}

#[derive(Clone, Copy)]
struct Four(uint32x4_t);

operators! { Four:
    BitAnd bitand(a, b: Self) unsafe { vandq_u32(a, b.0) };
    BitOr bitor(a, b: Self) unsafe { vorrq_u32(a, b.0) };
    Add add(a, b: Self) unsafe { vaddq_u32(a, b.0) };
    Sub sub(a, b: Self) unsafe { vsubq_u32(a, b.0) };
    Shl shl(a, bits: u32) unsafe { vshlq_u32(a, vdupq_n_s32(bits.cast_signed())) };
    // A shift by a negative number goes to the right.
    Shr shr(a, bits: u32) unsafe { vshlq_u32(a, vdupq_n_s32(-bits.cast_signed())) };
}

impl Vector for Four {
    const WIDTH: usize = 4;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(unsafe { vdupq_n_u32(value) })
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        Self(unsafe { vld1q_u32(values[..4].as_ptr()) })
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        unsafe { vst1q_u32(values[..4].as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { vmaxq_u32(self.0, other.0) })
    }

    #[inline(always)]
    fn equal_lanes(self, other: Self) -> u32 {
        // NEON cannot gather a bit from each lane, so each keeps its own bit and they are summed.
        unsafe { vaddvq_u32(vandq_u32(vceqq_u32(self.0, other.0), Self::load(&[1, 2, 4, 8]).0)) }
    }
}
