mod classic;
mod files;
mod kinds;

use super::*;
use crate::board::{Cell, CellSet, Digit, Grid, Position, Puzzle, Size};
use crate::picture::Unsure;
use crate::testing::{EASY, INKALA, TWO_SOLUTIONS, grid};
use image::{ImageFormat, Rgb, imageops};

const SMALL: f32 = 2.5e5;

fn position_of(clues: Grid) -> Position {
    Position::new(Puzzle::classic(clues))
}

fn position(line: &str) -> Position {
    position_of(grid(line))
}

fn page(line: &str) -> RgbImage {
    drawn::page(&[position(line)], SMALL)
}

fn scans(picture: RgbImage) -> Vec<Scan> {
    read(picture, &Cancel::default()).unwrap().puzzles
}

fn only(picture: RgbImage) -> Scan {
    let [scan] = &scans(picture)[..] else { panic!("there is one puzzle") };
    scan.clone()
}

fn refusal(picture: RgbImage) -> Refusal {
    read(picture, &Cancel::default()).unwrap_err().refusal
}

/// The grid of a drawn page, with 64 pixels to a cell and nothing around it.
fn board(position: &Position) -> RgbImage {
    let straight = only(drawn::page(std::slice::from_ref(position), SMALL)).straightened.pixels();
    let picture = RgbImage::from_raw(straight.width as u32, straight.height as u32, straight.rgb).unwrap();
    let side = 64 * position.size().side() as u32;
    imageops::resize(&picture, side, side, imageops::Triangle)
}

fn on_paper(boards: &[(&RgbImage, i64, i64)]) -> RgbImage {
    let mut paper = RgbImage::from_pixel(960, 640, Rgb([255; 3]));
    boards.iter().for_each(|&(board, x, y)| imageops::replace(&mut paper, board, x, y));
    paper
}

fn only_solution(clues: &Grid) -> Option<Grid> {
    match crate::engine::verdict(&Puzzle::classic(*clues), &Cancel::default()) {
        Ok(crate::board::Verdict::Unique(solution)) => Some(solution),
        _ => None,
    }
}

fn solved(line: &str) -> Grid {
    only_solution(&grid(line)).unwrap()
}
