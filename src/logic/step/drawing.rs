//! An argument as marks on the board.

use super::phrases;
use crate::board::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, House, Rules};
use crate::english::{and_list, or_list};
use crate::logic::sheet::Sheet;

/// What to mark on the board, besides what the step places and eliminates.
///
/// An argument gets the names of its places from the methods here, which draw what they name. So the text and
/// the drawing agree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Drawing {
    rules: Rules,
    /// The houses that the pattern lies in.
    pub houses: Vec<House>,
    /// The houses that it acts on or through.
    pub cover_houses: Vec<House>,
    /// The cages, or other cells that act as one without being a house.
    pub tinted: CellSet,
    /// The pattern's cells.
    pub cells: CellSet,
    /// The placed digits that it rests on, or a second group of cells.
    pub other_cells: CellSet,
    /// From a placed digit along its row or column, to the last cell that it rules out.
    pub rays: Vec<(Cell, Cell)>,
    /// The empty cells in which the digit in question cannot go.
    pub crossed: CellSet,
    /// The pattern's candidates, or those supposed true.
    pub on: Vec<Candidate>,
    /// Candidates supposed false, or those with a second part to play, such as fins.
    pub off: Vec<Candidate>,
    /// In the order of the argument.
    pub links: Vec<Link>,
}

/// One arrow of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The cause.
    pub from: Candidate,
    /// The effect.
    pub to: Candidate,
    /// A strong link says "if not `from`, then `to`"; a weak one, "if `from`, then not `to`".
    pub strong: bool,
}

impl Drawing {
    pub(crate) fn under(rules: &Rules) -> Self {
        Self { rules: rules.clone(), ..Self::default() }
    }

    pub(crate) fn house(&mut self, house: House) -> String {
        self.houses.push(house);
        self.rules.name(house)
    }

    pub(crate) fn cover(&mut self, house: House) -> String {
        self.cover_houses.push(house);
        self.rules.name(house)
    }

    pub(crate) fn cage(&mut self, cage: &Cage) -> String {
        self.tinted |= cage.cells;
        cage.in_words()
    }

    /// "the cages of 12 at row 1, column 3 and of 7 at row 2, column 1".
    pub(crate) fn all_cages(&mut self, cages: &[Cage]) -> String {
        let names = Vec::from_iter(cages.iter().map(|cage| self.cage(cage)));
        match &names[..] {
            [name] => name.clone(),
            _ => format!(
                "the cages {}",
                and_list(names.iter().map(|name| name.trim_start_matches("the cage ")))
            ),
        }
    }

    pub(crate) fn cell(&mut self, cell: Cell) -> String {
        self.all_of(CellSet::only(cell))
    }

    pub(crate) fn all_of(&mut self, cells: CellSet) -> String {
        self.cells |= cells;
        phrases::all_of(cells)
    }

    pub(crate) fn one_of(&mut self, cells: CellSet) -> String {
        self.cells |= cells;
        phrases::one_of(cells)
    }

    /// A sentence on where `digit` can go in `house`.
    pub(crate) fn only_places(&mut self, digit: Digit, house: House, sheet: &Sheet) -> String {
        self.cells |= sheet.places_in(digit, house);
        self.houses.push(house);
        sheet.only_places(digit, house)
    }

    /// What follows when `within` must hold each of `digits`, and has only `places` for them.
    pub(crate) fn confined(
        &mut self,
        digits: DigitSet,
        places: CellSet,
        within: CellSet,
        sheet: &Sheet,
    ) -> String {
        let names = sheet.spell_all(digits);
        if places.single().is_some() {
            return format!("Only one of those cells allows {}.", sheet.spell_each(digits));
        }
        let narrowed = if places == within {
            String::new()
        } else {
            format!("The {names} can only go in {}. ", self.one_of(places))
        };
        let mut victims = CellSet::from_iter(
            sheet.among(digits, sheet.common_peers(places)).iter().map(|victim| victim.cell),
        );
        let mut houses = Vec::from_iter(sheet.houses_holding(places));
        houses.retain(|&house| {
            let before = victims;
            victims -= sheet.cells_of(house);
            victims != before
        });
        if victims.is_empty() {
            let houses = and_list(houses.into_iter().map(|house| format!("of {}", self.cover(house))));
            return format!("{narrowed}That uses up the {names} {houses}.");
        }
        let (kinds, each) =
            (or_list(phrases::kinds_at(places, sheet)), if places.len() == 2 { "both" } else { "each" });
        format!(
            "{narrowed}A cell that shares a {kinds} with {each} of them cannot be {}.",
            sheet.spell_any(digits)
        )
    }

    /// Adds a chain whose first candidate is supposed false, the next true, and so on in turn.
    pub(crate) fn chain(&mut self, chain: &[Candidate]) {
        let link = |(index, pair): (usize, &[Candidate])| Link {
            from: pair[0],
            to: pair[1],
            strong: index % 2 == 0,
        };
        self.cells |= chain.iter().map(|candidate| candidate.cell).collect();
        self.off.extend(chain.iter().step_by(2));
        self.on.extend(chain.iter().skip(1).step_by(2));
        self.links.extend(chain.windows(2).enumerate().map(link));
    }
}
