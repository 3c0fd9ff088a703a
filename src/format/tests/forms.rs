//! One puzzle, in the many ways that people write it.

use super::*;
use crate::board::{Cell, Digit, DigitSet, Position, Size};
use crate::format::symbols::digits_in;

#[test]
fn a_line_is_read_with_any_usual_blank_and_anything_around_it() {
    all_read_as(
        &[A],
        ["0", "-", "_", "*", "?", "x", "X", "o", "#", "·", "□", " "].map(|blank| A.replace('.', blank)),
    );
    let patterns = [
        "  @  \r\n",
        "\"@\"",
        "'@',",
        "`@`",
        "**@**",
        "[code]@[/code]",
        "<pre>@</pre>",
        "> > @",
        "- @",
        "1) @",
        "#7 @",
        "puzzle=@;",
        "12\t@\t3.4",
        "@ # 2021-03-12",
        "@#note",
        "(@)",
        "Puzzle: @, rated 7.2",
        "问题：@。",
        "@|easy",
        "49151\n@",
        "202103121030000000001234,@",
        "2021-03-12\n@\n\nthanks",
        "See https://example.org/help\n@",
        "solve(\"@\")",
        "@\u{1a}",
    ];
    all_read_as(
        &[A],
        patterns.iter().flat_map(|pattern| [A, &zeros(A)].map(|line| pattern.replace('@', line))),
    );
    all_read_as(&[A], [format!("Try {}. Good luck!", zeros(A)), A.replace("...", "…")]);
}

#[test]
fn a_line_may_be_spaced_out_or_wrapped() {
    let joined = |blank, inside, between| rows(B, blank, inside).join(between);
    all_read_as(
        &[B],
        [
            joined(".", "", " "),
            joined("0", "", "/"),
            joined("0", "", ","),
            joined(".", "", "|"),
            joined(".", "", "\\n"),
            joined("0", " ", " "),
            joined("0", ",", ","),
            joined("", ",", ","),
            joined("", "\t", "\t"),
            joined("0", " ", "; "),
            format!("Here it is: {} and no more", joined(".", "", " ")),
            drawn(B, ".", "|@@@|@@@|@@@|", "|---+---+---|\n").replace('\n', " "),
            format!("{}\n{}", &B[..60], &B[60..]),
            format!("{}\n{}\n{}", &B[..27], &B[27..54], &B[54..]),
            format!("s = \"{}\" +\n    \"{}\" +\n    \"{}\";", &B[..27], &B[27..54], &B[54..]),
        ],
    );
}

#[test]
fn a_grid_is_read_in_any_frame() {
    let frames = [
        ("@@@@@@@@@", ""),
        ("@@@ @@@ @@@", "\n"),
        ("@ @ @ | @ @ @ | @ @ @", "------+-------+------\n"),
        ("@@@!@@@!@@@", "---!---!---\n"),
        ("@@@|@@@|@@@", "---+---+---\n"),
        ("@@@|@@@|@@@", "----------- next band\n"),
        ("\t@ @ @ @ @ @ @ @ @", ""),
        ("@ @ @\t@ @ @\t@ @ @", ""),
        ("@ @ @ @ @ @ @ @ @\n", ""),
        ("║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║\n╟───┼───┼───╫───┼───┼───╫───┼───┼───╢", ""),
        ("|| @ | @ | @ || @ | @ | @ || @ | @ | @ ||", "++===+===+===++===+===+===++===+===+===++\n"),
        ("@ @ @ : @ @ @ : @ @ @", "~~~~~~~~~~~~~~~~~~~~~\n"),
        ("[@][@][@][@][@][@][@][@][@]", ""),
        ("> @ @ @ @ @ @ @ @ @", ">\n"),
        ("^ | @ @ @ | @ @ @ | @ @ @ | ^", "  +-------+-------+-------+\n"),
        ("^  @ @ @ @ @ @ @ @ @", ""),
        ("$  @ @ @  @ @ @  @ @ @", "\n"),
        ("$ | @ @ @ | @ @ @ | @ @ @", ""),
        ("$: @@@@@@@@@", ""),
        ("$. @@@@@@@@@", ""),
        ("Row $: @ @ @ @ @ @ @ @ @", ""),
        ("r$ @@@ @@@ @@@", ""),
        ("@@@@@@@@@ // row $", ""),
        ("| @ @ @ | @ @ @ | @ @ @ |  <- look at row $", ""),
        ("@ @ @ @ @ @ @ @ @   this is row $", ""),
        ("@@@@@@@@@<br>", ""),
    ];
    for (puzzle, blank) in [(A, "."), (B, "0"), (C, "."), (C, "-"), (C, "_"), (C, "x"), (B, "*")] {
        all_read_as(&[puzzle], frames.map(|(pattern, rule)| drawn(puzzle, blank, pattern, rule)));
    }
    let signs = ["@@@-@@@-@@@", "@@@+@@@+@@@", "* @ @ @ * @ @ @ * @ @ @ *", "- @@@@@@@@@"];
    all_read_as(&[C], signs.map(|pattern| drawn(C, "0", pattern, "")));
    all_read_as(
        &[C],
        [drawn(C, "-", "@@@|@@@|@@@", "---|---|---\n"), drawn(C, "-", "@@@@@@@@@", "---------\n")],
    );
}

#[test]
fn spaces_are_blanks_where_the_digits_line_up() {
    let frames = [
        ("|@@@|@@@|@@@|", "+---+---+---+\n"),
        ("@@@|@@@|@@@", "---+---+---\n"),
        ("@ @ @ | @ @ @ | @ @ @", "------+-------+------\n"),
        ("| @  @  @ | @  @  @ | @  @  @ |", ""),
        ("$ │ @ @ @ │ @ @ @ │ @ @ @ │", ""),
        ("| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n+---+---+---+---+---+---+---+---+---+", ""),
        ("[@][@][@][@][@][@][@][@][@]", ""),
    ];
    for puzzle in [A, B, C] {
        all_read_as(&[puzzle], frames.map(|(pattern, rule)| drawn(puzzle, " ", pattern, rule)));
    }
    all_read_as(
        &[B],
        [lines(&rows(B, " ", ""), "@"), lines(&rows(B, " ", " "), "@"), lines(&rows(B, " ", ""), "\"@\",")],
    );
}

#[test]
fn a_row_of_spaces_is_an_empty_row_wherever_it_stands() {
    for row in 0..9 {
        let puzzle = format!("{}.........{}", &A[..row * 9], &A[row * 9 + 9..]);
        let [tight, wide] = ["", " "].map(|separator| lines(&rows(&puzzle, " ", separator), "@"));
        all_read_as(&[&puzzle], [format!("Monday\n{tight}\n"), wide]);
        all_read_as(&[&puzzle, &puzzle], [format!("{tight}\n{tight}")]);
    }
}

#[test]
fn clues_may_be_listed_by_row_column_and_digit() {
    let listed = |puzzle: &str, first: usize, pattern: &str| -> String {
        let line = |(index, digit): (usize, char)| {
            let [row, column] = [index / 9, index % 9].map(|place| (place + first).to_string());
            pattern.replace('r', &row).replace('c', &column).replace('d', &digit.to_string()) + "\n"
        };
        puzzle.char_indices().filter(|(_, digit)| *digit != '.').map(line).collect()
    };
    for (first, pattern) in [(1, "r c d"), (0, "r,c,d"), (1, "r\tc\td"), (1, "(r, c, d),"), (1, "r;c;d")] {
        let text = listed(B, first, pattern);
        all_read_as(
            &[B],
            [format!("21\n{text}"), format!("row,col,value\n{text}"), listed(&zeros(B), first, pattern)],
        );
        all_read_as(&[B, A], [format!("{text}\n{}", listed(A, first, pattern))]);
    }
    let text = listed(A, 1, "r c d");
    all_read_as(
        &["line 20: this list of clues"],
        ["5 2 l", "5 2", "1 2 9"].map(|bad| {
            let line = |(index, line)| if index == 19 { bad } else { line };
            text.lines().enumerate().map(line).collect::<Vec<_>>().join("\n")
        }),
    );
}

#[test]
fn text_around_a_grid_is_not_cells() {
    let patterns = [
        "9\n@",
        "9 9\n@",
        "1\n\n@\n0",
        "12.03.2021\n@",
        "20210312\n@",
        "2021-03-12 10:30\n@",
        "No. 123456789\n@",
        "=========\n@=========",
        "#123\n@",
        "---- 1 ----\n@",
        "@ED=7.2/1.2/1.2",
        "@sudoku[x][y] = 0",
        "  1 2 3 4 5 6 7 8 9\n@",
        "0 1 2 3 4 5 6 7 8\n-----------------\n@",
        "a b c d e f g h i\n@",
        "@1 2 3 4 5 6 7 8 9",
        "[quote=\"Ann\"][code]@[/code][/quote]",
        "Sudoku (1234567)\n@",
        "This one is a killer!\n@",
        "Sudoku X-Wing practice\n@",
        "Symmetry: diagonal\n@",
        "@\nCall 555 123 456",
        "board = \"\"\"\n@\"\"\"",
        "....................\n@",
        "Time: 0.0012345\n@Time: 0.0012345",
        "640x480\n@",
    ];
    let grid = lines(&rows(A, "0", " "), "@");
    all_read_as(&[A], patterns.map(|pattern| pattern.replace('@', &grid)));
    assert_eq!(only(&format!("Grid 01\n{grid}")).title(), Some("Grid 01"));
    assert_eq!(only(&format!("#AAnn\n#DSunday\n#LEasy\n{grid}")).title(), Some("Sunday"));
}

#[test]
fn a_spreadsheet_is_found_among_headers_labels_and_empty_cells() {
    for (puzzle, blank) in [(A, ""), (B, ""), (B, "0"), (C, "0"), (C, ".")] {
        for delimiter in [",", ";", "\t"] {
            let table = |pattern: &str| lines(&rows(puzzle, blank, ","), pattern);
            let spreadsheets = [
                table("@"),
                table("@,"),
                table("@").replacen('\n', "\n\n", 1),
                table("@").replace('5', "5.0E+00"),
                table("@\n"),
                format!("sep=,\n{}", table("@")),
                format!("My puzzle,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n,,,,,,,,\n", table("@")),
                format!(",,,,,,,,,,,\n{},,,,,,,,,,,", table(",,@,")),
                format!("A,B,C,D,E,F,G,H,I\n{}", table("@")),
                format!("0,1,2,3,4,5,6,7,8\n{}", table("@")),
                format!(",1,2,3,4,5,6,7,8,9\n{}", table("$,@")),
                format!("row,c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", table("Row $,@")),
                table("@,,a note"),
                drawn(puzzle, blank, "^,@,@,@,@,@,@,@,@,@", ""),
                drawn(puzzle, blank, "@,@,@,,@,@,@,,@,@,@", ",,,,,,,,,,\n"),
                lines(&rows(puzzle, blank, "\",\""), "\"@\""),
                lines(&rows(puzzle, blank, ", "), "@"),
            ];
            all_read_as(&[puzzle], spreadsheets.map(|spreadsheet| spreadsheet.replace(',', delimiter)));
        }
    }
    let trimmed =
        |puzzle| rows(puzzle, "", "\t").iter().map(|row| format!("{}\n", row.trim_end())).collect::<String>();
    let markdown = lines(&rows(C, " ", " | "), "| @ |");
    all_read_as(
        &[C],
        [
            lines(&rows(C, "", ","), "@"),
            trimmed(C),
            format!("| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n{markdown}"),
            format!("|1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|\n{}", markdown.replace('7', "**7**")),
            markdown.replacen('\n', "\n|---|---|---|---|---|---|---|---|---|\n", 1),
        ],
    );
    let cornered = &format!("{:.<81}", &A[..72]);
    all_read_as(
        &[cornered],
        [format!(",,,,,,,,,\n{}", lines(&rows(cornered, "", ","), ",@")), trimmed(cornered)],
    );
    all_read_as(&[B], [trimmed(B), lines(&rows(B, "", "\t"), "@").trim_end().to_owned()]);
}

#[test]
fn a_literal_is_read_from_any_language() {
    let list = |blank, separator, pattern| lines(&rows(A, blank, separator), pattern);
    let flat = rows(A, "0", ", ").join(", ");
    let wrapped: Vec<_> = flat.as_bytes().chunks(66).map(String::from_utf8_lossy).collect();
    all_read_as(
        &[A],
        [
            format!("board = [{}]", list("None", ", ", "[@],").trim_end()),
            format!("grid = np.array([{}], dtype=int)", list("0", ", ", "[@],").trim_end()),
            format!("int[][] g2 = new int[][] {{\n{}}};", list("0", ",", "  new int[] {@},")),
            format!("let g: [[u8; 9]; 9] = [\n{}];", list("0", ", ", "    [@], // $")),
            format!("let g = vec![\n{}];", list("0", ", ", "    vec![@],")),
            format!("char b[9][9] =\n{{\n{}}};", list(".", "','", "{'@'},")),
            format!("[{}]", list(" ", "', '", "['@'],")),
            format!("[{}]", list(".", "' '", "['@']")),
            format!("[{}]", list("nan", " ", "[@]")),
            format!("A = [{}];", list("0", " ", "@;")),
            format!("({})", list("0", " ", "(@)")),
            format!("var rows = [\n{}];", list(".", "", "  \"@\",")),
            format!("rows = [{}]", list(".", "", "'@', ").replace('\n', "")),
            format!("int g[81] = {{\n{}}};", list("0", ", ", "  @,")),
            format!("grid = [\n{}\n]", wrapped.join("\n")),
            format!("grid = [\n{}]", list("0", ",\n", "[\n@,\n],")),
            format!("{{'id': 7, 'puzzle': [{}]}}", list("0", ", ", "[@], ").replace('\n', "")),
            format!(
                "digits = \"123456789\"\n\ndef main():\n    g = [\n{}]\n    for i in range(9):\n",
                list("0", ",", "[@],")
            ),
            list("0", ",", "board[$] = [@]"),
            list("0", ",", "- [@]"),
            list("0", " ", "@").replace(' ', ".000000000000000000e+00 "),
        ],
    );
}

fn candidate_words(puzzle: &str) -> Vec<String> {
    let (board, candidates) = (grid(puzzle), Rules::classic().candidates(&grid(puzzle)));
    let digits = |cell: Cell| board.get(cell).map_or(candidates[cell.index()], DigitSet::only);
    Size::CLASSIC.cells().map(|cell| digits(cell).iter().map(|digit| digit.to_string()).collect()).collect()
}

#[test]
fn pencil_marks_are_kept_apart_from_clues() {
    let words = candidate_words(B);
    let slot = |word: &String, digit: char| if word.contains(digit) { digit } else { '.' };
    let slotted: Vec<String> =
        words.iter().map(|word| ('1'..='9').map(|digit| slot(word, digit)).collect()).collect();
    let table = |words: &[String], between: &str| {
        words.chunks(9).map(|row| row.join(between) + "\n").collect::<String>()
    };
    let expected = Position {
        marks: Rules::classic().candidates(&grid(B)),
        marks_are_complete: true,
        ..classic(grid(B))
    };
    let texts =
        [table(&words, "  "), table(&words, ","), words.join(" "), slotted.concat(), table(&slotted, " ")];
    for text in texts.iter().chain([&format!("Stuck.\nAny ideas?\n{B}\n\n{}", texts[0])]) {
        assert_eq!(only(text).position(), expected, "{text}");
    }
    assert_eq!(only(&format!("{B}\n\n{}", texts[0])).position(), expected);
}

#[test]
fn marks_that_a_person_wrote_are_notes() {
    let words = candidate_words(B);
    let table = |words: &[String], between: &str| -> String {
        words.chunks(9).map(|row| row.join(between) + "\n").collect()
    };
    let mut with_a_blank = words.clone();
    with_a_blank[1] = ".".to_owned();
    for text in [
        format!("{{\"puzzle\": \"{B}\", \"marks\": {words:?}}}"),
        format!("[Puzzle]\n{}[PencilMarks]\n{}", lines(&rows(B, ".", ""), "@"), table(&words, ",")),
        table(&with_a_blank, "  "),
    ] {
        let position = only(&text).position();
        assert!(position.has_marks() && !position.marks_are_complete, "{text}");
    }
}

#[test]
fn the_players_work_is_kept_apart_from_the_clues() {
    let later = B.replacen("8.", "81", 1);
    let (plain, starred) = (|puzzle| lines(&rows(puzzle, ".", ""), "@"), "*-----------*\n");
    let framed = |puzzle| format!("{starred}{}{starred}\n", drawn(puzzle, ".", "|@@@|@@@|@@@|", ""));
    let mut sdx = candidate_words(B);
    sdx[1] = "u1".to_owned();
    for text in [
        format!("[Puzzle]\n{}[State]\n{}", plain(B), plain(&later)),
        format!("{}I011\n", framed(B)),
        framed(B) + &framed(&later),
        B.replacen("8.", "8+1", 1),
        format!("{{\"board\": \"{later}\", \"givens\": \"{B}\"}}"),
        sdx.chunks(9).map(|row| row.join(" ") + "\n").collect(),
    ] {
        let position = only(&text).position();
        assert_eq!((position.clues, position.entries), (grid(B), grid(".1")), "{text}");
    }
    for text in [format!(":0000:x:{B}:212 412::"), format!("{}E01002\nE01004", framed(B))] {
        assert_eq!(only(&text).position().candidates()[1], digits_in("16"), "{text}");
    }
    let dead = only(&format!(":0000:x:{B}:112 212 412 612::")).position();
    assert_eq!((dead.candidates()[1], dead.clues.get(Cell::new(0, 0))), (DigitSet::EMPTY, Digit::new(8)));
}

#[test]
fn later_work_in_a_list_adds_to_the_work_on_the_puzzle_s_own_line() {
    let text = format!("{}\nE02002\n", B.replacen("8.", "8+1", 1));
    let alone = only(&format!("Stuck.\nAny ideas?\n{text}")).position();
    assert!(alone.entries == grid(".1") && alone.has_marks());
    assert_eq!(only(&text).position(), alone);
}

#[test]
fn a_link_gives_its_digits() {
    let links = [
        "https://example.org/play?level=3&p=@&t=12",
        "www.example.org/s/@/",
        "https://example.org/#@",
        "[try this](https://example.org/?q=@)",
        "[url=https://example.org/?q=@]here[/url]",
        "example.org/solve?p=@",
        "https://example.org/?to=https%3A%2F%2Fexample.com%2F%3Fp%3D@",
    ];
    all_read_as(&[A], links.map(|link| link.replace('@', A)));
    all_read_as(&[A], [format!("https://example.org/?p={}", rows(A, "0", "").join("-"))]);
}

#[test]
fn every_encoding_and_line_end_reads_alike() {
    let text = format!("Rätsel\n{}", lines(&rows(A, "·", " "), "@"));
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = text.replace('\n', end);
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        let marked = format!("\u{FEFF}{text}");
        let windows = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
        let sixteens = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(&marked, order));
        for bytes in sixteens.into_iter().chain([windows, marked.into_bytes()]) {
            let puzzle = items(&bytes).remove(0).unwrap();
            assert_eq!((puzzle.clues(), puzzle.title()), (grid(A), Some("Rätsel")), "{bytes:?}");
        }
    }
}

#[test]
fn a_link_needs_no_scheme_and_a_sudoku_wiki_code_no_capitals() {
    let code: String = zeros(A).chars().flat_map(|cell| ['0', cell]).collect();
    for text in [format!("sudokuwiki.org/sudoku.htm?bd=s9b{code}"), format!("s9b{code}")] {
        assert_eq!(shown(&text), [A], "{text}");
    }
    let exchange = "sudokuexchange.com/play/?s=eG43DSgkW7h2tFcYubPfE6I6E1N";
    assert_eq!(items(exchange), [Ok(items(format!("https://{exchange}")).remove(0).unwrap())]);
}

#[test]
fn open_sudoku_s_second_version_may_have_an_empty_field_in_only_some_cells() {
    let cell = |digit| if digit == '0' { "0|5||1|".to_owned() } else { format!("{digit}|0|0|") };
    let data: String = zeros(A).chars().map(cell).collect();
    let puzzle =
        items(format!(r#"<opensudoku><game data="version: 2&#10;{data}"/></opensudoku>"#)).remove(0).unwrap();
    assert_eq!((puzzle.clues(), puzzle.position().marks[0].as_word()), (grid(A), "13".to_owned()));
}
