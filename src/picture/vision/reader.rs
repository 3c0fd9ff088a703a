//! What the reader network makes of each cell, and which way up that shows the grid to be.

use super::locate::Mesh;
use super::network::{READER, probability};
use super::pyramid::{Pyramid, grey};
use super::straightened::{CELL, Flat, MARGIN};
use crate::board::{Cell, Digit};
use std::array;

/// The side of the network's input: a cell with its margin, at half size. The same as in `training/cells.py`.
const CROP: u32 = (CELL + 2 * MARGIN) / 2;
const OUTPUTS: usize = 23;
/// A grid this legible is the right way up.
const PLAINLY_UPRIGHT: f32 = 0.85;
/// How many cells are read to compare one turn with another.
const SAMPLE: usize = 24;

/// One cell as the network sees it, knowing nothing of the others.
#[derive(Clone, Copy, Debug, Default)]
pub struct Glimpse {
    /// The probability of no digit, then of each digit, given that the cell is not foreign.
    pub values: [f32; 10],
    /// The probability of a letter, a symbol, a long number or a digit that is not upright.
    pub foreign: f32,
    /// The log-odds that the digit is handwritten.
    pub handwritten: f32,
    /// The probability that the cell is in a killer's cage.
    pub caged: f32,
    /// The digit's height, in cells.
    pub height: f32,
    /// The probability of each pencil mark.
    pub marks: [f32; 9],
}

impl Glimpse {
    fn of(outputs: &[f32; OUTPUTS]) -> Self {
        let highest = outputs[..11].iter().copied().fold(f32::MIN, f32::max);
        let weights: [f32; 11] = array::from_fn(|class| (outputs[class] - highest).exp().max(1e-12));
        let native: f32 = weights[..10].iter().sum();
        Self {
            values: array::from_fn(|value| weights[value] / native),
            foreign: weights[10] / (native + weights[10]),
            handwritten: outputs[11],
            caged: probability(outputs[12]),
            height: outputs[13],
            marks: array::from_fn(|digit| probability(outputs[14 + digit])),
        }
    }

    /// The likeliest digit, or none.
    pub fn digit(&self) -> Option<Digit> {
        let best = (0..10).max_by(|&a, &b| self.values[a].total_cmp(&self.values[b]));
        Digit::new(best.unwrap_or_default() as u8)
    }

    /// The probability that [`Glimpse::digit`] is right.
    pub fn certainty(&self) -> f32 {
        self.values.iter().copied().fold(0.0, f32::max) * (1.0 - self.foreign)
    }

    pub fn is_inked(&self) -> bool {
        self.digit().is_some() || self.foreign > 0.5
    }
}

/// A grid read the right way up.
pub struct Reading {
    pub mesh: Mesh,
    pub flat: Flat,
    pub glimpses: [Glimpse; 81],
}

pub fn read(pyramid: &Pyramid, mesh: Mesh) -> Reading {
    let flat = Flat::new(pyramid, &mesh);
    let reading = Reading { glimpses: glimpse_all(&flat), mesh, flat };
    let mut inked: Vec<Cell> = Cell::all().filter(|cell| reading.glimpses[cell.index()].is_inked()).collect();
    // Only print tells which way is up.
    inked.sort_by_key(|cell| reading.glimpses[cell.index()].handwritten > 0.0);
    inked.truncate(SAMPLE);
    let upright = legibility(inked.iter().map(|cell| reading.glimpses[cell.index()]).collect());
    if inked.is_empty() || upright > PLAINLY_UPRIGHT {
        return reading;
    }
    // Most pictures are upright, so another turn must be clearly better.
    let (mut best, mut to_beat) = (None, upright + 0.1);
    let (mut mesh, mut flat) = (reading.mesh.turned(), reading.flat.turned());
    for _ in 0..3 {
        inked.iter_mut().for_each(|cell| *cell = Cell::new(8 - cell.column(), cell.row()));
        let (next, score) = ((mesh.turned(), flat.turned()), legibility(glimpse(&flat, &inked)));
        if score > to_beat {
            (best, to_beat) = (Some((mesh, flat)), score);
        }
        (mesh, flat) = next;
    }
    best.map_or(reading, |(mesh, flat)| Reading { glimpses: glimpse_all(&flat), mesh, flat })
}

/// The mean certainty that a cell holds a particular digit.
fn legibility(glimpses: Vec<Glimpse>) -> f32 {
    let digits = glimpses.iter().filter(|glimpse| glimpse.digit().is_some());
    digits.map(Glimpse::certainty).sum::<f32>() / glimpses.len() as f32
}

fn glimpse_all(flat: &Flat) -> [Glimpse; 81] {
    let glimpses = glimpse(flat, &Cell::all().collect::<Vec<_>>());
    array::from_fn(|index| glimpses[index])
}

fn glimpse(flat: &Flat, cells: &[Cell]) -> Vec<Glimpse> {
    let mut crops = Vec::with_capacity(cells.len() * (CROP * CROP) as usize);
    for &cell in cells {
        crops.extend((0..CROP * CROP).map(|index| {
            let (x, y) = (index % CROP * 2, index / CROP * 2);
            (0..4).map(|corner| grey(flat.near(cell, x + corner % 2, y + corner / 2))).sum::<f32>() / 4.0
        }));
    }
    let outputs = READER.run([cells.len(), CROP as usize, CROP as usize], crops);
    outputs.as_chunks().0.iter().map(Glimpse::of).collect()
}
