//! Clues and cages that cannot all be right.

use crate::diagnose::Contradiction;
use crate::english::{and_list, capitalized, counted};
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::panels::parts::title;
use crate::gui::protocol::{Panel, ViewContext};
use crate::gui::services::keys;
use egui::Ui;

pub struct Contradicting {
    pub contradiction: Contradiction,
    pub remarks: Vec<String>,
}

impl Panel for Contradicting {
    fn decorate(&self, scene: &mut Scene) {
        scene.guides = false;
        scene.shades.push((self.contradiction.cells(), Tone::Bad));
        scene.frames.push((self.contradiction.clues, Tone::Bad));
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let Some(parts) = self.contradiction.parts() else {
            title(ui, view, "Impossible rules");
            return drop(widgets::statement(ui, Contradiction::OF_HOUSES));
        };
        title(ui, view, &capitalized(&format!("{parts} that contradict")));
        let Contradiction { clues, cages } = &self.contradiction;
        let marked = [(clues.len(), "framed clue"), (cages.len(), "shaded cage")]
            .into_iter()
            .filter(|(count, _)| *count > 0);
        let marked = and_list(marked.map(|(count, name)| counted(count as u64, name, &format!("{name}s"))));
        let (all, them) = if clues.len() + cages.len() > 1 { (" all", "them") } else { ("", "it") };
        widgets::prose(ui, format!("The {marked} cannot{all} be right. Check {them} against the paper."));
        self.remarks.iter().for_each(|remark| drop(widgets::statement(ui, remark)));
        // A repair is known by its one solution, which half a puzzle cannot have.
        let typed = view.game.clues();
        let is_half_typed = typed.digits().all(|clue| clue.cell.row() + 2 < typed.size().side());
        let insert = keys::PUSH.keys(ui);
        let advice = match is_half_typed {
            _ if view.game.board().rules().kind().killer => "No single slip seems to explain it.".to_owned(),
            true => format!(
                "If you missed a key, click there and press {insert}. Or type the rest, and Ninefold will look for the slip."
            ),
            false => "Neither one slip nor two seem to explain it.".to_owned(),
        };
        widgets::statement(ui, &advice);
    }
}
