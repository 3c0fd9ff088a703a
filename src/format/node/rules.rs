//! The rules that the members of an object give.

use super::Node;
use crate::board::{Cage, Cell, CellSet, House, Kind, Layout, Rules, Size, Symbols};
use crate::format::error::Cause;
use crate::format::naming::Naming;
use crate::format::transcript::{Reading, Transcript};

const KIND_KEYS: [&str; 7] = ["type", "variant", "kind", "mode", "rules", "ruleset", "constraints"];
const SETTINGS_KEYS: [&str; 5] = ["options", "settings", "variants", "meta", "metadata"];
pub const CAGE_KEYS: [&str; 6] =
    ["cages", "cage", "killercage", "killercages", "extraregion", "extraregions"];

/// The rules that members switch on, themselves or in a group of settings.
pub fn switched_on(object: &Node) -> Naming {
    let mut naming = Naming::default();
    for (key, value) in
        object.members().iter().filter(|(key, value)| value.is_on() && !CAGE_KEYS.contains(&&**key))
    {
        naming.add(match (&**key, value) {
            (key, Node::Object(_)) if KIND_KEYS.contains(&key) || SETTINGS_KEYS.contains(&key) => {
                switched_on(value)
            }
            ("diagonal+" | "diagonal-", _)
                if object.is_on_at("diagonal+") && object.is_on_at("diagonal-") =>
            {
                Naming::of("diagonal")
            }
            ("diagonal+" | "diagonal-", _) => Naming::of("only one diagonal"),
            _ => Naming::in_key(key, matches!(value, Node::List(_) | Node::Object(_))),
        });
    }
    naming
}

/// The rules that members such as `"variant": "diagonal"` name.
pub fn named(object: &Node) -> Naming {
    fn add_names(kind: &Node, naming: &mut Naming) {
        match kind {
            Node::Text(text) => naming.add(Naming::in_label(&format!("variant {text}"), false)),
            Node::List(items) => items.iter().for_each(|item| add_names(item, naming)),
            _ => kind.get(&["type", "name"]).into_iter().for_each(|name| add_names(name, naming)),
        }
    }
    let mut naming = Naming::default();
    KIND_KEYS.iter().filter_map(|key| object.get(&[key])).for_each(|kind| add_names(kind, &mut naming));
    naming
}

/// Gives `puzzle` the object's regions, cages and symbols.
pub fn add(object: &Node, puzzle: Transcript) -> Reading {
    let (size, mut layout) = (puzzle.size(), puzzle.layout().clone());
    let groups = || object.members().iter().filter(|(key, _)| CAGE_KEYS.contains(&&**key));
    let regions = object.get(&["regions"]).filter(|regions| regions.is_on());
    // Rows and columns count from 0 unless one is as high as the side.
    let lists = groups().flat_map(|(_, list)| list.items()).chain(regions.into_iter().flat_map(Node::items));
    let mut numbers = lists.flat_map(cells_in).flat_map(Node::place).flatten();
    let first = usize::from(numbers.any(|number| number == size.side()));
    let set = |group: &Node| cell_set(size, first, cells_in(group));
    if let Some(regions) = regions {
        layout.regions = Some(match labels(regions).filter(|labels| labels.len() == size.area()) {
            Some(labels) if !is_list_of_cells(size, &labels) => Layout::regions_of(size, labels),
            _ if regions.items().len() == size.side() => {
                regions.items().iter().map(set).collect::<Result<_, _>>()?
            }
            _ => return Err(damaged(format!("its regions do not label the {} cells", size.area()))),
        });
    }
    let mut houses = Vec::new();
    for (key, list) in groups().filter(|(_, list)| list.is_on()) {
        if list.items().is_empty() {
            return Err(damaged("its cages are not a list".to_owned()));
        }
        // SudokuPad keeps its title and its rules in cages without cells.
        let is_note = |group: &&Node| cells_in(group).is_empty() && object.get(&["cellsize"]).is_some();
        for group in list.items().iter().filter(|group| !is_note(group)) {
            let cells = set(group)?;
            let is_extra =
                key.starts_with("extra") || group.get(&["style"]).and_then(Node::text) == Some("extraregion");
            match group.get(&["sum", "total", "value"]).filter(|sum| sum.is_on() && !is_extra) {
                _ if group.get(&["unique"]) == Some(&Node::Flag(false)) => {
                    return Err(Cause::variant("a cage whose digits may repeat"));
                }
                Some(sum) => {
                    let sum = sum.integer().and_then(|sum| sum.try_into().ok());
                    let sum = sum.ok_or(Cause::variant("a cage whose clue is no sum"))?;
                    layout.cages.get_or_insert_default().push(Cage { sum, cells });
                }
                None if cells.len() == size.side() => houses.push(cells),
                None => return Err(Cause::variant("a cage without a sum")),
            }
        }
    }
    add_houses(&mut layout, houses)?;
    if let Some(symbols) = object.get(&["symbols"]).and_then(Node::text) {
        layout.symbols = Symbols::of(symbols, size).unwrap_or(layout.symbols);
    }
    if layout == *puzzle.layout() { Ok(puzzle) } else { Ok(puzzle.with_rules(|old| *old = layout)?) }
}

/// The cells of the two diagonals, and of a 9×9's four windows.
pub fn extra_houses(size: Size) -> [Vec<CellSet>; 2] {
    let rules = Rules::of_kind(Kind { size, diagonals: true, windows: true, ..Kind::default() });
    let houses = |is_wanted: fn(&House) -> bool| {
        rules.houses().filter(is_wanted).map(|house| rules.cells_of(house)).collect()
    };
    [houses(|house| matches!(house, House::Diagonal(_))), houses(|house| matches!(house, House::Window(_)))]
}

/// Further houses must be both diagonals or all the windows.
fn add_houses(layout: &mut Layout, mut houses: Vec<CellSet>) -> Result<(), Cause> {
    if houses.is_empty() {
        return Ok(());
    }
    for (rule, all) in [&mut layout.diagonals, &mut layout.windows].into_iter().zip(extra_houses(layout.size))
    {
        if !all.is_empty() && all.iter().all(|house| houses.contains(house)) {
            *rule = true;
            houses.retain(|house| !all.contains(house));
        }
    }
    if houses.is_empty() { Ok(()) } else { Err(Cause::variant("extra regions")) }
}

fn damaged(reason: String) -> Cause {
    Cause::Damaged("puzzle", reason)
}

/// A label for each cell: the characters of a string, or the items of a list, which may come in rows.
fn labels(node: &Node) -> Option<Vec<String>> {
    match node {
        Node::Text(text) if text.chars().count() > 3 && Cell::named(text).is_none() => {
            let has_spaces = Size::of_area(text.chars().count()).is_none();
            Some(text.chars().filter(|c| !(has_spaces && c.is_whitespace())).map(String::from).collect())
        }
        Node::Text(text) => Some(vec![text.to_string()]),
        Node::Number(number) => Some(vec![number.to_string()]),
        Node::List(items) => Some(items.iter().map(labels).collect::<Option<Vec<_>>>()?.concat()),
        _ => None,
    }
}

/// Lists of the cells of each region have the shape of a map, but nothing in them comes twice.
fn is_list_of_cells(size: Size, labels: &[String]) -> bool {
    Layout::regions_of(size, labels).len() == size.area()
}

fn cells_in(group: &Node) -> &[Node] {
    group.get(&["cells", "cell"]).unwrap_or(group).items()
}

fn cell_set(size: Size, first: usize, cells: &[Node]) -> Result<CellSet, Cause> {
    let cell = |cell: &Node| match cell.place() {
        Some([row, column]) => size.at(row.checked_sub(first)?, column.checked_sub(first)?),
        None => Cell::named(cell.text()?),
    };
    let set = cells
        .iter()
        .map(cell)
        .collect::<Option<CellSet>>()
        .filter(|set| set.len() == cells.len() && !set.is_empty());
    set.ok_or_else(|| {
        damaged(format!(
            "a cage or a region is not a list of different cells of a {size} board, such as r1c2"
        ))
    })
}
