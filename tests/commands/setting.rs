//! The commands `check`, `generate` and `print`, run as a user runs them.

use super::*;
use serde_json::{Value, json};
use std::collections::HashSet;
use std::fs;
use std::path::Path;

fn run_in(folder: &Path, arguments: &str) -> Run {
    finish(command(&arguments.split(' ').collect::<Vec<_>>()).current_dir(folder), "")
}

fn run(arguments: &str) -> Run {
    run_in(Path::new("."), arguments)
}

fn checked(puzzle: &str) -> Value {
    serde_json::from_str(&run(&format!("check --json {puzzle}")).out).unwrap()
}

/// `PRINTED` with `digit` in r1c1, which is blank.
fn with_stray(digit: char) -> String {
    format!("{digit}{}", &PRINTED[1..])
}

fn page_count(pdf: &Path) -> usize {
    String::from_utf8_lossy(&fs::read(pdf).unwrap()).matches("/MediaBox").count()
}

#[cfg(target_os = "linux")]
#[test]
fn a_title_in_any_script_is_centred_in_a_small_pdf_and_can_be_copied() {
    let folder = tempfile::tempdir().unwrap();
    let poppler = |option| {
        let mut command = Command::new("pdftotext");
        finish(
            command
                .args([option, "a.pdf", "-"])
                .current_dir(&folder)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped()),
            "",
        )
        .out
    };
    for title in [
        "数独练习",
        "今日のナンプレ",
        "스도쿠 퍼즐",
        "لغز سودوكو",
        "חידת סודוקו",
        "ซูโดกุ",
        "सुडोकू पहेली",
        "Class 4b 数独",
    ] {
        let run = finish(
            command(&["print", "--title", title, "--output", "a.pdf", PRINTED]).current_dir(&folder),
            "",
        );
        assert_eq!((run.status, &*run.err), (0, ""), "{title}");
        assert!(fs::metadata(folder.path().join("a.pdf")).unwrap().len() < 30_000, "{title}");
        let text = poppler("-nopgbrk");
        // Poppler guesses a space after some marks.
        assert!(text.replace(' ', "").contains(&title.replace(' ', "")), "{title} is not in {text}");

        let boxes = poppler("-bbox");
        let number = |word: &str, name| word.split(name).nth(1)?.split('"').nth(1)?.parse::<f32>().ok();
        let heading = boxes.lines().filter(|word| number(word, "yMin").is_some_and(|top| top < 60.0));
        let edges = heading.flat_map(|word| ["xMin", "xMax"].map(|name| number(word, name).unwrap()));
        let (left, right) = edges.fold((f32::MAX, 0.0_f32), |(left, right), x| (left.min(x), right.max(x)));
        assert!((left + right - 595.3).abs() < 4.0, "{title} runs from {left} to {right}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_font_is_named_and_a_title_that_inter_has_asks_for_none() {
    let folder = tempfile::tempdir().unwrap();
    let print = |title, settings| {
        fs::write(folder.path().join("fonts.conf"), settings).unwrap();
        let mut command = command(&["print", "--title", title, "--output", "a.pdf", PRINTED]);
        let run =
            finish(command.current_dir(&folder).env("FONTCONFIG_FILE", folder.path().join("fonts.conf")), "");
        assert_eq!(run.status, 0);
        run.err
    };
    let no_fonts = "<fontconfig><cachedir>cache</cachedir></fontconfig>";
    assert!(
        print("数独", no_fonts)
            .contains("no usable font is installed for the Chinese or Japanese character U+6570")
    );
    assert!(print("1 لغز", no_fonts).contains("the Arabic character U+0644"));
    // fontconfig complains of damaged settings as soon as it is asked.
    assert!(print("数独", "<").contains("Fontconfig"));
    assert_eq!(print("Судоку é", "<"), "");
}

#[test]
fn check_has_the_same_keys_for_every_verdict_and_fails_unless_unique() {
    let keys = |answer: &Value| answer.as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    for (puzzle, verdict, status) in [
        (PRINTED, "unique", 0),
        (TWO_SOLUTIONS, "multiple", 1),
        (&with_stray('5'), "unsolvable", 1),
        (&with_stray('3'), "conflict", 1),
    ] {
        let answer = checked(puzzle);
        assert_eq!((&answer["puzzle"], &answer["verdict"]), (&json!(puzzle), &json!(verdict)));
        assert_eq!(keys(&answer), keys(&checked(PRINTED)));
        assert_eq!(run(&format!("check {puzzle}")).status, status);
    }
}

#[test]
fn check_names_a_conflict_and_leads_to_the_slip() {
    let answer = checked(&with_stray('3'));
    assert_eq!(answer["conflicts"], json!(["r1c1", "r1c3"]));
    let question = "Row 1, column 1 has 3. Is that cell blank?";
    assert_eq!(
        answer["repairs"][0],
        json!({ "text": question, "cells": ["r1c1"], "puzzle": PRINTED, "resume": null })
    );
    let text = run(&format!("check {}", with_stray('3'))).out;
    assert!(text.contains("3 appears twice in row 1") && text.contains(question), "{text}");
}

#[test]
fn check_writes_the_rules_beside_the_puzzle_and_beside_each_repair() {
    let cages = |sum| json!([{ "sum": sum, "cells": ["r1c1", "r1c2"] }]);
    let typed = json!({ "puzzle": "...43412214343.1", "cages": cages(13) }).to_string();
    let answer: Value = serde_json::from_str(&ninefold(&["check", "--json"], &typed).out).unwrap();
    assert_eq!(
        (&answer["size"], &answer["cages"], &answer["verdict"]),
        (&json!(4), &cages(13), &json!("unsolvable"))
    );
    let repair = &answer["repairs"][0];
    assert_eq!((&repair["cages"], &repair["cells"]), (&cages(3), &json!(["r1c1", "r1c2"])));
    let remark = "The cage of 13 at row 1, column 1 cannot reach its sum: 2 cells can only make 3 to 7.";
    assert_eq!(answer["remarks"], json!([remark]));
    let text = ninefold(&["check"], &typed);
    assert!(text.status == 1 && text.out.contains(remark) && text.out.contains("is its sum 3?"), "{text:?}");
}

#[test]
fn check_finds_a_missed_key_and_says_where_to_resume_after_a_row_left_out() {
    let missed = checked(&format!("{}{}.", &PRINTED[..27], &PRINTED[28..]));
    assert_eq!(missed["repairs"][0]["puzzle"], PRINTED);
    let left_out = checked(&format!("{}{}.........", &PRINTED[..9], &PRINTED[18..]));
    assert_eq!(left_out["repairs"][0]["resume"], "r2c1");
}

#[test]
fn the_clues_that_check_adds_leave_the_solution_that_it_gives() {
    let answer = checked(TWO_SOLUTIONS);
    assert_eq!(answer["count"], 2);
    let mut puzzle = TWO_SOLUTIONS.as_bytes().to_vec();
    for clue in answer["clues_to_add"].as_array().unwrap() {
        let clue = clue.as_str().unwrap();
        assert_eq!(answer["open_cells"][&clue[..4]].as_array().unwrap().len(), 2);
        let &[b'r', row, b'c', column, b'=', digit] = clue.as_bytes() else { panic!("{clue}") };
        puzzle[usize::from((row - b'1') * 9 + column - b'1')] = digit;
    }
    let mended = checked(str::from_utf8(&puzzle).unwrap());
    assert_eq!((&mended["verdict"], &mended["solution"]), (&json!("unique"), &answer["solution"]));
}

#[test]
fn a_seed_gives_the_same_series_on_any_number_of_threads_and_at_any_length() {
    let series = |rest: &str| run(&format!("generate --grade easy --seed 5 {rest}")).out;
    let long = series("--count 150 --threads 1");
    assert_eq!(long.lines().collect::<HashSet<_>>().len(), 150);
    assert_eq!(series("--count 150 --threads 3"), long);
    assert_eq!(series("--count 2"), long[..2 * 82]);
    assert_eq!(series("--count 0"), "");
    assert_ne!(run("generate").out, run("generate").out);
}

#[test]
fn generated_puzzles_have_the_symmetry_and_the_grade_asked_for() {
    for (flag, name) in
        [("half-turn", "half-turn"), ("mirror", "left-right mirror"), ("diagonal", "diagonal")]
    {
        let puzzle = run(&format!("generate --grade hard --seed 1 --symmetry {flag}")).out;
        assert_eq!(checked(puzzle.trim())["symmetries"], json!([name]));
        assert!(run(&format!("rate {}", puzzle.trim())).out.contains(" hard "));
    }
}

#[test]
fn kinds_combine_are_repeatable_and_print_in_one_booklet() {
    let series =
        |rest: &str| run(&format!("generate --kind killer,jigsaw --size 6 --seed 5 --count 3 {rest}"));
    let made = series("--threads 1").out;
    assert_eq!(series("--threads 3").out, made);
    let first: Value = serde_json::from_str(made.lines().next().unwrap()).unwrap();
    assert!(first["size"] == 6 && first["regions"].is_string() && first["cages"].is_array());

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("kinds.jsonl"), made + &run("generate --size 4 --format json").out).unwrap();
    let done = run_in(folder.path(), &format!("print --solutions --output book.pdf kinds.jsonl {PRINTED}"));
    assert_eq!((done.status, &*done.err, page_count(&folder.path().join("book.pdf"))), (0, "", 3));
}

#[test]
fn generate_drops_no_rule_in_silence_and_says_what_it_cannot_make() {
    for (arguments, reason) in [
        ("--kind diagonal --format line", "--format json"),
        ("--size 4 --grade hard", "the hardest of that kind are easy"),
        ("--size 7", "only as a jigsaw"),
        ("--size 25", "from 4 to 16"),
        ("--kind killer --technique unique-rectangle", "does not apply"),
    ] {
        let done = run(&format!("generate {arguments}"));
        assert!(done.status == 2 && done.out.is_empty() && done.err.contains(reason), "{}", done.err);
    }
    assert_eq!(run("generate --rules diagonal --format line").out.len(), 82);
}

#[test]
fn print_fills_as_many_pages_as_the_layout_needs() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("seven.sdm"), format!("{PRINTED}\n").repeat(7)).unwrap();
    for (flags, pages) in [("--per-page 1", 7), ("--paper letter", 2), ("--per-page 2 --solutions", 6)] {
        let done = run_in(folder.path(), &format!("print {flags} --output book.PDF seven.sdm"));
        assert_eq!((done.status, done.out, done.err), (0, String::new(), String::new()));
        assert_eq!(page_count(&folder.path().join("book.PDF")), pages);
    }
    assert_eq!(run_in(folder.path(), &format!("print --output one.svg {PRINTED}")).status, 0);
    assert!(fs::read_to_string(folder.path().join("one.svg")).unwrap().contains(">Easy</text>"));
}

#[test]
fn a_refused_print_says_why_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    for (name, rest, reason) in [
        ("old.png", PRINTED, ".pdf or .svg"),
        ("old.svg", &format!("{PRINTED} {PRINTED}"), "one board"),
        ("old.svg", &format!("--solutions {PRINTED}"), "one board"),
        ("old.pdf", "missing.txt", "no puzzle to print"),
        ("old.pdf", &format!("--per-page 3 {PRINTED}"), "1, 2, 4, 6"),
    ] {
        fs::write(folder.path().join(name), "old").unwrap();
        let done = run_in(folder.path(), &format!("print --output {name} {rest}"));
        assert!(done.status == 2 && done.err.contains(reason), "{}", done.err);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "old");
    }
}

#[test]
fn print_goes_on_past_a_damaged_item_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list.sdm"), format!("{PRINTED}\n{}\n{PRINTED}\n", &PRINTED[1..])).unwrap();
    let done = run_in(folder.path(), "print --per-page 1 --output book.pdf list.sdm");
    assert!(
        done.status == 2 && done.err.contains("line 2") && done.err.contains("wrote book.pdf"),
        "{}",
        done.err
    );
    assert_eq!(page_count(&folder.path().join("book.pdf")), 2);
}

#[test]
fn print_replaces_neither_its_input_nor_a_book_with_part_of_one() {
    let folder = tempfile::tempdir().unwrap();
    let (book, old) = (folder.path().join("book.pdf"), format!("{PRINTED}\n"));
    fs::write(&book, &old).unwrap();
    for (inputs, reason) in [
        ("./book.pdf".to_owned(), "also an input"),
        (format!("missing.sdm {PRINTED}"), "as it was"),
        (format!("{PRINTED} {}", &PRINTED[1..]), "as it was"),
    ] {
        let done = run_in(folder.path(), &format!("print --output book.pdf {inputs}"));
        assert!(done.status == 2 && done.err.contains(reason), "{}", done.err);
    }
    let mut redirected = command(&["print", "--output", book.to_str().unwrap()]);
    assert_eq!(redirected.stdin(fs::File::open(&book).unwrap()).output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(book).unwrap(), old);
}
