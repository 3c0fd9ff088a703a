//! Several puzzles in one input, with solutions and damage among them.

use super::*;
use crate::format::Wait;
use std::io::{self, Read};

#[test]
fn puzzles_are_told_apart_however_they_are_parted() {
    let banded: fn(&str) -> String = |puzzle| drawn(puzzle, "0", "@ @ @  @ @ @  @ @ @", "\n");
    let spreadsheet: fn(&str) -> String = |puzzle| lines(&rows(puzzle, "", ","), "@");
    let line: fn(&str) -> String = |puzzle| format!("{puzzle}\n");
    for form in [plain, banded, spreadsheet, line] {
        let partings =
            ["", "\n", "\n\n\n", "=======\n", "Level 2\n", "2\n", "\n2.\n", "# next\n", ",,,,,,,,\n"];
        all_read_as(&[A, B, A], partings.map(|parting| [A, B, A].map(form).join(parting)));
    }
    all_read_as(&[A, A], [format!("{A}\n{A}"), plain(A).repeat(2)]);
    all_read_as(&[A, B], [format!("['{A}', '{B}']"), format!("puzzle 1\n{A}\npuzzle 2\n{B}")]);
    all_read_as(&[A, B], [format!("quiz,level\n{A},1\nquiz,level\n{B},2\nTotal,2")]);
}

#[test]
fn a_solution_beside_its_puzzle_is_not_another_puzzle() {
    let (solved, other) = (solution(A), solution(B));
    let side_by_side = |blank, inside, between| {
        let pairs = rows(A, blank, inside).into_iter().zip(rows(&solved, "", inside));
        pairs.map(|(left, right)| format!("{left}{between}{right}\n")).collect::<String>()
    };
    all_read_as(
        &[A],
        [
            format!("{A} {solved}"),
            format!("{solved},{A}"),
            format!("{A}{solved}"),
            format!("{A}\n{solved}"),
            format!("Solution: {solved}\nPuzzle: {A}"),
            format!("{}\nSolution:\n{}", plain(A), plain(&solved)),
            format!("{}\n{}", plain(&solved), plain(A)),
            format!("{A}\n\n{}", plain(A)),
            side_by_side(".", " ", "     "),
            side_by_side("", ",", ",,"),
        ],
    );
    all_read_as(&[A, B], [format!("{A}\n{B}\n\nSolutions\n{solved}\n{other}")]);
    all_read_as(&[&solved, &other], [format!("Solutions\n{solved}\n{other}")]);
    all_read_as(&[A, &other], [format!("{A}\n{other}"), format!("{A}\n# already solved\n{other}")]);
}

#[test]
fn a_damaged_item_keeps_its_place() {
    let solved = solution(A);
    let between = |damage: &str, message| (format!("{A}\n{damage}\n{C}\n"), vec![A, message, C]);
    let record =
        |fields: &str, message| (format!("1,{A},{solved}\n2,{fields}\n3,{A},{solved}"), vec![A, message, A]);
    expect_each([
        between(&B[1..], "line 2: found 80 cells"),
        between(&format!("{B}1"), "line 2: found 82 cells"),
        between(&format!("{} 3.2", &B[3..]), "line 2: found 78 cells"),
        between(&B[..30], "line 2: found 30 cells"),
        between(&B[..12], "line 2: found 12 cells"),
        between("12345", "line 2: found 5 cells"),
        between(&B.replacen('.', "k", 1), "line 2: \"k\" is neither"),
        between("not a puzzle", "line 2: this item of the list holds no puzzle"),
        between("4.30021E+78", "line 2: a spreadsheet"),
        record(&format!("{},{solved}", &zeros(A)[1..]), "line 2: found 80 cells"),
        record(&format!(",{solved}"), "line 2: the puzzle is missing"),
        record("N/A,", "line 2: this item"),
        (format!("{A}\n{C}\n{}", &B[..7]), vec![A, C, "line 3: found 7 cells"]),
        (format!("{}\n{}\n{}", plain(A), plain(&B[..72]), plain(C)), vec![A, "line 11: the grid", C]),
        (format!("{}\n{}", plain(A), plain(&B[..18])), vec![A, "has 2 rows"]),
        (format!("https://example.org/12\nhttps://example.org/?p={A}"), vec!["line 1: this link", A]),
    ]);
    assert!(items(format!("{A}\n{}", &B[1..]))[1].as_ref().is_err_and(|error| error.is_item()));
}

/// A pipe whose writer has sent some text and now waits.
struct Waiting<'a>(&'a [u8]);

impl Read for Waiting<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.0.is_empty(), "the reader waited for more");
        self.0.read(buffer)
    }
}

#[test]
fn a_line_from_a_pipe_comes_out_without_more_input() {
    let spaced = rows(A, ".", "").join(" ");
    for line in
        [A, &format!("{A} 7.2\r"), &A[1..], &spaced, &format!(":0000:x:{A}:::"), &documents::nested(A, "0")]
    {
        for wait in [Wait::Never, Wait::WhileMoreHasCome] {
            assert_eq!(
                read(Waiting(format!("{line}\n").as_bytes())).waiting(wait).batch(1, 100).len(),
                1,
                "{line}"
            );
        }
    }
}

#[test]
fn work_that_comes_after_the_answer_is_no_second_item() {
    let (line, moves) = (format!("{B}\n"), "E01002\n");
    let mut reader = read(line.as_bytes().chain(moves.as_bytes())).waiting(Wait::WhileMoreHasCome);
    assert_eq!(reader.by_ref().collect::<Vec<_>>(), [Ok(classic(grid(B)).into())]);
    assert!(reader.take_warnings()[0].to_string().contains("after it had been answered"));
}

#[test]
fn a_long_run_of_grids_is_cut_between_grids() {
    let banded = drawn(B, "0", "@@@ @@@ @@@", "\n") + "\n";
    for (text, puzzle) in [(plain(A), A), (banded, B), (lines(&rows(C, "", ","), "@"), C)] {
        assert_eq!(shown(text.repeat(2100)), [puzzle; 2100]);
    }
}

#[test]
fn one_row_of_a_table_between_grids_keeps_its_place_and_a_number_or_a_date_does_not() {
    let table = |puzzle| lines(&rows(puzzle, "", ","), "@");
    for (between, is_item) in [(",2,,1,,", true), ("3;;;7;", true), ("2,,,", false), ("1.2.2026", false)] {
        let read = items(format!("{}\n{between}\n\n{}", table(A), table(B)));
        let are_read = Vec::from_iter(read.iter().map(Result::is_ok));
        assert_eq!(are_read, if is_item { vec![true, false, true] } else { vec![true, true] }, "{between}");
    }
}
