//! JSON, XML and HTML.

use super::*;

pub fn nested(puzzle: &str, blank: &str) -> String {
    format!("[[{}]]", rows(puzzle, blank, ",").join("],["))
}

#[test]
fn json_is_read_by_shape_and_by_key() {
    let (list, solved) = (nested(A, "0"), nested(&solution(A), "0"));
    let cell = |(index, digit): (usize, char)| {
        format!("{{\"row\":{},\"col\":{},\"value\":{digit}}}", index / 9 + 1, index % 9 + 1)
    };
    let sparse: Vec<String> = A.char_indices().filter(|(_, digit)| *digit != '.').map(cell).collect();
    let flagged = |(clue, digit): (char, char)| format!("{{\"value\":{digit},\"isGiven\":{}}}", clue != '.');
    let saved: Vec<String> = A.chars().zip(solution(A).chars()).map(flagged).collect();
    all_read_as(
        &[A],
        [
            nested(A, "null"),
            format!(
                "{{\"id\":\"202103121030000000001234\",\"region\":\"EU\",\"symmetry\":{{\"diagonal\":true}},\"grid\":{list}}}"
            ),
            nested(A, "\"\""),
            list.replace(',', ",\n  ").replace('[', "[\n"),
            format!("[\"{}\"]", rows(A, ".", "").join("\",\"")),
            format!(
                "{{\"newboard\":{{\"grids\":[{{\"value\":{list},\"solution\":{solved}}}],\"results\":1}}}}"
            ),
            format!("{{\"answer\":\"{}\",\"mission\":\"{}\",\"tags\":[1,2,3]}}", solution(A), zeros(A)),
            format!("{{\"board\":{solved},\"unsolved\":{list}}}"),
            format!("{{\"grid\":\"{}\",\"url\":\"https://example.org/p/12\"}}", rows(A, ".", "").join("\\n")),
            format!("{{\"cells\":[{}],\"diagonal\":false,\"cages\":[]}}", sparse.join(",")),
            format!("[{}]", saved.join(",")),
            format!("Here you are:\n```json\n{{\n  \"board\": {list}\n}}\n```"),
            format!("{{\n  // a comment\n  \"board\": {list},\n}}"),
            format!("[{list},{solved}]"),
            lines(&rows(A, "0", ","), "[@]"),
        ],
    );
    assert_eq!(only(&format!("{{\"title\":\"Sunday\",\"puzzle\":\"{A}\"}}")).title(), Some("Sunday"));
}

#[test]
fn json_collections_keep_their_order() {
    let object = |puzzle: &str| format!("{{\"puzzle\":\"{puzzle}\",\"solution\":\"{}\"}}", solution(puzzle));
    all_read_as(
        &[B, A, C],
        [
            format!("[\"{B}\",\"{A}\",\"{C}\"]"),
            format!("[{},{},{}]", nested(B, "0"), nested(A, "0"), nested(C, "0")),
            format!("{{\"puzzles\":[{}]}}", [B, A, C].map(object).join(",\n")),
            [B, A, C].map(object).join("\n"),
            format!("{{\"hard\":\"{B}\",\"easy\":[\"{A}\",\"{C}\"]}}"),
        ],
    );
}

#[test]
fn xml_and_html_are_read() {
    let cells = lines(&rows(C, "&nbsp;", "</td>\n<td class='c'>"), "<tr>\n<td>@</td>\n</tr>");
    let inputs = lines(&rows(C, "", "\"><td><input value=\""), "<tr><td><input value=\"@\">");
    all_read_as(
        &[C],
        [
            format!(
                "<?xml version=\"1.0\"?>\n<sudoku><solution>{}</solution><puzzle>{C}</puzzle></sudoku>",
                solution(C)
            ),
            format!("<grid>{}</grid>", lines(&rows(C, ".", ""), "<row>@</row>")),
            format!("<grid>{}</grid>", lines(&rows(C, "", "</c><c>"), "<row><c>@</c></row>")),
            format!("<opensudoku><!-- <game data='1'/> --><game data='{}'/></opensudoku>", zeros(C)),
            format!(
                "<!DOCTYPE html><html><style>td {{ width: 1em }}</style><h1>No. 7</h1><table>{cells}</table>"
            ),
            format!("<table>{inputs}</table>"),
            format!("<pre>\n{}</pre>", lines(&rows(C, ".", " "), "@")),
            format!("<ann> try {C}"),
        ],
    );
}

#[test]
fn a_damaged_document_or_item_is_reported() {
    let short = &zeros(B)[1..];
    expect_each([
        (format!("[\"{A}\",\"{short}\",\"{C}\"]"), vec![A, "item 2: found 80 cells", C]),
        (
            format!("[{{\"p\":\"{A}\"}},{{\"p\":\"\"}}]"),
            vec![A, "item 2: this item of the list holds no puzzle"],
        ),
        (format!("<opensudoku><game data='{short}'/><game data='{A}'/></opensudoku>"), vec!["80 cells", A]),
        (format!("{{\"p\":\"{A}\"}}\n{{\"p\":\"{short}\n{{\"p\":\"{C}\"}}"), vec![A, "line 2", C]),
        (format!("{{\"puzzles\":[\"{A}\","), vec!["ends too early"]),
        (format!("<opensudoku><game data='{A}'/>"), vec!["XML is damaged"]),
        (format!("{{\"puzzle\":\"{short}\",\"solution\":\"{}\"}}", solution(B)), vec!["80 cells"]),
        (format!("{{\"puzzle\":null,\"solution\":\"{}\"}}", solution(B)), vec!["only its solution"]),
        (nested(A, "0").replacen("0,", "", 1), vec!["row 1 has 8 cells"]),
        (nested(A, "0").replacen('9', "19", 1), vec!["\"19\" is neither"]),
        (nested(&A[..72], "0"), vec!["8 rows"]),
        (format!("{{\"grid\":\"{A}\",\"cages\":[{{\"sum\":3}}]}}"), vec!["a cage or a region is not a list"]),
        (format!("{{\"grid\":\"{A}\",\"diagonal+\":true}}"), vec!["only one diagonal"]),
        (format!("{{\"type\":\"killer\",\"grid\":\"{A}\"}}"), vec!["its cages are not given"]),
        (
            format!("{{\"grid\":\"{A}\",\"constraints\":{{\"antiKnight\":true}}}}"),
            vec!["variant (antiknight)"],
        ),
        ("<svg><text>5</text></svg>".to_owned(), vec!["picture"]),
    ]);
}

#[test]
fn a_trailing_comma_in_json_loses_neither_the_player_s_digits_nor_a_comma_of_the_title() {
    let text = format!(r#"{{"title": "a,}}", "puzzle": "{EASY}", "entries": "{}", }}"#, grid("3"));
    let puzzle = crate::format::read(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(
        (puzzle.clues(), puzzle.position().entries, puzzle.title()),
        (grid(EASY), grid("3"), Some("a,}"))
    );
}

#[test]
fn what_python_prints_is_read_by_its_keys() {
    let spoilt = nested(&solution(A).replacen('5', ".", 2), "NaN");
    let python = format!("{{'puzzle': {}, 'solution': {spoilt}, 'solved': False}}", nested(A, "None"));
    all_read_as(&[A], [python.replace('\'', "\""), python.replace("NaN", "nan")]);
    all_read_as(&[A], [format!("{A}\nSolution:\n{}", spoilt.replace("],", "],\n"))]);
    all_read_as(&["a cage or a region is not a list"], [python.replace("'solved': False", "'cages': [3]")]);
}
