//! `ninefold convert` on sample files, and the rules for `INPUT`.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const FIRST: &str = ".96.4...11...6...45.481.39...795..43.3..8....4.5.23.18.1.63..59.59.7.83...359...7";
const SECOND: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

struct Run {
    status: Option<i32>,
    lines: Vec<String>,
    messages: String,
}

fn convert(arguments: &[impl AsRef<OsStr>], stdin: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command
        .arg("convert")
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code(),
        lines: String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect(),
        messages: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Each row of `expected.tsv` has a file, whether it `must` or `may` be read, and its puzzles.
#[test]
fn every_sample_is_read_exactly_or_refused_by_name() {
    for folder in ["read", "refuse"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(folder);
        for row in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
            let [name, need, puzzles, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
            let run = convert(&[folder.join(name)], "");
            let is_read = run.status == Some(0) && run.lines.join(",") == puzzles;
            let is_refused = run.status == Some(2)
                && run.lines.iter().all(|line| line == "error")
                && run.messages.contains(name)
                && !run.messages.contains("no puzzle found");
            assert!(is_read || (is_refused && need != "must"), "{name}: {:?} {}", run.lines, run.messages);
        }
    }
}

#[test]
fn files_text_and_standard_input_are_answered_in_order() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a puzzle.json");
    fs::write(&file, SECOND).unwrap();
    let run = convert(&[OsStr::new(FIRST), file.as_os_str(), OsStr::new("-")], FIRST);
    assert_eq!((run.status, run.lines.join(" ")), (Some(0), [FIRST, SECOND, FIRST].join(" ")));
    assert_eq!(convert(&["--format", "line"], SECOND).lines, [SECOND]);
}

#[test]
fn every_format_converts_back() {
    for format in ["line", "grid", "sdk", "csv", "json", "hodoku"] {
        let written = convert(&["--format", format, FIRST, SECOND], "").lines.join("\n");
        assert_eq!(convert(&["-"], &written).lines, [FIRST, SECOND], "{written}");
    }
}

#[test]
fn a_damaged_item_holds_its_line_and_the_run_goes_on() {
    let run = convert(&["-"], &[FIRST, &FIRST[1..], SECOND].join("\n"));
    assert_eq!((run.status, run.lines.join(" ")), (Some(2), [FIRST, "error", SECOND].join(" ")));
    assert!(run.messages.contains("line 2: found 80 cells"), "{}", run.messages);
}

#[test]
fn an_unreadable_input_gives_a_message_and_no_puzzle() {
    for (input, message) in [
        ("missing.txt", "missing.txt: there is no such file"),
        ("puzzles/top95", "there is no such file"),
        (&format!("{FIRST}.sdk"), "there is no such file"),
        (env!("CARGO_MANIFEST_DIR"), "is a folder"),
        ("3x3x:a4b5_2a6h4_5b7a8d9b6_1d2e4i9c1a7b5c4d1_9_7a6b9a8a", "variant"),
    ] {
        let run = convert(&[input], "");
        assert_eq!(run.status, Some(2), "{input}");
        assert!(run.lines.is_empty(), "{input}: {:?}", run.lines);
        assert!(run.messages.contains(message), "{}", run.messages);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(OsStr::from_bytes(b"r\xE4tsel"));
    fs::write(&file, FIRST).unwrap();
    assert_eq!(convert(&[file], "").lines, [FIRST]);
}

#[test]
fn the_players_digits_are_written_only_with_the_whole_board() {
    let played = format!(":0000:x:+3{}:::", &FIRST[1..]);
    assert_eq!(convert(&[&played], "").lines, [FIRST]);
    assert_eq!(convert(&["--board", &played], "").lines, [FIRST.replacen('.', "3", 1)]);
    assert_eq!(convert(&["--board", "--format", "hodoku", &played], "").lines, [played]);
}
