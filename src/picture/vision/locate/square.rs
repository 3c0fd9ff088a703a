//! The part of a lattice where a grid might stand.

use crate::board::{Cell, Size};

/// A column and a row of a lattice, counted from its seed.
pub type Place = (i32, i32);

/// What counts against a square: the strength of a cell just outside it, and a cell that it lacks.
const OUTSIDER: f64 = 0.4;
const GAP: f64 = 0.35;
/// With this share of its cells seen, a square is a whole grid.
const WHOLE: f64 = 0.93;
const FAINT: f64 = 0.5;
/// A lattice with more strays than this for each row is some larger grid.
const STRAYS: f64 = 1.6;

#[derive(Clone, Copy, Debug)]
pub struct Square {
    pub size: Size,
    corner: Place,
    /// How many of its cells were seen.
    pub seen: usize,
    /// How many cells the lattice has besides.
    strays: usize,
    /// The strength of its cells, less a share of those just outside it.
    strength: f64,
}

impl Square {
    /// `cells` are those of the whole lattice, each with its strength.
    pub fn new(size: Size, corner: Place, cells: impl Iterator<Item = (Place, f64)>) -> Self {
        let mut square = Self { size, corner, seen: 0, strays: 0, strength: 0.0 };
        for (place, strength) in cells {
            *if square.holds(place) { &mut square.seen } else { &mut square.strays } += 1;
            square.strength += strength * [1.0, -OUTSIDER].get(square.distance_to(place)).unwrap_or(&0.0);
        }
        square
    }

    /// A classic grid is sought in any lattice, since it may be half hidden or touch others. A rarer size has
    /// to be about as large as its lattice, or any part of a grid would pass for one.
    pub fn might_lie_among(size: Size, cells: usize) -> bool {
        size == Size::CLASSIC || (size.area() * 3 / 4..=size.area() + 3 * size.side()).contains(&cells)
    }

    pub fn is_plausible(&self) -> bool {
        self.share_seen() >= 0.75
    }

    pub fn is_likely(&self) -> bool {
        self.size == Size::CLASSIC || self.is_whole()
    }

    pub fn share_seen(&self) -> f64 {
        self.seen as f64 / self.size.area() as f64
    }

    /// Whether nearly all of its cells were seen.
    pub fn is_whole(&self) -> bool {
        self.share_seen() >= WHOLE
    }

    /// Whether it is nearly all of its lattice.
    pub fn stands_alone(&self) -> bool {
        self.strays as f64 <= STRAYS * self.size.side() as f64
    }

    pub fn is_its_lattice(&self) -> bool {
        self.seen == self.size.area() && self.strays == 0
    }

    /// Whether its cells were barely seen, as those are that the locator imagines in text or in a large cell.
    pub fn is_faint(&self) -> bool {
        self.strength < FAINT * self.seen as f64
    }

    /// The higher, the likelier that this is the grid, whatever the sizes that are compared.
    pub fn merit(&self) -> f64 {
        self.strength - GAP * (self.size.area() - self.seen) as f64
    }

    /// Few cells seen clearly count for more than many seen faintly, as the locator does within a cell
    /// that is too large for it.
    pub fn clarity(&self) -> f64 {
        let seen = self.seen.max(1) as f64;
        seen * (self.strength.max(0.0) / seen).powi(4)
    }

    pub fn holds(&self, place: Place) -> bool {
        self.distance_to(place) == 0
    }

    pub fn place(&self, cell: Cell) -> Place {
        (self.corner.0 + cell.column() as i32, self.corner.1 + cell.row() as i32)
    }

    /// 0 inside, 1 in the ring around it, and so on.
    fn distance_to(&self, (column, row): Place) -> usize {
        let beyond = |at: i32, first: i32| (first - at).max(at + 1 - first - self.size.side() as i32).max(0);
        beyond(column, self.corner.0).max(beyond(row, self.corner.1)) as usize
    }
}
