//! Sixteen narrow lanes with AVX2. AVX-512 adds registers, and logic on three of them at once.

use super::{Lanes, Narrow, NarrowKernel};
use std::arch::x86_64::*;
use std::mem::transmute;

#[target_feature(enable = "avx512f,avx512vl")]
pub fn run_avx512<K: NarrowKernel>(kernel: K) -> K::Output {
    kernel.run::<Sixteen>()
}

#[target_feature(enable = "avx2")]
pub fn run_avx2<K: NarrowKernel>(kernel: K) -> K::Output {
    kernel.run::<Sixteen>()
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Sixteen(__m256i);

operators! { Sixteen:
    BitAnd bitand(a, b: Self) unsafe { _mm256_and_si256(a, b.0) };
    BitOr bitor(a, b: Self) unsafe { _mm256_or_si256(a, b.0) };
    Add add(a, b: Self) unsafe { _mm256_add_epi16(a, b.0) };
    Sub sub(a, b: Self) unsafe { _mm256_sub_epi16(a, b.0) };
    Mul mul(a, b: Self) unsafe { _mm256_mullo_epi16(a, b.0) };
    Shr shr(a, bits: u16) unsafe { _mm256_srl_epi16(a, _mm_cvtsi32_si128(bits.into())) };
}

impl Sixteen {
    /// Replaces each byte, which must be below 16, by that entry of `table`.
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        Self(unsafe { _mm256_shuffle_epi8(transmute::<[[u8; 16]; 2], __m256i>([table; 2]), self.0) })
    }
}

impl Narrow for Sixteen {
    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(unsafe { _mm256_set1_epi16(value.cast_signed()) })
    }

    #[inline(always)]
    fn view(pairs: &mut [[Lanes; 2]]) -> &mut [[Self; 2]] {
        unsafe { std::slice::from_raw_parts_mut(pairs.as_mut_ptr().cast(), pairs.len()) }
    }

    #[inline(always)]
    fn lanes(self) -> Lanes {
        unsafe { transmute(self) }
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm256_min_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm256_max_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn saturating_sub(self, other: Self) -> Self {
        Self(unsafe { _mm256_subs_epu16(self.0, other.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        const ONES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let low_halves = Self::splat(0x0F0F);
        let by_byte = (self & low_halves).look_up(ONES) + (self >> 4 & low_halves).look_up(ONES);
        Self(unsafe { _mm256_maddubs_epi16(by_byte.0, Self::splat(0x0101).0) })
    }

    #[inline(always)]
    fn power_of_two(self) -> Self {
        // The high byte looks eight entries further on, and wraps around.
        let entries = (self * Self::splat(0x0101) + Self::splat(0x0800)) & Self::splat(0x0F0F);
        entries.look_up([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0])
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn zero_lanes(self) -> u16 {
        let [low, high] = unsafe { transmute::<Self, [__m128i; 2]>(self.is_zero()) };
        unsafe { _mm_movemask_epi8(_mm_packs_epi16(low, high)) as u16 }
    }
}
