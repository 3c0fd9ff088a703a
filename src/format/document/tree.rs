//! Finds the puzzles in a JSON or XML tree, by their shape and by the names of keys.

use super::node::Node;
use super::{cells, opensudoku};
use crate::board::{Candidates, DigitSet, NO_CANDIDATES, Size};
use crate::format::error::Cause;
use crate::format::line::is_long_id;
use crate::format::symbols::{continues, is_mask};
use crate::format::transcript::{Reading, Transcript};
use crate::format::{text, variant};

/// Words in the key of a puzzle's clues. Where one has a puzzle, the other keys are about it.
const CLUE_KEYS: [&str; 10] =
    ["given", "clue", "initial", "original", "start", "puzzle", "quiz", "question", "mission", "problem"];
const SOLUTION_KEYS: [&str; 3] = ["solution", "solved", "answer"];
const MARK_KEYS: [&str; 4] = ["marks", "pencilmarks", "notes", "candidates"];
/// Words in a key whose value may look like cells, and is not: `command_stack` is OpenSudoku's undo.
const OTHER_KEYS: [&str; 3] = ["symmetr", "commandstack", "usernote"];
const TITLE_KEYS: [&str; 2] = ["title", "name"];
const KIND_KEYS: [&str; 7] = ["type", "variant", "kind", "mode", "rules", "ruleset", "constraints"];
const SETTINGS_KEYS: [&str; 5] = ["options", "settings", "variants", "meta", "metadata"];
/// No puzzle fits in a shorter string.
const SHORTEST_TEXT: usize = 20;

pub fn read(node: &Node) -> Vec<Reading> {
    match node {
        Node::Text(text) => read_text(text),
        // No id is this large, and a puzzle is unless it starts with 31 blanks.
        Node::Number(number) if *number > 1e49 => vec![Err(Cause::Rounded(format!("{number:E}")))],
        Node::List(items) => match cells::read(items) {
            Some(reading) => vec![reading],
            None => read_list(items),
        },
        Node::Object(members) => read_object(node, members),
        _ => Vec::new(),
    }
}

fn read_text(text: &str) -> Vec<Reading> {
    if text.len() < SHORTEST_TEXT {
        return Vec::new();
    }
    opensudoku::read(text).map_or_else(|| as_text(text), |reading| vec![reading])
}

fn as_text(string: &str) -> Vec<Reading> {
    text::items_in(string).into_iter().map(|item| item.map_err(|error| error.cause().clone())).collect()
}

fn read_list(items: &[Node]) -> Vec<Reading> {
    // The rows of a board of any size in use.
    if let Some(rows) = items.iter().map(Node::text).collect::<Option<Vec<&str>>>()
        && (6..=25).contains(&rows.len())
        && rows.iter().all(|row| row.len() < 2 * SHORTEST_TEXT && !row.contains(':'))
    {
        return as_text(&rows.join("\n"));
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

fn read_object(object: &Node, members: &[(Box<str>, Node)]) -> Vec<Reading> {
    if let Some(cause) = extra_rule(members) {
        return vec![Err(cause)];
    }
    let is_solution =
        |key: &str| SOLUTION_KEYS.iter().any(|word| key.contains(word)) && !key.contains("unsolved");
    let may_hold_puzzle = |(key, _): &&(Box<str>, Node)| {
        !MARK_KEYS.contains(&&**key) && !OTHER_KEYS.iter().any(|word| key.contains(word))
    };
    let mut parts: Vec<(&str, Vec<Reading>)> =
        members.iter().filter(may_hold_puzzle).map(|(key, value)| (&**key, read(value))).collect();
    let has_puzzle = parts.iter().any(|(key, found)| !is_solution(key) && found.iter().any(Result::is_ok));
    parts.retain(|(_, found)| {
        !(found.is_empty() || (has_puzzle && matches!(&found[..], [id] if is_long_id(id))))
    });
    if parts.iter().any(|(key, _)| !is_solution(key)) {
        parts.retain(|(key, _)| !is_solution(key));
    } else if !parts.is_empty()
        && object.get(&["puzzle", "quiz", "quizzes", "question", "board", "grid"]).is_some()
    {
        return vec![Err(Cause::OnlySolution)];
    }
    let mut readings = folded(parts);
    describe(&mut readings, object);
    readings
}

/// A rule that one of these members switches on, itself or in a group of settings.
fn extra_rule(members: &[(Box<str>, Node)]) -> Option<Cause> {
    members.iter().filter(|(_, value)| value.is_on()).find_map(|(key, value)| match value {
        Node::Object(settings) if KIND_KEYS.contains(&&**key) || SETTINGS_KEYS.contains(&&**key) => {
            extra_rule(settings)
        }
        _ => variant::in_key(key, matches!(value, Node::List(_) | Node::Object(_))),
    })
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
    let is_later = continues(&puzzle.clues(), &other.clues());
    if is_named || (is_later && !other.clues().is_full()) {
        puzzle.amend(|position| position.entries = other.position().digits());
    }
    is_named || is_later || is_mask(&other.clues())
}

/// Applies what the object's other members say about its puzzles.
fn describe(readings: &mut [Reading], object: &Node) {
    if readings.is_empty() {
        return;
    }
    let title = object.get(&TITLE_KEYS).and_then(Node::text);
    let kinds = KIND_KEYS.iter().filter_map(|key| object.get(&[key]));
    let in_title = title.and_then(|title| variant::in_label(title, false));
    if let Some(name) = in_title.or_else(|| kinds.filter_map(variant_in).next()) {
        readings.fill(Err(Cause::Variant(name)));
    }
    let [Ok(puzzle)] = readings else { return };
    puzzle.set_title(title.unwrap_or_default());
    if let Some(marks) = object.get(&MARK_KEYS).and_then(marks_in) {
        puzzle.amend(|position| (position.marks, position.marks_are_complete) = (marks, false));
    }
}

fn variant_in(kind: &Node) -> Option<String> {
    match kind {
        Node::Text(text) => variant::in_label(&format!("variant {text}"), false),
        Node::List(items) => items.iter().find_map(variant_in),
        _ => kind.get(&["type", "name"]).and_then(variant_in),
    }
}

/// 81 sets of digits, flat or in nine rows.
fn marks_in(node: &Node) -> Option<Candidates> {
    let Node::List(items) = node else { return None };
    let sets: Vec<DigitSet> = match items.len() {
        9 => items
            .iter()
            .flat_map(|row| if let Node::List(row) = row { &**row } else { &[] })
            .map(cells::marks)
            .collect(),
        _ => items.iter().map(cells::marks).collect(),
    };
    let mut marks = NO_CANDIDATES;
    Size::CLASSIC.cells().zip(&sets).for_each(|(cell, &digits)| marks[cell.index()] = digits);
    (sets.len() == Size::CLASSIC.area()).then_some(marks)
}
