//! The houses and cages of a puzzle, and the peers that they make.

use super::{Cage, Cell, CellSet, Digit, House, Kind, Layout, LayoutError, Size, Symbols};
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock};

/// A layout that has been checked, with what follows from it. It never changes, and is cheap to clone.
#[derive(Clone)]
pub struct Rules(Arc<Tables>);

struct Tables {
    /// With its regions and cages in reading order, so that equal rules compare equal.
    layout: Layout,
    houses: Vec<House>,
    cells: [CellSet; House::CAPACITY],
    lists: [[Cell; Digit::CAPACITY]; House::CAPACITY],
    /// For each cell, bit `i` stands for `houses[i]`.
    houses_of: [u64; Cell::CAPACITY],
    cage_of: [Option<u8>; Cell::CAPACITY],
    peers: [CellSet; Cell::CAPACITY],
}

static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::derive(Layout::default()));

impl Rules {
    pub fn classic() -> &'static Self {
        &CLASSIC
    }

    pub fn new(layout: Layout) -> Result<Self, LayoutError> {
        Self::draft(layout.checked()?)
    }

    /// For a layout that is still being entered. A region is no house until it has the right number of cells.
    pub fn draft(layout: Layout) -> Result<Self, LayoutError> {
        layout.check_draft()?;
        Ok(if layout == Layout::default() { Self::classic().clone() } else { Self::derive(layout) })
    }

    /// A draft with no region and no cage yet.
    pub fn of_kind(kind: Kind) -> Self {
        Self::derive(kind.into())
    }

    /// A draft of the same kind and spelling, without the regions and the cages.
    pub fn cleared(&self) -> Self {
        let layout = Layout { symbols: self.symbols(), ..self.kind().into() };
        if layout == *self.layout() { self.clone() } else { Self::derive(layout) }
    }

    fn derive(mut layout: Layout) -> Self {
        if let Some(regions) = &mut layout.regions {
            regions.retain(|cells| !cells.is_empty());
            regions.sort_by_key(|cells| cells.first());
        }
        layout.cages.iter_mut().for_each(|cages| cages.sort_by_key(|cage| cage.cells.first()));
        let houses = houses(&layout);
        let mut tables = Tables {
            layout,
            houses: houses.iter().map(|&(house, _)| house).collect(),
            cells: [CellSet::EMPTY; House::CAPACITY],
            lists: [[Cell::default(); Digit::CAPACITY]; House::CAPACITY],
            houses_of: [0; Cell::CAPACITY],
            cage_of: [None; Cell::CAPACITY],
            peers: [CellSet::EMPTY; Cell::CAPACITY],
        };
        for (number, &(house, cells)) in houses.iter().enumerate() {
            tables.cells[house.index()] = cells;
            for (place, cell) in cells.iter().enumerate() {
                tables.lists[house.index()][place] = cell;
                tables.houses_of[cell.index()] |= 1 << number;
                tables.peers[cell.index()] |= cells;
            }
        }
        for (number, cage) in tables.layout.cages.iter().flatten().enumerate() {
            for cell in cage.cells.iter() {
                tables.cage_of[cell.index()] = Some(number as u8);
                tables.peers[cell.index()] |= cage.cells;
            }
        }
        tables.layout.size.cell_set().iter().for_each(|cell| tables.peers[cell.index()].remove(cell));
        Self(Arc::new(tables))
    }

    pub fn layout(&self) -> &Layout {
        &self.0.layout
    }

    pub fn size(&self) -> Size {
        self.0.layout.size
    }

    pub fn kind(&self) -> Kind {
        self.0.layout.kind()
    }

    pub fn symbols(&self) -> Symbols {
        self.0.layout.symbols
    }

    /// `digit` as the person's paper spells it.
    pub fn spell(&self, digit: Digit) -> String {
        self.symbols().spell(digit)
    }

    /// Whether there are rows, columns and boxes, and nothing else.
    pub fn is_plain(&self) -> bool {
        let layout = self.layout();
        !layout.diagonals && !layout.windows && layout.regions.is_none() && self.cages().is_empty()
    }

    pub fn is_classic(&self) -> bool {
        self.is_plain() && self.size() == Size::CLASSIC
    }

    /// What a draft still lacks before it is a puzzle's.
    pub fn unfinished(&self) -> Option<LayoutError> {
        self.0.layout.check_regions().err()
    }

    /// The rows, the columns, the boxes or regions, the diagonals and the windows.
    pub fn houses(&self) -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone + use<'_> {
        self.0.houses.iter().copied()
    }

    #[inline]
    pub fn cells_of(&self, house: House) -> CellSet {
        self.0.cells[house.index()]
    }

    /// The same in reading order, which is quicker to walk.
    #[inline]
    pub fn list_of(&self, house: House) -> &[Cell] {
        &self.0.lists[house.index()][..self.size().side()]
    }

    /// In the order of [`Rules::houses`].
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone + use<'_> {
        self.numbered(self.0.houses_of[cell.index()])
    }

    /// The houses that hold all of `cells`, if there are any cells, in the same order.
    #[inline]
    pub fn houses_holding(&self, cells: CellSet) -> impl Iterator<Item = House> + Clone + use<'_> {
        let narrow =
            |all: u64, cell: Cell| Some(all & self.0.houses_of[cell.index()]).filter(|&all| all != 0);
        self.numbered(cells.iter().try_fold(if cells.is_empty() { 0 } else { u64::MAX }, narrow).unwrap_or(0))
    }

    #[inline]
    fn numbered(&self, mut numbers: u64) -> impl Iterator<Item = House> + Clone + use<'_> {
        std::iter::from_fn(move || {
            let house = self.0.houses.get(numbers.trailing_zeros() as usize)?;
            numbers &= numbers - 1;
            Some(*house)
        })
    }

    /// The cell's box or region. Only in a draft can it have neither.
    pub fn block_of(&self, cell: Cell) -> Option<House> {
        self.houses_of(cell).find(|house| matches!(house, House::Box(_) | House::Region(_)))
    }

    /// What thick walls enclose: the boxes, or the regions as far as they are entered.
    pub fn blocks(&self) -> Vec<CellSet> {
        self.0.layout.regions.clone().unwrap_or_else(|| boxes(self.size()))
    }

    /// In reading order.
    pub fn cages(&self) -> &[Cage] {
        self.0.layout.cages.as_deref().unwrap_or_default()
    }

    pub fn cage_of(&self, cell: Cell) -> Option<&Cage> {
        self.cages().get(usize::from(self.0.cage_of[cell.index()]?))
    }

    pub fn uncaged(&self) -> CellSet {
        self.cages().iter().fold(self.size().cell_set(), |rest, cage| rest - cage.cells)
    }

    /// By how much the sums of the cages that just fill `houses` are too high. None if there are no such cages.
    pub fn excess(&self, houses: CellSet) -> Option<i64> {
        let inside = || self.cages().iter().filter(|cage| (cage.cells - houses).is_empty());
        let is_filled = inside().map(|cage| cage.cells.len()).sum::<usize>() == houses.len();
        is_filled.then(|| {
            inside().map(|cage| i64::from(cage.sum)).sum::<i64>() - i64::from(self.size().total(houses))
        })
    }

    /// The cells of a draft that are in no region yet.
    pub fn unpainted(&self) -> CellSet {
        self.blocks().into_iter().fold(self.size().cell_set(), |rest, cells| rest - cells)
    }

    /// The other cells that share a house or a cage with `cell`.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.0.peers[cell.index()]
    }

    /// "row 4", "the top-right box", "the region at row 1, column 6".
    pub fn name(&self, house: House) -> String {
        let corner = self.cells_of(house).first().unwrap_or_default();
        match house {
            House::Row(number) => format!("row {}", number + 1),
            House::Column(number) => format!("column {}", number + 1),
            House::Box(number) => match self.size().box_shape() {
                // A board has as many boxes across as a box has rows.
                Some((across @ ..=3, down @ ..=3)) => in_frame(number.into(), across, down, "box"),
                _ => format!("the box at {}", corner.in_words()),
            },
            House::Region(_) => format!("the region at {}", corner.in_words()),
            House::Diagonal(0) => "the diagonal from the top left".to_owned(),
            House::Diagonal(_) => "the diagonal from the top right".to_owned(),
            House::Window(number) => in_frame(number.into(), 2, 2, "window"),
        }
    }
}

impl Layout {
    /// As a puzzle's rules have it: regions that are just the boxes count as boxes, and no cages as no killer.
    pub fn checked(mut self) -> Result<Self, LayoutError> {
        self.check_draft()?;
        self.check_regions()?;
        self.regions.take_if(|regions| {
            let boxes = boxes(self.size);
            regions.iter().all(|region| boxes.contains(region))
        });
        self.cages.take_if(|cages| cages.is_empty());
        Ok(self)
    }
}

/// Names one of two or three things across and down by where it is.
fn in_frame(number: usize, across: usize, down: usize, thing: &str) -> String {
    let word = |words: [&'static str; 3], at: usize, of: usize| words[at * 2 / (of - 1)];
    let row = word(["top", "middle", "bottom"], number / across, down);
    match word(["left", "middle", "right"], number % across, across) {
        column if column == row => format!("the centre {thing}"),
        column => format!("the {row}-{column} {thing}"),
    }
}

fn boxes(size: Size) -> Vec<CellSet> {
    let Some((rows, columns)) = size.box_shape() else { return Vec::new() };
    let corner = |number: usize| Cell::new(number / rows * rows, number % rows * columns);
    (0..size.side()).map(|number| CellSet::block(corner(number), rows, columns)).collect()
}

fn houses(layout: &Layout) -> Vec<(House, CellSet)> {
    let (size, side) = (layout.size, layout.size.side());
    let mut houses = Vec::with_capacity(House::CAPACITY);
    let mut add = |name: fn(u8) -> House, sets: &mut dyn Iterator<Item = CellSet>| {
        houses.extend((0..).map(name).zip(sets));
    };
    add(House::Row, &mut (0..side).map(|row| CellSet::block(Cell::new(row, 0), 1, side)));
    add(House::Column, &mut (0..side).map(|column| CellSet::block(Cell::new(0, column), side, 1)));
    match &layout.regions {
        Some(regions) => add(House::Region, &mut regions.iter().copied().filter(|cells| cells.len() == side)),
        None => add(House::Box, &mut boxes(size).into_iter()),
    }
    if layout.diagonals {
        let falling = (0..side).map(|row| Cell::new(row, row)).collect();
        let rising = (0..side).map(|row| Cell::new(row, side - 1 - row)).collect();
        add(House::Diagonal, &mut [falling, rising].into_iter());
    }
    if layout.windows {
        let corners = [(1, 1), (1, 5), (5, 1), (5, 5)].into_iter();
        add(House::Window, &mut corners.map(|(row, column)| CellSet::block(Cell::new(row, column), 3, 3)));
    }
    houses
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic().clone()
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.layout() == other.layout()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.layout().hash(state);
    }
}

impl std::fmt::Debug for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.layout().fmt(f)
    }
}
