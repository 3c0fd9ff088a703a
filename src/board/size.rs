//! How large a board is, and what follows from that alone.

use super::{Cell, CellSet, Digit, DigitSet};
use std::fmt;
use std::ops::RangeInclusive;

/// The side of a board, which is also how many digits it has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    pub const SMALLEST: Self = Self(4);
    pub const CLASSIC: Self = Self(9);
    pub const LARGEST: Self = Self(16);

    pub fn new(side: usize) -> Option<Self> {
        (Self::SMALLEST.side()..=Self::LARGEST.side()).contains(&side).then_some(Self(side as u8))
    }

    /// The size that has this many cells.
    pub fn of_area(cells: usize) -> Option<Self> {
        Self::new(cells.isqrt()).filter(|size| size.area() == cells)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::SMALLEST.0..=Self::LARGEST.0).map(Self)
    }

    pub const fn side(self) -> usize {
        self.0 as usize
    }

    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// What the digits of a house add up to: 45 on a 9×9.
    pub const fn house_sum(self) -> u32 {
        self.0 as u32 * (self.0 as u32 + 1) / 2
    }

    /// What the digits of `houses` add up to, if those do not overlap.
    pub const fn total(self, houses: CellSet) -> u32 {
        (houses.len() / self.side()) as u32 * self.house_sum()
    }

    /// The sums that `count` different digits can make.
    pub fn sums_of(self, count: usize) -> RangeInclusive<u32> {
        let least = (count * (count + 1) / 2) as u32;
        least..=(count as u32 * (u32::from(self.0) + 1)).saturating_sub(least)
    }

    /// The rows and columns of a box. The other sizes have none, and so need regions.
    pub const fn box_shape(self) -> Option<(usize, usize)> {
        match self.side() {
            side @ (4 | 6 | 8 | 10) => Some((2, side / 2)),
            side @ (9 | 12) => Some((3, side / 3)),
            16 => Some((4, 4)),
            _ => None,
        }
    }

    /// In reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..self.area()).map(move |place| self.cell(place))
    }

    pub fn cell_set(self) -> CellSet {
        CellSet::block(Cell::new(0, 0), self.side(), self.side())
    }

    /// Lowest first.
    pub fn digits(self) -> impl DoubleEndedIterator<Item = Digit> + Clone {
        (0..self.side()).map(Digit::from_index)
    }

    pub const fn digit_set(self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (16 - self.0))
    }

    /// None if this board has no such digit.
    pub fn digit(self, value: u8) -> Option<Digit> {
        Digit::new(value).filter(|_| value <= self.0)
    }

    /// The cell at a **place** in reading order, which must be below the area.
    pub const fn cell(self, place: usize) -> Cell {
        debug_assert!(place < self.area());
        Cell::new(place / self.side(), place % self.side())
    }

    /// The inverse of [`Size::cell`].
    pub const fn place(self, cell: Cell) -> usize {
        debug_assert!(cell.row() < self.side() && cell.column() < self.side());
        cell.row() * self.side() + cell.column()
    }

    /// None if this board has no such cell.
    pub fn at(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.side() && column < self.side()).then(|| Cell::new(row, column))
    }

    pub const fn last(self) -> Cell {
        Cell::new(self.side() - 1, self.side() - 1)
    }

    /// The cell after `cell` in reading order.
    pub fn next(self, cell: Cell) -> Option<Cell> {
        (cell != self.last()).then(|| self.cell(self.place(cell) + 1))
    }

    /// The cell before `cell` in reading order.
    pub fn previous(self, cell: Cell) -> Option<Cell> {
        self.place(cell).checked_sub(1).map(|place| self.cell(place))
    }

    /// The cell `down` rows and `right` columns away, if that is on the board.
    pub fn offset(self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        self.at(cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(right)?)
    }

    /// The cells that share an edge with `cell`.
    pub fn neighbours(self, cell: Cell) -> CellSet {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        steps.into_iter().filter_map(|(down, right)| self.offset(cell, down, right)).collect()
    }

    /// The cells of `within` that can be reached from `start` across shared edges.
    pub fn joined(self, start: Cell, within: CellSet) -> CellSet {
        let (mut reached, mut frontier) = (CellSet::EMPTY, CellSet::only(start) & within);
        while let Some(cell) = frontier.first() {
            reached.insert(cell);
            frontier = (frontier | self.neighbours(cell) & within) - reached;
        }
        reached
    }

    /// Whether `cells` are one piece.
    pub fn is_joined(self, cells: CellSet) -> bool {
        cells.first().is_some_and(|start| self.joined(start, cells) == cells)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// "9×9".
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_come_in_reading_order_at_every_size() {
        for size in Size::all() {
            assert!(size.cells().eq(size.cell_set().iter()) && size.digits().eq(size.digit_set().iter()));
            assert!(size.cells().enumerate().all(|(place, cell)| size.place(cell) == place));
            assert!(std::iter::successors(Some(Cell::default()), |&cell| size.next(cell)).eq(size.cells()));
        }
    }

    #[test]
    fn an_offset_does_not_wrap_around_the_edge() {
        for size in [Size::CLASSIC, Size::LARGEST] {
            assert_eq!(size.offset(Cell::new(3, size.side() - 1), 0, 1), None);
            assert_eq!(size.offset(Cell::new(0, 4), -1, 0), None);
            assert_eq!(size.offset(Cell::new(3, 4), 1, -1), Some(Cell::new(4, 3)));
        }
    }

    #[test]
    fn cells_that_touch_at_a_corner_are_not_joined() {
        let corner = CellSet::from_iter([Cell::new(0, 0), Cell::new(1, 1)]);
        assert!(!Size::CLASSIC.is_joined(corner));
        assert!(Size::CLASSIC.is_joined(corner | CellSet::only(Cell::new(0, 1))));
    }
}
