//! One value for each cell of a board.

use crate::board::{Cell, CellSet, Size};
use std::ops::{Index, IndexMut};

#[derive(Clone, Debug, PartialEq)]
pub struct PerCell<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> PerCell<T> {
    pub fn new(size: Size, value_of: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value_of).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// In reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> PerCell<U> {
        PerCell { size: self.size, values: self.values.iter().map(change).collect() }
    }

    pub fn cells_where(&self, holds: impl Fn(&T) -> bool) -> CellSet {
        self.size.cells().filter(|&cell| holds(&self[cell])).collect()
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.place(cell)]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.place(cell)]
    }
}
