//! What the tracer network makes of the rules that are drawn on a grid.

use crate::picture::vision::network::TRACER;
use crate::picture::vision::per_cell::PerCell;
use crate::picture::vision::straightened::Flat;

/// One cell's share of the drawing. All are log-odds.
#[derive(Clone, Copy, Debug)]
pub struct Trace {
    /// That the cell on its right, and the one below, is in another box or region.
    pub region_walls: [f32; 2],
    /// The same for cages.
    pub cage_walls: [f32; 2],
    pub caged: f32,
    /// That its cage's sum stands in it.
    pub summed: f32,
    /// That a tint or a line puts it in a further house, such as a diagonal.
    pub set_apart: f32,
    /// That it has a thermometer, an arrow, a dot or a sign.
    pub ornamented: f32,
}

pub fn trace(flat: &Flat) -> PerCell<Trace> {
    let (size, planes) = (flat.size(), TRACER.look_at(&[flat.halved()]));
    PerCell::new(size, |cell| {
        let odds = |plane: usize| planes[plane * size.area() + size.place(cell)];
        Trace {
            region_walls: [odds(0), odds(1)],
            cage_walls: [odds(2), odds(3)],
            caged: odds(4),
            summed: odds(5),
            set_apart: odds(6),
            ornamented: odds(7),
        }
    })
}
