//! A picture at every halving of its size.

use crate::picture::Pixels;
use image::{ImageBuffer, Pixel, RgbImage};
use kurbo::Point;

/// A smaller picture holds no grid that the locator can see.
const SMALLEST_SIDE: u32 = 80;

pub struct Pyramid(Vec<Level>);

pub struct Level {
    pub picture: RgbImage,
    /// How many pixels of the full size lie along one of these.
    pub scale: f64,
}

impl Pyramid {
    pub fn new(picture: RgbImage) -> Self {
        let halved = |level: &Level| {
            let fits = level.picture.width().min(level.picture.height()) >= 2 * SMALLEST_SIDE;
            fits.then(|| Level { picture: shrink(&level.picture, 2), scale: level.scale * 2.0 })
        };
        Self(std::iter::successors(Some(Level { picture, scale: 1.0 }), halved).collect())
    }

    /// Largest first.
    pub fn levels(&self) -> &[Level] {
        &self.0
    }

    pub fn full_size(&self) -> &RgbImage {
        &self.0[0].picture
    }

    pub fn contains(&self, point: Point) -> bool {
        let (width, height) = self.full_size().dimensions();
        (0.0..f64::from(width)).contains(&point.x) && (0.0..f64::from(height)).contains(&point.y)
    }

    /// The level to sample at intervals of `step` pixels of the full size, with neither blur nor gaps.
    pub fn level_for(&self, step: f64) -> &Level {
        self.0.iter().rfind(|level| level.scale <= step * 1.2).unwrap_or(&self.0[0])
    }
}

impl Level {
    /// The colour at a point given in pixels of the full size. The edges continue outwards.
    pub fn colour_at(&self, point: Point) -> [u8; 3] {
        let between = |at: f64, size: u32| {
            let last = size as usize - 1;
            let at = (at / self.scale - 0.5).clamp(0.0, last as f64) as f32;
            let low = (at as usize).min(last);
            (low, (low + 1).min(last), at - low as f32)
        };
        let (left, right, across) = between(point.x, self.picture.width());
        let (top, bottom, down) = between(point.y, self.picture.height());
        let (pixels, width) = (self.picture.as_chunks::<3>().0, self.picture.width() as usize);
        let [a, b, c, d] =
            [top * width + left, top * width + right, bottom * width + left, bottom * width + right];
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        std::array::from_fn(|channel| {
            let value = |index: usize| f32::from(pixels[index][channel]);
            (mix(mix(value(a), value(b), across), mix(value(c), value(d), across), down) + 0.5) as u8
        })
    }
}

/// The mean of each square of `factor` pixels. Several times faster than `image`'s general resizing.
pub fn shrink<P: Pixel<Subpixel = u8>>(picture: &ImageBuffer<P, Vec<u8>>, factor: u32) -> RgbImage {
    let channels = usize::from(P::CHANNEL_COUNT);
    let (across, down) = (factor.min(picture.width()), factor.min(picture.height()));
    let mut small = RgbImage::new(picture.width() / across, picture.height() / down);
    let (line, small_line) = (picture.width() as usize * channels, small.width() as usize * 3);
    let share = 1.0 / (across * down) as f32;
    let mut sums = vec![0_u32; line];
    for (out, band) in small.chunks_exact_mut(small_line).zip(picture.chunks_exact(line * down as usize)) {
        sums.fill(0);
        for row in band.chunks_exact(line) {
            sums.iter_mut().zip(row).for_each(|(sum, &value)| *sum += u32::from(value));
        }
        let squares = sums.chunks_exact(across as usize * channels);
        for (pixel, square) in out.as_chunks_mut::<3>().0.iter_mut().zip(squares) {
            // A grey picture's one channel stands for all three.
            let add = |total: [u32; 3], sum: &[u32]| std::array::from_fn(|at| total[at] + sum[at % channels]);
            let total = square.chunks_exact(channels).fold([0; 3], add);
            *pixel = total.map(|sum| (sum as f32 * share + 0.5) as u8);
        }
    }
    small
}

/// The brightness of a colour, from 0 to 255.
pub fn grey<T: Into<f32>>([red, green, blue]: [T; 3]) -> f32 {
    0.299 * red.into() + 0.587 * green.into() + 0.114 * blue.into()
}

pub fn pixels_of(picture: RgbImage) -> Pixels {
    Pixels { width: picture.width() as usize, height: picture.height() as usize, rgb: picture.into_raw() }
}
