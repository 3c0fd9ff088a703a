//! Where to guess: in the cell that has the fewest candidates for its share in the dead ends so far.

use crate::board::{Cell, CellSet, Size};
use crate::engine::vector::{Lanes, Narrow, NarrowKernel};

/// How much more a dead end counts than the one before it.
const RECENCY: f32 = 1.0003;
/// What a candidate costs in the cell that is most to blame.
const LEAST_COST: f32 = 16.0;
/// Sixteen of these still fit a lane.
const MOST_COST: f32 = 4000.0;

/// Each cell's share in the dead ends, by place.
pub struct Blame {
    size: Size,
    shares: Vec<f32>,
    highest: f32,
    /// What the next dead end counts.
    weight: f32,
}

impl Blame {
    pub fn new(size: Size) -> Self {
        Self { size, shares: vec![1.0; size.area()], highest: 1.0, weight: 1.0 }
    }

    pub fn add(&mut self, cells: CellSet, dead_ends: u32) {
        let part = self.weight * dead_ends as f32 / cells.len().max(1) as f32;
        for cell in cells.iter() {
            let share = &mut self.shares[self.size.place(cell)];
            *share += part;
            self.highest = self.highest.max(*share);
        }
        self.weight *= RECENCY;
        // Only the proportions matter, and they must not outgrow a float.
        if self.weight > 1e6 {
            let scale = std::mem::replace(&mut self.weight, 1.0);
            self.shares.iter_mut().chain([&mut self.highest]).for_each(|share| *share = *share / scale + 1.0);
        }
    }
}

/// Finds the place of the cell for each lane.
pub struct Choose<'a> {
    pub known: &'a mut [[Lanes; 2]],
    pub blame: &'a Blame,
}

impl NarrowKernel for Choose<'_> {
    type Output = Lanes;

    #[inline(always)]
    fn run<V: Narrow>(self) -> Lanes {
        let (mut lowest, mut best) = (V::splat(u16::MAX), V::splat(0));
        let mut costs = [0; Cell::CAPACITY];
        for (cost, share) in costs.iter_mut().zip(&self.blame.shares) {
            // Adding 2^23 leaves the whole number in the low bits, which unlike a cast can be vectorised.
            *cost = ((LEAST_COST * self.blame.highest / share).min(MOST_COST) + 8_388_608.0).to_bits() as u16;
        }
        let cells = &V::view(self.known)[..self.blame.shares.len()];
        for (place, (&[may, must], &cost)) in cells.iter().zip(&costs).enumerate() {
            let score = lowest.min((may.count_ones() * V::splat(cost)) | may.equals(must));
            best = best.max(V::splat(place as u16) & !score.equals(lowest));
            lowest = score;
        }
        best.lanes()
    }
}
