//! Finds the puzzles in a JSON or XML tree, by their shape and by the names of keys.

use super::opensudoku;
use crate::board::{Candidates, DigitSet, Grid, NO_CANDIDATES, Size, Symbols};
use crate::format::error::Cause;
use crate::format::line::is_long_id;
use crate::format::naming::Naming;
use crate::format::node::{Node, cells, drawn, rules};
use crate::format::symbols::{continues, is_mask};
use crate::format::text;
use crate::format::transcript::{Reading, Square, Transcript};

/// Words in the key of a puzzle's clues. Where one has a puzzle, the other keys are about it.
const CLUE_KEYS: [&str; 10] =
    ["given", "clue", "initial", "original", "start", "puzzle", "quiz", "question", "mission", "problem"];
const SOLUTION_KEYS: [&str; 3] = ["solution", "solved", "answer"];
const MARK_KEYS: [&str; 4] = ["marks", "pencilmarks", "notes", "candidates"];
/// Words in a key whose value may look like cells, and is not: `command_stack` is OpenSudoku's undo.
const OTHER_KEYS: [&str; 3] = ["symmetr", "commandstack", "usernote"];
const TITLE_KEYS: [&str; 2] = ["title", "name"];
/// No puzzle fits in a shorter string.
const SHORTEST_TEXT: usize = 16;
/// Nor is any row this long.
const LONGEST_ROW: usize = 64;

pub fn read(node: &Node) -> Vec<Reading> {
    match node {
        Node::Text(text) => read_text(text),
        // No id is this large, and a puzzle is unless it starts with 31 blanks.
        Node::Number(number) if *number > 1e49 => vec![Err(Cause::Rounded(format!("{number:E}")))],
        Node::List(items) => match cells::read(items) {
            Some(reading) => vec![reading],
            None => read_list(items),
        },
        Node::Object(_) => drawn::read(node).map_or_else(|| read_object(node), |reading| vec![reading]),
        _ => Vec::new(),
    }
}

fn read_text(text: &str) -> Vec<Reading> {
    if text.len() < SHORTEST_TEXT {
        return Vec::new();
    }
    opensudoku::read(text).map_or_else(|| text::readings_in(text), |reading| vec![reading])
}

/// Under these keys a line is a board, however little is on it.
fn read_member(key: &str, value: &Node) -> Vec<Reading> {
    let line = value.text().filter(|line| ["puzzle", "entries"].contains(&key) && !line.contains('0'));
    let Some(grid) = line.and_then(Grid::from_line) else { return read(value) };
    let squares = grid.values().iter().map(|&value| Square::of_value(value));
    vec![Ok(Transcript::empty(grid.size(), Symbols::Standard).with_squares(squares))]
}

fn read_list(items: &[Node]) -> Vec<Reading> {
    // The rows of a board of any size in use.
    if let Some(rows) = items.iter().map(Node::text).collect::<Option<Vec<&str>>>()
        && (4..=25).contains(&rows.len())
        && rows.iter().all(|row| row.len() < LONGEST_ROW && !row.contains(':'))
    {
        return text::readings_in(&rows.join("\n"));
    }
    let readings: Vec<Vec<Reading>> = items.iter().map(read).collect();
    let holders = readings.iter().filter(|found| !found.is_empty()).count();
    let model = readings.iter().position(|found| found.len() == 1).map(|index| &items[index]);
    // Among items of one make, one without a puzzle is damaged.
    let is_item = |item: &Node| match (item, model) {
        (Node::Object(members), Some(Node::Object(model))) => {
            members.iter().map(|(key, _)| key).eq(model.iter().map(|(key, _)| key))
        }
        (Node::Text(_) | Node::List(_) | Node::Null, Some(_)) => holders * 2 > items.len(),
        _ => false,
    };
    let or_damage = |(item, found): (&Node, Vec<Reading>)| match found.is_empty() && is_item(item) {
        true => vec![Err(Cause::NotInList)],
        false => found,
    };
    items.iter().zip(readings).flat_map(or_damage).collect()
}

fn read_object(object: &Node) -> Vec<Reading> {
    let naming = rules::switched_on(object);
    if let Some(cause) = naming.refusal() {
        return vec![Err(cause)];
    }
    let is_solution =
        |key: &str| SOLUTION_KEYS.iter().any(|word| key.contains(word)) && !key.contains("unsolved");
    let may_hold_puzzle = |(key, _): &&(Box<str>, Node)| {
        ![&MARK_KEYS[..], &rules::CAGE_KEYS, &["regions", "symbols"]]
            .iter()
            .any(|keys| keys.contains(&&**key))
            && !OTHER_KEYS.iter().any(|word| key.contains(word))
    };
    let mut parts: Vec<(&str, Vec<Reading>)> = object
        .members()
        .iter()
        .filter(may_hold_puzzle)
        .map(|(key, value)| (&**key, read_member(key, value)))
        .collect();
    let is_sound = |reading: &Reading| reading.is_ok() && !is_long_id(reading);
    let has_puzzle = parts.iter().any(|(key, found)| !is_solution(key) && found.iter().any(is_sound));
    parts.retain(|(_, found)| {
        !(found.is_empty() || (has_puzzle && matches!(&found[..], [id] if is_long_id(id))))
    });
    let is_map = |(_, found): &mut (&str, Vec<Reading>)| matches!(&found[..], [Ok(map)] if map.is_map());
    let maps: Vec<Transcript> = parts.extract_if(.., is_map).flat_map(|(_, found)| found).flatten().collect();
    if parts.iter().any(|(key, _)| !is_solution(key)) {
        parts.retain(|(key, _)| !is_solution(key));
    } else if !parts.is_empty()
        && object.get(&["puzzle", "quiz", "quizzes", "question", "board", "grid"]).is_some()
    {
        return vec![Err(Cause::OnlySolution)];
    }
    let readings = folded(parts).into_iter();
    described(
        readings.map(|reading| maps.iter().try_fold(reading?, Transcript::with_map)).collect(),
        object,
        naming,
    )
}

/// The puzzles under an object's keys, without the grids that are only more about one of them.
fn folded(mut parts: Vec<(&str, Vec<Reading>)>) -> Vec<Reading> {
    let rank = |key: &str| CLUE_KEYS.iter().position(|word| key.contains(word)).unwrap_or(CLUE_KEYS.len());
    let digits = |found: &[Reading]| found[0].as_ref().map_or(0, |puzzle| puzzle.clues().filled().len());
    let Some(main) = (0..parts.len()).min_by_key(|&index| (rank(parts[index].0), digits(&parts[index].1)))
    else {
        return Vec::new();
    };
    let (main_key, mut puzzles) = (parts[main].0, std::mem::take(&mut parts[main].1));
    // Keys that differ only at their end, as "game a" and "game 12" do, each hold a puzzle of their own.
    let stem = |key: &str| regex!(r"\d+$|.$").replace(key, "").into_owned();
    for (key, found) in &mut parts {
        let is_about_main = match (&mut puzzles[..], &found[..]) {
            ([Ok(puzzle)], [Ok(other)]) => stem(key) != stem(main_key) && add_work(puzzle, key, other),
            ([Err(_)], _) => rank(key) > rank(main_key),
            _ => false,
        };
        if is_about_main {
            found.clear();
        }
    }
    parts[main].1 = puzzles;
    parts.into_iter().flat_map(|(_, found)| found).collect()
}

/// Takes `other` as the player's digits if it is named so or continues the puzzle.
fn add_work(puzzle: &mut Transcript, key: &str, other: &Transcript) -> bool {
    let is_named = ["entries", "user", "current", "state", "progress"].iter().any(|word| key.contains(word));
    if other.size() != puzzle.size() {
        return false;
    }
    let is_later = continues(&puzzle.clues(), &other.clues());
    if is_named || (is_later && !other.clues().is_full()) {
        puzzle.amend(|position| position.entries = other.position().digits());
    }
    is_named || is_later || is_mask(&other.clues())
}

/// Applies what the object's other members say about its puzzles.
fn described(readings: Vec<Reading>, object: &Node, mut naming: Naming) -> Vec<Reading> {
    if readings.is_empty() {
        return readings;
    }
    let title = object.get(&TITLE_KEYS).and_then(Node::text);
    naming.add(Naming::in_label(title.unwrap_or_default(), false));
    naming.add(rules::named(object));
    // Elsewhere, `size` may be that of a box or of a page.
    let side = object
        .get(&["puzzle"])
        .and(object.get(&["size"]))
        .and_then(Node::integer)
        .filter(|side| (4..=25).contains(side));
    let with_rules = |puzzle: Transcript| match side {
        Some(side) if side != puzzle.size().side() => Err(Cause::Damaged(
            "puzzle",
            format!("its size is {side}, but it has {} cells", puzzle.size().area()),
        )),
        _ => naming.apply(rules::add(object, puzzle)?),
    };
    let mut readings: Vec<Reading> =
        readings.into_iter().map(|reading| reading.and_then(with_rules)).collect();
    if let [Ok(puzzle)] = &mut readings[..] {
        puzzle.set_title(title.unwrap_or_default());
        if let Some(marks) = object.get(&MARK_KEYS).and_then(|marks| marks_in(marks, puzzle.size())) {
            puzzle.amend(|position| (position.marks, position.marks_are_complete) = (marks, false));
        }
    }
    readings
}

/// A set of digits for each cell, flat or in rows.
fn marks_in(node: &Node, size: Size) -> Option<Candidates> {
    let sets: Vec<DigitSet> = match node.items() {
        rows if rows.len() == size.side() => {
            rows.iter().flat_map(Node::items).map(|set| cells::marks(set, size)).collect()
        }
        sets => sets.iter().map(|set| cells::marks(set, size)).collect(),
    };
    let mut marks = NO_CANDIDATES;
    size.cells().zip(&sets).for_each(|(cell, &digits)| marks[cell.index()] = digits);
    (sets.len() == size.area()).then_some(marks)
}
