//! Clues that cannot all be right.

use super::title;
use crate::board::CellSet;
use crate::english::counted;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::protocol::{Panel, ViewContext};
use egui::Ui;

pub struct Contradiction(pub CellSet);

impl Panel for Contradiction {
    fn decorate(&self, scene: &mut Scene) {
        scene.guides = false;
        scene.point_at(self.0, Tone::Bad);
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        title(ui, view, "Clues that contradict");
        let clues = counted(self.0.len() as u64, "framed clue", "framed clues");
        widgets::prose(
            ui,
            format!(
                "Neither one slip nor two seem to explain it, but the {clues} cannot all be right. Check them against the paper."
            ),
        );
    }
}
