//! What the sum reader makes of the top left corner of each cell.

use crate::board::{Cell, Size};
use crate::picture::vision::network::SUM_READER;
use crate::picture::vision::per_cell::PerCell;
use crate::picture::vision::statistics::{highest, probability, shares};
use crate::picture::vision::straightened::Flat;

/// The network's input in pixels, and how far outside its cell it starts. The same as in `training/views.py`.
const CROP: [u32; 2] = [64, 48];
const OUTSET: i32 = 8;
/// The network errs differently on each, so their mean errs less.
const FURTHER_SHIFTS: [[i32; 2]; 4] = [[2, 1], [-1, 2], [-2, -1], [1, -2]];
const PLAIN: f32 = 0.99;

/// The network's outputs: the units, no sum, and the tens.
const NO_SUM: usize = 10;
const TENS: usize = 11;
type Outputs = [f32; TENS + 14];

#[derive(Clone, Debug)]
pub struct SumGlimpse {
    /// The log-odds that there is a sum.
    pub presence: f32,
    /// The probability of each sum from 0 up, if there is one.
    pub values: Vec<f32>,
}

impl SumGlimpse {
    fn of(outputs: &Outputs, size: Size) -> Self {
        let (units, tens) = (shares(&outputs[..NO_SUM]), shares(&outputs[TENS..]));
        let mut values =
            Vec::from_iter((0..=size.house_sum() as usize).map(|sum| tens[sum / 10] * units[sum % 10]));
        values[0] = 0.0;
        let any = shares(&outputs[..TENS]);
        Self { presence: (any[..NO_SUM].iter().sum::<f32>() / any[NO_SUM]).ln(), values }
    }

    pub fn sum(&self) -> u32 {
        highest(&self.values) as u32
    }

    /// The probability that there is a sum, and that it is [`SumGlimpse::sum`].
    pub fn certainty(&self) -> f32 {
        probability(self.presence) * self.values[highest(&self.values)]
    }
}

/// About how many sums can be read. They are looked for only where they stand on an upright grid.
pub fn legibility(flat: &Flat) -> f32 {
    let outputs = run(flat, &Vec::from_iter(flat.size().cells()), [0, 0]);
    outputs.iter().map(|outputs| SumGlimpse::of(outputs, flat.size()).certainty()).sum()
}

/// With more looks at whatever was not plain.
pub fn read(flat: &Flat) -> PerCell<SumGlimpse> {
    let size = flat.size();
    let mut means = run(flat, &Vec::from_iter(size.cells()), [0, 0]);
    let is_unclear = |&cell: &Cell| {
        let glimpse = SumGlimpse::of(&means[size.place(cell)], size);
        glimpse.certainty().max(probability(-glimpse.presence)) < PLAIN
    };
    let cells: Vec<Cell> = size.cells().filter(is_unclear).collect();
    for (looks, shift) in (2_u8..).zip(FURTHER_SHIFTS) {
        for (&cell, outputs) in cells.iter().zip(run(flat, &cells, shift)) {
            for (mean, output) in means[size.place(cell)].iter_mut().zip(outputs) {
                *mean += (output - *mean) / f32::from(looks);
            }
        }
    }
    PerCell::new(size, |cell| SumGlimpse::of(&means[size.place(cell)], size))
}

fn run(flat: &Flat, cells: &[Cell], shift: [i32; 2]) -> Vec<Outputs> {
    let crops = Vec::from_iter(cells.iter().map(|&cell| flat.part(cell, shift.map(|by| by - OUTSET), CROP)));
    SUM_READER.look_at(&crops).as_chunks().0.to_vec()
}
