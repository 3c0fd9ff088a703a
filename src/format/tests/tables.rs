//! Tables with more in them than one puzzle.

use super::*;

/// The puzzles in one row, with `gap` between them.
fn side_by_side(puzzles: &[&str], blank: &str, gap: &str) -> String {
    let row = |index: usize| {
        puzzles.iter().map(|puzzle| rows(puzzle, blank, ",")[index].clone()).collect::<Vec<_>>().join(gap)
    };
    (0..9).map(|index| row(index) + "\n").collect()
}

#[test]
fn puzzles_side_by_side_come_in_reading_order() {
    for (blank, gap) in [("", ","), ("", ",,"), ("", ",,,,"), ("0", ",,"), ("0", ",")] {
        let (three, two) = (side_by_side(&[A, B, A], blank, gap), side_by_side(&[B, A], blank, gap));
        all_read_as(
            &[A, B, A],
            [three.clone(), three.replace(',', "\t"), format!("One,,,,,,,,,,Two\n{three}")],
        );
        all_read_as(&[B, A, B, A], [format!("{two}\n{two}"), format!("{two}{two}")]);
    }
    let empty = ".".repeat(81);
    all_read_as(&[A, B, A], [side_by_side(&[A, B], "", ",,") + &side_by_side(&[A, &empty], "", ",,")]);
}

#[test]
fn an_empty_column_between_puzzles_never_shifts_one() {
    let open_right: String = rows(A, ".", "").iter().map(|row| format!("{}.", &row[..8])).collect();
    let open_left: String = rows(A, ".", "").iter().map(|row| format!(".{}", &row[1..])).collect();
    all_read_as(&[&open_right, &open_left], [side_by_side(&[&open_right, &open_left], "", ",,")]);
    all_read_as(&["cannot tell which rows"], [side_by_side(&[&open_left, &open_right], "", ",,")]);
}

#[test]
fn a_note_beside_the_grid_is_not_cells() {
    let notes = ["Time: 12 min", "42", "3", "No. 7 (hard)", "\"Monday, 3 May\"", "2024-05-03", "ok"];
    for (puzzle, blank) in [(A, ""), (B, ""), (B, "0")] {
        for (note, noted) in notes.into_iter().flat_map(|note| [0, 4, 8].map(|row| (note, row))) {
            let table = |pattern: &str| -> String {
                let line = |(index, row): (usize, &String)| {
                    pattern.replace('@', row).replace('$', if index == noted { note } else { "" }) + "\n"
                };
                rows(puzzle, blank, ",").iter().enumerate().map(line).collect()
            };
            all_read_as(&[puzzle], ["@,,$", "@,,,$,", "$,,,@"].map(table));
        }
    }
}

#[test]
fn a_sign_may_end_each_row() {
    for blank in ["0", "", "."] {
        let table = lines(&rows(B, blank, ","), "@;");
        all_read_as(&[B], [table.trim_end_matches([';', '\n']).to_owned(), table.replace(',', "\t"), table]);
    }
    all_read_as(&[B], [rows(B, "0", ",").join(";"), lines(&rows(B, "0", ";"), "@,")]);
}

#[test]
fn a_slip_is_named_in_any_row() {
    for slip in ["l", "S", "N/A", "five"] {
        for (row, column) in [(0, 0), (0, 2), (1, 4), (8, 8)] {
            let mut table: Vec<Vec<String>> =
                rows(B, "", ",").iter().map(|row| row.split(',').map(String::from).collect()).collect();
            table[row][column] = slip.to_owned();
            let text: String = table.iter().map(|row| row.join(",") + "\n").collect();
            let [message] = &shown(&text)[..] else { panic!("{text}") };
            assert!(
                message.starts_with(&format!("line {}: ", row + 1)) && message.contains(slip),
                "{text}{message}"
            );
        }
    }
    all_read_as(&["line 1: \"8..oops..\" is not a row"], [plain(B).replacen("8........", "8..oops..", 1)]);
}
