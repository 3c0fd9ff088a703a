//! Where the 81 cells of one grid lie in a picture.

use crate::picture::vision::pyramid::Pyramid;
use image::{Rgb, RgbImage};
use kurbo::{Point, Vec2};
use std::array;

/// The centres of the cells in pixels, by row and column.
#[derive(Clone, Debug)]
pub struct Mesh(Box<[[Point; 9]; 9]>);

impl Mesh {
    /// `centre_of` takes a column and a row.
    pub fn through(centre_of: impl Fn(usize, usize) -> Point) -> Self {
        Self(Box::new(array::from_fn(|row| array::from_fn(|column| centre_of(column, row)))))
    }

    /// A flat grid seen in perspective, if the corners go round a convex figure.
    pub fn between(mut corners: [Point; 4]) -> Option<Self> {
        if (corners[1] - corners[0]).cross(corners[3] - corners[0]) < 0.0 {
            corners.swap(1, 3);
        }
        // In a perspective, each corner weighs as the triangle of the other three.
        let weights: [f64; 4] = array::from_fn(|index| {
            let [a, b, c] = [1, 2, 3].map(|step| corners[(index + step) % 4]);
            (b - a).cross(c - b)
        });
        // Convex and in order, with at least a pixel to a cell.
        weights.iter().all(|weight| weight.is_finite() && *weight > 81.0).then(|| {
            Self::through(|column, row| {
                let (x, y) = ((column as f64 + 0.5) / 9.0, (row as f64 + 0.5) / 9.0);
                let shares = [(1.0 - x) * (1.0 - y), x * (1.0 - y), x * y, (1.0 - x) * y];
                let pull = |index: usize| shares[index] * weights[index];
                let sum: Vec2 = (0..4).map(|index| corners[index].to_vec2() * pull(index)).sum();
                (sum / (0..4).map(pull).sum::<f64>()).to_point()
            })
        })
    }

    /// The point `x` cells across and `y` cells down from the grid's corner, even beyond the grid.
    pub fn at(&self, x: f64, y: f64) -> Point {
        let between = |at: f64| {
            let low = ((at - 0.5) as usize).min(7);
            (low, at - 0.5 - low as f64)
        };
        let ((column, across), (row, down)) = (between(x), between(y));
        let along = |row: usize| self.0[row][column].lerp(self.0[row][column + 1], across);
        along(row).lerp(along(row + 1), down)
    }

    pub fn middle(&self) -> Point {
        self.0[4][4]
    }

    /// One cell's step to the right, at the middle.
    pub fn across(&self) -> Vec2 {
        (self.0[4][8] - self.0[4][0]) / 8.0
    }

    /// The side of a typical cell, in pixels.
    pub fn cell_size(&self) -> f64 {
        self.across().cross((self.0[8][4] - self.0[0][4]) / 8.0).abs().sqrt()
    }

    pub fn contains(&self, point: Point) -> bool {
        let corners = [(0.0, 0.0), (9.0, 0.0), (9.0, 9.0), (0.0, 9.0)].map(|(x, y)| self.at(x, y));
        (0..4).all(|index| (corners[(index + 1) % 4] - corners[index]).cross(point - corners[index]) >= 0.0)
    }

    /// The same cells, with the next corner clockwise as the top left.
    pub fn turned(&self) -> Self {
        Self::through(|column, row| self.0[column][8 - row])
    }

    /// The turn whose rows run most nearly from left to right.
    pub fn upright(self) -> Self {
        let rightwards = |mesh: &Self| mesh.across().normalize().x;
        let turns = std::iter::successors(Some(self.turned()), |mesh| Some(mesh.turned())).take(3);
        turns.fold(self, |best, mesh| if rightwards(&mesh) > rightwards(&best) { mesh } else { best })
    }

    /// The grid as a square picture with `cell` pixels to a cell and `margin` pixels around.
    pub fn straighten(&self, pyramid: &Pyramid, cell: u32, margin: u32) -> RgbImage {
        let level = pyramid.level_for(self.cell_size() / f64::from(cell));
        let in_cells = |pixel: u32| (f64::from(pixel) + 0.5 - f64::from(margin)) / f64::from(cell);
        let side = 9 * cell + 2 * margin;
        RgbImage::from_fn(side, side, |x, y| Rgb(level.colour_at(self.at(in_cells(x), in_cells(y)))))
    }
}
