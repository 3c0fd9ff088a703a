//! `ninefold convert` on sample files, and the rules for `INPUT`.

use super::*;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};

fn convert(arguments: &[impl AsRef<OsStr>], input: &str) -> Run {
    finish(command(&["convert"]).args(arguments), input)
}

/// The rows of a folder's `expected.tsv`: a file, and the fields after it.
fn samples(folder: &str) -> Vec<(PathBuf, Vec<String>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(folder);
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = table.lines().skip(1).filter_map(|row| row.split_once('\t'));
    rows.map(|(name, rest)| (folder.join(name), rest.split('\t').map(String::from).collect())).collect()
}

/// A sample `must` be read as its puzzles. Any other is refused, by a message that has the words given.
#[test]
fn every_sample_is_read_exactly_or_refused_for_its_true_cause() {
    for (path, fields) in ["read", "refuse"].into_iter().flat_map(samples) {
        let run = convert(&[&path], "");
        if fields[0] == "must" {
            assert_eq!((run.status, &run.lines().join(","), &*run.err), (0, &fields[1], ""), "{path:?}");
        } else {
            let is_named = run.err.contains(path.to_str().unwrap()) && run.err.contains(&fields[1]);
            let gives_no_puzzle = run.lines().iter().all(|&line| line == "error");
            assert!(run.status == 2 && is_named && gives_no_puzzle, "{path:?}: {run:?}");
        }
    }
}

/// An expected item is `error`, or the clues followed by any of `/entries=…` and `/r1c1=MARKS`.
#[test]
fn inputs_that_once_went_wrong_read_right_from_a_file_and_a_pipe() {
    let fits = |(line, expected): (&str, &str)| {
        let (board, mut parts) = (line.parse::<Value>().unwrap(), expected.split('/'));
        parts.next() == board["puzzle"].as_str().or(Some("error"))
            && parts.filter_map(|part| part.split_once('=')).all(|(key, value)| match key.as_bytes() {
                &[b'r', row, b'c', column] => {
                    board["marks"][usize::from((row - b'1') * 9 + column - b'1')] == value
                }
                _ => board[key] == value,
            })
    };
    for (path, fields) in samples("faults") {
        let arguments = ["convert", "--board", "--format", "json"];
        let (run, piped) =
            (finish(command(&arguments).arg(&path), ""), ninefold(&arguments, fs::read(&path).unwrap()));
        let lines = if run.out.is_empty() { vec!["{}"] } else { run.lines() };
        let expected: Vec<&str> = fields[0].split(' ').collect();
        assert!(
            lines.len() == expected.len() && lines.into_iter().zip(expected).all(fits),
            "{path:?}: {run:?}"
        );
        let boards = |run: &Run| {
            (run.status, run.out.lines().filter(|line| !line.contains("error")).collect::<String>())
        };
        assert_eq!(boards(&run), boards(&piped), "{path:?}");
    }
}

#[test]
fn files_text_and_standard_input_are_answered_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a puzzle.json");
    fs::write(&file, INKALA).unwrap();
    let run = convert(&[OsStr::new(EASY), file.as_os_str(), OsStr::new("-")], EASY);
    assert_eq!((run.status, run.lines().join(" ")), (0, [EASY, INKALA, EASY].join(" ")));
    assert_eq!(convert(&["--format", "line"], INKALA).lines(), [INKALA]);
}

#[test]
fn every_format_that_keeps_clues_apart_converts_back() {
    for format in ["line", "grid", "sdk", "csv", "json", "hodoku"] {
        let written = convert(&["--format", format, EASY, INKALA], "").lines().join("\n");
        assert_eq!(convert(&["-"], &written).lines(), [EASY, INKALA], "{written}");
    }
}

#[test]
fn a_damaged_item_holds_its_line_and_the_run_goes_on() {
    let run = convert(&["-"], &[EASY, &EASY[1..], INKALA].join("\n"));
    assert_eq!((run.status, run.lines().join(" ")), (2, [EASY, "error", INKALA].join(" ")));
    assert!(run.err.contains("line 2: found 80 cells"), "{}", run.err);
}

#[test]
fn an_unreadable_input_gives_a_message_and_no_puzzle() {
    for (input, message) in [
        ("missing.txt", "missing.txt: there is no such file"),
        ("puzzles/top95", "there is no such file"),
        (&format!("{EASY}.sdk"), "there is no such file"),
        (env!("CARGO_MANIFEST_DIR"), "is a folder"),
        (".AntiKnight.~R1C1_5", "variant"),
    ] {
        let run = convert(&[input], "");
        assert_eq!(run.status, 2, "{input}");
        assert!(run.lines().is_empty(), "{input}: {:?}", run.lines());
        assert!(run.err.contains(message), "{}", run.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(OsStr::from_bytes(b"r\xE4tsel"));
    fs::write(&file, EASY).unwrap();
    assert_eq!(convert(&[file], "").lines(), [EASY]);
}

#[test]
fn the_players_digits_are_written_only_with_the_whole_board() {
    let played = format!(":0000:x:+3{}:::", &EASY[1..]);
    assert_eq!(convert(&[&played], "").lines(), [EASY]);
    assert_eq!(convert(&["--board", &played], "").lines(), [EASY.replacen('.', "3", 1)]);
    assert_eq!(convert(&["--board", "--format", "hodoku", &played], "").lines(), [played]);
}

#[test]
fn a_line_and_its_pencil_marks_are_one_puzzle() {
    let played = format!(":0000:x:{INKALA}:212::");
    let post = format!("{INKALA}\n\n{}", convert(&["--board", "--format", "marks", &played], "").out);
    assert_eq!(ninefold(&["count"], &post).out, "1\n");
    assert_eq!(
        ninefold(&["hint", "--json"], &post).lines(),
        ninefold(&["hint", "--json", &played], "").lines()
    );
    assert_eq!(convert(&["--board", "--format", "hodoku"], &post).lines(), [played]);
}

#[cfg(unix)]
#[test]
fn a_file_may_be_given_by_its_address() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a b.txt"), EASY).unwrap();
    assert_eq!(convert(&[format!("file://{}/a%20b.txt", folder.path().display())], "").lines(), [EASY]);
}
