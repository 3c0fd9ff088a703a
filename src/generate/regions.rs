//! A jigsaw's regions, made together with a solution, since many layouts have none.

use super::chance::pick;
use super::fill::random_solution;
use crate::board::{Cell, CellSet, Grid, Layout, Rules, Size};
use fastrand::Rng;

/// One solution lets the regions bend only so far, so each round looks for another.
const ROUNDS: usize = 12;
const STARTS_PER_ROUND: usize = 3;
const SWAPS_PER_CELL: usize = 8;

/// Compact regions to start from: the boxes, or else equal lengths of a path that winds along bands of rows.
pub fn plain(size: Size) -> Vec<CellSet> {
    let side = size.side();
    let height = size.box_shape().map_or(side.isqrt(), |(rows, _)| rows);
    let mut path = Vec::from_iter(size.cells());
    path.sort_by_key(|cell| {
        let band = (cell.row() / height).min(side / height - 1);
        (band, if band.is_multiple_of(2) { cell.column() } else { side - cell.column() })
    });
    path.chunks(side).map(|cells| cells.iter().copied().collect()).collect()
}

/// Bends the blocks of `rules`, of which `solution` is one. None if too many are left as they were.
pub fn bent(mut rules: Rules, mut solution: Grid, rng: &mut Rng) -> Option<(Rules, Grid)> {
    let (size, mut regions) = (rules.size(), rules.blocks());
    for _ in 0..ROUNDS {
        (0..SWAPS_PER_CELL * size.area()).for_each(|_| swap_cells(&mut regions, &solution, rng));
        rules = Rules::new(Layout { regions: Some(regions.clone()), ..rules.layout().clone() }).ok()?;
        solution = random_solution(&rules, STARTS_PER_ROUND, rng).unwrap_or(solution);
    }
    let plain = regions.iter().filter(|&&region| !is_shapely(size, region)).count();
    (plain <= size.side() / 8).then_some((rules, solution))
}

/// Two regions that exchange their cells of one digit keep the solution.
fn swap_cells(regions: &mut [CellSet], solution: &Grid, rng: &mut Rng) {
    let size = solution.size();
    let cell = size.cell(pick(size.area(), rng));
    let neighbour = size.neighbours(cell).iter().nth(pick(4, rng));
    let region_of = |cell| regions.iter().position(|region| region.contains(cell));
    let (Some(a), Some(b)) = (region_of(cell), neighbour.and_then(region_of)) else { return };
    let Some(digit) = solution.get(cell).filter(|_| a != b) else { return };
    let same = solution.cells_of(digit);
    let swapped = [(a, b), (b, a)].map(|(own, other)| (regions[own] - same) | (regions[other] & same));
    if swapped.iter().all(|&region| is_shapely(size, region)) {
        [regions[a], regions[b]] = swapped;
    }
}

/// In one piece, no rectangle, and with a border at most 1.6 times that of a square, so that the eye can follow it.
fn is_shapely(size: Size, region: CellSet) -> bool {
    let border: usize = region.iter().map(|cell| 4 - (size.neighbours(cell) & region).len()).sum();
    border * border <= 41 * region.len() && !is_rectangle(region) && size.is_joined(region)
}

fn is_rectangle(region: CellSet) -> bool {
    let lines =
        |line: fn(Cell) -> usize| region.iter().fold(0_u16, |bits, cell| bits | 1 << line(cell)).count_ones();
    (lines(Cell::row) * lines(Cell::column)) as usize == region.len()
}
