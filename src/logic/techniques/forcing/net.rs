//! A sheet's candidates by number, and the choices that tie them together.

use super::bits::Bits;
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::logic::sheet::geometry::digit_in;
use crate::logic::sheet::{Choice, Filler, Options, Sheet, Sum};

/// The most cells of a sum by the rule of 45 that a chain uses.
const MOST_INNIES: usize = 4;

pub struct Net {
    pub candidates: Vec<Candidate>,
    /// Those whose candidates are all in the net.
    pub choices: Vec<Choice>,
    /// For each candidate, with its cell's first.
    pub choices_of: Vec<Vec<usize>>,
    pub rivals: Vec<Bits>,
    /// For each choice.
    pub members: Vec<Bits>,
    /// The cages' first, and then some by the rule of 45.
    pub sums: Vec<NetSum>,
    pub whole: Left,
}

/// A sum whose cells are all in the net.
pub struct NetSum {
    pub sum: Sum,
    filler: Filler,
    pub members: Bits,
    /// For each of the filler's cells.
    by_cell: Vec<Bits>,
}

/// The candidates that have not been found false.
#[derive(Clone)]
pub struct Left {
    pub alive: Bits,
    /// For each choice, how many of its candidates, and their numbers combined by exclusive or. That names the
    /// last, or the other of two.
    tallies: Vec<(u16, u16)>,
}

/// As many cells as a net has room for, those with the fewest candidates first, since they force the most.
fn tightest_cells(sheet: &Sheet) -> CellSet {
    let (mut cells, mut count) = (Vec::from_iter(sheet.open().iter()), 0);
    cells.sort_by_key(|&cell| sheet.at(cell).len());
    let has_room = |&cell: &Cell| {
        count += sheet.at(cell).len();
        count <= Bits::CAPACITY
    };
    cells.into_iter().take_while(has_room).collect()
}

impl Net {
    /// None for a board that is too open for one, and may have several solutions.
    pub fn of(sheet: &Sheet) -> Option<Self> {
        let cells = tightest_cells(sheet);
        if cells != sheet.open() && !sheet.unique {
            return None;
        }
        let candidates = sheet.among(sheet.all_digits(), cells);
        let mut numbers = [[0; Digit::CAPACITY]; Cell::CAPACITY];
        candidates
            .iter()
            .zip(0_u16..)
            .for_each(|(one, number)| numbers[one.cell.index()][one.digit.index()] = number);
        let number_of = |one: Candidate| usize::from(numbers[one.cell.index()][one.digit.index()]);
        let rivals_of = |&one: &Candidate| {
            let in_peers = digit_in(one.digit, sheet.places(one.digit) & sheet.peers(one.cell) & cells);
            in_peers.chain(sheet.rest_of_cell(one)).map(number_of).collect()
        };
        let mut net = Self {
            choices: Vec::new(),
            choices_of: vec![Vec::new(); candidates.len()],
            rivals: candidates.iter().map(rivals_of).collect(),
            members: Vec::new(),
            sums: Vec::new(),
            whole: Left { alive: (0..candidates.len()).collect(), tallies: Vec::new() },
            candidates,
        };
        for cell in cells.iter() {
            let members = sheet.at(cell).iter().map(|digit| number_of(Candidate::new(cell, digit)));
            net.add(Choice::InCell(cell), members.collect());
        }
        for (house, digit) in
            sheet.houses().flat_map(|house| sheet.size().digits().map(move |digit| (house, digit)))
        {
            let places = sheet.places_in(digit, house);
            if !places.is_empty() && (places - cells).is_empty() {
                net.add(Choice::InHouse(house, digit), digit_in(digit, places).map(number_of).collect());
            }
        }
        let by_houses = sheet.kind().killer.then(|| sheet.house_sums(2..=MOST_INNIES)).into_iter().flatten();
        for sum in sheet.cage_sums().chain(by_houses.filter(|sum| sum.minus.is_empty())) {
            if (sum.plus - cells).is_empty() && net.sums.iter().all(|known| known.sum.plus != sum.plus) {
                let filler = Filler::new(&sum, sheet);
                let numbers =
                    |cells| sheet.among(sheet.all_digits(), cells).into_iter().map(number_of).collect();
                let by_cell = filler.cells.iter().map(|&cell| numbers(CellSet::only(cell))).collect();
                net.sums.push(NetSum { members: numbers(sum.plus), sum, filler, by_cell });
            }
        }
        Some(net)
    }

    fn add(&mut self, choice: Choice, members: Bits) {
        members.iter().for_each(|number| self.choices_of[number].push(self.choices.len()));
        self.whole
            .tallies
            .push(members.iter().fold((0, 0), |(size, all), number| (size + 1, all ^ number as u16)));
        self.choices.push(choice);
        self.members.push(members);
    }

    /// No candidates, if it is not one of the net's choices.
    pub fn members_of(&self, choice: Choice) -> Bits {
        self.choices
            .iter()
            .position(|&its| its == choice)
            .map(|index| self.members[index])
            .unwrap_or_default()
    }

    pub fn number_of(&self, candidate: Candidate) -> Option<usize> {
        self.candidates.iter().position(|&its| its == candidate)
    }

    pub fn named(&self, numbers: Bits) -> Vec<Candidate> {
        numbers.iter().map(|number| self.candidates[number]).collect()
    }

    /// Those of `alive` with which the sum cannot be made.
    pub fn misfits(&self, NetSum { filler, members, by_cell, .. }: &NetSum, alive: Bits) -> Bits {
        let mut options = Options::default();
        for (digits, &numbers) in options.iter_mut().zip(by_cell) {
            *digits = (numbers & alive).iter().map(|number| self.candidates[number].digit).collect();
        }
        let lost = Vec::from_iter(filler.lost(&options, &filler.fitting(&options)));
        if lost.is_empty() {
            Bits::default()
        } else {
            members.iter().filter(|&number| lost.contains(&self.candidates[number])).collect()
        }
    }

    /// The candidates that each of `numbers` rules out.
    pub fn common_rivals(&self, numbers: Bits) -> Bits {
        numbers.iter().fold(self.whole.alive, |common, number| common & self.rivals[number])
    }
}

impl Left {
    /// Becomes a copy of `other`, which is of the same net, without allocating.
    pub fn reset_to(&mut self, other: &Self) {
        self.alive = other.alive;
        self.tallies.copy_from_slice(&other.tallies);
    }

    pub fn remove(&mut self, number: usize, choices: &[usize]) {
        self.alive.remove(number);
        for &choice in choices {
            let (size, numbers) = &mut self.tallies[choice];
            *size -= 1;
            *numbers ^= number as u16;
        }
    }

    pub fn size(&self, choice: usize) -> u16 {
        self.tallies[choice].0
    }

    /// Of a choice with one candidate.
    pub fn last(&self, choice: usize) -> usize {
        self.tallies[choice].1.into()
    }

    /// Of a choice with `number` and one more.
    pub fn other(&self, choice: usize, number: usize) -> Option<usize> {
        (self.size(choice) == 2).then(|| self.last(choice) ^ number)
    }
}
