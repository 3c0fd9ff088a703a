//! The points at which the locator network sees the centre of a cell.

use crate::picture::vision::network::LOCATOR;
use crate::picture::vision::pyramid::grey;
use crate::picture::vision::statistics::probability;
use image::RgbImage;
use kurbo::Point;

/// The network gives one answer for this many pixels each way.
const STRIDE: usize = 4;
/// The network takes sides that are multiples of this, and sees better with as much around the picture.
const BORDER: usize = 16;
/// The reach of the mean that is taken from each pixel. The same as in `training/train.py`.
const MEAN_REACH: usize = 4;
const FAINTEST: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Centre {
    pub point: Point,
    /// From 0 to 1.
    pub strength: f64,
    /// How far the brightness around the point strays from its mean, which is far where something is written.
    pub ink: f32,
}

pub fn find(picture: &RgbImage) -> Vec<Centre> {
    let bordered = |side: u32| (side as usize + 2 * BORDER).next_multiple_of(BORDER);
    let (width, height) = (bordered(picture.width()), bordered(picture.height()));
    let detail = detail(picture, width, height);
    let odds = LOCATOR.run([1, 1, height, width], detail.clone());
    let heat: Vec<f32> = odds.into_iter().map(probability).collect();
    let (columns, rows) = (width / STRIDE, height / STRIDE);
    let mut centres = Vec::new();
    for (row, column) in (1..rows - 1).flat_map(|row| (1..columns - 1).map(move |column| (row, column))) {
        let at = row * columns + column;
        let earlier = [at - columns - 1, at - columns, at - columns + 1, at - 1];
        let is_peak =
            || earlier.iter().all(|&other| heat[at] > heat[other] && heat[at] >= heat[2 * at - other]);
        if heat[at] >= FAINTEST && is_peak() {
            let along = |index: usize, step: usize| {
                let offset = summit(heat[at - step], heat[at], heat[at + step]);
                (index as f64 + 0.5 + offset) * STRIDE as f64 - BORDER as f64
            };
            let point = Point::new(along(column, 1), along(row, columns));
            let rows = detail[row * STRIDE * width..].chunks(width).take(STRIDE);
            let ink = rows.flat_map(|row| &row[column * STRIDE..][..STRIDE]).map(|level| level.abs()).sum();
            centres.push(Centre { point, strength: heat[at].into(), ink });
        }
    }
    centres
}

/// Where a bell curve through three evenly spaced heights is highest, from the middle one.
fn summit(before: f32, middle: f32, after: f32) -> f64 {
    let [before, middle, after] = [before, middle, after].map(|height| f64::from(height.max(1e-4)).ln());
    0.5 * (after - before) / (2.0 * middle - before - after).max(1e-6)
}

/// Each pixel's brightness less the mean around it, with the picture's edges continued into the border.
fn detail(picture: &RgbImage, width: usize, height: usize) -> Vec<f32> {
    let span = 2 * MEAN_REACH + 1;
    let (wide, tall) = (width + span - 1, height + span - 1);
    let inside = |at: usize, side: u32| at.saturating_sub(BORDER + MEAN_REACH).min(side as usize - 1);
    let mut greys = Vec::with_capacity(wide * tall);
    for y in 0..tall {
        let row = &picture.as_chunks::<3>().0[inside(y, picture.height()) * picture.width() as usize..];
        greys.extend((0..wide).map(|x| grey(row[inside(x, picture.width())])));
    }
    let mut detail = Vec::with_capacity(width * height);
    let mut sums = vec![0.0_f32; wide];
    for y in 0..height {
        sums.fill(0.0);
        for row in greys[y * wide..].chunks_exact(wide).take(span) {
            sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
        }
        let own = &greys[(y + MEAN_REACH) * wide + MEAN_REACH..];
        let means = sums.windows(span).map(|around| around.iter().sum::<f32>() / (span * span) as f32);
        detail.extend(own.iter().zip(means).map(|(value, mean)| value - mean));
    }
    detail
}
