//! The nine-row form, help and the window's failures, from outside.

use std::process::Command;

const ROWS: [&str; 9] = [
    ".96.4...1",
    "1...6...4",
    "5.481.39.",
    "..795..43",
    ".3..8....",
    "4.5.23.18",
    ".1.63..59",
    ".59.7.83.",
    "..359...7",
];

/// Standard output, standard error and the exit status, with no display.
fn run(arguments: &[&str]) -> (String, String, Option<i32>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(display);
    }
    let output = command.args(arguments).output().unwrap();
    (
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
        output.status.code(),
    )
}

fn with_first_row(row: &str) -> Vec<&str> {
    [&[row], &ROWS[1..]].concat()
}

#[test]
fn nine_rows_give_nine_lines_of_digits() {
    let (out, err, status) = run(&ROWS);
    assert_eq!((out.lines().count(), err.as_str(), status), (9, "", Some(0)));
    assert!(out.starts_with("3 9 6 2 4 5 7 8 1\n1 7 8 3 6 9 5 2 4\n"));
}

#[test]
fn bad_rows_give_error_alone_and_the_reason_beside_it() {
    let cases = [
        (ROWS[..8].to_vec(), "expected 9 rows, found 8", 2),
        (ROWS[..1].to_vec(), "expected 9 rows, found 1", 2),
        ([&ROWS[..], &ROWS[..1]].concat(), "expected 9 rows, found 10", 2),
        (with_first_row(".96.4..."), "row 1: expected 9 characters, found 8", 2),
        (with_first_row(""), "row 1: expected 9 characters, found 0", 2),
        (with_first_row(".96.4..x1"), "row 1, column 8: 'x'", 2),
        (with_first_row("096040001"), "row 1, column 1: '0'", 2),
        (with_first_row("-96-4---1"), "row 1, column 1: '-'", 2),
        (with_first_row("abcdefghi"), "row 1, column 1: 'a'", 2),
        (with_first_row("996.4...1"), "9 appears twice in row 1", 1),
        (with_first_row("296.4...1"), "no solution", 1),
    ];
    for (rows, reason, expected) in cases {
        let (out, err, status) = run(&rows);
        assert_eq!((out.as_str(), status), ("Error\n", Some(expected)), "{rows:?}");
        assert!(err.contains(reason), "{rows:?} gave {err}");
    }
}

#[test]
fn nine_ambiguous_rows_give_a_solution_and_say_that_there_are_others() {
    let (out, err, status) = run(&["........."; 9]);
    assert_eq!((out.split_whitespace().count(), status), (81, Some(0)));
    assert!(err.contains("several solutions"));
}

#[test]
fn help_has_examples_and_completions_know_the_commands() {
    assert!(run(&["--help"]).0.contains("Examples:\n  ninefold"));
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&["completions", shell]).0.contains("generate"));
    }
}

#[test]
#[cfg(all(feature = "gui", target_os = "linux"))]
fn without_a_display_the_window_gives_advice() {
    let (out, err, status) = run(&[]);
    assert_eq!((out.as_str(), status), ("", Some(2)));
    assert!(err.contains("no display") && err.contains("ninefold solve"));
}

#[test]
#[cfg(feature = "gui")]
fn a_mistyped_command_opens_no_window() {
    let (_, err, status) = run(&["slove", &ROWS.concat()]);
    assert_eq!(status, Some(2));
    assert!(err.contains("slove: no such file or command"));
}
