//! Where things lie on the board. Sizes are whole pixels, so every line is crisp at any scale.

use crate::board::{Candidate, Cell, Rules, Size};
use crate::outline::Point;
use egui::{Pos2, Rect, Vec2, pos2, vec2};

/// Room for the row and column numbers, as a share of the board's side.
const LABEL_SHARE: f32 = 0.032;
/// The part of a cell that pencil marks fill.
const MARKS: Rect = Rect { min: pos2(0.0425, 0.0425), max: pos2(0.9575, 0.9575) };
/// The same inside a cage's line, and below its sum.
const CAGED_MARKS: Rect = Rect { min: pos2(0.11, 0.255), max: pos2(0.89, 0.915) };

/// All lengths are in points.
#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub size: Size,
    /// Whether the cells leave room for cages.
    pub is_caged: bool,
    origin: Pos2,
    pixel: f32,
    /// The inside of a cell, between thin lines. A wall covers a little of it.
    pub cell_size: f32,
    pub thin: f32,
    pub heavy: f32,
    pub label_size: f32,
}

impl Geometry {
    /// The largest board that fits `space` with its labels, centred.
    pub fn fit(rules: &Rules, space: Rect, pixels_per_point: f32) -> Self {
        let label_size = (space.size().min_elem() * LABEL_SHARE).max(14.0);
        let space = Rect::from_min_max(space.min + Vec2::splat(label_size), space.max);
        Self { label_size, ..Self::fit_unlabelled(rules, space, pixels_per_point) }
    }

    pub fn fit_unlabelled(rules: &Rules, space: Rect, pixels_per_point: f32) -> Self {
        let (pixels, lines) = (space.size().min_elem() * pixels_per_point, rules.size().side() as f32);
        let thin = (pixels / 800.0).round().max(1.0);
        let heavy = (pixels / 240.0).round().max(2.0);
        let rulings = (lines - 1.0) * thin + 2.0 * heavy;
        let cell_size = ((pixels - rulings) / lines).floor().max(4.0);
        let side = lines * cell_size + rulings;
        let origin = (space.center() * pixels_per_point - Vec2::splat(side / 2.0)).round() / pixels_per_point;
        let [pixel, cell_size, thin, heavy] =
            [1.0, cell_size, thin, heavy].map(|length| length / pixels_per_point);
        let (size, is_caged) = (rules.size(), rules.kind().killer);
        Self { size, is_caged, origin, pixel, cell_size, thin, heavy, label_size: 0.0 }
    }

    pub fn board(&self) -> Rect {
        self.cell(Cell::default()).union(self.cell(self.size.last())).expand(self.heavy)
    }

    pub fn cell(&self, cell: Cell) -> Rect {
        let steps = vec2(cell.column() as f32, cell.row() as f32);
        let corner = self.origin + Vec2::splat(self.heavy) + steps * (self.cell_size + self.thin);
        Rect::from_min_size(corner, Vec2::splat(self.cell_size))
    }

    /// Whole numbers are the middles of the lines between the cells.
    pub fn point(&self, point: Point) -> Pos2 {
        self.origin
            + Vec2::splat(self.heavy - self.thin / 2.0)
            + Vec2::from(point) * (self.cell_size + self.thin)
    }

    /// The nearest place at which a line of this width fills whole pixels.
    pub fn crisp(&self, point: Point, width: f32) -> Pos2 {
        let half = Vec2::splat(width / 2.0);
        // A line that cannot be centred always goes the same way.
        ((self.point(point) - half) / self.pixel + Vec2::splat(0.01)).round() * self.pixel + half
    }

    /// The cells whose middle parts lie on the way, in order.
    pub fn cells_along(&self, way: &[Pos2]) -> Vec<Cell> {
        let points = way.windows(2).flat_map(|leg| {
            let steps = (leg[0].distance(leg[1]) / self.cell_size * 4.0).ceil().max(1.0);
            (1..=steps as u16).map(move |step| leg[0].lerp(leg[1], f32::from(step) / steps))
        });
        let at =
            |point| self.size.cells().find(|&cell| self.cell(cell).scale_from_center(0.75).contains(point));
        let mut cells: Vec<Cell> = points.filter_map(at).collect();
        cells.dedup();
        cells
    }

    /// The part of a cell that the pencil marks fill, and the room for each, both as shares of the cell.
    fn places_for_marks(&self) -> (Rect, Vec2) {
        let (area, columns) = (if self.is_caged { CAGED_MARKS } else { MARKS }, columns_of_digits(self.size));
        (area, area.size() / vec2(columns as f32, self.size.side().div_ceil(columns) as f32))
    }

    /// The centre of a pencil mark. They lie as the keys of the pad do.
    pub fn mark(&self, Candidate { cell, digit }: Candidate) -> Pos2 {
        let ((area, room), columns) = (self.places_for_marks(), columns_of_digits(self.size));
        let steps = vec2((digit.index() % columns) as f32 + 0.5, (digit.index() / columns) as f32 + 0.5);
        self.cell(cell).lerp_inside(area.min.to_vec2() + steps * room)
    }

    /// The digit whose place for a pencil mark in `cell` is nearest to `point`.
    pub fn mark_near(&self, cell: Cell, point: Pos2) -> Candidate {
        let marks = self.size.digits().map(|digit| Candidate::new(cell, digit));
        let distance = |&mark: &Candidate| self.mark(mark).distance_sq(point);
        marks.min_by(|a, b| distance(a).total_cmp(&distance(b))).expect("a board has digits")
    }

    pub fn mark_radius(&self) -> f32 {
        self.cell_size * (self.places_for_marks().1.min_elem() * 0.55).min(0.155)
    }

    /// The size of a pencil mark's type.
    pub fn mark_points(&self) -> f32 {
        self.cell_size * (self.places_for_marks().1.min_elem() * 1.05).min(0.25)
    }
}

/// How many digits stand side by side, on a pad and as pencil marks.
pub fn columns_of_digits(size: Size) -> usize {
    (size.side() - 1).isqrt() + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::kind;

    #[test]
    fn the_board_is_square_fits_and_lies_on_whole_pixels_at_any_size() {
        let windows =
            [(340.0, 420.0, 1.0), (651.3, 600.0, 1.25), (3500.0, 2100.0, 1.0), (1600.0, 1000.0, 2.0)];
        for (size, (width, height, scale)) in
            Size::all().flat_map(|size| windows.map(|window| (size, window)))
        {
            let space = Rect::from_min_size(Pos2::new(7.0, 31.0), vec2(width, height));
            let geometry = Geometry::fit(&Rules::of_kind(kind(size.side(), "")), space, scale);
            assert!((geometry.board().aspect_ratio() - 1.0).abs() < 1e-5);
            assert!(space.expand(0.5).contains_rect(geometry.board()));
            for edge in
                size.cells().map(|cell| geometry.cell(cell)).flat_map(|rect| [rect.left(), rect.bottom()])
            {
                assert!((edge * scale - (edge * scale).round()).abs() < 0.01, "{edge} at scale {scale}");
            }
        }
    }

    #[test]
    fn each_pencil_mark_has_a_place_of_its_own_inside_its_cell() {
        for (size, rules) in Size::all().flat_map(|size| [(size, ""), (size, "killer")]) {
            let space = Rect::from_min_size(Pos2::ZERO, Vec2::splat(600.0));
            let geometry = Geometry::fit(&Rules::of_kind(kind(size.side(), rules)), space, 1.0);
            for mark in size.digits().map(|digit| Candidate::new(size.last(), digit)) {
                assert!(geometry.cell(mark.cell).contains(geometry.mark(mark)));
                assert_eq!(geometry.mark_near(mark.cell, geometry.mark(mark)), mark);
            }
        }
    }
}
