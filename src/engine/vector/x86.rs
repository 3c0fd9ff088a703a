//! Eight lanes with AVX2, and sixteen with AVX-512.

use super::{Kernel, Vector};
use std::arch::x86_64::*;

#[target_feature(enable = "avx512f,avx512vl")]
pub fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Sixteen>()
}

#[target_feature(enable = "avx512f,avx512vl")]
pub fn run_half_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Eight>()
}

#[target_feature(enable = "avx2")]
pub fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Eight>()
}

#[derive(Clone, Copy)]
struct Sixteen(__m512i);

operators! { Sixteen:
    BitAnd bitand(a, b: Self) unsafe { _mm512_and_si512(a, b.0) };
    BitOr bitor(a, b: Self) unsafe { _mm512_or_si512(a, b.0) };
    Add add(a, b: Self) unsafe { _mm512_add_epi32(a, b.0) };
    Sub sub(a, b: Self) unsafe { _mm512_sub_epi32(a, b.0) };
    Shl shl(a, bits: u32) unsafe { _mm512_sllv_epi32(a, Self::splat(bits).0) };
    Shr shr(a, bits: u32) unsafe { _mm512_srlv_epi32(a, Self::splat(bits).0) };
}

impl Vector for Sixteen {
    const WIDTH: usize = 16;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(unsafe { _mm512_set1_epi32(value.cast_signed()) })
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        Self(unsafe { values[..16].as_ptr().cast::<__m512i>().read_unaligned() })
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        unsafe { values[..16].as_mut_ptr().cast::<__m512i>().write_unaligned(self.0) }
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm512_max_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn equal_lanes(self, other: Self) -> u32 {
        unsafe { _mm512_cmpeq_epi32_mask(self.0, other.0) }.into()
    }
}

#[derive(Clone, Copy)]
struct Eight(__m256i);

operators! { Eight:
    BitAnd bitand(a, b: Self) unsafe { _mm256_and_si256(a, b.0) };
    BitOr bitor(a, b: Self) unsafe { _mm256_or_si256(a, b.0) };
    Add add(a, b: Self) unsafe { _mm256_add_epi32(a, b.0) };
    Sub sub(a, b: Self) unsafe { _mm256_sub_epi32(a, b.0) };
    Shl shl(a, bits: u32) unsafe { _mm256_sllv_epi32(a, Self::splat(bits).0) };
    Shr shr(a, bits: u32) unsafe { _mm256_srlv_epi32(a, Self::splat(bits).0) };
}

impl Vector for Eight {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self(unsafe { _mm256_set1_epi32(value.cast_signed()) })
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        Self(unsafe { values[..8].as_ptr().cast::<__m256i>().read_unaligned() })
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        unsafe { values[..8].as_mut_ptr().cast::<__m256i>().write_unaligned(self.0) }
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm256_max_epu32(self.0, other.0) })
    }

    #[inline(always)]
    fn equal_lanes(self, other: Self) -> u32 {
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(self.0, other.0))) }
            .cast_unsigned()
    }
}
