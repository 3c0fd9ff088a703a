//! Where the cells of one grid lie in a picture.

use crate::board::{Cell, Size};
use crate::picture::vision::parallel;
use crate::picture::vision::per_cell::PerCell;
use crate::picture::vision::pyramid::Pyramid;
use image::RgbImage;
use kurbo::{Point, Vec2};
use std::array;

/// The centres of the cells, in pixels.
#[derive(Clone, Debug)]
pub struct Mesh(PerCell<Point>);

impl Mesh {
    pub fn through(size: Size, centre_of: impl Fn(Cell) -> Point) -> Self {
        Self(PerCell::new(size, centre_of))
    }

    /// A flat grid seen in perspective, if the corners go round a convex figure.
    pub fn between(size: Size, mut corners: [Point; 4]) -> Option<Self> {
        if (corners[1] - corners[0]).cross(corners[3] - corners[0]) < 0.0 {
            corners.swap(1, 3);
        }
        // In a perspective, each corner weighs as the triangle of the other three.
        let weights: [f64; 4] = array::from_fn(|index| {
            let [a, b, c] = [1, 2, 3].map(|step| corners[(index + step) % 4]);
            (b - a).cross(c - b)
        });
        // Convex and in order, with at least a pixel to a cell.
        weights.iter().all(|weight| weight.is_finite() && *weight > size.area() as f64).then(|| {
            Self::through(size, |cell| {
                let [x, y] = [cell.column(), cell.row()].map(|line| (line as f64 + 0.5) / size.side() as f64);
                let shares = [(1.0 - x) * (1.0 - y), x * (1.0 - y), x * y, (1.0 - x) * y];
                let pull = |index: usize| shares[index] * weights[index];
                let sum: Vec2 = (0..4).map(|index| corners[index].to_vec2() * pull(index)).sum();
                (sum / (0..4).map(pull).sum::<f64>()).to_point()
            })
        })
    }

    pub fn size(&self) -> Size {
        self.0.size()
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.0[cell]
    }

    /// The point `x` cells across and `y` cells down from the grid's corner, even beyond the grid.
    pub fn at(&self, x: f64, y: f64) -> Point {
        let between = |at: f64| {
            let low = ((at - 0.5) as usize).min(self.size().side() - 2);
            (low, at - 0.5 - low as f64)
        };
        let ((column, across), (row, down)) = (between(x), between(y));
        let along =
            |row: usize| self.0[Cell::new(row, column)].lerp(self.0[Cell::new(row, column + 1)], across);
        along(row).lerp(along(row + 1), down)
    }

    /// The point at these shares of the grid's width and height.
    fn at_share(&self, x: f64, y: f64) -> Point {
        self.at(x * self.size().side() as f64, y * self.size().side() as f64)
    }

    pub fn middle(&self) -> Point {
        self.at_share(0.5, 0.5)
    }

    /// From its left edge to its right, through the middle.
    pub fn across(&self) -> Vec2 {
        self.at_share(1.0, 0.5) - self.at_share(0.0, 0.5)
    }

    /// The side of a square as large, in pixels.
    pub fn side(&self) -> f64 {
        self.across().cross(self.at_share(0.5, 1.0) - self.at_share(0.5, 0.0)).abs().sqrt()
    }

    /// The side of a typical cell, in pixels.
    pub fn cell_size(&self) -> f64 {
        self.side() / self.size().side() as f64
    }

    pub fn contains(&self, point: Point) -> bool {
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| self.at_share(x, y));
        (0..4).all(|index| (corners[(index + 1) % 4] - corners[index]).cross(point - corners[index]) >= 0.0)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.contains(other.middle()) || other.contains(self.middle())
    }

    /// The same cells, with the next corner clockwise as the top left.
    pub fn turned(&self) -> Self {
        Self::through(self.size(), |cell| {
            self.0[Cell::new(cell.column(), self.size().side() - 1 - cell.row())]
        })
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
        let in_cells = |pixel: usize| (pixel as f64 + 0.5 - f64::from(margin)) / f64::from(cell);
        let side = self.size().side() as u32 * cell + 2 * margin;
        let mut picture = RgbImage::new(side, side);
        parallel::fill_rows(&mut picture, 3 * side as usize, |y, row| {
            for (x, pixel) in row.as_chunks_mut().0.iter_mut().enumerate() {
                *pixel = level.colour_at(self.at(in_cells(x), in_cells(y)));
            }
        });
        picture
    }
}
