//! Vectors of 32-bit and of 16-bit lanes, and the choice among them at run time.
//!
//! This is the only module of the engine with `unsafe`, for two reasons:
//!
//! - Calling an intrinsic needs the processor to have it. The vector types are private, and reach
//!   other code only as the type argument of a kernel's `run`, from a [`Path`] that only
//!   [`Path::available`] makes, after asking the processor.
//! - Loads and stores take raw pointers. Each comes from a slice just cut to the vector's length,
//!   or of arrays with its size and alignment.
#![allow(unsafe_code)]

pub use narrow::{LANES, Lanes, Narrow, NarrowKernel};

use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr, Sub};

/// What every vector can do, to each lane alone. Arithmetic wraps.
///
/// Code that is generic over a vector must be `#[inline(always)]` and free of closures all the way up to its
/// kernel. Anything else is compiled without the processor's features, and calls each intrinsic.
pub trait Operators:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
}

/// Some 32-bit lanes.
pub trait Vector: Operators + Shl<u32, Output = Self> + Shr<u32, Output = Self> {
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
    #[cfg(target_arch = "aarch64")]
    Neon,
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
            #[cfg(target_arch = "aarch64")]
            std::arch::is_aarch64_feature_detected!("neon").then_some(Instructions::Neon),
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
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => unsafe { neon::run(kernel) },
            Instructions::Portable => portable::run(kernel),
        }
    }

    #[inline]
    pub fn run_narrow<K: NarrowKernel>(self, kernel: K) -> K::Output {
        // SAFETY: as in `run`.
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => unsafe { narrow_x86::run_avx512(kernel) },
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe { narrow_x86::run_avx2(kernel) },
            _ => narrow::run(kernel),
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

        impl super::Operators for $vector {}

        impl std::ops::Not for $vector {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                Self::splat(!0) - self
            }
        }
    };
}

mod narrow;
#[cfg(target_arch = "x86_64")]
mod narrow_x86;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;
