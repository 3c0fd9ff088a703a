//! Where things lie on the board. Sizes are whole pixels, so every line is crisp at any scale.

use crate::board::{Candidate, Cell, Digit};
use egui::{Pos2, Rect, Vec2, vec2};

/// Room for the row and column numbers, as a share of the board's side.
const LABEL_SHARE: f32 = 0.032;

/// All lengths are in points.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    origin: Pos2,
    /// The inside of a cell, between its lines.
    pub cell_size: f32,
    pub thin: f32,
    pub heavy: f32,
    pub label_size: f32,
}

impl Geometry {
    /// The largest board that fits `space` with its labels, centred.
    pub fn fit(space: Rect, pixels_per_point: f32) -> Self {
        let label_size = (space.size().min_elem() * LABEL_SHARE).max(14.0);
        let space = Rect::from_min_max(space.min + Vec2::splat(label_size), space.max);
        Self { label_size, ..Self::fit_unlabelled(space, pixels_per_point) }
    }

    pub fn fit_unlabelled(space: Rect, pixels_per_point: f32) -> Self {
        let pixels = space.size().min_elem() * pixels_per_point;
        let thin = (pixels / 800.0).round().max(1.0);
        let heavy = (pixels / 240.0).round().max(2.0);
        let cell_size = ((pixels - 6.0 * thin - 4.0 * heavy) / 9.0).floor().max(8.0);
        let side = 9.0 * cell_size + 6.0 * thin + 4.0 * heavy;
        let origin = (space.center() * pixels_per_point - Vec2::splat(side / 2.0)).round() / pixels_per_point;
        let [cell_size, thin, heavy] = [cell_size, thin, heavy].map(|length| length / pixels_per_point);
        Self { origin, cell_size, thin, heavy, label_size: 0.0 }
    }

    /// From the board's edge to the inside of row or column `line`.
    fn inset(&self, line: usize) -> f32 {
        let heavy_lines = line / 3 + 1;
        line as f32 * self.cell_size
            + heavy_lines as f32 * self.heavy
            + (line + 1 - heavy_lines) as f32 * self.thin
    }

    pub fn board(&self) -> Rect {
        Rect::from_min_size(self.origin, Vec2::splat(self.inset(9)))
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let corner = self.origin + vec2(self.inset(cell.column()), self.inset(cell.row()));
        Rect::from_min_size(corner, Vec2::splat(self.cell_size))
    }

    /// The cells whose middle parts lie on the way, in order.
    pub fn cells_along(&self, from: Pos2, to: Pos2) -> Vec<Cell> {
        let steps = (from.distance(to) / self.cell_size * 4.0).ceil().max(1.0);
        let at = |point| Cell::all().find(|&cell| self.cell(cell).scale_from_center(0.75).contains(point));
        let mut cells: Vec<Cell> =
            (1..=steps as u16).filter_map(|step| at(from.lerp(to, f32::from(step) / steps))).collect();
        cells.dedup();
        cells
    }

    /// The centre of a pencil mark: 1 is top left, 9 bottom right.
    pub fn mark(&self, Candidate { cell, digit }: Candidate) -> Pos2 {
        let steps = vec2((digit.index() % 3) as f32 - 1.0, (digit.index() / 3) as f32 - 1.0);
        self.cell(cell).center() + steps * self.cell_size * 0.305
    }

    /// The digit whose place for a pencil mark in `cell` is nearest to `point`.
    pub fn mark_near(&self, cell: Cell, point: Pos2) -> Candidate {
        let thirds = (point - self.cell(cell).min) / self.cell_size * 3.0;
        let [right, down] = [thirds.x, thirds.y].map(|third| (third as usize).min(2));
        Candidate::new(cell, Digit::from_index(down * 3 + right))
    }

    pub fn mark_radius(&self) -> f32 {
        self.cell_size * 0.155
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_is_square_fits_and_lies_on_whole_pixels_at_any_size() {
        for (width, height, scale) in
            [(340.0, 420.0, 1.0), (651.3, 600.0, 1.25), (3500.0, 2100.0, 1.0), (1600.0, 1000.0, 2.0)]
        {
            let space = Rect::from_min_size(Pos2::new(7.0, 31.0), vec2(width, height));
            let geometry = Geometry::fit(space, scale);
            assert!((geometry.board().aspect_ratio() - 1.0).abs() < 1e-5);
            assert!(space.expand(0.5).contains_rect(geometry.board()));
            for edge in
                Cell::all().map(|cell| geometry.cell(cell)).flat_map(|rect| [rect.left(), rect.bottom()])
            {
                assert!((edge * scale - (edge * scale).round()).abs() < 0.01, "{edge} at scale {scale}");
            }
        }
    }
}
