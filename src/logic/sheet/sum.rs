//! Empty cells with a known sum, and the ways to fill them.

use super::Sheet;
use super::geometry::bits;
use crate::board::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, House, combinations};

/// Of more cells than this, only the combinations are tried, and not each order.
const MOST_CELLS_IN_ORDER: usize = 7;

/// The digits of `plus`, less those of `minus`, make `total`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i32,
    pub source: Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Cage(Cage),
    /// The sum of these houses, set against that of the cages which make up these cells.
    Houses(Vec<House>, CellSet),
}

impl Sum {
    /// What the cage's empty cells still have to make.
    pub fn of(cage: &Cage, sheet: &Sheet) -> Self {
        let plus = cage.cells & sheet.open();
        let total = cage.sum as i32 - sheet.written_sum(cage.cells - plus);
        Self { plus, minus: CellSet::EMPTY, total, source: Source::Cage(*cage) }
    }

    pub fn cells(&self) -> CellSet {
        self.plus | self.minus
    }
}

/// Some digits for each cell of a sum, in the order of [`Filler::cells`].
pub type Options = [DigitSet; Digit::CAPACITY];

/// Searches for **fillings**: a digit for each cell of a sum, such that they make it and peers differ.
pub struct Filler {
    /// Those that are added come first.
    pub cells: Vec<Cell>,
    added: usize,
    total: i32,
    /// For each cell, a bit for each other that is its peer.
    peers: Vec<u16>,
    /// Whether all are added and all are peers, as in a cage.
    pub is_like_a_cage: bool,
}

impl Filler {
    /// The sum may have at most sixteen cells.
    pub fn new(sum: &Sum, sheet: &Sheet) -> Self {
        let cells = Vec::from_iter(sum.plus.iter().chain(sum.minus.iter()));
        let peers_of = |&cell: &Cell| {
            cells
                .iter()
                .rev()
                .fold(0, |peers, &other| peers << 1 | u16::from(sheet.peers(cell).contains(other)))
        };
        let peers = Vec::from_iter(cells.iter().map(peers_of));
        let all_differ = peers.iter().all(|peers| peers.count_ones() as usize + 1 == cells.len());
        Self {
            added: sum.plus.len(),
            total: sum.total,
            is_like_a_cage: all_differ && sum.minus.is_empty(),
            cells,
            peers,
        }
    }

    pub fn options(&self, digits_of: impl Fn(Cell) -> DigitSet) -> Options {
        std::array::from_fn(|place| self.cells.get(place).map_or(DigitSet::EMPTY, |&cell| digits_of(cell)))
    }

    /// The candidates that are among `options` but not among `kept`.
    pub fn lost(&self, options: &Options, kept: &Options) -> impl Iterator<Item = Candidate> {
        let lost = self.cells.iter().zip(options.iter().zip(kept));
        lost.flat_map(|(&cell, (&all, &kept))| {
            (all - kept).iter().map(move |digit| Candidate::new(cell, digit))
        })
    }

    /// For a sum that is like a cage, the sets of digits that its fillings have.
    pub fn combinations(&self, options: &Options) -> impl Iterator<Item = DigitSet> {
        let any = options.iter().fold(DigitSet::EMPTY, |any, &digits| any | digits);
        combinations(self.cells.len(), self.total as u32, any).filter(move |&digits| {
            self.cells.len() > MOST_CELLS_IN_ORDER || self.first(&options.map(|own| own & digits)).is_some()
        })
    }

    /// The options that some filling has.
    pub fn fitting(&self, options: &Options) -> Options {
        let (mut options, mut fitting) = (*options, Options::default());
        if self.is_like_a_cage && self.cells.len() > 3 {
            let possible = self.combinations(&options).fold(DigitSet::EMPTY, |all, digits| all | digits);
            options = options.map(|own| own & possible);
        }
        if self.cells.len() > MOST_CELLS_IN_ORDER {
            return options;
        }
        for place in 0..self.cells.len() {
            while let Some(digit) = (options[place] - fitting[place]).first() {
                match self.first(&self.supposing(place, digit, &options)) {
                    Some(filling) => fitting = united(&fitting, &filling),
                    None => options[place].remove(digit),
                }
            }
        }
        fitting
    }

    /// All the fillings, unless there are more than `most`.
    pub fn few_fillings(&self, options: &Options, most: usize) -> Option<Vec<Options>> {
        let mut fillings = Vec::new();
        let mut are_too_many = |filling: &Options| {
            fillings.push(*filling);
            fillings.len() > most
        };
        let is_cut = self.cells.len() > MOST_CELLS_IN_ORDER
            || self.search(0, options, self.total, &mut are_too_many).is_some();
        (!is_cut).then_some(fillings)
    }

    fn first(&self, options: &Options) -> Option<Options> {
        self.search(0, options, self.total, &mut |_| true)
    }

    /// The first filling that is wanted, of those in which the cells from `place` on make `rest`.
    fn search(
        &self,
        place: usize,
        options: &Options,
        rest: i32,
        is_wanted: &mut impl FnMut(&Options) -> bool,
    ) -> Option<Options> {
        if place == self.cells.len() {
            return is_wanted(options).then_some(*options);
        }
        let (mut least, mut most) = (0, 0);
        for (later, digits) in options.iter().enumerate().take(self.cells.len()).skip(place + 1) {
            let ends = [digits.first()?, digits.last()?].map(|digit| self.worth(later, digit));
            (least, most) = (least + ends[0].min(ends[1]), most + ends[0].max(ends[1]));
        }
        options[place].iter().find_map(|digit| {
            let rest = Some(rest - self.worth(place, digit)).filter(|rest| (least..=most).contains(rest))?;
            self.search(place + 1, &self.supposing(place, digit, options), rest, is_wanted)
        })
    }

    fn worth(&self, place: usize, digit: Digit) -> i32 {
        i32::from(digit.get()) * if place < self.added { 1 } else { -1 }
    }

    fn supposing(&self, place: usize, digit: Digit, options: &Options) -> Options {
        let mut options = *options;
        bits(self.peers[place]).for_each(|peer| options[peer].remove(digit));
        options[place] = DigitSet::only(digit);
        options
    }
}

pub fn united(one: &Options, other: &Options) -> Options {
    std::array::from_fn(|place| one[place] | other[place])
}
