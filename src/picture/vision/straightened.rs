//! One grid, cut out of its picture and made square.

use super::locate::Mesh;
use super::pixels_of;
use super::pyramid::Pyramid;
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

    pub fn keep(&self) -> Straightened {
        let grid = imageops::crop_imm(&self.0, MARGIN, MARGIN, 9 * CELL, 9 * CELL).to_image();
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, 88).encode_image(&grid).expect("memory takes a JPEG");
        Straightened(jpeg.into())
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
