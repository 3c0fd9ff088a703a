//! What the networks see within a mesh, whichever way up it stands.

mod alphabet;
mod glimpse;
mod marks;
mod sums;
mod trace;

use super::locate::Mesh;
use super::per_cell::PerCell;
use super::pyramid::Pyramid;
use super::straightened::Flat;
use crate::board::{Cell, DigitSet};
use crate::picture::Refusal;
pub use alphabet::Alphabet;
use glimpse::FirstLook;
pub use glimpse::{Chances, Glimpse};
use std::iter::successors;
pub use sums::SumGlimpse;
pub use trace::Trace;

/// A grid this legible is the right way up.
const PLAINLY_UPRIGHT: f32 = 0.85;
/// How many cells are read to compare one turn with another.
const SAMPLE: usize = 24;
/// The share of what is written that may be no digit: in the end, and at a first look.
const MOST_FOREIGN: f32 = 0.25;
const PLAINLY_FOREIGN: f32 = 0.5;
/// A grid is a killer's if at least two cells have these log-odds of being caged.
const PLAINLY_CAGED: f32 = 3.0;
/// A killer has about this many caged cells to a sum, or fewer.
const LARGE_CAGE: f32 = 5.0;

/// A grid seen the right way up.
pub struct Sight {
    pub mesh: Mesh,
    pub flat: Flat,
    pub alphabet: Alphabet,
    pub glimpses: PerCell<Glimpse>,
    pub marks: PerCell<DigitSet>,
    pub traces: PerCell<Trace>,
    /// If there are cages.
    pub sums: Option<PerCell<SumGlimpse>>,
}

pub fn see(pyramid: &Pyramid, mesh: &Mesh) -> Result<Sight, Refusal> {
    let flat = Flat::new(pyramid, mesh);
    let view = View { mesh: mesh.clone(), look: FirstLook::at(&flat), flat };
    let turns = turns_by_digits(&view.flat, &view.look.glimpses().0);
    let mut view = view.turned(turns);
    // Most grids that are no Sudoku show it at once, and a page may have many.
    check_digits(&view.look.glimpses().0, PLAINLY_FOREIGN)?;
    let mut traces = trace::trace(&view.flat);
    if is_killer(&traces)
        && let Some(turns) = turns_by_sums(&view.flat, &traces)
    {
        view = view.turned(turns);
        traces = trace::trace(&view.flat);
    }
    let View { mesh, flat, look } = view;
    let (glimpses, alphabet) = look.refined(&flat);
    check_digits(&glimpses, MOST_FOREIGN)?;
    let (marks, sums) =
        (marks::read(&flat, &glimpses, &alphabet), is_killer(&traces).then(|| sums::read(&flat)));
    Ok(Sight { mesh, flat, alphabet, glimpses, marks, traces, sums })
}

/// A grid that may still have to be turned.
struct View {
    mesh: Mesh,
    flat: Flat,
    look: FirstLook,
}

impl View {
    fn turned(self, turns: usize) -> Self {
        if turns == 0 {
            return self;
        }
        let (mesh, flat) =
            (0..turns).fold((self.mesh, self.flat), |(mesh, flat), _| (mesh.turned(), flat.turned()));
        Self { mesh, look: FirstLook::at(&flat), flat }
    }
}

/// Refuses a grid in which more than this share of what is written is no digit.
fn check_digits(glimpses: &PerCell<Glimpse>, most_foreign: f32) -> Result<(), Refusal> {
    let [foreign, inked] = [Glimpse::is_foreign, Glimpse::is_inked].map(|is| glimpses.cells_where(is).len());
    let is_foreign = foreign > glimpses.size().side() / 3 && foreign as f32 > most_foreign * inked as f32;
    if is_foreign { Err(Refusal::NotDigits) } else { Ok(()) }
}

fn is_killer(traces: &PerCell<Trace>) -> bool {
    traces.cells_where(|trace| trace.caged > PLAINLY_CAGED).len() >= 2
}

fn other_turns(flat: &Flat) -> impl Iterator<Item = (usize, Flat)> {
    (1..4).zip(successors(Some(flat.turned()), |flat| Some(flat.turned())))
}

/// A killer may have no digits, but its sums stand at the top left. None if it is upright, or nothing tells.
fn turns_by_sums(flat: &Flat, traces: &PerCell<Trace>) -> Option<usize> {
    let expected = traces.cells_where(|trace| trace.caged > 0.0).len() as f32 / LARGE_CAGE;
    let upright = Some(sums::legibility(flat)).filter(|&upright| upright <= expected)?;
    let others = other_turns(flat).map(|(turns, flat)| (turns, sums::legibility(&flat)));
    let best = others.max_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|&(_, legibility)| legibility > 2.0 * upright + 1.0).map(|(turns, _)| turns)
}

fn turns_by_digits(flat: &Flat, glimpses: &PerCell<Glimpse>) -> usize {
    let mut inked: Vec<Cell> = glimpses.cells_where(Glimpse::is_inked).iter().collect();
    // Only print tells which way is up.
    inked.sort_by_key(|&cell| glimpses[cell].handwritten > 0.0);
    inked.truncate(SAMPLE);
    let upright = legibility(inked.iter().map(|&cell| glimpses[cell]).collect());
    if inked.is_empty() || upright > PLAINLY_UPRIGHT {
        return 0;
    }
    // Most pictures are upright, so another turn must be clearly better.
    let (mut best, mut to_beat) = (0, upright + 0.1);
    let last = flat.size().side() - 1;
    for (turns, flat) in other_turns(flat) {
        inked.iter_mut().for_each(|cell| *cell = Cell::new(last - cell.column(), cell.row()));
        let score = legibility(glimpse::quick(&flat, &inked));
        if score > to_beat {
            (best, to_beat) = (turns, score);
        }
    }
    best
}

/// The mean certainty that a cell holds a particular digit.
fn legibility(glimpses: Vec<Glimpse>) -> f32 {
    let digits = glimpses.iter().filter(|glimpse| glimpse.digit().is_some());
    digits.map(Glimpse::certainty).sum::<f32>() / glimpses.len() as f32
}
