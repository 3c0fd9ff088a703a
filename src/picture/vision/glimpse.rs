//! What the reader network makes of single cells.

use super::SIZE;
use super::median;
use super::network::{READER, probability};
use super::straightened::{CELL, Flat, MARGIN};
use crate::board::{Cell, Digit};
use std::array;

/// The side of the network's input: a cell with its margin, at half size. The same as in `training/cells.py`.
const CROP: usize = (CELL + 2 * MARGIN) as usize / 2;

/// The network's outputs: no digit, the nine digits and a foreign thing, and then these.
const CLASSES: usize = 11;
const HANDWRITTEN: usize = 11;
const CAGED: usize = 12;
const HEIGHT: usize = 13;
const MARKS: usize = 14;
type Outputs = [f32; MARKS + 9];

/// Print below this height, in cells, is magnified to about [`EASY_HEIGHT`].
const SMALL_PRINT: f32 = 0.38;
const EASY_HEIGHT: f32 = 0.5;
/// A cell less certain than this is looked at again.
const PLAIN: f32 = 0.99;

/// How a crop is taken: its magnification, and its shift in cells.
#[derive(Clone, Copy)]
struct Crop(f32, [f32; 2]);

const CENTRED: Crop = Crop(1.0, [0.0, 0.0]);
/// The network errs differently on each, so their mean errs less.
const FURTHER: [Crop; 4] = [
    Crop(1.1, [0.035, 0.015]),
    Crop(1.0, [-0.015, 0.035]),
    Crop(1.1, [-0.035, -0.015]),
    Crop(1.0, [0.015, -0.035]),
];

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
    fn of(outputs: &Outputs) -> Self {
        let highest = outputs[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
        let weights: [f32; CLASSES] = array::from_fn(|class| (outputs[class] - highest).exp().max(1e-12));
        let native: f32 = weights[..10].iter().sum();
        Self {
            values: array::from_fn(|value| weights[value] / native),
            foreign: weights[10] / (native + weights[10]),
            handwritten: outputs[HANDWRITTEN],
            caged: probability(outputs[CAGED]),
            height: outputs[HEIGHT],
            marks: array::from_fn(|digit| probability(outputs[MARKS + digit])),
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
        self.digit().is_some() || self.is_foreign()
    }

    /// Whether it more likely holds something that is no digit than not.
    pub fn is_foreign(&self) -> bool {
        self.foreign > 0.5
    }
}

/// One look at each of `cells`.
pub fn quick(flat: &Flat, cells: &[Cell]) -> Vec<Glimpse> {
    run(flat, cells, CENTRED).iter().map(Glimpse::of).collect()
}

/// The first look at every cell of a grid.
pub struct FirstLook(Vec<Outputs>);

impl FirstLook {
    pub fn at(flat: &Flat) -> Self {
        Self(run(flat, &SIZE.cells().collect::<Vec<_>>(), CENTRED))
    }

    pub fn glimpses(&self) -> [Glimpse; 81] {
        array::from_fn(|index| Glimpse::of(&self.0[index]))
    }

    /// With more looks at whatever was not plain, magnified if the print is small.
    pub fn refined(mut self, flat: &Flat) -> [Glimpse; 81] {
        let first = self.glimpses();
        let height = median(first.iter().filter(|glimpse| glimpse.is_inked()).map(|glimpse| glimpse.height));
        let zoom = if height < SMALL_PRINT { (EASY_HEIGHT / height.max(0.1)).min(1.8) } else { 1.0 };
        let is_unclear = |cell: &Cell| {
            let glimpse = &first[SIZE.place(*cell)];
            if zoom > 1.0 {
                // Magnified, a pencil mark would pass for a digit.
                glimpse.values[0] < 0.9
            } else {
                glimpse.certainty().max(glimpse.foreign) < PLAIN
            }
        };
        let cells: Vec<Cell> = SIZE.cells().filter(is_unclear).collect();
        for (looks, Crop(closer, shift)) in (2_u8..).zip(FURTHER) {
            for (cell, mut outputs) in cells.iter().zip(run(flat, &cells, Crop(zoom * closer, shift))) {
                outputs[HEIGHT] /= zoom * closer;
                // A closer crop cuts off cages and marks.
                for index in (0..=HANDWRITTEN).chain([HEIGHT]) {
                    let mean = &mut self.0[SIZE.place(*cell)][index];
                    *mean += (outputs[index] - *mean) / f32::from(looks);
                }
            }
        }
        self.glimpses()
    }
}

fn run(flat: &Flat, cells: &[Cell], Crop(zoom, shift): Crop) -> Vec<Outputs> {
    if cells.is_empty() {
        return Vec::new();
    }
    let from_middle = |pixel: usize, shift: f32| {
        ((pixel as f32 + 0.5 - CROP as f32 / 2.0) * 2.0 + shift * CELL as f32) / zoom
    };
    let pixel = |cell, index| {
        flat.shade(cell, from_middle(index % CROP, shift[0]), from_middle(index / CROP, shift[1]))
    };
    let crops = cells.iter().flat_map(|&cell| (0..CROP * CROP).map(move |index| pixel(cell, index)));
    READER.run([cells.len(), CROP, CROP], crops.collect()).as_chunks().0.to_vec()
}
