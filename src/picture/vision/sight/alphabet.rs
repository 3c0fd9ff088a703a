//! Which of the symbols that the reader knows are a board's digits.

use crate::board::{Digit, Size, Symbols};

/// The reader's classes are nothing, the numbers 1 to 16, a zero, the letters, and anything else.
const ZERO: usize = 17;
const LETTER_A: usize = 18;
const LETTERS: usize = 26;
pub const CLASSES: usize = LETTER_A + LETTERS + 1;

/// In some faces a figure and a letter can hardly be told apart.
const ALIKE: [(usize, usize); 6] = [
    (ZERO, letter('O')),
    (1, letter('I')),
    (2, letter('Z')),
    (5, letter('S')),
    (6, letter('G')),
    (8, letter('B')),
];

const fn letter(capital: char) -> usize {
    LETTER_A + (capital as usize - 'A' as usize)
}

#[derive(Clone, Debug)]
pub struct Alphabet {
    /// The class of each digit, by index.
    classes: Vec<usize>,
    pub symbols: Symbols,
}

impl Alphabet {
    /// The one that accounts for most of `seen`, which is how many cells hold each class.
    pub fn suiting(size: Size, seen: &[f32; CLASSES]) -> Self {
        let side = size.side();
        let characters = || (1..=9).chain(LETTER_A..);
        let mut choices = vec![Self::spelt(size, characters())];
        if side > 9 {
            let from_zero = Self::spelt(size, [ZERO].into_iter().chain(characters()));
            let numbers_from_zero = [ZERO].into_iter().chain(1..side).collect();
            choices.push(from_zero.clone());
            choices.push(Self { classes: (1..=side).collect(), symbols: Symbols::Numbers });
            choices.push(Self { classes: numbers_from_zero, ..from_zero });
        }
        // Any letters will do. Those that the clues lack are taken from the start of the alphabet.
        let mut letters: Vec<usize> = (LETTER_A..LETTER_A + LETTERS).collect();
        letters.sort_by_key(|&class| std::cmp::Reverse(seen[class].round() as u32));
        letters[..side].sort();
        choices.push(Self::spelt(size, letters));
        let covered = |choice: &Self| choice.classes.iter().map(|&class| seen[class]).sum::<f32>();
        let is_better = |best: &Self, other: &Self| covered(other) > covered(best) + 0.5;
        let better = |best, other| if is_better(&best, &other) { other } else { best };
        choices.into_iter().reduce(better).expect("there are choices")
    }

    /// The first `classes`, which must all be single characters.
    fn spelt(size: Size, classes: impl IntoIterator<Item = usize>) -> Self {
        let classes: Vec<usize> = classes.into_iter().take(size.side()).collect();
        let character = |&class: &usize| match class {
            LETTER_A.. => char::from(b'A' + (class - LETTER_A) as u8),
            _ => char::from(b'0' + (class % ZERO) as u8),
        };
        let spelling: String = classes.iter().map(character).collect();
        Self { classes, symbols: Symbols::of(&spelling, size).unwrap_or_default() }
    }

    pub fn is_letters(&self) -> bool {
        self.classes[0] >= LETTER_A
    }

    /// The probability of `digit`, given that of each class.
    pub fn chance(&self, digit: Digit, of_classes: &[f32]) -> f32 {
        let class = self.classes[digit.index()];
        let twins = ALIKE.iter().flat_map(|&(figure, letter)| [(figure, letter), (letter, figure)]);
        let unused = twins.filter(|(own, twin)| *own == class && !self.classes.contains(twin));
        of_classes[class] + unused.map(|(_, twin)| of_classes[twin]).sum::<f32>()
    }

    /// Which of the mark reader's outputs is `digit`. They are 1 to 16, with A to G as 10 to 16, and then 0.
    pub fn mark(&self, digit: Digit) -> Option<usize> {
        match self.classes[digit.index()] {
            class @ ..=ZERO => Some(class - 1),
            class => (class <= letter('G')).then_some(class - LETTER_A + 9),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_symbols_that_are_seen_choose_the_alphabet() {
        let spelling = |side, classes: &[usize]| {
            let size = Size::new(side).unwrap();
            let seen = std::array::from_fn(|class| if classes.contains(&class) { 3.0 } else { 0.01 });
            Alphabet::suiting(size, &seen).symbols.spelling(size)
        };
        assert_eq!(spelling(4, &[]), "1234");
        assert_eq!(spelling(4, &[letter('W'), letter('O'), letter('D')]), "ADOW");
        assert_eq!(spelling(12, &[1, 2, letter('C')]), "123456789ABC");
        assert_eq!(spelling(12, &[1, ZERO, letter('B')]), "0123456789AB");
        assert_eq!(spelling(10, &[1, 10]), "1 2 3 4 5 6 7 8 9 10");
    }
}
