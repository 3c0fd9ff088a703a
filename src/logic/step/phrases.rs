//! Turns of phrase that the techniques share.

use crate::board::{Candidate, Cell, CellSet, Digit, House};
use crate::english::{a_digit, and_list, or_list};

/// "row 1, columns 2 and 3".
pub fn all_of(cells: CellSet) -> String {
    let lines = |kind: &str, numbers: Vec<usize>| {
        format!("{kind}{} {}", if numbers.len() > 1 { "s" } else { "" }, and_list(numbers))
    };
    places(cells, "and", lines)
}

/// "row 1, column 2 or 3".
pub fn one_of(cells: CellSet) -> String {
    places(cells, "or", |kind, numbers| format!("{kind} {}", or_list(numbers)))
}

/// Rows whose cells are in the same columns are named together.
fn places(cells: CellSet, conjunction: &str, lines: impl Fn(&str, Vec<usize>) -> String) -> String {
    let mut blocks: Vec<(Vec<usize>, Vec<usize>)> = Vec::new();
    for row in 0..9 {
        let columns = numbers(cells & House::Row(row).cells(), Cell::column);
        match blocks.iter_mut().find(|block| block.1 == columns) {
            Some(block) => block.0.push(usize::from(row) + 1),
            None if columns.is_empty() => {}
            None => blocks.push((vec![usize::from(row) + 1], columns)),
        }
    }
    let name = |(rows, columns)| format!("{}, {}", lines("row", rows), lines("column", columns));
    let mut names: Vec<String> = blocks.into_iter().map(name).collect();
    let last = names.pop().unwrap_or_default();
    match cells.len() {
        _ if names.is_empty() => last,
        2 => format!("{} {conjunction} {last}", names[0]),
        _ => format!("{}; {conjunction} {last}", names.join("; ")),
    }
}

fn numbers(cells: CellSet, line: fn(Cell) -> usize) -> Vec<usize> {
    cells.iter().map(|cell| line(cell) + 1).collect()
}

/// "two", for the sizes that patterns have.
pub fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][count]
}

/// "a 7", "an 8".
pub fn a(digit: Digit) -> String {
    a_digit(digit.get())
}

/// "row", "column" or "box".
pub fn kind(house: House) -> &'static str {
    match house {
        House::Row(_) => "row",
        House::Column(_) => "column",
        House::Box(_) | House::Region(_) | House::Diagonal(_) | House::Window(_) => "box",
    }
}

/// "rows 2, 5 and 7", for lines that run the same way.
pub fn parallel(lines: &[House]) -> String {
    match lines {
        [line] => line.to_string(),
        _ => format!("{}s {}", kind(lines[0]), and_list(lines.iter().map(|line| line.place() % 9 + 1))),
    }
}

/// "in row 2, in columns 1 and 3 and in the top-left box".
pub fn in_each(houses: &[House]) -> String {
    let mut houses = houses.to_vec();
    houses.sort_unstable();
    let run_alike = |one: &House, other: &House| kind(*one) == kind(*other) && !matches!(one, House::Box(_));
    and_list(houses.chunk_by(run_alike).map(|lines| format!("in {}", parallel(lines))))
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

/// "In row 2, the 7 can only go in column 1 or 8."
pub fn only_places(digit: Digit, house: House, cells: CellSet) -> String {
    let cells = cells & house.cells();
    let places = match house {
        House::Row(_) => format!("column {}", or_list(numbers(cells, Cell::column))),
        House::Column(_) => format!("row {}", or_list(numbers(cells, Cell::row))),
        House::Box(_) | House::Region(_) | House::Diagonal(_) | House::Window(_) => one_of(cells),
    };
    format!("In {house}, the {digit} can only go in {places}.")
}

/// What to do: "Remove 3 from row 1, columns 1 and 2."
pub fn conclusion(place: &[Candidate], eliminate: &[Candidate]) -> String {
    if let Some(Candidate { cell, digit }) = place.first() {
        return format!("So the {digit} goes in {}.", cell.in_words());
    }
    let remove = |(digits, cells)| format!("Remove {} from {}.", and_list(digits), all_of(cells));
    removals(eliminate).into_iter().map(remove).collect::<Vec<_>>().join(" ")
}

/// Each set of cells that lose the same digits, after those digits.
pub fn removals(eliminate: &[Candidate]) -> Vec<(Vec<Digit>, CellSet)> {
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
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_named_by_their_rows_and_columns_and_share_what_they_can() {
        let cells =
            |names: &[usize]| names.iter().map(|name| Cell::new(name / 10 - 1, name % 10 - 1)).collect();
        assert_eq!(all_of(cells(&[12, 15])), "row 1, columns 2 and 5");
        assert_eq!(one_of(cells(&[12, 42])), "row 1 or 4, column 2");
        assert_eq!(one_of(cells(&[12, 31])), "row 1, column 2 or row 3, column 1");
        assert_eq!(all_of(cells(&[13, 17, 23, 27])), "rows 1 and 2, columns 3 and 7");
        assert_eq!(all_of(cells(&[12, 15, 31])), "row 1, columns 2 and 5; and row 3, column 1");
    }
}
