//! Random choices that are the same on every machine. Those of `Rng` draw `usize`s, whose width differs.

use fastrand::Rng;

/// A number below `count`.
pub fn pick(count: usize, rng: &mut Rng) -> usize {
    rng.u32(..count as u32) as usize
}

pub fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, pick(last + 1, rng));
    }
}
