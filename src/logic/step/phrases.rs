//! Turns of phrase that the techniques share.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, Rules, Size};
use crate::english::{and_list, or_list};
use crate::logic::sheet::Sheet;
use crate::logic::sheet::geometry::{are_alike, bits};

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
    for row in 0..Size::LARGEST.side() {
        let columns = Vec::from_iter(bits(cells.in_row(row)).map(|column| column + 1));
        match blocks.iter_mut().find(|block| block.1 == columns) {
            Some(block) => block.0.push(row + 1),
            None if columns.is_empty() => {}
            None => blocks.push((vec![row + 1], columns)),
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

/// "two", up to sixteen.
pub fn number(count: usize) -> &'static str {
    let words =
        "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen";
    words.split(' ').nth(count).unwrap_or("many")
}

/// "row", "box", "diagonal".
pub fn kind(house: House) -> &'static str {
    match house {
        House::Row(_) => "row",
        House::Column(_) => "column",
        House::Box(_) => "box",
        House::Region(_) => "region",
        House::Diagonal(_) => "diagonal",
        House::Window(_) => "window",
    }
}

/// The kinds of house that any of `cells` is in, and "cage" if one is in a cage.
pub fn kinds_at(cells: CellSet, rules: &Rules) -> Vec<&'static str> {
    let meets = |others: CellSet| !(others & cells).is_empty();
    let mut kinds = Vec::from_iter(rules.houses().filter(|&house| meets(rules.cells_of(house))).map(kind));
    kinds.extend(rules.cages().iter().filter(|cage| meets(cage.cells)).map(|_| "cage"));
    kinds.dedup();
    kinds
}

fn line_number(house: House) -> Option<u8> {
    if let House::Row(line) | House::Column(line) = house { Some(line + 1) } else { None }
}

/// What needs the rules: the names of houses, and the digits as the person's paper spells them.
impl Sheet {
    /// "a 7", "an 8", "an F".
    pub fn spell_a(&self, digit: Digit) -> String {
        let symbol = self.spell(digit);
        let takes_an = symbol == "11" || "8AEFHILMNORSX".contains(&symbol.to_uppercase());
        format!("{} {symbol}", if takes_an { "an" } else { "a" })
    }

    /// "a 1, a 2 and an 8".
    pub fn spell_each(&self, digits: DigitSet) -> String {
        and_list(digits.iter().map(|digit| self.spell_a(digit)))
    }

    /// "1, 2 and 3".
    pub fn spell_all(&self, digits: DigitSet) -> String {
        and_list(digits.iter().map(|digit| self.spell(digit)))
    }

    /// "1, 2 or 3".
    pub fn spell_any(&self, digits: DigitSet) -> String {
        or_list(digits.iter().map(|digit| self.spell(digit)))
    }

    /// "rows 2, 5 and 7" for rows or for columns, and otherwise each by its name.
    pub fn name_all(&self, alike: &[House]) -> String {
        let mut alike = alike.to_vec();
        alike.sort_unstable();
        match alike.iter().map(|&house| line_number(house)).collect::<Option<Vec<_>>>() {
            Some(lines) if lines.len() > 1 => format!("{}s {}", kind(alike[0]), and_list(lines)),
            _ => and_list(alike.iter().map(|&house| self.name(house))),
        }
    }

    /// "in row 2, in columns 1 and 3 and in the top-left box".
    pub fn in_each(&self, houses: &[House]) -> String {
        let mut houses = houses.to_vec();
        houses.sort_unstable();
        let run_alike = |&one: &House, &other: &House| are_alike(one, other) && line_number(one).is_some();
        and_list(houses.chunk_by(run_alike).map(|lines| format!("in {}", self.name_all(lines))))
    }

    /// "rows, columns and boxes".
    pub fn kinds_of_house(&self) -> String {
        let kinds = kinds_at(self.all_cells, self).into_iter().filter(|&kind| kind != "cage");
        and_list(kinds.map(|kind| if kind == "box" { "boxes".to_owned() } else { format!("{kind}s") }))
    }

    /// The last sentence of an argument which has shown that one of `cells` holds `digit`.
    pub fn so_their_peers_lack(&self, digit: Digit, cells: CellSet) -> String {
        let them = match cells.len() {
            1 => "it",
            2 => "both",
            _ => "each of them",
        };
        format!(
            "A cell that shares a {} with {them} cannot be {}.",
            or_list(kinds_at(cells, self)),
            self.spell(digit)
        )
    }

    /// "In row 2, the 7 can only go in column 1 or 8."
    pub fn only_places(&self, digit: Digit, house: House) -> String {
        let cells = self.places_in(digit, house);
        let places = match house {
            House::Row(_) => format!("column {}", or_list(numbers(cells, Cell::column))),
            House::Column(_) => format!("row {}", or_list(numbers(cells, Cell::row))),
            _ => one_of(cells),
        };
        format!("In {}, the {} can only go in {places}.", self.name(house), self.spell(digit))
    }

    /// What to do: "Remove 3 from row 1, columns 1 and 2."
    pub fn conclusion(&self, place: &[Candidate], eliminate: &[Candidate]) -> String {
        if let Some(&Candidate { cell, digit }) = place.first() {
            return format!("So the {} goes in {}.", self.spell(digit), cell.in_words());
        }
        let remove = |(digits, cells)| format!("Remove {} from {}.", self.spell_all(digits), all_of(cells));
        removals(eliminate).into_iter().map(remove).collect::<Vec<_>>().join(" ")
    }
}

/// Each set of cells that lose the same digits, after those digits.
pub fn removals(eliminate: &[Candidate]) -> Vec<(DigitSet, CellSet)> {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in eliminate.iter().map(|gone| gone.digit).collect::<DigitSet>().iter() {
        let cells: CellSet =
            eliminate.iter().filter(|gone| gone.digit == digit).map(|gone| gone.cell).collect();
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some(group) => group.0.insert(digit),
            None => groups.push((DigitSet::only(digit), cells)),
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
