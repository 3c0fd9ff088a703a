//! What the squares of a whole board are: clues in one of the usual alphabets, or a map of regions.

use super::error::Cause;
use super::transcript::{Reading, Square, Transcript};
use crate::board::{ClassicGrid, Layout, Size, Symbols};

const FROM_ZERO: &str = "0123456789ABCDEF";
const LETTERS: &str = "ABCDEFGHIJKLMNOP";

/// There must be a square for each cell, in reading order.
pub fn read(size: Size, squares: &[Square]) -> Reading {
    if is_map(size, squares) {
        return Ok(Transcript::map(size, Layout::regions_of(size, squares)));
    }
    let (side, alphabet) = (size.side(), alphabet_of(size, squares));
    let understood = |&square: &Square| {
        let value = match (square, alphabet) {
            (Square::Letter(letter), Some(LETTERS)) => letter.to_ascii_uppercase() - b'A' + 1,
            (Square::Zero, None | Some(LETTERS)) => return Ok(Square::Blank),
            (Square::Entry(digit), _) => {
                return size.digit(digit.get()).map(Square::Entry).ok_or(digit.to_string());
            }
            _ => match square.number() {
                Some(number) => number + u8::from(alphabet == Some(FROM_ZERO)),
                None => return Ok(square),
            },
        };
        size.digit(value).map(Square::Clue).ok_or_else(|| match square {
            Square::Letter(letter) => char::from(letter).to_string(),
            _ => square.number().unwrap_or_default().to_string(),
        })
    };
    let digits = squares.iter().map(understood).collect::<Result<Vec<_>, _>>();
    let symbols = match alphabet {
        Some(alphabet) => Symbols::of(&alphabet[..side], size).unwrap_or_default(),
        None if squares.iter().any(|square| matches!(square, Square::Number(_))) => Symbols::Numbers,
        None => Symbols::Standard,
    };
    let digits = digits.map_err(|symbol| Cause::bad_cell(symbol, size))?;
    Ok(Transcript::empty(size, symbols).with_squares(digits))
}

/// In a map, half the cells or more have an equal to their right or below, and no label is far too common.
/// Among clues only blanks are neighbours like that. The regions need not be right.
fn is_map(size: Size, squares: &[Square]) -> bool {
    let side = size.side();
    let pairs = || {
        let across = squares.chunks(side).flat_map(|row| row.windows(2)).filter(|pair| pair[0] == pair[1]);
        across.count() + squares.iter().zip(&squares[side..]).filter(|(above, below)| above == below).count()
    };
    let is_label = |square: &Square| square.number().is_some() || *square == Square::Blank;
    let is_rare = |label: &Square| squares.iter().filter(|&square| square == label).count() <= side + 2;
    is_rare(&Square::Blank)
        && is_rare(&Square::Zero)
        && pairs() * 2 >= size.area()
        && squares.iter().all(|square| is_label(square) && is_rare(square))
}

/// A look that is quick enough for every line of a long list: a map has few zeros, and equal neighbours in its rows
/// or its columns.
#[inline]
pub fn may_be_map(grid: &ClassicGrid) -> bool {
    let values = grid.values();
    let equals = |step: usize| values.iter().zip(&values[step..]).map(|(a, b)| u8::from(a == b)).sum::<u8>();
    values.iter().map(|&value| u8::from(value == 0)).sum::<u8>() <= 11 && equals(1) + equals(9) > 40
}

/// None for the digits from 1, with letters or numbers after 9.
fn alphabet_of(size: Size, squares: &[Square]) -> Option<&'static str> {
    let side = size.side();
    let count = |is_counted: fn(&Square) -> bool| squares.iter().filter(|square| is_counted(square)).count();
    let highest = usize::from(squares.iter().filter_map(|square| square.number()).max()?);
    let zeros = count(|square| *square == Square::Zero);
    let has_other_blanks = zeros == side || squares.contains(&Square::Blank);
    if count(|square| matches!(square, Square::Clue(_) | Square::Number(_))) == 0 {
        // A letter or two on an empty board are slips.
        (highest > side && count(|square| matches!(square, Square::Letter(_))) > 2).then_some(LETTERS)
    } else {
        (side > 9 && highest < side && (1..=side).contains(&zeros) && has_other_blanks).then_some(FROM_ZERO)
    }
}
