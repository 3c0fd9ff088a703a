//! The names of houses. The rules know their cells.

/// Cells that hold each digit exactly once. Each sort is numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum House {
    Row(u8),
    Column(u8),
    Box(u8),
    /// A jigsaw's, in place of a box.
    Region(u8),
    /// The one from the top left, then the one from the top right.
    Diagonal(u8),
    /// One of windoku's four extra boxes.
    Window(u8),
}

impl House {
    /// The length of a table that is indexed by [`House::index`].
    pub const CAPACITY: usize = 54;

    /// For tables. No two houses of one board share it.
    pub const fn index(self) -> usize {
        match self {
            Self::Row(number) => number as usize,
            Self::Column(number) => 16 + number as usize,
            Self::Box(number) | Self::Region(number) => 32 + number as usize,
            Self::Diagonal(number) => 48 + number as usize,
            Self::Window(number) => 50 + number as usize,
        }
    }
}
