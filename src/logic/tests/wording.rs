//! What steps say and draw.

use super::{explained, thinned};
use crate::board::{Candidate, Position};
use crate::cancel::Cancel;
use crate::logic::{Step, Technique, all_steps};
use crate::testing::{EASY, INKALA, grid};
use fastrand::Rng;

/// Steps of most techniques, each with the position that it is taken from.
fn samples() -> Vec<(Position, Step)> {
    let mut rng = Rng::with_seed(7);
    let mut samples = Vec::new();
    for puzzle in (0..25).map(|_| thinned(&mut rng, 1)).chain([grid(INKALA)]) {
        let explanation = explained(puzzle);
        for (index, step) in explanation.steps.iter().enumerate() {
            let position = explanation.position_before(index);
            let others =
                if index % 25 == 0 { all_steps(&position, &Cancel::default()).unwrap() } else { Vec::new() };
            samples.extend(others.into_iter().chain([step.clone()]).map(|step| (position, step)));
        }
    }
    samples
}

#[test]
fn a_nudge_before_a_placement_names_no_digit() {
    for (_, step) in samples().iter().filter(|(_, step)| !step.place.is_empty()) {
        let nudge = step.nudge();
        let words: Vec<&str> = nudge.split([' ', '.', ',']).collect();
        for pair in words.windows(2).filter(|pair| pair[1].starts_with(|first: char| first.is_ascii_digit()))
        {
            assert!(["row", "column", "box"].contains(&pair[0]), "{nudge}");
        }
    }
}

#[test]
fn a_step_names_what_it_changes_and_draws_only_what_is_on_the_board() {
    for (position, step) in samples() {
        let (text, drawing, candidates) = (step.text(), step.drawing(), position.candidates());
        assert!(!step.focus().is_empty() && step.nudge().ends_with(['.', '?']));
        assert!(text.ends_with('.') && !text.contains("  ") && !text.contains(" ."), "{text}");
        for changed in step.place.iter().chain(&step.eliminate) {
            assert!(text.contains(&changed.cell.to_string()), "{text}");
        }
        let is_there = |drawn: &Candidate| candidates[drawn.cell.index()].contains(drawn.digit);
        assert!(drawing.on.iter().chain(&drawing.off).all(is_there), "{step:?}");
        for link in drawing.links {
            let in_one_cell = link.from.cell == link.to.cell;
            let in_one_house =
                link.from.digit == link.to.digit && link.from.cell.peers().contains(link.to.cell);
            assert!(in_one_cell != in_one_house && is_there(&link.from) && is_there(&link.to), "{step:?}");
        }
    }
}

#[test]
fn a_hidden_single_names_the_digits_that_force_it() {
    let step = &explained(grid(EASY)).steps[0];
    assert_eq!(step.nudge(), "Look at box 1. One of its missing digits fits in only one cell.");
    assert_eq!(
        step.text(),
        "The digit 3 must go somewhere in box 1. The 3s in r5c2 and r9c3 rule out all its empty cells but \
         one. So 3 goes in row 1, column 1 (r1c1)."
    );
    assert_eq!(format!("{:?}", step.drawing().cells), "{r5c2, r9c3}");
}

#[test]
fn the_manual_lists_every_technique_with_its_lowest_rating() {
    let manual = include_str!("../../../docs/techniques.md");
    for technique in Technique::ALL {
        let start = format!("| `{}` | {}", technique.id(), technique.rating());
        assert!(manual.contains(&start), "no row starts with {start}");
    }
}
