//! `ninefold solve` and `ninefold count`, run as a user would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;

const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLUTION: &str = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
const TWO_SOLUTIONS: &str =
    ".39...12....9.7...8..4.1..6.42...79...........91...54.5..1.9..3...8.5....14...87.";
const IMPOSSIBLE: &str = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn padded(start: &str) -> String {
    format!("{start:.<81}")
}

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error, given `lines` on standard input.
fn run(args: &[&str], lines: &[&str]) -> (i32, String, String) {
    let mut child = start(args);
    let (mut stdin, text) = (child.stdin.take().unwrap(), lines.join("\n") + "\n");
    thread::spawn(move || stdin.write_all(text.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

#[test]
fn a_unique_puzzle_gives_its_solution_alone() {
    assert_eq!(run(&["solve", INKALA], &[]), (0, format!("{SOLUTION}\n"), String::new()));
}

#[test]
fn other_verdicts_follow_the_board_and_give_status_one() {
    let (status, out, _) = run(&["solve"], &[TWO_SOLUTIONS, IMPOSSIBLE, &padded("11")]);
    let (boards, verdicts): (Vec<_>, Vec<_>) = out.lines().map(|line| line.split_at(81)).unzip();
    assert_eq!((status, verdicts), (1, vec![" multiple", " unsolvable", " conflict"]));
    assert!(!boards[0].contains('.'));
    assert_eq!(boards[2], padded("11"));
}

#[test]
fn an_unsolvable_board_is_shown_as_far_as_singles_go() {
    let puzzle = "12...7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    let further = "12...7.9.53..2...8..96..52...53..9...1..8...26....4...3......1..41.....7..7...3..";
    assert_eq!(run(&["solve", puzzle], &[]).1, format!("{further} unsolvable\n"));
}

#[test]
fn a_damaged_item_keeps_its_place_and_the_run_goes_on() {
    let lines = [INKALA, INKALA, &INKALA[1..], INKALA];
    let (status, out, err) = run(&["count"], &lines);
    assert_eq!((status, out.as_str()), (2, "1\n1\nerror\n1\n"));
    assert!(err.contains("line 3"), "{err}");
    let (_, out, _) = run(&["solve", "--json"], &lines);
    let objects: Vec<serde_json::Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    assert!(objects[2]["error"].is_string());
    assert_eq!(
        objects[3],
        serde_json::json!({ "puzzle": INKALA, "verdict": "unique", "solution": SOLUTION })
    );
}

#[test]
fn counts_stop_at_the_limit() {
    let lines = [INKALA, TWO_SOLUTIONS, IMPOSSIBLE, &padded("11"), &padded("1")];
    assert_eq!(run(&["count", "--limit", "120"], &lines), (0, "1\n2\n0\n0\n120+\n".into(), String::new()));
    assert_eq!(run(&["count", "--limit", "2", TWO_SOLUTIONS], &[]).1, "2+\n");
    assert_eq!(run(&["count", "--limit", "0", INKALA], &[]).0, 2);
}

#[test]
fn every_method_solves_and_none_is_run_on_an_unsolvable_board() {
    for method in ["singles", "backtracking", "likeliest"] {
        let (status, out, err) = run(&["solve", "--stats", "--method", method], &[INKALA, IMPOSSIBLE]);
        assert_eq!(status, 1);
        assert!(out.starts_with(SOLUTION) && out.ends_with(" unsolvable\n"), "{out}");
        assert!(err.matches("guesses").count() == 2 && err.ends_with("not run\n"), "{err}");
    }
}

#[test]
fn a_verdict_heads_a_grid_but_stays_out_of_a_spreadsheet() {
    assert!(run(&["solve", "--format", "grid", TWO_SOLUTIONS], &[]).1.starts_with("multiple: "));
    let (status, out, err) = run(&["solve", "--format", "csv", TWO_SOLUTIONS], &[]);
    assert!(status == 1 && !out.contains("multiple") && err.contains("multiple"));
}

#[test]
fn the_output_does_not_depend_on_the_number_of_threads() {
    let sparse: Vec<String> = (0..40).map(|length| padded(&SOLUTION[..length])).collect();
    let lines: Vec<&str> = sparse.iter().flat_map(|line| [line, INKALA]).cycle().take(1000).collect();
    let alone = run(&["solve", "--threads", "1"], &lines);
    assert!(alone.1.lines().map(|line| line == SOLUTION).eq([false, true].repeat(500)));
    assert_eq!(run(&["solve", "--threads", "5"], &lines), alone);
}

#[test]
fn a_piped_line_is_answered_at_once_and_a_closed_pipe_ends_the_run_quietly() {
    let mut child = start(&["solve", "--threads", "2"]);
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(stdin, "{INKALA}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    drop(answers);
    // Another test's child may hold the pipe for an instant, so feed this one until it has gone.
    while writeln!(stdin, "{INKALA}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
