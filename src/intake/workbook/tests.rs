use super::sheet::Value;
use super::*;
use crate::board::{Grid, House, Rules, Size};
use crate::testing::{EASY, INKALA, grid, plain_board};

fn plenty() -> Allowance {
    Allowance::for_file(1 << 20).unwrap()
}

/// With squares of `size` merged cells, the first of them at `corner`.
fn draw(sheet: &mut Sheet, puzzle: Grid, corner: [u32; 2], size: [u32; 2]) {
    for cell in puzzle.size().cells() {
        let place = [corner[0] + cell.row() as u32 * size[0], corner[1] + cell.column() as u32 * size[1]];
        if let Some(digit) = puzzle.get(cell) {
            sheet.set(place, &Value::Number(digit.get().into()), &mut plenty()).unwrap();
        }
        sheet.merges.extend((size != [1, 1]).then_some((place, size)));
    }
}

fn drawn(puzzle: Grid, size: [u32; 2]) -> Sheet {
    let mut sheet = Sheet::named("Monday");
    draw(&mut sheet, puzzle, [0, 0], size);
    sheet
}

fn read_one(sheet: Sheet) -> Result<Contents, ReadError> {
    read_sheets(&[sheet], &mut plenty(), &Cancel::default())
}

/// Each puzzle with the row and column of its first cell, from 0.
fn sheet(name: &str, puzzles: &[(Grid, u32, u32)]) -> Result<Contents, ReadError> {
    let mut sheet = Sheet::named(name);
    puzzles.iter().for_each(|&(puzzle, top, left)| draw(&mut sheet, puzzle, [top, left], [1, 1]));
    read_one(sheet)
}

fn clues(contents: Contents) -> Vec<Grid> {
    contents.items.into_iter().map(|item| item.unwrap().clues()).collect()
}

#[test]
fn a_puzzle_with_an_empty_edge_is_read_in_its_place_or_refused() {
    for edge in [House::Row(0), House::Row(8), House::Column(0), House::Column(8)] {
        let puzzle = grid(EASY).without(Rules::classic().cells_of(edge));
        assert_eq!(sheet("Monday", &[(puzzle, 0, 0)]).map(clues), Ok(vec![puzzle]), "{edge:?}");
        for (top, left) in [(1, 1), (2, 1), (1, 2), (4, 4)] {
            let read = sheet("Monday", &[(puzzle, top, left)]).map(clues);
            assert!(read.is_err() || read == Ok(vec![puzzle]), "{edge:?} at {top}, {left}: {read:?}");
        }
    }
}

#[test]
fn other_sizes_are_read_as_what_they_are() {
    for side in [4, 6, 8, 12, 16] {
        let (rules, solution) = plain_board(&mut fastrand::Rng::with_seed(1), side);
        let puzzle = solution.without(rules.size().cells().step_by(7).collect());
        for (top, left) in [(0, 0), (1, 1), (2, 0)] {
            assert_eq!(sheet("Monday", &[(puzzle, top, left)]).map(clues), Ok(vec![puzzle]), "{top}, {left}");
        }
    }
}

#[test]
fn whole_puzzles_are_read_anywhere_and_one_below_another() {
    let [easy, hard] = [EASY, INKALA].map(grid);
    let hard = hard.with(Size::CLASSIC.last(), crate::board::Digit::new(2));
    for (top, left) in [(0, 0), (0, 3), (3, 0), (1, 1)] {
        assert_eq!(sheet("Monday", &[(easy, top, left)]).map(clues), Ok(vec![easy]));
        let both = sheet("Monday", &[(easy, top, left), (hard, top + 10, left)]);
        assert_eq!(both.map(clues), Ok(vec![easy, hard]));
    }
}

#[test]
fn a_warning_about_a_sheet_s_name_names_the_sheet() {
    let warnings = sheet("Killer Sudoku", &[(grid(EASY), 0, 0)]).unwrap().warnings;
    assert!(warnings[0].to_string().starts_with("the sheet Killer Sudoku: "), "{}", warnings[0]);
}

#[test]
fn merged_squares_of_any_shape_are_one_cell_each() {
    for size in [[3, 3], [2, 2], [1, 4], [2, 1]] {
        for empty in [House::Row(0), House::Row(4), House::Column(4), House::Column(8)] {
            let puzzle = grid(EASY).without(Rules::classic().cells_of(empty));
            assert_eq!(read_one(drawn(puzzle, size)).map(clues), Ok(vec![puzzle]), "{size:?} {empty:?}");
        }
    }
}

#[test]
fn other_merged_cells_take_no_empty_column_away() {
    let puzzle = grid(EASY).without(Rules::classic().cells_of(House::Column(4)));
    let mut sheet = drawn(puzzle, [1, 1]);
    sheet.merges.extend((10..30).map(|row| ([row, 0], [1, 9])));
    assert_eq!(read_one(sheet).map(clues), Ok(vec![puzzle]));
}

#[test]
fn a_formula_without_a_value_is_refused_unless_it_cannot_be_a_clue() {
    let with = |uncalculated: Vec<[u32; 2]>| read_one(Sheet { uncalculated, ..drawn(grid(EASY), [1, 1]) });
    let sums = (0..9).flat_map(|line| [[line, 9], [10, line]]).collect();
    assert_eq!(with(sums).map(clues), Ok(vec![grid(EASY)]));
    assert!(with(vec![[0, 0], [3, 27]]).unwrap_err().to_string().contains("A1 and AB4"));
    let second_puzzle = (0..27).map(|index| [20 + index / 3, index % 9]).collect();
    assert!(with(second_puzzle).unwrap_err().to_string().contains("22 more"));
}

#[test]
fn a_fault_far_down_a_sheet_names_its_row() {
    let mut sheet = Sheet::named("Monday");
    sheet.set([500_000, 0], &Value::Text(EASY[1..].to_owned()), &mut plenty()).unwrap();
    let error = read_one(sheet).unwrap_err().to_string();
    assert!(error.starts_with("Monday, row 500001: "), "{error}");
}

#[test]
fn an_ods_gives_its_visible_values_merges_and_formulas() {
    let content = r#"<d><style:style style:name="off"><style:table-properties table:display="false"/></style:style>
        <office:spreadsheet><table:table table:name="Hidden" table:style-name="off"/>
        <table:table table:name="A &amp; B"><table:table-row table:number-rows-repeated="2"/><table:table-row>
        <table:table-cell office:value="5" table:number-columns-spanned="2"><text:p>5.00</text:p></table:table-cell>
        <table:covered-table-cell office:value="6"/>
        <table:table-cell table:number-columns-repeated="2">
            <office:annotation><text:p>9</text:p></office:annotation>
            <text:p>1<text:s text:c="2"/><text:span>&lt;</text:span></text:p>
        </table:table-cell>
        <table:table-cell table:formula="of:=1"/>
        <table:table-cell table:formula="of:=T(1)"><text:p/></table:table-cell>
        </table:table-row></table:table></office:spreadsheet></d>"#;
    let [sheet] = &ods::sheets(content, &mut plenty()).unwrap()[..] else { panic!("one sheet is visible") };
    let values: Vec<_> = sheet.values.iter().map(|(place, text)| (*place, text.as_str())).collect();
    assert_eq!(values, [([2, 0], "5"), ([2, 2], "1  <"), ([2, 3], "1  <")]);
    assert_eq!((&*sheet.name, &*sheet.merges), ("A & B", &[([2, 0], [1, 2])][..]));
    assert_eq!(sheet.uncalculated, [[2, 4]]);
}
