//! The colours and the weight of what stands in a cell.

use crate::board::Cell;
use crate::picture::vision::pyramid::grey;
use crate::picture::vision::statistics::median;
use crate::picture::vision::straightened::{CELL, Flat};
use image::RgbImage;
use std::array;

/// Pixels left out on each side of a cell, to keep clear of its walls and of the corners outside a disc.
const INSET: u32 = 20;
/// Where a cage's sum ends, and where it begins.
const SUM_END: u32 = 28;
const SUM_START: u32 = 8;

pub type Tint = [f32; 3];

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub back: Tint,
    pub ink: Tint,
    /// The width of the strokes, in pixels.
    pub stroke: f32,
}

impl Look {
    pub fn of_digit(flat: &Flat, cell: Cell, is_killer: bool) -> Self {
        let top = if is_killer { SUM_END } else { INSET * 2 / 3 };
        Self::of(&flat.part(cell, [INSET as i32, top as i32], [CELL - 2 * INSET, CELL - top - INSET * 2 / 3]))
    }

    pub fn of_sum(flat: &Flat, cell: Cell) -> Self {
        Self::of(&flat.part(cell, [SUM_START as i32; 2], [SUM_END - SUM_START; 2]))
    }

    fn of(picture: &RgbImage) -> Self {
        let mut pixels: Vec<Tint> = picture.pixels().map(|pixel| pixel.0.map(f32::from)).collect();
        // A bold digit may fill half of the middle, but not of the rim.
        let is_rim = |x: u32, y: u32| x.min(picture.width() - 1 - x).min(y).min(picture.height() - 1 - y) < 2;
        let rim = || picture.enumerate_pixels().filter(|&(x, y, _)| is_rim(x, y));
        let back = array::from_fn(|channel| median(rim().map(|(.., pixel)| f32::from(pixel[channel]))));
        let depth = |pixel: &Tint| (grey(*pixel) - grey(back)).abs();
        let depths: Vec<f32> = pixels.iter().map(depth).collect();
        let (deepest, ..) =
            pixels.select_nth_unstable_by(picture.height() as usize, |a, b| depth(b).total_cmp(&depth(a)));
        let ink = array::from_fn(|channel| median(deepest.iter().map(|pixel| pixel[channel])));
        Self { back, ink, stroke: stroke(&depths, picture.width() as usize, depth(&ink).max(1.0)) }
    }

    pub fn contrast(&self) -> f32 {
        (grey(self.ink) - grey(self.back)).abs()
    }

    /// The logarithm of the ink in a length of stroke. A thin one comes out paler, and so still weighs less.
    pub fn weight(&self) -> f32 {
        let room = if grey(self.ink) < grey(self.back) { grey(self.back) } else { 255.0 - grey(self.back) };
        (self.stroke * self.contrast().max(1.0) / room.max(1.0)).ln()
    }

    /// How far the ink is from grey.
    pub fn colourfulness(&self) -> f32 {
        tint(self.ink)[0].hypot(tint(self.ink)[1])
    }

    /// The ink as it would look on white, which shadows do not change.
    pub fn ink_on_white(&self) -> Tint {
        array::from_fn(|channel| (255.0 * self.ink[channel] / self.back[channel].max(1.0)).min(255.0))
    }
}

/// A stroke's area is its width times half its outline. `depths` are in rows of `width`, and `full` is the ink's.
fn stroke(depths: &[f32], width: usize, full: f32) -> f32 {
    let cover = |index: usize| ((depths[index] / full - 0.1) / 0.9).clamp(0.0, 1.0);
    let (mut area, mut outline) = (0.0, 0.0);
    for index in (0..depths.len() - width).filter(|index| index % width < width - 1) {
        area += cover(index);
        outline += (cover(index + 1) - cover(index)).hypot(cover(index + width) - cover(index));
    }
    (2.0 * area / outline.max(1.0)).max(0.1)
}

/// How far a colour is from grey, towards red and towards blue.
fn tint(colour: Tint) -> [f32; 2] {
    [colour[0] - grey(colour), colour[2] - grey(colour)]
}

/// How different two colours look. `shade` is what brightness counts for beside tint.
pub fn difference(a: Tint, b: Tint, shade: f32) -> f32 {
    let ([red, blue], [other_red, other_blue]) = (tint(a), tint(b));
    (red - other_red).hypot(blue - other_blue).hypot((grey(a) - grey(b)) * shade)
}
