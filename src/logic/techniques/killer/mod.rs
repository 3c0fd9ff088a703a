//! The techniques of sums. A cage and the rule of 45 both give a `Sum`, and the same two things follow from either:
//! candidates that no filling has (`fitting`), and digits that every filling has (`held`).

pub mod claiming;
pub mod fitting;
pub mod held;
pub mod sharing;
mod telling;

use crate::logic::scale::{Rated, Rating, Technique};
use crate::logic::sheet::{Source, Sum};

/// The most cells that the rule of 45 is used for.
const MOST_CELLS: usize = 6;

/// For a cage with so many empty cells.
pub const fn in_cage(cells: usize) -> Rated {
    match cells {
        1 => Rated(Technique::LastInCage, Technique::LastInCage.rating()),
        2 => Rated(Technique::CageCombinations, Technique::CageCombinations.rating()),
        3 => Rated(Technique::CageCombinations, Rating::tenths(24)),
        4 => Rated(Technique::CageCombinations, Rating::tenths(29)),
        _ => Rated(Technique::CageCombinations, Rating::tenths(33)),
    }
}

/// For so many innies of one house.
pub const fn in_house(cells: usize) -> Rated {
    const TENTHS: [u8; MOST_CELLS] = [0, 11, 18, 24, 32, 38];
    Rated(Technique::Innies, Technique::Innies.rating().plus_tenths(TENTHS[cells - 1]))
}

fn form_of(sum: &Sum) -> Rated {
    let cells = sum.cells().len();
    let Source::Houses(houses, caged) = &sum.source else { return in_cage(cells) };
    let (technique, rating) = match () {
        _ if !sum.minus.is_empty() => (Technique::InniesAndOuties, in_house(cells).1.plus_tenths(13)),
        _ if (sum.plus & *caged).is_empty() => (Technique::Innies, in_house(cells).1),
        _ => (Technique::Outies, in_house(cells).1),
    };
    let for_houses = match houses.len() {
        1 => 0,
        2 | 3 => 1,
        _ => 3,
    };
    Rated(technique, rating.plus_tenths(for_houses))
}
