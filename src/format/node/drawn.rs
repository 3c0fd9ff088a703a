//! The puzzles of f-puzzles and SudokuPad. Their setters draw what they like and explain it in words, so whatever
//! is not understood may be a rule.

use super::{Node, cells, rules};
use crate::board::{CellSet, Layout, Size};
use crate::format::error::Cause;
use crate::format::naming::{Naming, is_among};
use crate::format::transcript::Reading;

/// The lists that are understood, or that only steer a solver.
const KNOWN_LISTS: &str =
    "cages cells disabledlogic extraregion grid killercage regions solution truecandidatesoptions";
/// What f-puzzles may say of a cell.
const CELL_KEYS: &str = "c candidates carray centerpencilmarks cornerpencilmarks given givenpencilmarks highlight highlightarray region value";
/// Rules that need no drawing.
const IN_WORDS: &str = r"(?i)\b(anti-?(king|knight|queen)|knights?|kings?|queens?|(non-?)?consecutive|adjacent|neighbou?r\w*|disjoint|same (relative )?position|magic|primes?|(even|odd) (digit|number)s?|product|multipl(y|ied|ication|es? of)|(may|can) (be )?repeat\w*|fog|thermo\w*|arrows?|sandwich|kropki)\b";
const COLOURS: &str = r"(?i)shad|colou?r|\b(gr[ae]y|red|orange|yellow|green|blue|purple|pink)\b";

/// `None` for any other object.
pub fn read(object: &Node) -> Option<Reading> {
    let is_f_puzzles = object.get(&["size"]).is_some() && object.get(&["grid"]).is_some();
    let rows = object.get(&[if is_f_puzzles { "grid" } else { "cells" }])?.items();
    let cells: Vec<&Node> = rows.iter().flat_map(Node::items).collect();
    let is_cell = |cell: &&Node| matches!(cell, Node::Object(members) if !is_f_puzzles || members.iter().all(|(key, _)| is_among(CELL_KEYS, key)));
    let is_drawn = is_f_puzzles || object.get(&["cellsize", "regions"]).is_some();
    (is_drawn && !cells.is_empty() && cells.iter().all(is_cell)).then(|| {
        if rows.iter().any(|row| row.items().len() != rows.len()) {
            return Err(Cause::variant("a board that is not square"));
        }
        puzzle(object, Size::new(rows.len()).ok_or(Cause::Size(rows.len()))?, &cells, is_f_puzzles)
    })
}

fn puzzle(object: &Node, size: Size, cells: &[&Node], is_f_puzzles: bool) -> Reading {
    let mut naming = rules::switched_on(object);
    let is_unknown =
        |(key, value): &&(Box<str>, Node)| !value.items().is_empty() && !is_among(KNOWN_LISTS, key);
    match object.members().iter().filter(is_unknown).map(|(key, _)| &**key).find(|&key| key != "lines") {
        Some(key @ ("underlays" | "overlays")) => return Err(Cause::Variant(format!("drawn {key}"))),
        Some(key) => return Err(Cause::variant(key)),
        None if cells.iter().any(|cell| cell.is_on_at("givenpencilmarks")) => {
            return Err(Cause::variant("given pencil marks"));
        }
        None => {}
    }
    if let Some(lines) = object.get(&["lines"]).filter(|lines| lines.is_on()) {
        naming.add(Naming::of(if are_diagonals(size, lines.items()) { "diagonal" } else { "drawn lines" }));
    }
    // A setter's own digits are saved without the flag, even where no cell has it.
    let has_flags = is_f_puzzles && object.get(&["killercage", "ruleset", "author"]).is_some();
    let mut puzzle = cells::puzzle(size, cells, has_flags)?;
    if !is_f_puzzles && !object.is_on_at("regions") {
        return Err(Cause::variant("no boxes"));
    } else if puzzle.layout().regions == Some(Vec::new()) {
        puzzle = puzzle.with_rules(|layout| layout.regions = Some(cells::regions(size, cells)))?;
    }
    let puzzle = naming.apply(rules::add(object, puzzle)?)?;
    let words = note(object, &["ruleset", "rules"]).unwrap_or_default();
    check_words(&words, puzzle.layout())?;
    let coloured = size.cells().zip(cells).filter(|(_, cell)| is_coloured(cell));
    check_colours(coloured.map(|(cell, _)| cell).collect(), &words, puzzle.layout())?;
    Ok(puzzle.titled(note(object, &["title"]).as_deref()))
}

/// Text about the puzzle. SudokuPad keeps it under `metadata`, or in cages such as `title: Monday`.
fn note(object: &Node, keys: &[&str]) -> Option<String> {
    let member = object.get(keys).or_else(|| object.get(&["metadata"])?.get(keys));
    let listed = member.into_iter().flat_map(|text| text.items().iter().chain([text])).filter_map(Node::text);
    let cages = object.get(&["cages"]).into_iter().flat_map(Node::items);
    let in_cages = cages.filter_map(|cage| cage.get(&["value"])?.text()?.split_once(':'));
    let texts: Vec<&str> =
        listed.chain(in_cages.filter(|(key, _)| keys.contains(key)).map(|(_, text)| text)).collect();
    (!texts.is_empty()).then(|| texts.join(" "))
}

/// Whether the lines run from corner to corner, one each way.
fn are_diagonals(size: Size, lines: &[Node]) -> bool {
    let ends = |line: &Node| {
        let point = |point: &Node| point.items().iter().map(Node::integer).collect::<Option<Vec<_>>>();
        let mut points = line.get(&["waypoints"])?.items().iter().map(point).collect::<Option<Vec<_>>>()?;
        points.sort();
        Some(points.concat())
    };
    let (mut lines, side): (Vec<_>, _) = (lines.iter().map(ends).collect(), size.side());
    lines.sort();
    lines == [Some(vec![0, 0, side, side]), Some(vec![0, side, side, 0])]
}

fn check_words(words: &str, layout: &Layout) -> Result<(), Cause> {
    let is_missing = |pattern: &regex_lite::Regex, has: bool| pattern.find(words).filter(|_| !has);
    let rule = regex!(IN_WORDS)
        .find(words)
        .or(is_missing(regex!("(?i)diagonal"), layout.diagonals))
        .or(is_missing(regex!("(?i)windoku"), layout.windows));
    rule.map_or(Ok(()), |rule| {
        Err(Cause::Variant(format!("its rules say {:?}", rule.as_str().to_lowercase())))
    })
}

fn is_coloured(cell: &Node) -> bool {
    let is_white = |colour: &Node| colour.text().is_some_and(|colour| colour.eq_ignore_ascii_case("#ffffff"));
    cell.get(&["carray", "c"]).is_some_and(|colour| colour.is_on() && !is_white(colour))
}

/// Colours are no rule if they show the windows or the diagonals, or if the rules are given and name no colour.
fn check_colours(coloured: CellSet, words: &str, layout: &Layout) -> Result<(), Cause> {
    let houses = [layout.diagonals, layout.windows].into_iter().zip(rules::extra_houses(layout.size));
    let shown = houses.filter(|&(has, _)| has).flat_map(|(_, houses)| houses);
    let are_ornament = !words.trim().is_empty() && !regex!(COLOURS).is_match(words);
    let is_explained = are_ornament || shown.fold(coloured, |rest, house| rest - house).is_empty();
    if is_explained { Ok(()) } else { Err(Cause::variant("coloured cells")) }
}
