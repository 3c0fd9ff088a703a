//! The public 9×9 grid and its verdict. They are compact, so long lists and the vector engine use them too.

use super::{Rules, Size};
use std::fmt;
use std::str::FromStr;

/// A 9×9 board, each cell blank or holding a digit from 1 to 9. It may break the rules.
///
/// It parses from, and displays as, 81 characters in reading order with `.` for a blank.
/// Parsing also takes `0` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

/// Why a line or an array is not a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// There were this many cells.
    #[error("expected 81 cells, found {0}")]
    Length(usize),
    /// A cell held something else than a digit or a blank.
    #[error("row {row}, column {column}: {found:?} is neither a digit nor a blank")]
    Cell {
        /// The row, from 1.
        row: usize,
        /// The column, from 1.
        column: usize,
        /// What stood there.
        found: String,
    },
}

/// [`Grid::set_digit`] was given a number that is out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot write {digit} at ({row}, {column}): rows and columns go from 0 to 8, and digits from 0 to 9")]
pub struct SetDigitError {
    row: usize,
    column: usize,
    digit: u8,
}

impl ParseGridError {
    fn at(place: usize, found: impl ToString) -> Self {
        Self::Cell { row: place / 9 + 1, column: place % 9 + 1, found: found.to_string() }
    }
}

impl Grid {
    /// The board with no digits.
    pub const EMPTY: Self = Self([0; 81]);

    /// Builds a grid from nine rows, with 0 for a blank.
    ///
    /// # Errors
    /// Names the first cell whose value is above 9.
    pub fn from_rows(rows: [[u8; 9]; 9]) -> Result<Self, ParseGridError> {
        let values: [u8; 81] = std::array::from_fn(|index| rows[index / 9][index % 9]);
        match values.iter().position(|&value| value > 9) {
            Some(place) => Err(ParseGridError::at(place, values[place])),
            None => Ok(Self(values)),
        }
    }

    /// The nine rows, with 0 for a blank.
    pub fn rows(&self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| std::array::from_fn(|column| self.0[row * 9 + column]))
    }

    /// The digit in a cell, 0 for a blank, or `None` if there is no such cell. Rows and columns count from 0.
    pub fn digit(&self, row: usize, column: usize) -> Option<u8> {
        (row < 9 && column < 9).then(|| self.0[row * 9 + column])
    }

    /// Writes a digit in a cell, or a blank for 0.
    ///
    /// ```
    /// let mut grid = ninefold::Grid::EMPTY;
    /// grid.set_digit(3, 6, 5)?;
    /// assert_eq!((grid.digit(3, 6), grid.digit(3, 7), grid.digit(3, 9)), (Some(5), Some(0), None));
    /// assert!(grid.set_digit(3, 6, 10).is_err() && grid.set_digit(9, 0, 1).is_err());
    /// # Ok::<(), ninefold::SetDigitError>(())
    /// ```
    ///
    /// # Errors
    /// If `row` or `column` is above 8, or `digit` above 9. The grid is then unchanged.
    pub fn set_digit(&mut self, row: usize, column: usize, digit: u8) -> Result<(), SetDigitError> {
        if row >= 9 || column >= 9 || digit > 9 {
            return Err(SetDigitError { row, column, digit });
        }
        self.0[row * 9 + column] = digit;
        Ok(())
    }

    /// Every value must be 0, for a blank, or a digit.
    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    /// The cells in reading order, with 0 for a blank.
    pub(crate) const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The 81 characters that `Display` writes.
    pub(crate) fn line(&self) -> [u8; 81] {
        let mut line = self.0;
        for value in &mut line {
            *value = if *value == 0 { b'.' } else { b'0' + *value };
        }
        line
    }

    /// Appends those characters, and `ending`.
    #[inline]
    pub(crate) fn write_line(&self, ending: &str, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.line());
        out.extend_from_slice(ending.as_bytes());
    }

    /// Has no branch per cell, since the reader asks it of every puzzle.
    pub(crate) fn is_full(&self) -> bool {
        self.0.iter().fold(true, |full, &value| full & (value != 0))
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let length = line.chars().count();
        if length != 81 {
            return Err(ParseGridError::Length(length));
        }
        let mut grid = Self::EMPTY;
        for (place, character) in line.chars().enumerate() {
            match character {
                '.' | '0' => {}
                '1'..='9' => grid.0[place] = character as u8 - b'0',
                other => return Err(ParseGridError::at(place, other)),
            }
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.line()))
    }
}

impl From<Grid> for super::Grid {
    fn from(grid: Grid) -> Self {
        Self::from_values(Size::CLASSIC, &grid.0)
    }
}

impl super::Grid {
    /// None unless it is 9×9.
    pub fn as_classic(&self) -> Option<Grid> {
        self.values().try_into().ok().map(Grid)
    }
}

/// How many solutions a puzzle has, as proved by search. There will never be another case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Exactly one solution.
    Unique(Grid),
    /// Several solutions, of which this is one.
    Multiple(Grid),
    /// No solution, although no clue breaks a rule.
    Unsolvable,
    /// A digit stands twice in a row, column or box.
    Conflict,
}

impl Verdict {
    /// A solution, if there is any.
    pub const fn solution(&self) -> Option<Grid> {
        match self {
            Self::Unique(solution) | Self::Multiple(solution) => Some(*solution),
            Self::Unsolvable | Self::Conflict => None,
        }
    }

    /// The verdict on a puzzle that search has proved to have no solution.
    pub(crate) fn without_solution(puzzle: &Grid) -> Self {
        if Rules::classic().has_conflict(&(*puzzle).into()) { Self::Conflict } else { Self::Unsolvable }
    }
}

impl From<Verdict> for super::Verdict {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Unique(solution) => Self::Unique(solution.into()),
            Verdict::Multiple(solution) => Self::Multiple(solution.into()),
            Verdict::Unsolvable => Self::Unsolvable,
            Verdict::Conflict => Self::Conflict,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_line_names_its_length_or_its_cell() {
        assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
        let error = format!("{:.<81}", "..........x").parse::<Grid>().unwrap_err();
        assert_eq!(error.to_string(), "row 2, column 2: \"x\" is neither a digit nor a blank");
    }

    #[test]
    fn rows_round_trip_and_refuse_values_above_nine() {
        let board = format!("{:.<81}", "12.......9").parse::<Grid>().unwrap();
        assert_eq!(Grid::from_rows(board.rows()), Ok(board));
        assert!(Grid::from_rows([[10; 9]; 9]).is_err());
    }
}
