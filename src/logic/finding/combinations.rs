//! The counting argument behind subsets, fish and almost locked sets.

use super::collector::Flow;
use crate::logic::sheet::{Masks, size_of_mask};

/// Visits each choice of `count` masks whose union holds at most `limit` things. `visit` gets the
/// choice, with one bit to a mask, and the union.
pub fn each_within(
    masks: &Masks,
    count: usize,
    limit: usize,
    mut visit: impl FnMut(u16, u16) -> Flow,
) -> Flow {
    let is_usable = |mask: u16| (1..=limit).contains(&size_of_mask(mask));
    let usable =
        (0..masks.len()).fold(0, |usable, index| usable | u16::from(is_usable(masks[index])) << index);
    Choosing { masks, limit, visit: &mut visit }.extend(usable, count, 0, 0)
}

struct Choosing<'a, Visit> {
    masks: &'a Masks,
    limit: usize,
    visit: &'a mut Visit,
}

impl<Visit: FnMut(u16, u16) -> Flow> Choosing<'_, Visit> {
    fn extend(&mut self, mut usable: u16, wanted: usize, chosen: u16, union: u16) -> Flow {
        if wanted == 0 {
            return (self.visit)(chosen, union);
        }
        while size_of_mask(usable) >= wanted {
            let index = usable.trailing_zeros() as usize;
            usable &= usable - 1;
            let wider = union | self.masks[index];
            if size_of_mask(wider) <= self.limit {
                self.extend(usable, wanted - 1, chosen | 1 << index, wider)?;
            }
        }
        Ok(())
    }
}
