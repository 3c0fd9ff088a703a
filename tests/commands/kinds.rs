//! `solve`, `count` and `convert` under other rules.

use super::*;

const SMALL: &str = "1..4.2....3.4..1";
const KILLER: &str =
    r#"{"puzzle":"1.3............2","size":4,"diagonals":true,"cages":[{"sum":3,"cells":["r1c1","r1c2"]}]}"#;

#[test]
fn a_list_may_mix_kinds_and_each_keeps_its_rules() {
    let list = [EASY, KILLER, SMALL, EASY].join("\n");
    let run = ninefold(&["solve", "--json"], &list);
    assert!(run.lines()[1].starts_with(KILLER.trim_end_matches('}')), "{run:?}");
    assert!(run.lines()[1].contains(r#""verdict":"unique","solution":"1234"#), "{run:?}");
    assert_eq!(ninefold(&["convert"], &list).out, list + "\n");
}

#[test]
fn every_method_solves_under_the_rules() {
    let solution = ninefold(&["solve"], KILLER).out;
    for method in ["singles", "backtracking", "likeliest"] {
        let run = ninefold(&["solve", "--stats", "--method", method], KILLER);
        assert!(run.out == solution && run.err.contains("guess"), "{run:?}");
    }
}

#[test]
fn named_rules_are_added_to_the_input() {
    let empty = r#"{"puzzle":"................"}"#;
    assert_eq!(ninefold(&["count"], empty).out, "288\n");
    assert_eq!(ninefold(&["count", "--rules", "diagonal"], empty).out, "48\n");
    let run = ninefold(&["count", "--rules", "diagonal,windoku"], empty);
    assert!(run.status == 2 && run.err.contains("9×9 only"), "{run:?}");
}

#[test]
fn no_form_drops_a_rule_that_was_not_named() {
    for format in ["line", "grid", "csv", "sdk", "hodoku", "marks"] {
        let run = ninefold(&["convert", "--format", format, "--rules", "diagonal"], KILLER);
        assert!(run.status == 2 && run.out == "error\n" && run.err.contains("--format json"), "{run:?}");
    }
    assert_eq!(ninefold(&["convert", "--format", "line"], format!("Sudoku X\n{EASY}")).status, 2);
    assert_eq!(ninefold(&["convert", "--format", "line", "--rules", "diagonal"], EASY).lines(), [EASY]);
    assert!(ninefold(&["convert", "--rules", "diagonal"], EASY).out.contains(r#""diagonals":true"#));
}

#[test]
fn a_solution_keeps_the_puzzle_s_alphabet() {
    let run = ninefold(&["solve"], "A.C.\n.D..\n..D.\nD..A");
    assert_eq!(run.out, "ABCDCDABBADCDCBA\n", "{run:?}");
}
