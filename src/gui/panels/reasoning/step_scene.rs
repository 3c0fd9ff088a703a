//! A nudge, or a step that is no chain, on the board.

use crate::board::{CellSet, Grid, House};
use crate::gui::look::scene::{Arrow, Ink, Scene};
use crate::gui::look::theme::Tone;
use crate::logic::{Link, Nudge, Step};

pub fn draw_nudge(step: &Step, nudge: &Nudge, scene: &mut Scene) {
    step.write_needed_marks(&mut scene.marks);
    scene.guides = false;
    scene.highlighted = nudge.digits;
    scene.shades.push((nudge.area, Tone::Accent));
    scene.frames.push((nudge.cells, Tone::Accent));
}

pub fn draw(step: &Step, scene: &mut Scene) {
    let drawing = step.drawing();
    let rules = step.rules();
    let area = |houses: Vec<House>| {
        houses.into_iter().fold(CellSet::EMPTY, |cells, house| cells | rules.cells_of(house))
    };
    scene.shades.push((area(drawing.cover_houses), Tone::Caution));
    scene.shades.push((area(drawing.houses), Tone::Accent));
    scene.shades.push((drawing.tinted, Tone::Good));
    // Frames would tangle with a chain's arrows.
    if drawing.links.is_empty() {
        scene.frames.extend([(drawing.cells, Tone::Accent), (drawing.other_cells, Tone::Caution)]);
    }
    scene.fill(&Grid::empty(rules.size()).with_all(&step.place), Ink::Preview);
    for (candidates, tone) in [(&drawing.off, Tone::Caution), (&drawing.on, Tone::Accent)] {
        scene.spots.extend(candidates.iter().map(|&candidate| (candidate, tone)));
    }
    (scene.rays, scene.crossed) = (drawing.rays, drawing.crossed);
    scene.struck.clone_from(&step.eliminate);
    scene.arrows.extend(drawing.links.iter().map(arrow));
}

pub fn arrow(link: &Link) -> Arrow {
    Arrow { from: link.from, to: link.to, solid: link.strong }
}
