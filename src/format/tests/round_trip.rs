//! Whatever is written reads back the same.

use super::*;
use crate::board::{Cell, Digit, DigitSet, Grid, Position};
use crate::format::Format;
use fastrand::Rng;

/// Any digits anywhere, from an empty board to a full one.
fn random_grid(rng: &mut Rng) -> Grid {
    let filled = *rng.choice(&[0, 1, 3, 20, 30, 50, 78, 81]).unwrap();
    Grid::from_values(std::array::from_fn(|_| if rng.u8(..81) < filled { rng.u8(1..=9) } else { 0 }))
}

fn random_position(rng: &mut Rng) -> Position {
    let mut position = Position::new(random_grid(rng));
    let (has_entries, has_marks) = (rng.bool(), rng.bool());
    for cell in position.clues.blanks().iter() {
        match rng.u8(..5) {
            0 if has_entries => position.entries.set(cell, Digit::new(rng.u8(1..=9))),
            1 | 2 if has_marks => position.marks[cell.index()] = DigitSet::from_bits(rng.u16(..)),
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
            grids.iter().for_each(|grid| format.write_grid(grid, &mut text));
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
            let position = random_position(&mut rng);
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
                _ => assert_eq!(back, Position::new(position.digits()), "{text}"),
            }
        }
    }
}

#[test]
fn rows_that_count_from_one_to_nine_are_not_taken_for_labels() {
    let across = grid("123456789456789123789123456");
    let down = Cell::all()
        .fold(Grid::EMPTY, |board, cell| board.with(Cell::new(cell.column(), cell.row()), across.get(cell)));
    for format in Format::ALL {
        for board in [across, down] {
            let mut text = Vec::new();
            (0..2).for_each(|_| format.write_grid(&board, &mut text));
            assert_eq!(shown(&text), [board.to_string(), board.to_string()], "{format:?}");
        }
        assert_eq!(Format::from_extension(&format.extension().to_uppercase()), Some(format));
    }
}
