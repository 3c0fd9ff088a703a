//! The chance that someone copying a puzzle makes a given slip. `docs/mending.md` gives the reasons.

use super::slip::{Direction, Slip, Sort, Typed};
use crate::board::{Grid, Puzzle, Reach, Size};

/// Whoever typed past the end most likely typed a key too many, but may only have run on.
const OVERFLOW_UNEXPLAINED: f64 = 0.02;

/// Each is how common the slip is, as an estimate, over the ways in which an everyday puzzle allows it.
pub const OF_CAGE_WALL: f64 = 0.3 / 100.0;
pub const OF_REGION_WALLS: f64 = 0.8 / 20.0;
pub const OF_EXCHANGED_SUMS: f64 = 0.03 / 70.0;

/// How common a sort is, as an estimate, and in about how many ways a 9×9 allows it unnoticed.
/// Typing runs along rows, so a swap is mostly sideways.
const fn frequency_and_ways(sort: Sort) -> (f64, f64) {
    match sort {
        Sort::WrongDigit => (0.5, 60.0),
        Sort::Extra => (0.02, 170.0),
        Sort::Skipped => (0.1, 28.0),
        Sort::Misplaced(Direction::Across) => (0.16, 20.0),
        Sort::Misplaced(Direction::Down) => (0.14, 20.0),
        Sort::Misplaced(Direction::Diagonal) => (0.015, 30.0),
        Sort::Swapped(Direction::Across) => (0.13, 6.0),
        Sort::Swapped(Direction::Down) => (0.01, 6.0),
        Sort::Swapped(Direction::Diagonal) => (0.005, 10.0),
        Sort::Missed(Reach::Board) | Sort::Doubled(Reach::Board) => (0.4, 81.0),
        Sort::Missed(Reach::Row) | Sort::Doubled(Reach::Row) => (0.15, 81.0),
        Sort::Stray(Reach::Board) => (0.04, 81.0),
        Sort::Stray(Reach::Row) => (0.015, 81.0),
    }
}

/// The chance that `slip` turned `printed` into `typed`.
pub fn of(slip: Slip, printed: &Puzzle, typed: &Typed) -> f64 {
    let sort = slip.sort(&typed.clues);
    let ways = match sort {
        Sort::WrongDigit | Sort::Misplaced(_) | Sort::Swapped(_) => {
            Some(ways_to_make(sort, printed, typed.rules.has_conflict(&typed.clues)))
        }
        _ => None,
    };
    chance(slip, &typed.clues, ways) * for_overflow(&[slip], typed)
}

/// The same for two slips, roughly, since there are thousands of pairs. `halfway` has the first undone.
pub fn of_pair(slips: [Slip; 2], typed: &Typed, halfway: &Grid) -> f64 {
    chance(slips[0], &typed.clues, None) * chance(slips[1], halfway, None) * for_overflow(&slips, typed)
}

/// Low, because a board that merely has a solution is far weaker evidence than one that has exactly one.
pub const fn of_row_slip(leaves_a_solution: bool) -> f64 {
    if leaves_a_solution { 1e-4 } else { 1e-8 }
}

/// Mostly one of the sum's numerals is wrong, or the two have changed places.
pub fn of_wrong_sum(typed: u32, meant: u32) -> f64 {
    let (typed, meant) = ((typed / 10, typed % 10), (meant / 10, meant % 10));
    let is_close = typed.0 == meant.0 || typed.1 == meant.1 || typed == (meant.1, meant.0);
    if is_close { 0.5 / 300.0 } else { 0.1 / 300.0 }
}

/// A solution hardly ever obeys further houses by chance, so each one that it `gained` is strong evidence.
pub fn of_switched_rule(size: Size, gained: usize) -> f64 {
    let all_differ: f64 = (1..=size.side()).map(|left| left as f64 / size.side() as f64).product();
    0.5 / all_differ.powi(gained as i32)
}

fn chance(slip: Slip, typed: &Grid, ways: Option<usize>) -> f64 {
    let (frequency, usual_ways) = frequency_and_ways(slip.sort(typed));
    let usual_ways = usual_ways * (typed.size().area() as f64 / Size::CLASSIC.area() as f64);
    // A stray key could have been any digit.
    let keys = if matches!(slip.sort(typed), Sort::Stray(_)) && typed.get(slip.cell()).is_some() {
        typed.size().side() as f64
    } else {
        1.0
    };
    frequency / ways.map_or(usual_ways, |ways| ways as f64) / keys * for_confusion(slip, typed)
}

/// How many slips of this sort show as a conflict, or how many do not. A puzzle has few unnoticed swaps and
/// many unnoticed wrong digits, so any one swap is the likelier.
fn ways_to_make(sort: Sort, Puzzle { rules, clues: printed }: &Puzzle, shows: bool) -> usize {
    // Each of these sorts is undone by one of its own, so undoing also lists the ways to make one.
    let outlines = Slip::outlines(printed, None).into_iter().filter(|slip| !slip.shifts_cells());
    let slips = outlines
        .flat_map(|outline| [outline].into_iter().chain(outline.with_digits(rules.size().digit_set())));
    let boards = slips.filter(|slip| slip.sort(printed) == sort).map(|slip| slip.undone(printed));
    boards.filter(|board| board != printed && rules.has_conflict(board) == shows).count()
}

/// Breaks ties in favour of digits on neighbouring keys, or alike in print.
fn for_confusion(slip: Slip, typed: &Grid) -> f64 {
    const LOOK_ALIKE: [(u8, u8); 6] = [(1, 7), (2, 7), (3, 5), (3, 8), (6, 8), (6, 9)];
    let Slip::Mistyped(cell, Some(meant)) = slip else { return 1.0 };
    let Some(typed) = typed.get(cell) else { return 1.0 };
    let (low, high) = (typed.min(meant).get(), typed.max(meant).get());
    if high == low + 1 || LOOK_ALIKE.contains(&(low, high)) { 1.01 } else { 1.0 }
}

/// The keys past the end are evidence both of a key too many and of what fell off.
fn for_overflow(slips: &[Slip], typed: &Typed) -> f64 {
    let fallen = slips.iter().filter_map(|slip| match slip {
        Slip::Surplus(_, last) if slip.overflows() => Some(last),
        _ => None,
    });
    let explained = fallen.zip(&typed.overflow).filter(|(fallen, key)| fallen == key).count();
    OVERFLOW_UNEXPLAINED.powi((typed.overflow.len().min(slips.len()) - explained) as i32)
}
