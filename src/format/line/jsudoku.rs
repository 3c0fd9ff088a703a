//! JSudoku's killers: `3x3::k:`, or `3x3:d:k:` with diagonals, and then a number for each cell.

use super::found::Found;
use crate::board::{Cage, CellSet, Grid, Layout, Size};
use crate::format::error::Cause;
use crate::format::part::Style;
use crate::format::transcript::{Reading, Transcript};

pub fn read(line: &str) -> Option<Found> {
    line.find(':').and_then(|_| line.find(":k:"))?;
    let (_, [rows, columns, letters, numbers]) =
        regex!(r"\b(\d)x(\d):(\w*):k:([\d: ]*)").captures(line)?.extract();
    let side = rows.parse::<usize>().ok()? * columns.parse::<usize>().ok()?;
    Some(Found::one(killer(side, letters, numbers), Style::Line))
}

/// A number is 256 times the sum of the cell's cage, plus a label for the cage. Without a sum there is no cage.
fn killer(side: usize, letters: &str, numbers: &str) -> Reading {
    let size = Size::new(side).ok_or(Cause::Size(side))?;
    if !["", "d"].contains(&letters) {
        return Err(Cause::Variant(format!("JSudoku's option {letters:.8}")));
    }
    let numbers = numbers.trim_end().split_terminator(':').map(|number| number.trim().parse().ok());
    let numbers = numbers.collect::<Option<Vec<u32>>>().filter(|numbers| numbers.len() == size.area());
    let numbers = numbers
        .ok_or_else(|| Cause::Damaged("JSudoku killer", format!("it does not give {} cells", size.area())))?;
    let cage =
        |cells: CellSet| Cage { sum: numbers[size.place(cells.first().unwrap_or_default())] >> 8, cells };
    let cages = Layout::regions_of(size, &numbers).into_iter().map(cage).filter(|cage| cage.sum > 0);
    let layout = Layout { diagonals: letters == "d", cages: Some(cages.collect()), ..Layout::plain(size) };
    Ok(Transcript::new(layout, Grid::empty(size))?)
}
