//! Tells a classic Sudoku from other things that are nine by nine.

use super::{FEWEST_DIGITS, cells_where, median};
use crate::picture::Refusal;
use crate::picture::vision::SIZE;
use crate::picture::vision::glimpse::Glimpse;
use crate::picture::vision::pyramid::grey;
use crate::picture::vision::straightened::{CELL, Flat, MARGIN};

/// Nine boxes of any shape have at least the classic 36 of the 144 inner cell walls between them.
const BOX_WALLS: usize = 36;

pub fn check_contents(glimpses: &[Glimpse; 81]) -> Result<(), Refusal> {
    let caged: f32 = glimpses.iter().map(|glimpse| glimpse.caged).sum();
    let is_bare = cells_where(glimpses, |glimpse| glimpse.digit().is_some()).len() < FEWEST_DIGITS;
    // A grid without digits is refused in any case, so less is enough to name the cause.
    if caged > if is_bare { 10.0 } else { 40.0 } {
        return Err(Refusal::Killer);
    }
    let foreign = cells_where(glimpses, Glimpse::is_foreign).len();
    if foreign > 3 && foreign * 4 > cells_where(glimpses, Glimpse::is_inked).len() {
        return Err(Refusal::NotDigits);
    }
    Ok(())
}

/// Whether the heavy walls between cells stray from the classic boxes.
pub fn is_jigsaw(flat: &Flat) -> bool {
    let mut walls: Vec<(f32, bool)> = Vec::new();
    for cell in SIZE.cells() {
        if cell.column() > 0 {
            walls.push((weight(|across, along| flat.near(cell, across, along)), cell.column() % 3 == 0));
        }
        if cell.row() > 0 {
            walls.push((weight(|across, along| flat.near(cell, along, across)), cell.row() % 3 == 0));
        }
    }
    walls.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (heavy, light) = (walls[BOX_WALLS - 1].0, walls[walls.len() * 3 / 4].0);
    let is_heavy = |weight: f32| weight > (heavy + light) / 2.0;
    let stray = walls.iter().filter(|&&(weight, bounds_box)| is_heavy(weight) && !bounds_box).count();
    let missing = walls.iter().filter(|&&(weight, bounds_box)| !is_heavy(weight) && bounds_box).count();
    // Without a clear step between the two kinds, the weights show only the lighting.
    let middling = walls.iter().filter(|wall| ((wall.0 - light) / (heavy - light) - 0.5).abs() < 0.2).count();
    // A jigsaw both adds walls and drops some. A shadow or a fold does one, and to fewer.
    heavy > 1.5 * light && middling < 15 && stray >= 8 && missing >= 6
}

/// How much ink crosses the wall in a cell's margin, as a share of the paper's brightness.
fn weight(colour_at: impl Fn(u32, u32) -> [u8; 3]) -> f32 {
    let along = || (MARGIN + CELL / 4..MARGIN + CELL * 3 / 4).step_by(4);
    let profile: Vec<f32> =
        (0..=2 * MARGIN).map(|across| median(along().map(|at| grey(colour_at(across, at))))).collect();
    let paper = (profile[0] + profile[profile.len() - 1]) / 2.0;
    profile.iter().map(|shade| (shade - paper).abs()).sum::<f32>() / paper.max(255.0 - paper)
}
