//! One grid, cut out of its picture and made square.

use super::locate::Mesh;
use super::pixels_of;
use super::pyramid::{Pyramid, grey};
use crate::board::Cell;
use crate::picture::Pixels;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, RgbImage, imageops};
use std::fmt;
use std::sync::Arc;

/// Pixels along a cell.
pub const CELL: u32 = 64;
/// Pixels around the grid, so that a cell is seen with a little of what surrounds it.
pub const MARGIN: u32 = 8;

/// The grid and its margin, to be read.
pub struct Flat(RgbImage);

impl Flat {
    pub fn new(pyramid: &Pyramid, mesh: &Mesh) -> Self {
        Self(mesh.straighten(pyramid, CELL, MARGIN))
    }

    /// The same as for [`Mesh::turned`].
    pub fn turned(&self) -> Self {
        Self(imageops::rotate270(&self.0))
    }

    /// The colour at `x` and `y` pixels from the corner of the margin around `cell`.
    pub fn near(&self, cell: Cell, x: u32, y: u32) -> [u8; 3] {
        self.0.get_pixel(cell.column() as u32 * CELL + x, cell.row() as u32 * CELL + y).0
    }

    /// The brightness at `x` and `y` pixels from the middle of `cell`, between pixels too.
    pub fn shade(&self, cell: Cell, x: f32, y: f32) -> f32 {
        let between = |line: usize, offset: f32| {
            let at = (line as f32 + 0.5) * CELL as f32 + MARGIN as f32 + offset - 0.5;
            let at = at.clamp(0.0, self.0.width() as f32 - 1.001);
            (at as u32, at.fract())
        };
        let ((left, across), (top, down)) = (between(cell.column(), x), between(cell.row(), y));
        let along = |y| grey(self.0[(left, y)].0) * (1.0 - across) + grey(self.0[(left + 1, y)].0) * across;
        along(top) * (1.0 - down) + along(top + 1) * down
    }

    pub fn keep(&self) -> Straightened {
        let mut grid = imageops::crop_imm(&self.0, MARGIN, MARGIN, 9 * CELL, 9 * CELL).to_image();
        brighten_paper(&mut grid);
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, 88).encode_image(&grid).expect("memory takes a JPEG");
        Straightened(jpeg.into())
    }
}

/// Paper photographed indoors is grey, and hard to read at the size of a cell. A dark screen stays dark.
fn brighten_paper(picture: &mut RgbImage) {
    let mut shades: Vec<f32> = picture.pixels().step_by(37).map(|pixel| grey(pixel.0)).collect();
    shades.sort_by(f32::total_cmp);
    let [darkest, usual, lightest] = [1, 50, 99].map(|percent| shades[shades.len() * percent / 100]);
    if usual - darkest > lightest - usual {
        let gain = (250.0 / lightest).clamp(1.0, 3.0);
        picture.iter_mut().for_each(|value| *value = (f32::from(*value) * gain) as u8);
    }
}

/// The upright picture of exactly the 81 cells. It is kept compressed, since a PDF may hold thousands.
#[derive(Clone, PartialEq, Eq)]
pub struct Straightened(Arc<[u8]>);

impl Straightened {
    /// 576 pixels square. Unpacking takes a few milliseconds, so keep the result while it is shown.
    pub fn pixels(&self) -> Pixels {
        let picture = image::load_from_memory_with_format(&self.0, ImageFormat::Jpeg);
        pixels_of(picture.expect("a JPEG written here reads back").into_rgb8())
    }
}

impl fmt::Debug for Straightened {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a JPEG of {} bytes", self.0.len())
    }
}
