//! The rules, and what they say about a board.

use super::*;
use crate::testing::{grid, layout};

fn rules(layout: Layout) -> Rules {
    Rules::new(layout).unwrap()
}

fn cage(sum: u32, names: &str) -> Cage {
    Cage { sum, cells: names.split(' ').map(|name| Cell::named(name).unwrap()).collect() }
}

#[test]
fn a_classic_cell_has_the_twenty_other_cells_of_its_three_houses_as_peers() {
    let block = |cell: Cell| (cell.row() / 3, cell.column() / 3);
    for cell in Size::CLASSIC.cells() {
        let sees = |&other: &Cell| {
            other.row() == cell.row() || other.column() == cell.column() || block(other) == block(cell)
        };
        let expected: CellSet = Size::CLASSIC.cells().filter(|&other| other != cell).filter(sees).collect();
        assert_eq!((Rules::classic().peers(cell), expected.len()), (expected, 20));
    }
}

#[test]
fn boxes_tile_every_size_that_has_them() {
    for size in Size::all().filter(|size| size.box_shape().is_some()) {
        let rules = rules(Layout::plain(size));
        assert!(rules.houses().all(|house| rules.cells_of(house).len() == size.side()));
        assert!(size.cells().all(|cell| rules.houses_of(cell).count() == 3), "{size}");
    }
}

#[test]
fn houses_are_named_by_where_they_are() {
    let name = |layout, house| rules(layout).name(house);
    assert_eq!(name(layout(9), House::Box(4)), "the centre box");
    assert_eq!(name(layout(9), House::Box(7)), "the bottom-middle box");
    assert_eq!(name(layout(6), House::Box(3)), "the middle-right box");
    assert_eq!(name(layout(4), House::Box(2)), "the bottom-left box");
    assert_eq!(name(layout(16), House::Box(6)), "the box at row 5, column 9");
    assert_eq!(name(Layout { windows: true, ..layout(9) }, House::Window(1)), "the top-right window");
}

#[test]
fn a_layout_that_cannot_be_a_puzzles_is_refused_with_the_cause() {
    let regions = |labels: &str| Some(Layout::regions_of(Size::SMALLEST, labels.chars()));
    let faults = [
        (layout(5), "a 5×5 board has no boxes, so it needs regions"),
        (Layout { windows: true, ..layout(6) }, "windows are for 9×9 only, not for 6×6"),
        (
            Layout { regions: regions("aaaaabbbccccdddd"), ..layout(4) },
            "the region at r1c1 has 5 cells, but needs 4",
        ),
        (Layout { regions: regions("aaaabbbb"), ..layout(4) }, "r3c1 is in no region"),
        (
            Layout { cages: Some(vec![cage(3, "r1c1 r1c2"), cage(2, "r1c2")]), ..layout(4) },
            "r1c2 is in two cages",
        ),
        (Layout { cages: Some(vec![cage(3, "r4c4 r5c4")]), ..layout(4) }, "r5c4 is not on a 4×4 board"),
    ];
    for (layout, cause) in faults {
        assert_eq!(Rules::new(layout).unwrap_err().to_string(), cause);
    }
}

#[test]
fn the_same_rules_are_equal_however_they_were_written() {
    let boxes = Some(Layout::regions_of(Size::SMALLEST, "aabbaabbccddccdd".chars()));
    assert_eq!(rules(Layout { regions: boxes, cages: Some(Vec::new()), ..layout(4) }), rules(layout(4)));
    let killer = |cages: [Cage; 2]| rules(Layout { cages: Some(cages.into()), ..layout(4) });
    let (first, second) = (cage(3, "r1c1 r1c2"), cage(2, "r3c3"));
    assert_eq!(killer([first, second]), killer([second, first]));
}

#[test]
fn a_drafts_region_counts_once_it_is_whole() {
    let regions = Some(Layout::regions_of(Size::SMALLEST, "aaaba".chars()));
    let draft = Rules::draft(Layout { regions, ..layout(4) }).unwrap();
    assert_eq!(
        [(0, 0), (0, 3)].map(|(row, column)| draft.block_of(Cell::new(row, column))),
        [Some(House::Region(0)), None]
    );
    assert!(draft.unfinished().is_some());
}

#[test]
fn the_quick_test_for_a_conflict_agrees_with_the_list_for_every_pair_of_cells() {
    let cages = Some(vec![cage(12, "r3c2 r4c2 r4c1")]);
    let rules = rules(Layout { diagonals: true, windows: true, cages, ..layout(9) });
    for (a, b) in Size::CLASSIC.cells().flat_map(|a| Size::CLASSIC.cells().map(move |b| (a, b))) {
        let board = grid("").with(a, Digit::new(9)).with(b, Digit::new(9));
        assert_eq!(rules.has_conflict(&board), !rules.conflicts(&board).is_empty(), "{a} {b}");
    }
}

#[test]
fn a_pair_conflicting_in_a_row_and_a_box_is_named_once() {
    let conflicts = |line| Rules::classic().conflicts(&grid(line));
    assert_eq!(
        Vec::from_iter(conflicts("55").iter().map(ToString::to_string)),
        ["5 appears twice in row 1 (r1c1 and r1c2)"]
    );
    assert_eq!(conflicts("......5.........5")[0].in_words(), "5 appears twice in the top-right box");
}

#[test]
fn candidates_and_solutions_obey_a_cages_sum() {
    let killer = |sum| rules(Layout { cages: Some(vec![cage(sum, "r1c1 r1c2")]), ..layout(4) });
    let (empty, full) = (Grid::empty(Size::SMALLEST), Grid::from_line("1234341221434321").unwrap());
    assert_eq!(killer(4).candidates(&empty)[0].as_word(), "13");
    assert_eq!(killer(4).unseen_digits(&empty)[0].as_word(), "1234");
    assert!(killer(3).is_solution(&full, &empty) && !killer(4).is_solution(&full, &empty));
}

#[test]
fn a_line_reads_back_at_every_size_and_refuses_digits_that_the_size_lacks() {
    let large = Grid::empty(Size::LARGEST).with(Cell::new(15, 15), Digit::new(16));
    assert_eq!(Grid::from_line(&large.to_string().to_lowercase()), Some(large));
    assert_eq!(["5...............", "é..............", "123"].map(Grid::from_line), [None; 3]);
}
