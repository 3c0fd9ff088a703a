//! Finds grids: a network marks the centres of cells, and neighbouring centres are joined into lattices.
//!
//! Nothing here looks for a frame or for straight lines, so a curved page or a board of tiles is no
//! special case.

mod centres;
mod lattice;
mod mesh;
mod square;

use super::pyramid::{Level, Pyramid, shrink};
pub use lattice::Lattice;
pub use mesh::Mesh;
pub use square::Square;

/// The size of cell, in pixels, at which the locator sees best.
const BEST_CELL: u32 = 18;
/// No grid fits across a thinner picture, and the border that the locator adds would multiply its size.
const THINNEST: u32 = 32;
/// How many cells a second look takes in on each side of a mesh.
const SURROUND: u32 = 4;

/// The lattices on one level, in pixels of the full size.
pub fn lattices_on(level: &Level) -> Vec<Lattice> {
    if level.picture.width().min(level.picture.height()) < THINNEST {
        return Vec::new();
    }
    let found = lattice::join(centres::find(&level.picture));
    found
        .into_iter()
        .map(|lattice| lattice.moved(|point| (point.to_vec2() * level.scale).to_point()))
        .collect()
}

/// The lattice at the middle of `mesh`, sought again with the picture straightened and at the best size.
/// This finds cells that a first look missed.
pub fn second_look(pyramid: &Pyramid, mesh: &Mesh) -> Option<Lattice> {
    let view = shrink(&mesh.straighten(pyramid, 2 * BEST_CELL, 2 * BEST_CELL * SURROUND), 2);
    let in_cells = |pixels: f64| pixels / f64::from(BEST_CELL) - f64::from(SURROUND);
    lattice::join(centres::find(&view))
        .into_iter()
        .map(|lattice| lattice.moved(|point| mesh.at(in_cells(point.x), in_cells(point.y))))
        .max_by_key(|lattice| lattice.points().filter(|&point| mesh.contains(point)).count())
}
