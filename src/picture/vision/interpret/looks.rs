//! The colours and the weight of what stands in a cell.

use super::median;
use crate::board::Cell;
use crate::picture::vision::pyramid::grey;
use crate::picture::vision::straightened::{CELL, Flat, MARGIN};
use std::array;

/// Pixels left out on each side of a cell, to keep clear of its walls.
const INSET: u32 = 11;
const SIDE: usize = (CELL - 2 * INSET) as usize;

pub type Tint = [f32; 3];

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub back: Tint,
    pub ink: Tint,
    /// The width of the strokes, in pixels.
    pub stroke: f32,
}

impl Look {
    pub fn of(flat: &Flat, cell: Cell) -> Self {
        let at = |offset: usize| MARGIN + INSET + offset as u32;
        let pixels: Vec<Tint> = (0..SIDE * SIDE)
            .map(|index| flat.near(cell, at(index % SIDE), at(index / SIDE)).map(f32::from))
            .collect();
        let back = array::from_fn(|channel| median(pixels.iter().step_by(5).map(|pixel| pixel[channel])));
        let depths: Vec<f32> = pixels.iter().map(|pixel| (grey(*pixel) - grey(back)).abs()).collect();
        // The corners may lie outside a disc that is drawn behind the digit.
        let is_central = |index: usize| (SIDE / 6..SIDE * 5 / 6).contains(&(index % SIDE));
        let mut deepest: Vec<usize> = (0..pixels.len()).filter(|&index| is_central(index)).collect();
        deepest.select_nth_unstable_by(SIDE, |&a, &b| depths[b].total_cmp(&depths[a]));
        let ink =
            array::from_fn(|channel| median(deepest[..SIDE].iter().map(|&index| pixels[index][channel])));

        let full = (grey(ink) - grey(back)).abs().max(1.0);
        let cover = |index: usize| ((depths[index] / full - 0.2) / 0.6).clamp(0.0, 1.0);
        let (mut area, mut outline) = (0.0, 0.0);
        for index in (0..pixels.len() - SIDE).filter(|index| index % SIDE < SIDE - 1) {
            area += cover(index);
            outline += (cover(index + 1) - cover(index)).hypot(cover(index + SIDE) - cover(index));
        }
        Self { back, ink, stroke: (2.0 * area / outline.max(1.0)).max(0.1) }
    }

    /// The ink as it would look on white, which shadows do not change.
    pub fn ink_on_white(&self) -> Tint {
        array::from_fn(|channel| (255.0 * self.ink[channel] / self.back[channel].max(1.0)).min(255.0))
    }
}

/// How far a colour is from grey, towards red and towards blue.
pub fn tint(colour: Tint) -> [f32; 2] {
    [colour[0] - grey(colour), colour[2] - grey(colour)]
}

/// How different two colours look. `shade` is what brightness counts for beside tint.
pub fn difference(a: Tint, b: Tint, shade: f32) -> f32 {
    let ([red, blue], [other_red, other_blue]) = (tint(a), tint(b));
    (red - other_red).hypot(blue - other_blue).hypot((grey(a) - grey(b)) * shade)
}
