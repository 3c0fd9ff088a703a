//! One step of reasoning, drawn on the board and told in the panel.

use crate::board::{Grid, Position};
use crate::gui::look::scene::{Arrow, Ink, Scene};
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::logic::{Step, Technique, area};
use egui::{Label, RichText, Sense, Ui};

/// Draws `step` over `position`, which the scene already shows.
pub fn draw(step: &Step, position: &Position, scene: &mut Scene) {
    let drawing = step.drawing();

    scene.guides = false;
    scene.shades.push((area(drawing.cover_houses), Tone::Caution));
    scene.shades.push((area(drawing.houses), Tone::Accent));
    // Frames would tangle with a chain's arrows.
    if drawing.links.is_empty() {
        scene.frames.push((drawing.cells, Tone::Accent));
    }

    // A single is argued from the digits on the board, and is clearer without candidates.
    if matches!(step.technique, Technique::HiddenSingle | Technique::NakedSingle) {
        return scene.fill(&Grid::EMPTY.with_all(&step.place), Ink::Preview);
    }
    scene.marks = position.candidates();
    for (candidates, tone) in
        [(&drawing.off, Tone::Caution), (&drawing.on, Tone::Accent), (&step.place, Tone::Good)]
    {
        scene.spots.extend(candidates.iter().map(|&candidate| (candidate, tone)));
    }
    scene.struck.clone_from(&step.eliminate);
    scene.arrows.extend(drawing.links.iter().map(|link| Arrow {
        from: link.from,
        to: link.to,
        solid: link.strong,
    }));
}

pub fn tell(ui: &mut Ui, step: &Step) {
    widgets::prose(ui, step.text());
    if !step.drawing().links.is_empty() {
        widgets::faint(
            ui,
            "A solid arrow makes a candidate true (blue), and a dashed one makes it false (amber).",
        );
    }
    // A stop for Tab at the end lets the keyboard scroll through a long argument.
    let about = RichText::new(step.technique.about()).size(12.5).weak();
    ui.add(Label::new(about).sense(Sense::focusable_noninteractive()));
}
