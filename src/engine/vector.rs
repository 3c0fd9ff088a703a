//! Vectors of 32-bit lanes, and the choice among them at run time.
//!
//! This is the only module with `unsafe`, for two reasons:
//!
//! - Calling an intrinsic needs the processor to have it. The x86 vector types are private, and reach
//!   other code only as the type argument of [`Kernel::run`], from a [`Path`] that only
//!   [`Path::available`] makes, after asking the processor.
//! - Loads and stores take raw pointers. Each comes from a slice just cut to the vector's length.
#![allow(unsafe_code)]

use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr, Sub};

/// Some 32-bit lanes, each operated on alone. Addition and subtraction wrap.
///
/// Code that is generic over this must be `#[inline(always)]` and free of closures all the way up to its
/// [`Kernel`]. Anything else is compiled without the processor's features, and calls each intrinsic.
pub trait Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const WIDTH: usize;

    fn splat(value: u32) -> Self;
    /// Reads the first `WIDTH` values.
    fn load(values: &[u32]) -> Self;
    /// Overwrites the first `WIDTH` values.
    fn store(self, values: &mut [u32]);
    fn max(self, other: Self) -> Self;
    /// One bit for each lane in which the two are equal.
    fn equal_lanes(self, other: Self) -> u32;
}

/// Work that can be done with any vector type.
pub trait Kernel {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}

/// A set of instructions that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Path(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    Portable,
}

impl Path {
    /// Every path this processor can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let paths = [
            #[cfg(target_arch = "x86_64")]
            (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vl"))
                .then_some(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            is_x86_feature_detected!("avx2").then_some(Instructions::Avx2),
            Some(Instructions::Portable),
        ];
        paths.into_iter().flatten().map(Self)
    }

    /// The path that everything but tests and benchmarks takes.
    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self(Instructions::Portable))
    }

    /// For the benchmark's table.
    #[cfg(feature = "internals")]
    pub fn name(self) -> String {
        format!("{:?}", self.0)
    }

    /// Runs `kernel`, which has work for the lanes whose bits are set in `lanes`.
    #[inline]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn run<K: Kernel>(self, lanes: u32, kernel: K) -> K::Output {
        // SAFETY: `available` made this path only after detecting the features that each function enables.
        match self.0 {
            // Half a vector takes half the time, which matters to a board that is solved alone.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 if lanes < 1 << 8 => unsafe { x86::run_half_avx512(kernel) },
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { x86::run_avx512(kernel) },
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { x86::run_avx2(kernel) },
            Instructions::Portable => run_portable(kernel),
        }
    }
}

/// Implements the operators of [`Vector`] from one expression each.
macro_rules! operators {
    ($vector:ident: $($operator:ident $method:ident($a:ident, $b:ident: $other:ty) $body:expr;)+) => {
        $(impl std::ops::$operator<$other> for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $b: $other) -> Self {
                let $a = self.0;
                Self($body)
            }
        })+

        impl std::ops::Not for $vector {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                Self::splat(u32::MAX) - self
            }
        }
    };
}

#[inline(never)]
fn run_portable<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

/// Plain integers, which the compiler maps to SSE2, NEON or whatever the target always has.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Portable([u32; 4]);

#[inline(always)]
fn pairwise(a: [u32; 4], b: [u32; 4], combine: impl Fn(u32, u32) -> u32) -> [u32; 4] {
    [combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])]
}

operators! { Portable:
    BitAnd bitand(a, b: Self) pairwise(a, b.0, u32::bitand);
    BitOr bitor(a, b: Self) pairwise(a, b.0, u32::bitor);
    Add add(a, b: Self) pairwise(a, b.0, u32::wrapping_add);
    Sub sub(a, b: Self) pairwise(a, b.0, u32::wrapping_sub);
    Shl shl(a, bits: u32) pairwise(a, [bits; 4], u32::wrapping_shl);
    Shr shr(a, bits: u32) pairwise(a, [bits; 4], u32::wrapping_shr);
}

impl Vector for Portable {
    const WIDTH: usize = 4;

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Self([value; 4])
    }

    #[inline(always)]
    fn load(values: &[u32]) -> Self {
        Self([values[0], values[1], values[2], values[3]])
    }

    #[inline(always)]
    fn store(self, values: &mut [u32]) {
        values[..4].copy_from_slice(&self.0);
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(pairwise(self.0, other.0, u32::max))
    }

    #[inline(always)]
    fn equal_lanes(self, other: Self) -> u32 {
        let [a, b, c, d] = pairwise(self.0, other.0, |a, b| u32::from(a == b));
        a | b << 1 | c << 2 | d << 3
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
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
}
