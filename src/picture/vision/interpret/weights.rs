//! How heavy each digit's type is, apart from its shape: a 4 has more ink to its length than a 7.

use super::looks::Look;
use crate::board::{Cell, Digit, Grid};
use crate::picture::vision::per_cell::PerCell;
use crate::picture::vision::statistics::median;

/// Copies of a digit whose weights differ by more are in two faces.
pub const OTHER_FACE: f32 = 0.08;
/// In a photo, the copies of fewer digits may differ by accident. They do not show what thin type weighs.
const FEWEST_IN_BOTH: usize = 3;

/// About 0 for the heaviest type on the board, and below that for thinner type.
pub fn relative(digits: &Grid, looks: &PerCell<Look>) -> PerCell<f32> {
    // The lightest copy and the heaviest.
    let range = |digit: Digit| {
        let weights = || digits.cells_of(digit).iter().map(|cell| looks[cell].weight());
        (weights().fold(f32::MAX, f32::min), weights().fold(f32::MIN, f32::max))
    };
    let ranges = Vec::from_iter(digits.size().digits().map(range));
    let in_both = || ranges.iter().filter(|(lightest, heaviest)| heaviest - lightest > OTHER_FACE);
    let (thin, heavy) = (median(in_both().map(|range| range.0)), median(in_both().map(|range| range.1)));
    let has_two_faces = in_both().count() >= FEWEST_IN_BOTH;
    let of_digit = |cell: Cell, digit: Digit| {
        let (lightest, heaviest) = ranges[digit.index()];
        let is_only_thin =
            has_two_faces && heaviest - lightest <= OTHER_FACE && heaviest < (thin + heavy) / 2.0;
        looks[cell].weight() - heaviest - if is_only_thin { heavy - thin } else { 0.0 }
    };
    PerCell::new(digits.size(), |cell| digits.get(cell).map_or(0.0, |digit| of_digit(cell, digit)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::CellSet;

    #[test]
    fn thinner_type_stands_apart_though_some_digits_are_heavier_than_others() {
        // The second row is thin, and has the only 3. Its 4 is heavier than the first row's 1.
        let digits = Grid::from_line("124.1243........").unwrap();
        let looks = PerCell::new(digits.size(), |cell| {
            let shape = if digits.get(cell) == Digit::new(4) { 5.0 } else { 4.0 };
            Look { back: [255.0; 3], ink: [0.0; 3], stroke: shape * if cell.row() == 1 { 0.82 } else { 1.0 } }
        });
        let thin = relative(&digits, &looks).cells_where(|&weight| weight < -OTHER_FACE);
        assert_eq!(thin, CellSet::block(Cell::new(1, 0), 1, 4));
    }

    #[test]
    fn one_blurred_copy_does_not_make_the_lightest_digit_thin() {
        let digits = Grid::from_line("44..11..........").unwrap();
        let stroke = |cell: Cell| [[5.0, 4.5], [4.0, 4.0]][cell.row() % 2][cell.column() % 2];
        let looks = PerCell::new(digits.size(), |cell| Look {
            back: [255.0; 3],
            ink: [0.0; 3],
            stroke: stroke(cell),
        });
        assert_eq!(relative(&digits, &looks)[Cell::new(1, 0)], 0.0);
    }
}
