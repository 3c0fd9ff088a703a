//! Turns of phrase that the techniques share.

use crate::board::words::{and_list, or_list};
use crate::board::{Candidate, CellSet, Digit, House};

/// "r1c2 and r1c3".
pub fn all_of(cells: CellSet) -> String {
    and_list(cells.iter())
}

/// "r1c2 or r1c3".
pub fn one_of(cells: CellSet) -> String {
    or_list(cells.iter())
}

/// "two", for the sizes that patterns have.
pub fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][count]
}

/// "row", "column" or "box".
pub fn kind(house: House) -> &'static str {
    match house {
        House::Row(_) => "row",
        House::Column(_) => "column",
        House::Box(_) => "box",
    }
}

/// "rows 2, 5 and 7", for several lines that run the same way.
pub fn parallel(lines: &[House]) -> String {
    format!("{}s {}", kind(lines[0]), and_list(lines.iter().map(|line| line.index() % 9 + 1)))
}

/// The last sentence of an argument which has shown that one of `cells` holds `digit`.
pub fn so_their_peers_lack(digit: Digit, cells: CellSet) -> String {
    let them = match cells.len() {
        1 => "it",
        2 => "both",
        _ => "each of them",
    };
    format!("A cell that shares a row, column or box with {them} cannot be {digit}.")
}

/// "In row 2, the digit 7 can only go in r2c1 or r2c8."
pub fn only_places(digit: Digit, house: House, cells: CellSet) -> String {
    format!("In {house}, the digit {digit} can only go in {}.", one_of(cells & house.cells()))
}

/// What to do: "Remove 3 from r1c1 and r1c2; remove 7 from r1c2."
pub fn conclusion(place: &[Candidate], eliminate: &[Candidate]) -> String {
    if let Some(Candidate { cell, digit }) = place.first() {
        return format!("So {digit} goes in {} ({cell}).", cell.in_words());
    }
    format!("Remove {}.", removals(eliminate).join("; remove "))
}

/// "3 and 4 from r1c1 and r1c2", for each set of cells that lose the same digits.
pub fn removals(eliminate: &[Candidate]) -> Vec<String> {
    let mut groups: Vec<(Vec<Digit>, CellSet)> = Vec::new();
    for digit in Digit::all() {
        let cells: CellSet =
            eliminate.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect();
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some(group) => group.0.push(digit),
            None if cells.is_empty() => {}
            None => groups.push((vec![digit], cells)),
        }
    }
    groups.into_iter().map(|(digits, cells)| format!("{} from {}", and_list(digits), all_of(cells))).collect()
}
