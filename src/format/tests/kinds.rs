//! Other rules and other sizes, in the forms that people and programs write them in.

use super::*;
use crate::board::{Cell, Kind, Layout, Size, Symbols};
use crate::format::{Format, text_to_copy};
use crate::testing::{kind, plain_board, random_rules};
use fastrand::Rng;

/// Half of a solution's digits, and that solution.
fn made(side: usize, rules: &str) -> (Puzzle, Grid) {
    let mut rng = Rng::with_seed(side as u64);
    let (rules, solution) = match rules {
        "" => plain_board(&mut rng, side),
        _ => random_rules(&mut rng, kind(side, rules)),
    };
    let blanks = rules.size().cells().filter(|_| rng.bool()).collect();
    (Puzzle::new(&rules, solution.without(blanks)), solution)
}

fn spelt(puzzle: &Puzzle, symbols: Symbols) -> Puzzle {
    Puzzle::new(&Rules::new(Layout { symbols, ..puzzle.rules.layout().clone() }).unwrap(), puzzle.clues)
}

fn table(size: Size, separator: &str, field: impl Fn(Cell) -> String) -> Vec<String> {
    Vec::from_iter(size.cells().map(field)).chunks(size.side()).map(|row| row.join(separator)).collect()
}

fn clue_rows(puzzle: &Puzzle, blank: &str, separator: &str) -> Vec<String> {
    let field = |cell| puzzle.clues.get(cell).map_or(blank.to_owned(), |digit| puzzle.rules.spell(digit));
    table(puzzle.clues.size(), separator, field)
}

fn map_rows(puzzle: &Puzzle, labels: &str, separator: &str) -> Vec<String> {
    let region = |cell| puzzle.rules.blocks().iter().position(|cells| cells.contains(cell)).unwrap();
    table(puzzle.clues.size(), separator, |cell| labels[region(cell)..][..1].to_owned())
}

fn written(format: Format, puzzle: &Puzzle) -> String {
    let mut text = Vec::new();
    format.write_grid(&puzzle.rules, &puzzle.clues, &mut text);
    String::from_utf8(text).unwrap()
}

#[track_caller]
fn all_give(puzzles: &[&Puzzle], texts: impl IntoIterator<Item = String>) {
    let failure = |text: String| {
        let got: Vec<_> = items(&text).into_iter().map(|item| item.map(|read| read.puzzle())).collect();
        let is_right = got.iter().map(|item| item.as_ref().ok()).eq(puzzles.iter().copied().map(Some));
        (!is_right).then(|| format!("{:?} from\n{text}", shown(&text)))
    };
    let failures: Vec<String> = texts.into_iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

fn f_puzzles_link(json: &str) -> String {
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(json))
}

/// An empty 4×4 with further members.
fn f_puzzles(members: &str) -> String {
    let row = "[{},{},{},{}]";
    format!(r#"{{"size":4,"grid":[{row},{row},{row},{row}],{members}}}"#)
}

#[test]
fn every_size_and_alphabet_is_read_in_every_layout() {
    let own = |spelling: &str| Symbols::of(spelling, Size::new(spelling.len()).unwrap()).unwrap();
    let plain = [4, 6, 8, 10, 12, 16].map(|side| (side, Symbols::Standard));
    let others = [
        (12, Symbols::Numbers),
        (16, Symbols::Numbers),
        (16, own("0123456789ABCDEF")),
        (16, own("ABCDEFGHIJKLMNOP")),
    ];
    for (side, symbols) in plain.into_iter().chain(others) {
        let (puzzle, solution) = made(side, "");
        let (puzzle, header) =
            (spelt(&puzzle, symbols), Vec::from_iter((1..=side).map(|number| number.to_string())));
        let laid = |blank, separator, pattern| lines(&clue_rows(&puzzle, blank, separator), pattern);
        let solved = lines(&clue_rows(&Puzzle::new(&puzzle.rules, solution), "", " "), "@");
        let mut texts = vec![
            format!("Monday's puzzle\n\n{}", laid(".", " ", "@")),
            format!("{}\nSolution\n{solved}", laid("-", " ", "@")),
            laid(".", " ", "@").to_lowercase().replace('\n', "\r\n"),
            laid(".", " ", "$: @"),
            laid("", ";", "@"),
            laid("", "\t", "@"),
            laid(" ", " | ", "| @ |"),
            format!("Monday,,,\n{}", laid("", ",", "@")),
            format!(",{}\n{}", header.join(","), laid("", ",", "$,@")),
            format!("[{}]", laid(".", "\",\"", "[\"@\"],").trim_end_matches([',', '\n'])),
            written(Format::Grid, &puzzle),
            written(Format::Csv, &puzzle),
            written(Format::Json, &puzzle),
        ];
        if symbols == Symbols::Numbers || side < 9 {
            texts.extend([
                laid("0", " ", "@"),
                laid("0", ",", "@"),
                format!("grid = [\n{}]", laid("0", ", ", "  [@],")),
            ]);
        }
        if symbols != Symbols::Numbers {
            texts.extend([
                laid(".", "", "@"),
                laid("*", "", "@"),
                clue_rows(&puzzle, ".", "").join("/"),
                written(Format::Line, &puzzle),
                format!("7,{}", written(Format::Line, &puzzle)),
            ]);
        }
        all_give(&[&puzzle], texts);
    }
}

#[test]
fn boards_of_several_sizes_read_back_in_a_row() {
    let puzzles = [6, 9, 4, 4, 16, 16, 8, 9].map(|side| made(side, "").0);
    let all = |format| puzzles.iter().map(|puzzle| written(format, puzzle)).collect();
    all_give(&puzzles.each_ref(), [Format::Line, Format::Grid, Format::Csv, Format::Json].map(all));
}

#[test]
fn json_holds_every_kind_with_the_work_on_it() {
    for (side, rules) in
        [(9, "killer diagonal windoku"), (7, "jigsaw killer"), (6, "diagonal"), (4, "killer")]
    {
        let (puzzle, solution) = made(side, rules);
        let mut position = Position::new(puzzle.clone());
        let [entered, marked] = [0, 1].map(|index| puzzle.clues.blanks().iter().nth(index).unwrap());
        position.entries.set(entered, solution.get(entered));
        position.marks[marked.index()] = puzzle.rules.size().digit_set();
        assert_eq!(only(&text_to_copy(&position, Some(&solution))).position(), position);
        let value: serde_json::Value = serde_json::from_str(&written(Format::Json, &puzzle)).unwrap();
        all_give(&[&puzzle], [value.to_string(), format!("{value:#}"), format!("{{\"puzzles\":[{value}]}}")]);
    }
}

#[test]
fn a_map_joins_the_clues_beside_it() {
    for (side, labels) in
        [(9, "123456789"), (9, "012345678"), (9, "abcdefghi"), (6, "ABCDEF"), (7, "1234567"), (4, "1234")]
    {
        let puzzle = made(side, "jigsaw").0;
        for separator in ["", " ", ","] {
            let (clues, map) = (clue_rows(&puzzle, ".", separator), map_rows(&puzzle, labels, separator));
            let (above, below) = (lines(&clues, "@"), lines(&map, "@"));
            let texts = [
                format!("{above}{below}"),
                format!("{above}\n{below}"),
                format!("{below}\n{above}"),
                format!("Jigsaw Sudoku\n{above}\nRegions:\n{below}"),
                format!("Regions\n{below}\nClues\n{above}"),
            ];
            all_give(&[&puzzle, &puzzle], texts.iter().map(|text| format!("{text}\n{text}")));
            all_give(&[&puzzle], texts);
        }
        let (clues, map) = (clue_rows(&puzzle, ".", ""), map_rows(&puzzle, labels, ""));
        let side_by_side = clues.iter().zip(&map).map(|(clues, map)| format!("{clues}   {map}\n")).collect();
        let (clues, map) = (clues.concat(), map.concat());
        let keyed = format!("{{\"id\":1,\"grid\":\"{clues}\",\"shapes\":\"{map}\"}}");
        all_give(
            &[&puzzle],
            [
                side_by_side,
                format!("{clues} {map}"),
                format!("{map},{clues}"),
                format!("{clues}\n{map}"),
                keyed,
            ],
        );
    }
}

#[test]
fn a_map_is_never_clues_and_never_ignored() {
    let puzzle = made(9, "jigsaw").0;
    let (clues, map) =
        (lines(&clue_rows(&puzzle, ".", ""), "@"), lines(&map_rows(&puzzle, "012345678", ""), "@"));
    expect_each([
        (map.clone(), vec!["a map of regions, and no clues"]),
        (map.replace('\n', ""), vec!["a map of regions, and no clues"]),
        (format!("{clues}\n{}", map.replacen('0', "1", 1)), vec!["but needs 9"]),
        (format!("Jigsaw\n{clues}"), vec!["its regions are not given"]),
        (lines(&clue_rows(&made(7, "jigsaw").0, ".", ""), "@"), vec!["7×7 board has no boxes"]),
    ]);
}

#[test]
fn a_heading_gives_its_rules_to_the_puzzles_under_it() {
    let kinds = |text: String| {
        Vec::from_iter(items(text).into_iter().map(|item| item.unwrap().layout().kind().name()))
    };
    for heading in ["Sudoku X", "X-Sudoku 12", "DIAGONAL", "# Diagonal Sudoku", "Variant: diagonal"] {
        assert_eq!(
            kinds(format!("{heading}\n{A}\n{B}\n\nTuesday\n{A}")),
            ["Diagonal", "Diagonal", "Classic"]
        );
    }
    // Under a further title, it is the clues that tell.
    let sparse = plain(&format!("{:.<81}", &B[..60]));
    let book = format!("Windoku\nEasy\n{sparse}Hard\n{sparse}Tuesday\n{}Classic\n{sparse}", plain(A));
    assert_eq!(kinds(book), ["Windoku", "Windoku", "Classic", "Classic"]);
    assert_eq!(kinds(format!("Hyper Sudoku X\n{A}")), ["Diagonal windoku"]);
    assert_eq!(kinds(format!("{}Rules: diagonal", plain(A))), ["Diagonal"]);
    assert_eq!(kinds(format!("{A} windoku\n{B}")), ["Windoku", "Classic"]);
    assert_eq!(kinds(format!("Sudoku 9 x 9\n{A}")), ["Classic"]);
    assert_eq!(kinds(format!("https://www.sudokuwiki.org/sudokux.htm?bd={}", zeros(A))), ["Diagonal"]);
    expect_each([(format!("Thermo Sudoku\n{A}\n{B}"), vec!["variant (thermo)"; 2])]);
}

#[test]
fn other_programs_forms_give_the_same_killer() {
    let json = r#"{"puzzle":"................","diagonals":true,"cages":[{"sum":3,"cells":["r1c1","r1c2"]},{"sum":7,"cells":["r1c3","r2c3"]}]}"#;
    let fpuzzles = f_puzzles(
        r#""diagonal+":true,"diagonal-":true,"ruleset":"Digits do not repeat on a diagonal or in a cage.",
        "killercage":[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R1C3","R2C3"],"value":"7"}]"#,
    );
    let sudokupad = "{id:'it\\'s',cs:50,ce:[[,,,],[,,,],[,,,],[,,,]],l:[{c:34BBE6,wp:[[0,4],[4,0]]},{wp:[[0,0],[4,4]]}],\
        re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],\
        ca:[{v:'title: \"A\"'},{unique:t,ce:[[0,0],[0,1]],v:3},{ce:[[0,2],[1,2]],v:'7'}]}";
    let code = lz_str::compress_to_base64(&fpuzzles);
    let texts = [
        f_puzzles_link(&fpuzzles),
        format!("Try https://sudokupad.app/fpuz{}?setting-nogrid=1 today", code.replace('+', "%2B")),
        format!("fpuzzles{code}"),
        format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(sudokupad)),
        "2x2:d:k:768:768:1794:3:4:5:1794:7:8:9:10:11:12:13:14:15:".to_owned(),
        ".Shape~4x4.Cage~3~R1C1~R1C2.Cage~7~R1C3~R2C3.Diagonal~1.Diagonal~-1".to_owned(),
        r#"{"grid":"................","puzzle":"................","type":"diagonal","cages":[{"total":3,"cells":[[0,0],[0,1]]},{"total":7,"cells":[[0,2],[1,2]]}]}"#.to_owned(),
        fpuzzles,
    ];
    all_give(&[&only(json).puzzle()], texts);
}

#[test]
fn solo_s_walls_make_regions_and_cages() {
    // Open along each row and walled between rows; then the other way round.
    let (rows, columns) = (format!("l{}", "_".repeat(12)), format!("{}l", "_".repeat(12)));
    let puzzle = only(&format!("4jxk:1n2,{rows},{columns},10_10_10_10l")).puzzle();
    let rules = &puzzle.rules;
    assert_eq!(
        rules.kind(),
        Kind { size: Size::SMALLEST, diagonals: true, windows: false, jigsaw: true, killer: true }
    );
    assert_eq!(
        (rules.blocks()[0].iter().last(), rules.cages()[0].cells.iter().last()),
        (Cell::named("r1c4"), Cell::named("r4c1"))
    );
    assert_eq!((puzzle.clues.to_string(), rules.cages()[3].sum), ("1..............2".to_owned(), 10));
    assert!(only("2x3:1zh2").rules().is_plain());
    // Its boxes stand on end.
    assert!(only("3x2:1zh2").layout().regions.is_some());
}

#[test]
fn a_rule_or_a_drawing_that_is_not_known_is_refused_by_name() {
    let cases = [
        (r#""thermometer":[{"lines":[["R1C1","R1C2"]]}]"#, "(thermometer)"),
        (r#""circle":[{"cells":["R1C1"]}]"#, "(circle)"),
        (r#""antiknight":true"#, "(antiknight)"),
        (r#""diagonal-":true"#, "only one diagonal"),
        (r#""killercage":[{"cells":["R1C1","R1C2"]}]"#, "a cage without a sum"),
        (r#""killercage":[{"cells":["R1C1","R1C2"],"value":"<5"}]"#, "is no sum"),
        (r#""extraregion":[{"cells":["R1C1","R1C4","R4C1","R4C4"]}]"#, "extra regions"),
        (r#""ruleset":"Cells a knight's move apart differ.""#, "its rules say \"knight\""),
    ];
    let both = |(members, name)| {
        [f_puzzles(members), f_puzzles_link(&f_puzzles(members))].map(|text| (text, vec![name]))
    };
    expect_each(cases.into_iter().flat_map(both));
    expect_each([
        (f_puzzles("\"title\":\"\"").replacen("{}", r##"{"c":"#A8A8A8"}"##, 1), vec!["coloured cells"]),
        (".~R1C1_5.Thermo~R1C2~R1C3".to_owned(), vec!["(Thermo)"]),
        (f_puzzles_link(&f_puzzles("\"title\":\"Cut\""))[..70].to_owned(), vec!["may be cut short"]),
        (f_puzzles_link(&format!("{{\"{}", "a".repeat(1_100_000))), vec!["past the limit"]),
        (format!("{}\n", "1.3A..6B..F.G..CP.Y..K..H").repeat(25), vec!["25×25"]),
        (
            [
                "1.3..6.8..2..5..9.\n".repeat(6),
                "1.3..6.8..2..5..9.4..\n".repeat(9),
                "1.3..6.8..2..5..9.\n".repeat(6),
            ]
            .concat(),
            vec!["samurai"],
        ),
    ]);
}

#[test]
fn damage_to_another_size_is_told_in_that_size() {
    let whole = clue_rows(&made(16, "").0, ".", "");
    let short = [&whole[..3], &[whole[3][1..].to_owned()], &whole[4..]].concat();
    expect_each([
        (lines(&whole[..15], "@"), vec!["15 rows, but a 16×16 puzzle has 16"]),
        (lines(&short, "@"), vec!["line 4: this row has 15 cells, but a row needs 16"]),
        (whole.concat()[1..].to_owned(), vec!["255 cells, but a 16×16 puzzle has 256"]),
        (lines(&clue_rows(&made(6, "").0, ".", " "), "@").replacen('.', "7", 1), vec!["from 1 to 6"]),
    ]);
}
