//! Entering a killer's cages and a jigsaw's regions.

use super::{Pen, State};
use crate::board::{Cage, Cell, CellSet, Layout, Rules, Size};

impl State {
    /// What a sum would be for: the selection or, if that is one cell of a cage, the cage.
    pub fn cage_at_hand(&self) -> CellSet {
        let own = self.selection().single().and_then(|cell| self.rules().cage_of(cell));
        own.map_or(self.selection(), |cage| cage.cells)
    }

    /// Begins a sum or goes on with it. The cage replaces any that it overlaps.
    pub(super) fn type_figure(&mut self, figure: u8) {
        let begun =
            self.rules().cage_of(self.selected).filter(|_| self.is_mid_sum).map_or(0, |cage| cage.sum);
        let cage = Cage { sum: begun * 10 + u32::from(figure), cells: self.cage_at_hand() };
        if cage.sum == 0 {
            return;
        }
        self.erase_cages(cage.cells);
        self.change_layout(|layout| layout.cages.get_or_insert_default().push(cage));
        self.board.doubts -= self.selection() | cage.cells.first().into_iter().collect();
        self.is_mid_sum = true;
        if !may_go_on(&cage, self.size()) {
            self.end_sum();
        }
    }

    /// Goes on to the first cell that is in no cage.
    pub(super) fn end_sum(&mut self) {
        self.select(self.rules().uncaged().first().unwrap_or(self.selected));
    }

    /// Takes the selected cells out of their cages or their regions, whichever the pen enters.
    pub(super) fn erase_outline(&mut self) {
        let cells = self.selection();
        self.board.doubts -= cells;
        if self.pen == Pen::Cage { self.erase_cages(cells) } else { self.erase_regions(cells) }
    }

    fn erase_cages(&mut self, cells: CellSet) {
        let is_apart = |cage: &Cage| (cage.cells & cells).is_empty();
        self.change_layout(|layout| layout.cages.iter_mut().for_each(|cages| cages.retain(is_apart)));
    }

    /// Moves the cursor to `cell`, which joins the region that the cursor was in, or begins one with it.
    pub(super) fn paint(&mut self, cell: Cell) {
        let region = self.region_at_hand() | CellSet::only(cell);
        let was_unpainted = !self.rules().unpainted().is_empty();
        self.erase_regions(region);
        self.change_layout(|layout| layout.regions.get_or_insert_default().push(region));
        self.board.doubts.remove(cell);
        self.select(cell);
        if was_unpainted {
            self.fill_last_region();
        }
    }

    /// For the keyboard, which would otherwise have to walk to where the next region begins.
    pub(super) fn leave_whole_region(&mut self) {
        if self.region_at_hand().len() == self.size().side() {
            self.select(self.rules().unpainted().first().unwrap_or(self.selected));
        }
    }

    /// The region that the cursor is in, or else its cell.
    pub fn region_at_hand(&self) -> CellSet {
        let own = self.rules().blocks().into_iter().find(|cells| cells.contains(self.selected));
        own.unwrap_or(CellSet::only(self.selected))
    }

    fn erase_regions(&mut self, cells: CellSet) {
        self.change_layout(|layout| layout.regions.iter_mut().flatten().for_each(|region| *region -= cells));
    }

    /// Once all regions but one are whole, the rest of the board is the last, and the cages or the clues are next.
    fn fill_last_region(&mut self) {
        let size = self.size();
        let mut regions = self.rules().blocks();
        regions.retain(|cells| cells.len() == size.side());
        let rest = regions.iter().fold(size.cell_set(), |rest, &cells| rest - cells);
        if rest.len() <= size.side() {
            regions.push(rest);
            self.change_layout(|layout| layout.regions = Some(regions));
            self.pen = Pen::to_enter(self.rules());
            self.select(Cell::default());
        }
    }

    /// `change` must keep cages apart, and regions too.
    fn change_layout(&mut self, change: impl FnOnce(&mut Layout)) {
        let mut layout = self.rules().layout().clone();
        change(&mut layout);
        if let Ok(rules) = Rules::draft(layout) {
            self.board.set_rules(rules);
        }
    }
}

/// Whether another figure may follow: it could make a sum that these cells have, or so far they cannot have one.
fn may_go_on(cage: &Cage, size: Size) -> bool {
    let sums = size.sums_of(cage.cells.len().min(size.side()));
    cage.sum * 10 <= *sums.end() || cage.sum < 10.min(*sums.start())
}
