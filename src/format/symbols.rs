//! What stands for a cell.

use super::transcript::Square;
use crate::board::{ClassicGrid, Digit, DigitSet, Grid, Rules, Size};

/// The cells in a row, and on the board.
pub const SIDE: usize = 9;
pub const CELLS: usize = SIDE * SIDE;

const BLANK_WORDS: [&str; 8] = ["-1", "none", "null", "nil", "nan", "na", "undefined", "empty"];

pub fn is_blank_sign(character: char) -> bool {
    matches!(character, '.' | '0' | '-' | '_' | '*' | '?' | '#')
}

/// A letter is a blank only where it outnumbers the other blanks. Elsewhere it is a slip.
pub fn is_blank_letter(character: char) -> bool {
    matches!(character, 'x' | 'X' | 'o' | 'O' | 'e')
}

pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank_sign(character) || is_blank_letter(character)
}

pub fn is_digit(character: char) -> bool {
    matches!(character, '1'..='9')
}

pub fn count(text: &str, is_counted: impl Fn(char) -> bool) -> usize {
    text.chars().filter(|&character| is_counted(character)).count()
}

/// Whether letters are the blanks of these texts. Above 9×9, `e` and `o` are digits.
pub fn letters_are_blanks<'a>(texts: impl IntoIterator<Item = &'a str>, size: Size) -> bool {
    let is_blank_letter =
        |c: char| is_blank_letter(c) && (size <= Size::CLASSIC || c.eq_ignore_ascii_case(&'x'));
    let lead = |text| count(text, is_blank_letter) as isize - count(text, is_blank_sign) as isize;
    texts.into_iter().map(lead).sum::<isize>() > 0
}

/// `None` for a character that stands for no cell on any board.
pub fn square_of(character: char, letters_are_blanks: bool) -> Option<Square> {
    match character {
        '0'..='9' => Some(square_of_number(character as u8 - b'0')),
        _ if is_blank_sign(character) || (letters_are_blanks && is_blank_letter(character)) => {
            Some(Square::Blank)
        }
        _ => character.is_ascii_alphabetic().then_some(Square::Letter(character as u8)),
    }
}

pub fn square_of_number(number: u8) -> Square {
    match number {
        0 => Square::Zero,
        1..=9 => Square::of_value(number),
        _ => Square::Number(number),
    }
}

/// The square of a word that is one cell as a whole, such as `5`, `.`, `5.0`, `-1` or `None`. Above 9×9, letters
/// and numbers of two digits are cells too.
pub fn square_of_word(word: &str, size: Size) -> Option<Square> {
    let is_large = size > Size::CLASSIC;
    match word.as_bytes() {
        &[only] => square_of(char::from(only), !is_large || only.eq_ignore_ascii_case(&b'x'))
            .filter(|square| is_large || !matches!(square, Square::Letter(_))),
        [b'0'..=b'9', b'0'..=b'9'] | [b'1', b'0'..=b'9', b'.', b'0'] if is_large => {
            word[..2].parse().ok().map(square_of_number)
        }
        b".." | b"--" | b"__" if is_large => Some(Square::Blank),
        [digit @ b'0'..=b'9', b'.' | b',' | b'E', ..] => {
            regex!(r"^\d[.,]?0*([eE]\+0*)?$").is_match(word).then(|| square_of_number(digit - b'0'))
        }
        _ => BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word)).then_some(Square::Blank),
    }
}

/// Whether a word is one cell of a 9×9.
pub fn is_cell_word(word: &str) -> bool {
    square_of_word(word, Size::CLASSIC).is_some()
}

/// Nine characters in which each digit is either in its own place or blank: `1.3....8.`.
pub fn slotted_digits(slots: &[u8]) -> Option<DigitSet> {
    let mut digits = DigitSet::EMPTY;
    for (digit, &slot) in Size::CLASSIC.digits().zip(slots) {
        match slot {
            b'.' | b'0' => {}
            _ if slot == b'0' + digit.get() => digits.insert(digit),
            _ => return None,
        }
    }
    (slots.len() == SIDE && !digits.is_empty()).then_some(digits)
}

pub fn digits_in(text: &str) -> DigitSet {
    text.chars().filter_map(Digit::from_char).collect()
}

/// Reads 81 digits and dots without a branch per cell, so that it compiles to vector code.
pub fn plain_grid(line: &[u8; CELLS]) -> Option<ClassicGrid> {
    let mut values = [0; CELLS];
    let mut highest = 0;
    for (value, &byte) in values.iter_mut().zip(line) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        highest = highest.max(*value);
    }
    (highest <= 9).then(|| ClassicGrid::from_values(values))
}

/// With fewer clues, some digits on a board are hardly a puzzle: 17 on a 9×9.
pub fn fewest_clues(size: Size) -> usize {
    Rules::classic().fewest_clues() * size.area() / CELLS
}

/// Whether `later` is `puzzle` with no digit changed and perhaps more filled in. A grid with too few
/// clues for a proper puzzle proves nothing by matching another.
pub fn continues(puzzle: &Grid, later: &Grid) -> bool {
    puzzle.size() == later.size()
        && puzzle.over(later) == *later
        && puzzle.filled().len() >= fewest_clues(puzzle.size())
}

/// Ones and zeros that say which cells are clues.
pub fn is_mask(grid: &Grid) -> bool {
    grid.values().iter().all(|&value| value <= 1) && grid.filled().len() >= fewest_clues(grid.size())
}
