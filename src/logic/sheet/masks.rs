//! Sets of up to sixteen things, as bits.

/// Sixteen sets of up to sixteen things each, one bit to a thing. An empty set takes no part.
pub type Masks = [u16; 16];

static SIZES: [u8; 1 << 16] = {
    let mut sizes = [0; 1 << 16];
    let mut mask = 0;
    while mask < sizes.len() {
        sizes[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    sizes
};

/// How many things `mask` holds. Portable builds have no instruction for this.
pub fn size_of_mask(mask: u16) -> usize {
    SIZES[usize::from(mask)].into()
}

/// Empties each mask that holds one thing: that is a single, and no part of a larger pattern.
pub fn without_singles(masks: Masks) -> Masks {
    masks.map(|mask| if mask.is_power_of_two() { 0 } else { mask })
}
