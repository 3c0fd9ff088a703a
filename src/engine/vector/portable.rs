//! Four lanes on any processor.

use super::{Kernel, Vector};

#[inline(never)]
pub fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}

/// Plain integers, which the compiler maps to SSE2 or whatever the target always has.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Portable([u32; 4]);

#[inline(always)]
fn pairwise(a: [u32; 4], b: [u32; 4], combine: impl Fn(u32, u32) -> u32) -> [u32; 4] {
    [combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])]
}

operators! { Portable:
    BitAnd bitand(a, b: Self) pairwise(a, b.0, |a, b| a & b);
    BitOr bitor(a, b: Self) pairwise(a, b.0, |a, b| a | b);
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
