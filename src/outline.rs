//! The lines that show a board's rules, for the window and the page alike.
//!
//! A point is `[across, down]`, measured in cells from the board's top left corner.

use crate::board::{Cage, Cell, CellSet, Rules};

pub type Point = [f32; 2];

/// The thick lines inside the board: wherever a box or a region ends.
pub fn walls(rules: &Rules) -> Vec<[Point; 2]> {
    let (blocks, side) = (rules.blocks(), rules.size().side());
    let block = |cell: Cell| blocks.iter().position(|cells| cells.contains(cell));
    let mut walls = Vec::new();
    for is_upright in [true, false] {
        let cell = |line, along| if is_upright { Cell::new(along, line) } else { Cell::new(line, along) };
        let point =
            |line, along| if is_upright { [line as f32, along as f32] } else { [along as f32, line as f32] };
        for line in 1..side {
            let parts = Vec::from_iter(
                (0..side).map(|along| block(cell(line - 1, along)) != block(cell(line, along))),
            );
            let mut along = 0;
            for run in parts.chunk_by(|a, b| a == b) {
                walls.extend(run[0].then(|| [point(line, along), point(line, along + run.len())]));
                along += run.len();
            }
        }
    }
    walls
}

/// The two long diagonals, if they are houses.
pub fn diagonals(rules: &Rules) -> Vec<[Point; 2]> {
    let side = rules.size().side() as f32;
    if rules.layout().diagonals {
        vec![[[0.0, 0.0], [side, side]], [[side, 0.0], [0.0, side]]]
    } else {
        Vec::new()
    }
}

/// Where a cage's sum is written: the top left corner of its first cell.
pub fn sum_corner(cage: &Cage) -> Point {
    let cell = cage.cells.first().unwrap_or_default();
    [cell.column() as f32, cell.row() as f32]
}

/// The lines around a cage, `inset` inside its edge. They keep clear of a sum that reaches `label` from its corner.
pub fn around_cage(cage: &Cage, inset: f32, label: Point) -> Vec<Vec<Point>> {
    let (mut lines, [left, top]) = (around(cage.cells, inset), sum_corner(cage));
    if let Some([start, .., end]) = lines.first_mut().map(Vec::as_mut_slice) {
        (start[0], end[1]) = (left + label[0], top + label[1]);
    }
    lines
}

/// The closed lines around `cells`, `inset` inside their edge. Each ends where it starts, and the first starts at
/// the top left corner of the first cell, going right.
pub fn around(cells: CellSet, inset: f32) -> Vec<Vec<Point>> {
    let is_inside = |[x, y]: Step| {
        (0..16).contains(&x) && (0..16).contains(&y) && cells.contains(Cell::new(y as usize, x as usize))
    };
    // An edge is a cell and the heading with which one walks along it, with the outside on the left.
    let places = cells.iter().map(|cell| [cell.column() as i32, cell.row() as i32]);
    let edges = places.flat_map(|at| [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|heading| (at, heading)));
    let mut unwalked = Vec::from_iter(edges.filter(|&(at, heading)| !is_inside(plus(at, left_of(heading)))));
    let mut lines = Vec::new();
    while let Some(&(mut at, mut heading)) = unwalked.first() {
        let mut corners = Vec::new();
        while let Some(index) = unwalked.iter().position(|&edge| edge == (at, heading)) {
            unwalked.remove(index);
            let (ahead, left) = (plus(at, heading), left_of(heading));
            let corner = |reach: f32| {
                [0, 1].map(|axis| {
                    at[axis] as f32 + 0.5 + left[axis] as f32 * (0.5 - inset) + heading[axis] as f32 * reach
                })
            };
            if !is_inside(ahead) {
                corners.push(corner(0.5 - inset));
                heading = left.map(|step| -step);
            } else if is_inside(plus(ahead, left)) {
                corners.push(corner(0.5 + inset));
                (at, heading) = (plus(ahead, left), left);
            } else {
                at = ahead;
            }
        }
        corners.insert(0, corners[corners.len() - 1]);
        lines.push(corners);
    }
    lines
}

type Step = [i32; 2];

const fn plus(a: Step, b: Step) -> Step {
    [a[0] + b[0], a[1] + b[1]]
}

const fn left_of([x, y]: Step) -> Step {
    [y, -x]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(names: &str) -> CellSet {
        names.split(' ').filter_map(Cell::named).collect()
    }

    #[test]
    fn a_line_turns_inside_every_corner_and_leaves_room_for_the_sum() {
        let cage = Cage { sum: 6, cells: cells("r1c1 r1c2 r2c1") };
        let line = [
            [0.5, 0.25],
            [1.75, 0.25],
            [1.75, 0.75],
            [0.75, 0.75],
            [0.75, 1.75],
            [0.25, 1.75],
            [0.25, 0.375],
        ];
        assert_eq!(around_cage(&cage, 0.25, [0.5, 0.375]), [line]);
    }

    #[test]
    fn a_hole_and_each_piece_get_a_line_of_their_own() {
        let ring = CellSet::block(Cell::new(13, 13), 3, 3) - cells("r15c15");
        assert_eq!([ring, cells("r1c1 r2c2")].map(|cells| around(cells, 0.1).len()), [2, 2]);
    }

    #[test]
    fn a_classic_board_has_four_walls_from_edge_to_edge() {
        let upright = [[[3.0, 0.0], [3.0, 9.0]], [[6.0, 0.0], [6.0, 9.0]]];
        let level = [[[0.0, 3.0], [9.0, 3.0]], [[0.0, 6.0], [9.0, 6.0]]];
        assert_eq!(walls(Rules::classic()), [upright, level].concat());
    }
}
