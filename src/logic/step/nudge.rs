//! Help that stops short of the answer.

use super::phrases::kind;
use crate::board::{CellSet, Digit, DigitSet, House};
use crate::logic::sheet::Sheet;

/// Where to look and for what. It never gives a digit together with the cell that it goes in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Nudge {
    pub text: String,
    /// The region that it speaks of.
    pub area: CellSet,
    /// The cells that it singles out.
    pub cells: CellSet,
    /// The digits that it speaks of, placed or as candidates.
    pub digits: DigitSet,
}

impl Nudge {
    pub(crate) fn over(area: CellSet, text: impl Into<String>) -> Self {
        Self { text: text.into(), area, ..Self::default() }
    }

    pub(crate) fn at(cells: CellSet, text: impl Into<String>) -> Self {
        Self::default().and_at(cells).saying(text)
    }

    pub(crate) fn at_house(sheet: &Sheet, house: House, more: impl std::fmt::Display) -> Self {
        Self::over(sheet.cells_of(house), format!("Look at {}. {more}", sheet.name(house)))
    }

    /// "Look at the 8s."
    pub(crate) fn at_digit(sheet: &Sheet, digit: Digit, more: impl std::fmt::Display) -> Self {
        Self::default()
            .about(DigitSet::only(digit))
            .saying(format!("Look at the {}s. {more}", sheet.spell(digit)))
    }

    /// The same, about the places that they leave in `house`.
    pub(crate) fn at_digit_in(sheet: &Sheet, digit: Digit, house: House) -> Self {
        let question = format!("Which cells of that {} do they leave for another?", kind(house));
        Self { area: sheet.cells_of(house), ..Self::at_digit(sheet, digit, question) }
    }

    pub(crate) fn at_pairs(sheet: &Sheet, more: &str) -> Self {
        Self::over(sheet.cells_with(2), format!("Look at the cells that have two candidates. {more}"))
    }

    pub(crate) fn about(self, digits: DigitSet) -> Self {
        Self { digits, ..self }
    }

    pub(crate) fn and_at(self, cells: CellSet) -> Self {
        Self { cells, ..self }
    }

    fn saying(self, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..self }
    }
}
