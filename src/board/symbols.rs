//! How a person's paper spells the digits.

use super::{Digit, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symbols {
    /// `1` to `9`, then `A` to `G`.
    #[default]
    Standard,
    /// `1` to `16`.
    Numbers,
    /// A character for each digit, by index.
    Own([char; Digit::CAPACITY]),
}

impl Symbols {
    /// Reads what [`Symbols::spelling`] writes: a letter or numeral for each digit of `size`, all different, or
    /// the numbers with spaces between them.
    pub fn of(spelling: &str, size: Size) -> Option<Self> {
        let usual = [Self::Standard, Self::Numbers];
        if let Some(usual) = usual.into_iter().find(|its| its.spelling(size).eq_ignore_ascii_case(spelling)) {
            return Some(usual);
        }
        let own: Vec<char> = spelling.chars().take(Digit::CAPACITY + 1).collect();
        let is_new = |index: usize| !own[..index].iter().any(|earlier| is_same(*earlier, own[index]));
        let is_whole = own.len() == size.side() && own.iter().all(|symbol| symbol.is_alphanumeric());
        (is_whole && (0..own.len()).all(is_new))
            .then(|| Self::Own(std::array::from_fn(|index| own.get(index).copied().unwrap_or_default())))
    }

    pub fn spelling(self, size: Size) -> String {
        let symbols: Vec<String> = size.digits().map(|digit| self.spell(digit)).collect();
        symbols.join(if self == Self::Numbers { " " } else { "" })
    }

    /// "1 to 9", "0 to F".
    pub fn range(self, size: Size) -> String {
        let [first, last] = [0, size.side() - 1].map(|index| self.spell(Digit::from_index(index)));
        format!("{first} to {last}")
    }

    pub fn spell(self, digit: Digit) -> String {
        if self == Self::Numbers { digit.to_string() } else { self.character(digit).to_string() }
    }

    /// What stands for `digit` on a key, or wherever there is room for only one character.
    pub const fn character(self, digit: Digit) -> char {
        match self {
            Self::Standard | Self::Numbers => digit.as_char(),
            Self::Own(symbols) => symbols[digit.index()],
        }
    }

    /// The digit that `character` stands for, in either case.
    pub fn digit(self, character: char, size: Size) -> Option<Digit> {
        size.digits().find(|&digit| is_same(self.character(digit), character))
    }
}

fn is_same(a: char, b: char) -> bool {
    a.to_lowercase().eq(b.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_reads_back_and_keys_work_in_either_case() {
        let size = Size::LARGEST;
        let hex = Symbols::of("0123456789ABCDEF", size).unwrap();
        for symbols in [Symbols::Standard, Symbols::Numbers, hex] {
            assert_eq!(Symbols::of(&symbols.spelling(size), size), Some(symbols));
        }
        assert_eq!([hex.digit('0', size), hex.digit('f', size)], [Digit::new(1), Digit::new(16)]);
        assert_eq!(Symbols::Standard.digit('A', Size::CLASSIC), None);
    }

    #[test]
    fn a_spelling_needs_a_different_symbol_for_each_digit() {
        assert_eq!(["abc", "abcde", "abcA", "ab.c"].map(|text| Symbols::of(text, Size::SMALLEST)), [None; 4]);
    }
}
