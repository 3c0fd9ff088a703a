//! What steps say and draw.

use super::{explained, thinned};
use crate::board::{Candidate, Cell, CellSet, House, Position, Rules};
use crate::cancel::Cancel;
use crate::logic::all_steps;
use crate::logic::scale::Technique;
use crate::logic::step::{Basis, Step};
use crate::named::Named;
use crate::testing::{EASY, INKALA, grid};
use fastrand::Rng;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// Steps of most techniques, each with the position that it is taken from.
fn samples() -> Vec<(Position, Step)> {
    static SAMPLES: LazyLock<Vec<(Position, Step)>> = LazyLock::new(gather_samples);
    SAMPLES.clone()
}

fn gather_samples() -> Vec<(Position, Step)> {
    let mut rng = Rng::with_seed(7);
    let mut samples = Vec::new();
    for puzzle in (0..25).map(|_| thinned(&mut rng, 1)).chain([grid(INKALA)]) {
        let explanation = explained(puzzle);
        for (index, step) in explanation.steps.iter().enumerate() {
            let position = explanation.position_before(index);
            let others =
                if index % 25 == 0 { all_steps(&position, &Cancel::default()).unwrap() } else { Vec::new() };
            samples.extend(others.into_iter().chain([step.clone()]).map(|step| (position.clone(), step)));
        }
    }
    samples
}

fn area(houses: impl IntoIterator<Item = House>) -> CellSet {
    houses.into_iter().flat_map(|house| Rules::classic().cells_of(house).iter()).collect()
}

/// The houses and the cells that `text` names in words, read back from it.
fn named_in(text: &str) -> (BTreeSet<House>, CellSet) {
    let lines =
        |list: &str| Vec::from_iter(list.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'1'));
    let crossings = |rows: &str, columns: &str| -> CellSet {
        let across =
            |row: u8| lines(columns).into_iter().map(move |column| Cell::new(row.into(), column.into()));
        lines(rows).into_iter().flat_map(across).collect()
    };
    let (mut houses, mut cells) = (BTreeSet::new(), CellSet::EMPTY);
    let text = text.to_lowercase();
    let within = regex!(r"in (row|column) (\d), the \d can only go in (?:row|column) ([\d, or]+)\.");
    let text = within.replace_all(&text, |found: &regex_lite::Captures| {
        cells |= if &found[1] == "row" {
            crossings(&found[2], &found[3])
        } else {
            crossings(&found[3], &found[2])
        };
        format!("{} {}.", &found[1], &found[2])
    });
    let block = regex!(r"rows? (\d(?:(?:, | and | or )\d)*), columns? (\d(?:(?:, | and | or )\d)*)");
    let text = block.replace_all(&text, |found: &regex_lite::Captures| {
        cells |= crossings(&found[1], &found[2]);
        ""
    });
    for found in regex!(r"(row|column)s? (\d(?:(?:, | and )\d)*)").captures_iter(&text) {
        houses.extend(lines(&found[2]).into_iter().map(if &found[1] == "row" {
            House::Row
        } else {
            House::Column
        }));
    }
    houses.extend((0..9).map(House::Box).filter(|block| text.contains(&Rules::classic().name(*block))));
    (houses, cells)
}

#[test]
fn no_nudge_gives_a_digit_with_its_cell_and_the_first_gives_neither() {
    for (_, step) in samples() {
        let nudges = step.nudges();
        for nudge in &nudges {
            assert!(
                nudge.text.ends_with(['.', '?']) && !regex!(r"r\dc\d").is_match(&nudge.text),
                "{nudge:?}"
            );
            let (houses, cells) = named_in(&nudge.text);
            assert!(((area(houses) | cells) - nudge.area - nudge.cells).is_empty(), "{nudge:?}");
        }
        let Some(&Candidate { cell, digit }) = step.place.first() else { continue };
        let [first, nearer] = nudges.map(|nudge| (nudge.cells.contains(cell), nudge.digits.contains(digit)));
        assert!(first == (false, false) && nearer != (true, true), "{step:?}");
    }
}

#[test]
fn the_houses_that_are_drawn_are_those_that_the_text_names_and_so_are_the_cells() {
    let mut techniques = BTreeSet::new();
    for (position, step) in samples().into_iter().filter(|(_, step)| step.inferences().is_empty()) {
        let (text, drawing) = (step.text(), step.drawing());
        let (houses, cells) = named_in(&text);
        let rays = drawing.rays.iter().filter_map(|&(from, to)| {
            position.rules.houses_of(from).find(|&house| area([house]).contains(to))
        });
        let drawn = drawing.houses.iter().chain(&drawing.cover_houses).copied().chain(rays);
        assert_eq!(houses, drawn.collect(), "{text}");
        let changed: CellSet = step.place.iter().chain(&step.eliminate).map(|changed| changed.cell).collect();
        let marked = drawing.cells | drawing.other_cells | drawing.crossed | changed;
        assert!((cells - marked).is_empty() && (changed - cells).is_empty(), "{text}");
        // Placed digits may be spoken of all together.
        assert!((marked - cells - area(houses) - position.digits().filled()).is_empty(), "{text}");
        assert!(!regex!(r"r\dc\d|box \d").is_match(&text), "{text}");
        techniques.insert(step.technique);
    }
    assert!(techniques.len() >= 22, "{techniques:?}");
}

#[test]
fn a_hidden_single_crosses_out_every_other_empty_cell_of_its_house_and_needs_no_marks() {
    for (position, step) in samples().iter().filter(|(_, step)| step.technique == Technique::HiddenSingle) {
        let (drawing, mut marks) = (step.drawing(), crate::board::NO_CANDIDATES);
        let others = (area(drawing.houses) & position.digits().blanks()) - CellSet::only(step.place[0].cell);
        step.write_needed_marks(&mut marks);
        assert_eq!((drawing.crossed, marks), (others, crate::board::NO_CANDIDATES));
        let is_last_cell = step.title().starts_with("The last cell of a");
        assert!(!is_last_cell || others.is_empty() && step.lesson().is_none() && step.name() == "Last cell");
    }
}

#[test]
fn a_step_draws_only_what_is_on_the_board() {
    for (position, step) in samples() {
        let (text, drawing, candidates) = (step.text(), step.drawing(), position.candidates());
        assert!(
            text.ends_with('.')
                && !text.lines().any(|line| line.trim().contains("  "))
                && !text.contains(" ."),
            "{text}"
        );
        let is_there = |drawn: &Candidate| candidates[drawn.cell.index()].contains(drawn.digit);
        assert!(drawing.on.iter().chain(&drawing.off).all(is_there), "{step:?}");
        for link in drawing.links.into_iter().chain(
            step.inferences()
                .iter()
                .filter(|one| !matches!(one.basis, Basis::Set(..)))
                .flat_map(|one| one.links(&position.rules)),
        ) {
            let in_one_cell = link.from.cell == link.to.cell;
            let in_one_house = link.from.digit == link.to.digit
                && position.rules.peers(link.from.cell).contains(link.to.cell);
            assert!(in_one_cell != in_one_house && is_there(&link.from) && is_there(&link.to), "{step:?}");
        }
    }
}

#[test]
fn a_hidden_single_names_the_digits_that_force_it() {
    let step = &explained(grid(EASY)).steps[0];
    assert_eq!(
        step.nudges().map(|nudge| nudge.text),
        [
            "Look at the top-left box. One of its missing digits fits in only one cell.",
            "Look at the 3s. Which cells of that box do they leave for another?"
        ]
    );
    assert_eq!(
        step.text(),
        "The top-left box needs a 3. There is already one in columns 2 and 3. That leaves one cell.\nSo the 3 \
         goes in row 1, column 1."
    );
    assert_eq!(format!("{:?}", step.drawing().other_cells), "{r5c2, r9c3}");
}

#[test]
fn the_manual_lists_every_technique_with_its_lowest_rating() {
    let manual = include_str!("../../../docs/techniques.md");
    for technique in Technique::all() {
        let start = format!("| `{}` | {}", technique.id(), technique.rating());
        assert!(manual.contains(&start), "no row starts with {start}");
    }
}
