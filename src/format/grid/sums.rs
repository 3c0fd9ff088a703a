//! A killer as two grids of numbers: each cage's sum in one of its cells, and below that a label for each cage.

use super::shape::{self, Line};
use crate::board::{Cage, CellSet, Grid, Layout, Size};
use crate::format::part::{Part, Style};
use crate::format::transcript::Transcript;

pub fn read(lines: &[Line]) -> Option<Vec<Part>> {
    // The first line may give the size.
    let count = shape::content(lines).count();
    let size = Size::new(count / 2)?;
    let rows =
        shape::content(lines).skip(count % 2).map(|line| line.text.split_whitespace().collect::<Vec<_>>());
    let words =
        rows.map(|row| (row.len() == size.side()).then_some(row)).collect::<Option<Vec<_>>>()?.concat();
    let (sums, labels) = words.split_at(size.area());
    let cage = |cells: CellSet| {
        let mut sums =
            cells.iter().filter_map(|cell| sums[size.place(cell)].parse().ok()).filter(|&sum| sum > 0);
        sums.next().filter(|_| sums.next().is_none() && size.is_joined(cells)).map(|sum| Cage { sum, cells })
    };
    let cages: Vec<Cage> = Layout::regions_of(size, labels).into_iter().map(cage).collect::<Option<_>>()?;
    let total: u64 = cages.iter().map(|cage| u64::from(cage.sum)).sum();
    // A jigsaw's clues add up to far less.
    let is_killer = total * 4 > 3 * u64::from(size.house_sum()) * size.side() as u64;
    let puzzle = Transcript::new(Layout { cages: Some(cages), ..Layout::plain(size) }, Grid::empty(size));
    is_killer.then_some(vec![Part::Item(Ok(puzzle.ok()?), Style::Rows)])
}
