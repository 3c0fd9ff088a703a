//! Cuts a board into pieces along walls that are seen with more or less certainty.

use crate::board::{Cell, CellSet, Size};
use crate::picture::vision::per_cell::PerCell;
use std::collections::BTreeMap;

/// How many of the least certain walls are each tried the other way.
const RETRIES: usize = 12;
/// Beyond these log-odds a wall is not worth trying the other way.
const CERTAIN: f32 = 6.0;
const FORCED: f32 = 1000.0;

/// The edge between two cells.
#[derive(Clone, Copy)]
pub struct Edge {
    pub cells: [Cell; 2],
    /// The log-odds that it is a wall.
    pub odds: f32,
}

impl Edge {
    pub fn is_wall_of(&self, pieces: &[CellSet]) -> bool {
        !pieces.iter().any(|piece| self.cells.iter().all(|&cell| piece.contains(cell)))
    }

    /// The log-odds that it is what `pieces` make it.
    pub fn agreement(&self, pieces: &[CellSet]) -> f32 {
        if self.is_wall_of(pieces) { self.odds } else { -self.odds }
    }
}

/// All edges, from each cell's log-odds of a wall on its right and of one below.
pub fn edges(walls: &PerCell<[f32; 2]>) -> Vec<Edge> {
    let from = |cell: Cell| {
        [(0, 1), (1, 0)].into_iter().zip(walls[cell]).filter_map(move |((down, right), odds)| {
            Some(Edge { cells: [cell, walls.size().offset(cell, down, right)?], odds })
        })
    };
    walls.size().cells().flat_map(from).collect()
}

/// A way of cutting a board.
pub struct Cutting {
    pub pieces: Vec<CellSet>,
    /// The logarithm of its likelihood, from any origin.
    pub score: f32,
}

/// What is to be cut, and what is known of the pieces. None is larger than a row.
pub struct Cutter<'a> {
    pub size: Size,
    pub edges: &'a [Edge],
    /// What a piece adds to the score.
    pub worth: &'a dyn Fn(CellSet) -> f32,
}

impl Cutter<'_> {
    /// The likeliest cutting and those near it, likeliest first.
    pub fn cuttings(&self) -> Vec<Cutting> {
        let mut found = vec![self.cutting(self.edges)];
        let mut doubted: Vec<(f32, usize)> =
            self.edges.iter().map(|edge| edge.agreement(&found[0].pieces)).zip(0..).collect();
        doubted.sort_by(|a, b| a.0.total_cmp(&b.0));
        for &(_, index) in doubted.iter().take(RETRIES).take_while(|(odds, _)| *odds < CERTAIN) {
            let mut edges = self.edges.to_vec();
            edges[index].odds = if edges[index].is_wall_of(&found[0].pieces) { -FORCED } else { FORCED };
            let other = self.cutting(&edges);
            if found.iter().all(|known| known.pieces != other.pieces) {
                found.push(other);
            }
        }
        found.sort_by(|a, b| b.score.total_cmp(&a.score));
        found
    }

    /// Starts from single cells, and joins whichever two pieces gain most by it, while any do.
    fn cutting(&self, edges: &[Edge]) -> Cutting {
        let single = |cell| (CellSet::only(cell), (self.worth)(CellSet::only(cell)));
        // Each piece and its worth, under its first cell.
        let mut pieces: BTreeMap<Cell, (CellSet, f32)> =
            self.size.cells().map(|cell| (cell, single(cell))).collect();
        let mut first_of = PerCell::new(self.size, |cell| cell);
        loop {
            let mut walls: BTreeMap<[Cell; 2], f32> = BTreeMap::new();
            for edge in edges {
                let [a, b] = edge.cells.map(|cell| first_of[cell]);
                if a != b && pieces[&a].0.len() + pieces[&b].0.len() <= self.size.side() {
                    *walls.entry([a.min(b), a.max(b)]).or_default() += edge.odds;
                }
            }
            let gains = walls.into_iter().map(|([a, b], wall)| {
                let cells = pieces[&a].0 | pieces[&b].0;
                let worth = (self.worth)(cells);
                (worth - pieces[&a].1 - pieces[&b].1 - wall, [a, b], (cells, worth))
            });
            let Some((0.0.., [a, b], joined)) = gains.max_by(|a, b| a.0.total_cmp(&b.0)) else { break };
            joined.0.iter().for_each(|cell| first_of[cell] = a);
            pieces.remove(&b);
            pieces.insert(a, joined);
        }
        let walls = self.edges.iter().filter(|edge| first_of[edge.cells[0]] != first_of[edge.cells[1]]);
        let score = walls.map(|edge| edge.odds).chain(pieces.values().map(|piece| piece.1)).sum();
        Cutting { pieces: pieces.into_values().map(|piece| piece.0).collect(), score }
    }
}

/// The cells that are in another piece after than before, or beside a wall that came or went.
pub fn moved(size: Size, before: &[CellSet], after: &[CellSet]) -> CellSet {
    let piece = |pieces: &[CellSet], cell| pieces.iter().copied().find(|piece| piece.contains(cell));
    let near = |pieces, cell| piece(pieces, cell).map(|piece| piece & size.neighbours(cell));
    size.cells().filter(|&cell| near(before, cell) != near(after, cell)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Rules;

    #[test]
    fn a_missed_wall_and_a_false_one_are_overruled_by_the_size_of_a_piece() {
        let (size, boxes) = (Size::CLASSIC, Rules::classic().blocks());
        let odds = |line: usize| if line % 3 == 2 { 8.0 } else { -8.0 };
        let mut walls = PerCell::new(size, |cell| [odds(cell.column()), odds(cell.row())]);
        walls[Cell::new(0, 2)][0] = -2.0;
        walls[Cell::new(8, 7)][0] = 3.0;
        walls[Cell::new(7, 8)][1] = 2.0;
        let edges = edges(&walls);
        let cutter = Cutter { size, edges: &edges, worth: &|_| -20.0 };
        assert_eq!(cutter.cuttings()[0].pieces, boxes);
    }
}
