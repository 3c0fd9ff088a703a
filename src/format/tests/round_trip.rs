//! Whatever is written reads back the same.

use super::*;
use crate::board::{Cell, Digit, DigitSet, Grid, Position, Size};
use crate::format::Format;
use fastrand::Rng;

/// Any digits anywhere, from an empty board to a full one.
fn random_grid(rng: &mut Rng) -> Grid {
    let filled = *rng.choice(&[0, 1, 3, 20, 30, 50, 78, 81]).unwrap();
    Grid::from_values(
        Size::CLASSIC,
        &std::array::from_fn::<_, 81, _>(|_| if rng.u8(..81) < filled { rng.u8(1..=9) } else { 0 }),
    )
}

fn random_position(rng: &mut Rng) -> Position {
    let mut position = classic(random_grid(rng));
    let (has_entries, has_marks) = (rng.bool(), rng.bool());
    for cell in position.clues.blanks().iter() {
        match rng.u8(..5) {
            0 if has_entries => position.entries.set(cell, Digit::new(rng.u8(1..=9))),
            1 | 2 if has_marks => {
                position.marks[cell.index()] = DigitSet::from_bits(rng.u16(..)) & Size::CLASSIC.digit_set()
            }
            _ => {}
        }
    }
    position
}

#[test]
fn grids_read_back_alone_and_in_a_row() {
    let mut rng = Rng::with_seed(3);
    for format in Format::ALL {
        for _ in 0..400 {
            let grids: Vec<Grid> = (0..rng.usize(1..5)).map(|_| random_grid(&mut rng)).collect();
            let mut text = Vec::new();
            grids.iter().for_each(|grid| format.write_grid(Rules::classic(), grid, &mut text));
            let expected: Vec<String> = grids.iter().map(Grid::to_string).collect();
            assert_eq!(shown(&text), expected, "{}", String::from_utf8_lossy(&text));
        }
    }
}

#[test]
fn positions_read_back_as_far_as_the_form_holds_them() {
    let mut rng = Rng::with_seed(4);
    for format in Format::ALL {
        for _ in 0..300 {
            let position =
                Position { marks_are_complete: format == Format::Hodoku, ..random_position(&mut rng) };
            let mut text = Vec::new();
            format.write_position(&position, &mut text);
            let text = String::from_utf8(text).unwrap();
            let back = only(&text).position();
            match format {
                Format::Sdk | Format::Json => assert_eq!(back, position, "{text}"),
                Format::Hodoku => {
                    assert_eq!((back.clues, back.entries), (position.clues, position.entries), "{text}");
                    assert_eq!(back.candidates(), position.candidates(), "{text}");
                }
                Format::Marks => assert_eq!(back.clues, position.digits(), "{text}"),
                _ => assert_eq!(back, classic(position.digits()), "{text}"),
            }
        }
    }
}

#[test]
fn rows_that_count_from_one_to_nine_are_not_taken_for_labels() {
    let across = grid("123456789456789123789123456");
    let down = Size::CLASSIC.cells().fold(Grid::empty(Size::CLASSIC), |board, cell| {
        board.with(Cell::new(cell.column(), cell.row()), across.get(cell))
    });
    for format in Format::ALL {
        for board in [across, down] {
            let mut text = Vec::new();
            (0..2).for_each(|_| format.write_grid(Rules::classic(), &board, &mut text));
            assert_eq!(shown(&text), [board.to_string(), board.to_string()], "{format:?}");
        }
    }
}

#[test]
fn a_pencil_mark_grid_reads_back_with_the_same_candidates() {
    let open = |position: &Position| {
        let (digits, candidates) = (position.digits(), position.candidates());
        Size::CLASSIC
            .cells()
            .map(|cell| digits.get(cell).map_or(candidates[cell.index()], DigitSet::only))
            .collect::<Vec<_>>()
    };
    let mut played = Position { marks_are_complete: true, ..classic(grid(B)) };
    played.marks[1] = DigitSet::from_bits(0b11);
    let positions = [played, classic(grid(C)), Position::default()];
    let mut text = Vec::new();
    positions.iter().for_each(|position| Format::Marks.write_position(position, &mut text));
    let back: Vec<Position> = items(&text).into_iter().map(|item| item.unwrap().position()).collect();
    assert_eq!(back.len(), positions.len());
    assert_eq!((open(&back[0]), open(&back[2])), (open(&positions[0]), open(&positions[2])));
}

#[test]
fn notes_narrow_a_form_of_candidates_only_if_every_blank_has_some() {
    let mut full = Position { marks: Rules::classic().candidates(&grid(B)), ..classic(grid(B)) };
    full.marks[1].remove(Digit::from_index(1));
    let mut partial = full.clone();
    partial.marks[grid(B).blanks().iter().last().unwrap().index()] = DigitSet::EMPTY;
    for format in [Format::Hodoku, Format::Marks] {
        for (position, expected) in
            [(full.clone(), full.marks[1]), (partial.clone(), Rules::classic().candidates(&grid(B))[1])]
        {
            let mut text = Vec::new();
            format.write_position(&position, &mut text);
            assert_eq!(only(&String::from_utf8(text).unwrap()).position().candidates()[1], expected);
            assert!(!format.keeps_work_of(&position));
        }
    }
}

#[test]
fn a_name_s_extension_overrules_the_form_only_if_it_is_another_s() {
    assert_eq!(Format::Line.for_extension("CSV"), Format::Csv);
    assert_eq!(Format::Hodoku.for_extension("txt"), Format::Hodoku);
    assert_eq!(Format::Json.for_extension("dat"), Format::Json);
}
