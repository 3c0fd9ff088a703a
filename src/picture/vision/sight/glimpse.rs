//! What the reader network makes of single cells.

use super::alphabet::{Alphabet, CLASSES};
use crate::board::{Cell, Digit, Size};
use crate::picture::vision::network::READER;
use crate::picture::vision::parallel;
use crate::picture::vision::per_cell::PerCell;
use crate::picture::vision::statistics::{highest, median, shares};
use crate::picture::vision::straightened::Flat;
use std::array;

/// The side of the network's input in pixels, and in cells. The same as in `training/views.py`.
const CROP: u32 = 40;
const CROP_REACH: f64 = 1.25;

/// The network's outputs: the classes, and then these.
const HANDWRITTEN: usize = CLASSES;
const HEIGHT: usize = CLASSES + 1;
const MARKED: usize = CLASSES + 2;
type Outputs = [f32; MARKED + 1];

/// Print below this height, in cells, is magnified to about [`EASY_HEIGHT`].
const SMALL_PRINT: f32 = 0.38;
const EASY_HEIGHT: f32 = 0.5;
/// A cell less certain than this is looked at again.
const PLAIN: f32 = 0.99;

/// How a crop is taken: its magnification, and its shift in cells.
#[derive(Clone, Copy)]
struct Crop(f32, [f64; 2]);

const CENTRED: Crop = Crop(1.0, [0.0, 0.0]);
/// The network errs differently on each, so their mean errs less.
const FURTHER: [Crop; 4] = [
    Crop(1.1, [0.035, 0.015]),
    Crop(1.0, [-0.015, 0.035]),
    Crop(1.1, [-0.035, -0.015]),
    Crop(1.0, [0.015, -0.035]),
];

/// The probability of no digit, and then of each digit. Those that the board lacks have none.
pub type Chances = [f32; Digit::CAPACITY + 1];

/// One cell as the network sees it, knowing only the alphabet of the others.
#[derive(Clone, Copy, Debug)]
pub struct Glimpse {
    /// Given that the cell is not foreign.
    pub values: Chances,
    /// The probability of something that is none of this board's digits, or is not upright.
    pub foreign: f32,
    /// The log-odds that the digit is handwritten.
    pub handwritten: f32,
    /// The digit's height, in cells.
    pub height: f32,
    /// The log-odds that it has pencil marks, if it has no digit.
    pub marked: f32,
}

impl Glimpse {
    fn of(outputs: &Outputs, size: Size, alphabet: &Alphabet) -> Self {
        let of_classes = shares(&outputs[..CLASSES]);
        let mut values = Chances::default();
        values[0] = of_classes[0];
        for digit in size.digits() {
            values[usize::from(digit.get())] = alphabet.chance(digit, &of_classes);
        }
        let native: f32 = values.iter().sum();
        Self {
            values: values.map(|chance| chance / native),
            foreign: 1.0 - native,
            handwritten: outputs[HANDWRITTEN],
            height: outputs[HEIGHT],
            marked: outputs[MARKED],
        }
    }

    /// The likeliest digit, or none.
    pub fn digit(&self) -> Option<Digit> {
        Digit::new(highest(&self.values) as u8)
    }

    /// The probability that [`Glimpse::digit`] is right.
    pub fn certainty(&self) -> f32 {
        self.values[highest(&self.values)] * (1.0 - self.foreign)
    }

    pub fn is_inked(&self) -> bool {
        self.digit().is_some() || self.is_foreign()
    }

    /// Whether it more likely holds something that is no digit than not.
    pub fn is_foreign(&self) -> bool {
        self.foreign > 0.5
    }
}

/// One look at each of `cells`, in the alphabet that suits them.
pub fn quick(flat: &Flat, cells: &[Cell]) -> Vec<Glimpse> {
    let outputs = run(flat, cells, CENTRED);
    let alphabet = alphabet_of(flat.size(), &outputs);
    outputs.iter().map(|outputs| Glimpse::of(outputs, flat.size(), &alphabet)).collect()
}

/// The first look at every cell of a grid.
pub struct FirstLook(PerCell<Outputs>);

impl FirstLook {
    pub fn at(flat: &Flat) -> Self {
        let size = flat.size();
        let outputs = run(flat, &size.cells().collect::<Vec<_>>(), CENTRED);
        Self(PerCell::new(size, |cell| outputs[size.place(cell)]))
    }

    pub fn glimpses(&self) -> (PerCell<Glimpse>, Alphabet) {
        let alphabet = alphabet_of(self.0.size(), self.0.values());
        (self.0.map(|outputs| Glimpse::of(outputs, self.0.size(), &alphabet)), alphabet)
    }

    /// With more looks at whatever was not plain, magnified if the print is small.
    pub fn refined(mut self, flat: &Flat) -> (PerCell<Glimpse>, Alphabet) {
        let (first, _) = self.glimpses();
        let height = median(first.cells_where(Glimpse::is_inked).iter().map(|cell| first[cell].height));
        let zoom = if height < SMALL_PRINT { (EASY_HEIGHT / height.max(0.1)).min(1.8) } else { 1.0 };
        let is_unclear = |glimpse: &Glimpse| {
            if zoom > 1.0 {
                // Magnified, a pencil mark would pass for a digit.
                glimpse.values[0] < 0.9
            } else {
                glimpse.certainty().max(glimpse.foreign) < PLAIN
            }
        };
        let cells: Vec<Cell> = first.cells_where(is_unclear).iter().collect();
        for (looks, Crop(closer, shift)) in (2_u8..).zip(FURTHER) {
            for (&cell, mut outputs) in cells.iter().zip(run(flat, &cells, Crop(zoom * closer, shift))) {
                outputs[HEIGHT] /= zoom * closer;
                // A closer crop cuts off marks.
                for (mean, output) in self.0[cell].iter_mut().zip(&outputs[..MARKED]) {
                    *mean += (output - *mean) / f32::from(looks);
                }
            }
        }
        self.glimpses()
    }
}

fn alphabet_of(size: Size, cells: &[Outputs]) -> Alphabet {
    let chances: Vec<Vec<f32>> = cells.iter().map(|outputs| shares(&outputs[..CLASSES])).collect();
    Alphabet::suiting(size, &array::from_fn(|class| chances.iter().map(|cell| cell[class]).sum()))
}

fn run(flat: &Flat, cells: &[Cell], Crop(zoom, shift): Crop) -> Vec<Outputs> {
    let zoom = f64::from(zoom);
    let crop = |&cell: &Cell| flat.around(cell, shift.map(|by| by / zoom), CROP_REACH / zoom, CROP);
    READER.look_at(&parallel::map(cells, crop)).as_chunks().0.to_vec()
}
