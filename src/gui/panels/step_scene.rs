//! One step of reasoning, drawn on the board and told in the panel.

use crate::board::{Cell, Grid};
use crate::gui::look::scene::{Arrow, Ink, Scene};
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::logic::{Nudge, Step, area};
use egui::{Label, RichText, Sense, Ui};

pub fn draw_nudge(step: &Step, nudge: &Nudge, scene: &mut Scene) {
    step.write_needed_marks(&mut scene.marks);
    scene.guides = false;
    scene.highlighted = nudge.digits;
    scene.shades.push((nudge.area, Tone::Accent));
    scene.frames.push((nudge.cells, Tone::Accent));
}

/// Draws `step` over the position that it is taken from.
pub fn draw(step: &Step, scene: &mut Scene) {
    let drawing = step.drawing();
    step.write_needed_marks(&mut scene.marks);
    scene.guides = false;
    scene.shades.push((area(drawing.cover_houses), Tone::Caution));
    scene.shades.push((area(drawing.houses), Tone::Accent));
    // Frames would tangle with a chain's arrows.
    if drawing.links.is_empty() {
        scene.frames.extend([(drawing.cells, Tone::Accent), (drawing.other_cells, Tone::Caution)]);
        scene.fill(&Grid::EMPTY.with_all(&step.place), Ink::Preview);
    }
    let placed = if drawing.links.is_empty() { &[][..] } else { &step.place };
    for (candidates, tone) in
        [(&drawing.off[..], Tone::Caution), (&drawing.on, Tone::Accent), (placed, Tone::Good)]
    {
        scene.spots.extend(candidates.iter().map(|&candidate| (candidate, tone)));
    }
    (scene.rays, scene.crossed) = (drawing.rays, drawing.crossed);
    scene.struck.clone_from(&step.eliminate);
    scene.arrows.extend(drawing.links.iter().map(|link| Arrow {
        from: link.from,
        to: link.to,
        solid: link.strong,
    }));
}

pub fn tell(ui: &mut Ui, step: &Step) {
    let text = step.text();
    let short_name = Cell::all().find(|cell| text.contains(&cell.to_string()));
    widgets::prose(ui, text);
    if let Some(cell) = short_name {
        widgets::faint(ui, format!("{cell} is short for {}.", cell.in_words()));
    }
    if !step.drawing().links.is_empty() {
        widgets::faint(
            ui,
            "A solid arrow makes a candidate true (blue), and a dashed one makes it false (amber).",
        );
    }
    // A stop for Tab at the end lets the keyboard scroll through a long argument.
    if let Some(lesson) = step.lesson() {
        ui.add(Label::new(RichText::new(lesson).size(12.5).weak()).sense(Sense::focusable_noninteractive()));
    }
}
