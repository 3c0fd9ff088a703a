//! No item that is cut short vanishes without a word, and the others are still read.

use super::*;
use crate::board::ClassicGrid;
use crate::format::Format;
use fastrand::Rng;

fn written(format: Format, puzzle: &str) -> String {
    let mut text = Vec::new();
    format.write_grid(Rules::classic(), &grid(puzzle), &mut text);
    String::from_utf8(text).unwrap()
}

/// Each form, with its line end.
const FORMS: [fn(&str) -> String; 12] = [
    |puzzle| written(Format::Line, puzzle),
    |puzzle| written(Format::Grid, puzzle),
    |puzzle| written(Format::Sdk, puzzle),
    |puzzle| written(Format::Json, puzzle),
    |puzzle| written(Format::Hodoku, puzzle),
    |puzzle| zeros(puzzle) + "\n",
    |puzzle| format!("{puzzle} 7.2/1.2/1.2\n"),
    |puzzle| format!("{},{}\n", zeros(puzzle), solution(puzzle)),
    |puzzle| format!("https://example.org/?p={}\n", zeros(puzzle)),
    |puzzle| format!("{}\n", rows(puzzle, "0", ",").join(",")),
    |puzzle| lines(&rows(puzzle, "0", ","), "@") + "\n",
    |puzzle| format!("Grid 01\n{}", plain(&zeros(puzzle))),
];

/// Some of a solution's digits.
fn some_puzzle(solved: &Grid, rng: &mut Rng) -> String {
    let mut digits: [u8; 9] = std::array::from_fn(|index| index as u8 + 1);
    rng.shuffle(&mut digits);
    ClassicGrid::from_values(
        solved
            .as_classic()
            .unwrap()
            .values()
            .map(|value| if rng.u8(..5) < 2 { digits[usize::from(value) - 1] } else { 0 }),
    )
    .to_string()
}

#[test]
fn no_cut_item_vanishes_unreported() {
    let solved = grid(&solution(A));
    let rounds = fuzz_rounds();
    let failure = |seed: u64| {
        let mut rng = Rng::with_seed(seed);
        let puzzles: Vec<String> = (0..rng.usize(3..6)).map(|_| some_puzzle(&solved, &mut rng)).collect();
        let mut texts: Vec<String> =
            puzzles.iter().map(|puzzle| FORMS[seed as usize % FORMS.len()](puzzle)).collect();
        let victim = rng.usize(..puzzles.len());
        // What is left has at least one cell.
        let first_cell = texts[victim].find(|c: char| c.is_ascii_digit()).unwrap();
        let least = if texts[victim].starts_with("Grid") { 9 } else { first_cell + 1 };
        let end = texts[victim].trim_end().len();
        texts[victim].replace_range(rng.usize(least..end)..end, "");

        let text = texts.concat();
        let items = shown(&text);
        let mut others = puzzles.clone();
        others.remove(victim);
        // A frame cut between bands runs on into the next, and the two are refused as one.
        if items.get(victim).is_some_and(|item| item.contains("has 12 rows") || item.contains("has 15 rows"))
        {
            others.remove(victim);
        }
        let is_other = |item: &&String| others.contains(item);
        let left: Vec<&String> = items.iter().filter(|item| !is_other(item)).collect();
        let is_accounted_for = match left[..] {
            // A first line that gives the number of puzzles is a form of its own.
            [] => !warnings(&text).is_empty() || text.lines().next() == Some(&others.len().to_string()),
            [item] => (item.contains(' ') || *item == puzzles[victim]) && items[victim] == *item,
            _ => false,
        };
        let is_right = is_accounted_for && items.iter().filter(is_other).eq(&others);
        (!is_right).then(|| format!("seed {seed}:\n{text}=> {items:?}\n"))
    };
    let failures: Vec<String> = (0..rounds).filter_map(failure).collect();
    assert!(
        failures.is_empty(),
        "{} fail:\n{}",
        failures.len(),
        failures[..failures.len().min(5)].join("\n")
    );
}
