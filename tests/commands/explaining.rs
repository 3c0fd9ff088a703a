//! The commands `hint`, `explain` and `rate`, run from outside.

use super::*;
use serde_json::{Value, json};

/// Arto Inkala's AI Escargot.
const HARD: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

/// What the command prints. It must succeed.
fn output_of(arguments: &[&str]) -> String {
    let run = ninefold(arguments, "");
    assert_eq!(run.status, 0, "{arguments:?}: {}", run.err);
    run.out
}

fn json_of(arguments: &[&str]) -> Value {
    serde_json::from_str(&output_of(&[arguments, &["--json"]].concat())).unwrap()
}

fn steps(answer: &Value) -> &[Value] {
    answer["steps"].as_array().unwrap()
}

#[test]
fn rate_gives_one_line_to_each_puzzle_whatever_its_verdict() {
    let conflict = format!("{:.<81}", "55");
    let solution = output_of(&["solve", EASY]);
    let puzzles = [EASY, HARD, TWO_SOLUTIONS, UNSOLVABLE, &conflict, solution.trim()];
    let endings = [
        "1.2 easy hidden-single",
        "10.5 extreme forcing-chain",
        "multiple",
        "unsolvable",
        "conflict",
        "0.0 easy none",
    ];
    let expected: String =
        puzzles.iter().zip(endings).map(|(puzzle, end)| format!("{puzzle} {end}\n")).collect();
    assert_eq!(output_of(&[&["rate"], &puzzles[..]].concat()), expected);
}

#[test]
fn rate_as_json_gives_the_same_with_nulls_where_there_is_no_rating() {
    assert_eq!(
        json_of(&["rate", EASY]),
        json!({ "puzzle": EASY, "ending": "solved", "rating": 1.2, "grade": "easy", "technique": "hidden-single" })
    );
    assert_eq!(
        json_of(&["rate", TWO_SOLUTIONS]),
        json!({ "puzzle": TWO_SOLUTIONS, "ending": "multiple", "rating": null, "grade": null, "technique": null })
    );
}

#[test]
fn a_chain_is_given_as_data_with_its_nested_chains_and_in_eureka() {
    let answer = json_of(&["explain", HARD]);
    let chains = || steps(&answer).iter().filter_map(|step| Some((step, step["chain"].as_array()?)));
    for (step, lines) in chains() {
        let last = &lines[lines.len() - 1];
        assert_eq!((&last["holds"], &last["removes"]), (&step["place"], &step["eliminate"]));
        assert_eq!(step["eureka"].is_null(), step["technique"] == "forcing-chain");
    }
    let mut lines = chains().flat_map(|(_, lines)| lines);
    assert!(lines.any(|line| line["basis"] == "nested" && line["chain"][0]["basis"] == "supposed"));
    assert!(steps(&answer)[0].get("chain").is_none());
}

#[test]
fn a_puzzle_made_for_a_technique_needs_it_and_a_hopeless_request_says_so() {
    for technique in ["x-wing", "direct-pointing", "hidden-rectangle", "grouped-aic"] {
        let puzzle = output_of(&["generate", "--technique", technique, "--seed", "1"]);
        assert!(
            steps(&json_of(&["explain", puzzle.trim()])).iter().any(|step| step["technique"] == technique)
        );
    }
    for (arguments, words) in [
        (&["trial"][..], "no puzzle that needs trial"),
        (&["xwing"], "x-wing"),
        (&["x-wing", "--grade", "easy"], "cannot be used with"),
    ] {
        let run = ninefold(&[&["generate", "--technique"], arguments].concat(), "");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(words), "{}", run.err);
    }
}

#[test]
fn the_placements_of_an_explanation_make_the_solution() {
    let answer = json_of(&["explain", HARD]);
    let mut cells = HARD.as_bytes().to_vec();
    for placed in steps(&answer).iter().flat_map(|step| step["place"].as_array().unwrap()) {
        let &[b'r', row, b'c', column, b'=', digit] = placed.as_str().unwrap().as_bytes() else {
            panic!("{placed}")
        };
        cells[usize::from((row - b'1') * 9 + column - b'1')] = digit;
    }
    assert_eq!(cells, output_of(&["solve", HARD]).trim().as_bytes());
    assert_eq!(
        (&answer["puzzle"], &answer["grade"], &answer["ending"]),
        (&json!(HARD), &json!("extreme"), &json!("solved"))
    );
}

#[test]
fn explain_numbers_its_steps_and_ends_with_the_rating() {
    let text = output_of(&["explain", EASY]);
    assert!(text.starts_with(&format!("{EASY}\n  1. Hidden single (1.2): r")), "{text}");
    assert!(text.ends_with("\nRating 1.2, easy. Hardest technique: Hidden single.\n"), "{text}");
}

#[test]
fn an_ambiguous_puzzle_is_explained_as_far_as_it_is_forced_and_has_no_rating() {
    let answer = json_of(&["explain", TWO_SOLUTIONS]);
    assert!(!steps(&answer).is_empty());
    assert_eq!(
        (&answer["ending"], &answer["rating"], &answer["grade"]),
        (&json!("multiple"), &Value::Null, &Value::Null)
    );
}

#[test]
fn a_hint_starts_from_the_entries_and_deleted_candidates() {
    let given = |digits: &str, deleted| {
        let answer = json_of(&["hint", "--all", &hodoku_line(digits, deleted)]);
        steps(&answer)
            .iter()
            .any(|step| step["technique"] == "naked-single" && step["place"] == json!(["r1c1=3"]))
    };
    assert!(!given(EASY, ""));
    assert!(given(EASY, "211 711 811"));
    assert!(!given(&EASY.replacen('.', "+3", 1), ""));
    assert_eq!(steps(&json_of(&["hint", EASY])).len(), 1);
}

#[test]
fn a_hint_points_at_a_mistake_without_giving_the_digit() {
    let wrong_entry = hodoku_line(&EASY.replacen('.', "+2", 1), "");
    assert_eq!(output_of(&["hint", &wrong_entry]), "1 of your digits is wrong. Look again at r1c1.\n");
    assert_eq!(
        json_of(&["hint", &hodoku_line(EASY, "311")]),
        json!({ "puzzle": EASY, "steps": [], "ending": "mistake", "wrong": [], "missing_marks": ["r1c1"] })
    );
}

#[test]
fn candidates_that_leave_no_solution_are_a_mistake() {
    let noted: Value = include_str!("../fixtures/impossible_marks.json").parse().unwrap();
    let mut deleted = Vec::new();
    for (index, marks) in noted["marks"].as_array().unwrap().iter().filter_map(Value::as_str).enumerate() {
        let gone = ('1'..='9').filter(|&digit| !marks.is_empty() && !marks.contains(digit));
        deleted.extend(gone.map(|digit| format!("{digit}{}{}", index / 9 + 1, index % 9 + 1)));
    }
    let answer = json_of(&["hint", &hodoku_line(noted["puzzle"].as_str().unwrap(), &deleted.join(" "))]);
    assert_eq!(
        (&answer["ending"], answer["missing_marks"].as_array().unwrap().len()),
        (&json!("mistake"), 1)
    );
}

#[test]
fn notes_that_lack_the_right_digit_change_no_hint_even_by_way_of_another_form() {
    let mut marks = [""; 81];
    marks[0] = "2";
    let noted = json!({ "puzzle": EASY, "marks": marks.to_vec() }).to_string();
    let converted = output_of(&["convert", "--board", "--format", "hodoku", &noted]);
    for position in [&noted, converted.trim()] {
        assert_eq!(json_of(&["hint", position]), json_of(&["hint", EASY]));
    }
}

#[test]
fn a_killer_is_explained_with_its_rules_beside_it_and_a_move_s_digit_is_a_number() {
    let cages = json!([{"sum": 21, "cells": ["r1c1", "r1c2"]}, {"sum": 10, "cells": ["r2c1"]}]);
    let puzzle = json!({"size": 12, "puzzle": ".".repeat(144), "cages": cages}).to_string();
    let answer = json_of(&["hint", &puzzle]);
    assert_eq!((&answer["cages"], &answer["size"]), (&cages, &json!(12)));
    assert_eq!(
        (&steps(&answer)[0]["technique"], &steps(&answer)[0]["place"]),
        (&json!("last-in-cage"), &json!(["r2c1=10"]))
    );
    assert!(output_of(&["hint", &puzzle]).ends_with("So the A goes in row 2, column 1.\n"));
}

#[test]
fn rate_writes_a_puzzle_as_json_where_a_line_would_drop_its_rules() {
    let line = output_of(&["rate", r#"{"puzzle":"1234....2.......","diagonals":true}"#]);
    assert!(line.starts_with(r#"{"puzzle":"1234....2.......","size":4,"diagonals":true} "#), "{line}");
}
