//! Moving a stretch of cells along the reading order, as an inserted or a deleted key does.

use super::{Cell, Grid, Size};

/// How far along the reading order a shift reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Row,
    Board,
}

/// The cells from `start` to the end of `reach`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub start: Cell,
    pub reach: Reach,
}

impl Stretch {
    /// From `start` to the end of the board.
    pub const fn onward(start: Cell) -> Self {
        Self { start, reach: Reach::Board }
    }

    pub const fn end(self, size: Size) -> Cell {
        match self.reach {
            Reach::Row => Cell::new(self.start.row(), size.side() - 1),
            Reach::Board => size.last(),
        }
    }

    /// Opens `count` empty cells at the start of `cells`, which are by place. As many fall off the end.
    pub fn push<T: Copy + Default>(self, size: Size, cells: &mut [T], count: usize) {
        let cells = &mut cells[size.place(self.start)..=size.place(self.end(size))];
        cells.copy_within(..cells.len() - count, count);
        cells[..count].fill(T::default());
    }

    /// Drops `count` cells at the start. As many at the end are left empty.
    pub fn pull<T: Copy + Default>(self, size: Size, cells: &mut [T], count: usize) {
        let cells = &mut cells[size.place(self.start)..=size.place(self.end(size))];
        let kept = cells.len() - count;
        cells.copy_within(count.., 0);
        cells[kept..].fill(T::default());
    }
}

impl Grid {
    pub fn pushed(mut self, stretch: Stretch, count: usize) -> Self {
        stretch.push(self.size(), self.values_mut(), count);
        self
    }

    pub fn pulled(mut self, stretch: Stretch, count: usize) -> Self {
        stretch.pull(self.size(), self.values_mut(), count);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::grid;

    #[test]
    fn a_shift_moves_only_what_it_reaches() {
        let (board, start) = (grid("1234567894"), Cell::new(0, 7));
        let in_row = Stretch { start, reach: Reach::Row };
        assert_eq!(board.pushed(in_row, 1), grid("1234567.84"));
        assert_eq!(board.pulled(in_row, 1), grid("12345679.4"));
        assert_eq!(board.pushed(Stretch::onward(start), 1), grid("1234567.894"));
        assert_eq!(board.pulled(Stretch::onward(Cell::new(0, 0)), 9), grid("4"));
    }
}
