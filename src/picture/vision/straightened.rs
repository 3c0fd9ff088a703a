//! One grid, cut out of its picture and made square.

use super::locate::Mesh;
use super::pyramid::{Level, Pyramid, grey, pixels_of, shrink};
use crate::board::{Cell, Size};
use crate::picture::Pixels;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, Rgb, RgbImage, imageops};
use kurbo::Point;
use std::fmt;
use std::sync::Arc;

/// Pixels along a cell, and around the grid. The same as in `training/views.py`.
pub const CELL: u32 = 80;
const MARGIN: u32 = 16;

/// The grid and its margin, to be read.
pub struct Flat {
    size: Size,
    level: Level,
}

impl Flat {
    pub fn new(pyramid: &Pyramid, mesh: &Mesh) -> Self {
        Self::of(mesh.size(), mesh.straighten(pyramid, CELL, MARGIN))
    }

    fn of(size: Size, picture: RgbImage) -> Self {
        Self { size, level: Level { picture, scale: 1.0 } }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The same as for [`Mesh::turned`].
    pub fn turned(&self) -> Self {
        Self::of(self.size, imageops::rotate270(&self.level.picture))
    }

    pub fn halved(&self) -> RgbImage {
        shrink(&self.level.picture, 2)
    }

    /// The pixels from `offset` beyond the top left corner of `cell`. They must lie within the margin.
    pub fn part(&self, cell: Cell, offset: [i32; 2], [width, height]: [u32; 2]) -> RgbImage {
        let start = |line: usize, offset: i32| (line as u32 * CELL + MARGIN).saturating_add_signed(offset);
        let (left, top) = (start(cell.column(), offset[0]), start(cell.row(), offset[1]));
        imageops::crop_imm(&self.level.picture, left, top, width, height).to_image()
    }

    /// A square of `pixels` that is `reach` cells wide, `shift` cells from the middle of `cell`.
    pub fn around(&self, cell: Cell, shift: [f64; 2], reach: f64, pixels: u32) -> RgbImage {
        let along = |line: usize, shift: f64, pixel: u32| {
            let from_middle = ((f64::from(pixel) + 0.5) / f64::from(2 * pixels) - 0.5) * reach + shift;
            (line as f64 + 0.5 + from_middle) * f64::from(CELL) + f64::from(MARGIN)
        };
        let point = |x, y| Point::new(along(cell.column(), shift[0], x), along(cell.row(), shift[1], y));
        // Twice as fine at first, so that no thin stroke falls between two pixels.
        shrink(&RgbImage::from_fn(2 * pixels, 2 * pixels, |x, y| Rgb(self.level.colour_at(point(x, y)))), 2)
    }

    pub fn keep(&self) -> Straightened {
        let mut grid = self.part(Cell::default(), [0, 0], [self.size.side() as u32 * CELL; 2]);
        brighten_paper(&mut grid);
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, 85).encode_image(&grid).expect("memory takes a JPEG");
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

/// The upright picture of exactly the cells. It is kept compressed, since a PDF may hold thousands.
#[derive(Clone, PartialEq, Eq)]
pub struct Straightened(Arc<[u8]>);

impl Straightened {
    /// Unpacking takes a few milliseconds, so keep the result while it is shown.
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
