//! The nine-row form, help and the window's failures, from outside.

use super::*;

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

fn with_first_row(row: &str) -> Vec<&str> {
    [&[row], &ROWS[1..]].concat()
}

#[test]
fn nine_rows_give_nine_lines_of_digits() {
    let Run { out, err, status } = ninefold(&ROWS, "");
    assert_eq!((out.lines().count(), err.as_str(), status), (9, "", 0));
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
        let Run { out, err, status } = ninefold(&rows, "");
        assert_eq!((out.as_str(), status), ("Error\n", expected), "{rows:?}");
        assert!(err.contains(reason), "{rows:?} gave {err}");
    }
}

#[test]
fn nine_ambiguous_rows_give_a_solution_and_say_that_there_are_others() {
    let Run { out, err, status } = ninefold(&["........."; 9], "");
    assert_eq!((out.split_whitespace().count(), status), (81, 0));
    assert!(err.contains("several solutions"));
}

#[test]
fn help_has_examples_and_completions_know_the_commands() {
    assert!(ninefold(&["--help"], "").out.contains("Examples:\n  ninefold"));
    for shell in ["bash", "zsh", "fish"] {
        assert!(ninefold(&["completions", shell], "").out.contains("generate"));
    }
}

#[test]
#[cfg(all(feature = "gui", target_os = "linux"))]
fn without_a_display_the_window_gives_advice() {
    let Run { out, err, status } = ninefold(&[""; 0], "");
    assert_eq!((out.as_str(), status), ("", 2));
    assert!(err.contains("no display") && err.contains("ninefold solve"));
}

#[test]
#[cfg(feature = "gui")]
fn a_mistyped_command_opens_no_window() {
    let Run { err, status, .. } = ninefold(&["slove", &ROWS.concat()], "");
    assert_eq!(status, 2);
    assert!(err.contains("slove: no such file or command"));
}

#[test]
fn nine_files_are_not_nine_rows() {
    let folder = tempfile::tempdir().unwrap();
    let names = ["1", "2", "3", "4", "5", "6", "7", "8", "9"].map(|number| format!("{number}.sdk"));
    names.iter().for_each(|name| std::fs::write(folder.path().join(name), EASY).unwrap());
    // Windows would show the window, and wait.
    if cfg!(target_os = "linux") {
        let run = finish(command(&names).current_dir(&folder), "");
        assert!(run.out.is_empty() && run.err.contains("window"), "{run:?}");
    }
    let run = finish(command(&["count"]).args(&names).current_dir(&folder), "");
    assert_eq!(run.out, "1\n".repeat(9));
}

#[test]
fn a_name_s_escape_codes_do_not_reach_the_terminal() {
    let name = "a\x1b[2Jb.txt";
    for arguments in [&["solve", name][..], &["print", "--output", name, EASY], &[name]] {
        let run = ninefold(arguments, "");
        assert!(run.status == 2 && !run.err.contains('\x1b'), "{run:?}");
    }
}

#[test]
fn each_command_has_a_manual_page() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(finish(command(&["manual-pages"]).arg(folder.path()), "").status, 0);
    let page = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(page("ninefold.1").contains("solve") && page("ninefold-count.1").contains("limit"));
}

#[test]
#[cfg(windows)]
fn a_wildcard_stands_for_its_files() {
    let folder = tempfile::tempdir().unwrap();
    for (name, puzzle) in [("a.sdk", EASY), ("b.sdk", INKALA), ("c.txt", PRINTED)] {
        std::fs::write(folder.path().join(name), puzzle).unwrap();
    }
    assert_eq!(finish(command(&["convert", "*.sdk"]).current_dir(&folder), "").lines(), [EASY, INKALA]);
    // A puzzle's blanks may be wildcards too.
    assert_eq!(ninefold(&["convert", &EASY.replace('.', "*")], "").lines(), [EASY]);
}

#[test]
fn a_missing_file_is_called_so_whatever_its_name_looks_like() {
    for arguments in [&["solve", "puzzles/jigsaw"][..], &["2024.pdf"]] {
        let run = ninefold(arguments, "");
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains("no such file"), "{run:?}");
    }
}
