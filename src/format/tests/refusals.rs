//! Input that must be refused with its cause, and never read as some other puzzle.

use super::*;

fn refused<'a>(cases: impl IntoIterator<Item = (String, &'a str)>) {
    expect_each(cases.into_iter().map(|(text, message)| (text, vec![message])));
}

#[test]
fn a_wrong_number_of_cells_is_named() {
    let spaced = rows(A, "0", " ").join(" ");
    refused([
        (A[1..].to_owned(), "line 1: found 80 cells"),
        (format!("\n{A}."), "line 2: found 82 cells"),
        (format!("{}.", zeros(A)), "82 cells"),
        (format!("Try \"{}\" today", &A[1..]), "80 cells"),
        (format!("https://example.org/?p={}", &zeros(A)[1..]), "80 cells"),
        (format!(":0000:x:{}:::", &A[1..]), "80 cells"),
        (format!("{spaced} 0"), "82 cells"),
        (format!("[{}]", spaced[2..].replace(' ', ", ")), "80 cells"),
        (format!("{}\n2", &zeros(A)[1..]), "80 cells"),
        (format!("{} {} {}", &A[..8], &A[8..18], rows(&A[18..], ".", "").join(" ")), "not grouped evenly"),
        (A.replacen('.', "x", 1), "\"x\" is neither"),
        ("3x3:4d7_5g2a3a3b6b8a2c5g7a3_4b5b6j1b7d4a6b1a4b5_3a2".to_owned(), "80 cells"),
    ]);
}

#[test]
fn uneven_missing_and_extra_rows_are_refused_in_every_layout() {
    let layouts = [
        (".", "", "@"),
        ("0", " ", "@"),
        ("", ",", "@"),
        ("0", ",", "@"),
        ("", "\t", "@"),
        ("0", ", ", "[@],"),
    ];
    for (blank, separator, pattern) in layouts.into_iter().chain([(".", "", "\"@\","), (" ", " | ", "| @ |")])
    {
        let whole = rows(A, blank, separator);
        let with = |changes: &[(usize, &str)]| {
            let mut changed = whole.clone();
            for &(index, row) in changes {
                changed[index] = rows(row, blank, separator).join(separator);
            }
            lines(&changed, pattern)
        };
        refused([
            (lines(&whole[..8], pattern), "8 rows"),
            (lines(&[&whole[..], &whole[..1]].concat(), pattern), "10 rows"),
            (with(&[(3, "..79.5.4")]), "line 4: this row has 8 cells"),
            (with(&[(3, "..795..43."), (4, "3..8....")]), "line 4: this row has 10 cells"),
            (with(&[(3, "..7a5..43")]), "line 4: \"a\" is neither"),
        ]);
    }
    let banded = |puzzle: &str| drawn(puzzle, ".", "@@@ @@@ @@@", "\n");
    refused([
        (lines(&rows(A, "0", " "), "@").replacen("9 6", "19 6", 1), "line 1: \"19\" is neither"),
        (lines(&rows(A, "0", " "), "@").replacen("9 6", "96", 1), "not grouped evenly"),
        (lines(&rows(A, "", ","), "@").replacen('9', "10", 1), "line 1: \"10\" is neither"),
        (drawn(A, ".", "@@@|@@@|@@@", "").replacen("6|.", "|6.", 1), "not grouped evenly"),
        (format!("{}\n{}", banded(A), banded(&B[..27])), "12 rows"),
        (format!("1 2 3 4 5 6 7 8 9\n{}", lines(&rows(&A[..72], ".", " "), "@")), "8 rows"),
        (lines(&rows(&A[..72], ".", " "), "$ @"), "8 rows"),
        (lines(&rows(A, "", ""), "@"), "this row has"),
        (
            lines(&rows(B, "", " "), "@").replace("  ", " ").replace("  ", " ").replace("  ", " "),
            "this row has",
        ),
        (lines(&rows(A, ".", " "), "@   @   @"), "27 cells"),
        (lines(&rows(A, "-", ""), "@") + "---------", "10 rows"),
        (format!(",,,,,,,,,\n{}", lines(&rows(&A[..72], "", ","), ",@")), "cannot tell which rows"),
        (format!(",,,,,,,,\n{},,,,,,,,", lines(&rows(&A[..72], "", ","), "@")), "cannot tell which rows"),
        (
            format!("{}\n{}", lines(&rows(A, ".", ""), "@").trim_end(), lines(&rows(&B[..72], ".", ""), "@")),
            "17 rows",
        ),
    ]);
}

#[test]
fn digits_lost_to_a_spreadsheet_are_named() {
    let padded = |digits: &str| format!("{:0<81}", &digits[..15]);
    let numbers =
        ["5.3E+80", "5,3E+80;8,6E+80", "5.30070000600195e+80", "{\"puzzle\": 5.3e80}"].map(String::from);
    refused(numbers.map(|text| (text, "a spreadsheet turned")));
    refused([(format!("{},{}", padded(&zeros(B)), padded(&solution(B))), "a spreadsheet turned")]);
}

#[test]
fn variants_are_refused_by_name() {
    let plain = lines(&rows(A, ".", ""), "@");
    refused([
        (format!("Killer Sudoku 12\n{plain}"), "line 1: this is called a killer"),
        (format!("{plain}\nRules: anti-knight"), "variant (anti-knight)"),
        (format!("{plain}Cages:\n12: r1c1 r1c2"), "its cages are not given"),
        (format!("{A} kropki"), "variant (kropki)"),
        ("3x3k:zzzc,aa_a3b_,12_7".to_owned(), "its walls do not fit"),
        ("5x5:a4b5_2a6h4_5b3".to_owned(), "25×25"),
    ]);
}

#[test]
fn input_without_a_puzzle_gives_one_error_for_the_whole() {
    let cases: [(&[u8], &str); 8] = [
        (b"", "nothing to read"),
        (b" \n\n", "nothing to read"),
        (b"hello world\nagain 12\n", "no puzzle found"),
        (b"{\"a\": [1, 2]}", "no puzzle found"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary data"),
        (b"{\\rtf1\\ansi", "an RTF document"),
        (b"https://sudoku.coach/en/s/9aXb", "does not hold the puzzle's digits"),
        (b".AntiKnight.~R1C2_3", "variant (AntiKnight)"),
    ];
    for (bytes, message) in cases {
        let [Err(error)] = &items(bytes)[..] else { panic!("{:?}", shown(bytes)) };
        assert!(error.to_string().contains(message) && !error.is_item(), "{error}");
    }
}

#[test]
fn a_variant_in_a_comment_or_in_code_is_only_a_warning() {
    for text in
        [format!("# easier than a windoku\n{A}"), format!("{A} # windoku"), format!("play(\"{A}\", windoku)")]
    {
        assert_eq!(shown(&text), [A]);
        assert!(matches!(&warnings(&text)[..], [only] if only.contains("mentions a variant")), "{text}");
    }
}

#[test]
fn a_spreadsheet_s_error_is_named_in_any_row() {
    refused((0..9).map(|row| {
        let mut table = rows(A, "0", ",");
        table[row].replace_range(..1, "#DIV/0!");
        (lines(&table, "@"), "\"#DIV/0!\" is neither")
    }));
}

#[test]
fn a_header_beyond_the_end_of_every_row_is_refused() {
    let text = format!(",,,,,,,,,,1,2,3,4,5,6,7,8,9\n{}", "1,,,,,,,,\n".repeat(9));
    assert!(matches!(&items(&text)[..], [Err(error)] if error.to_string().contains("0 cells")));
}
