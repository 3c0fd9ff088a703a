//! Checks the clues, and opens the panel that fits what was found.

use super::repairs::Repairs;
use super::several::Several;
use super::{Prepared, prepared, title};
use crate::board::CellSet;
use crate::board::words::{and_list, counted};
use crate::diagnose::{Finding, diagnose};
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::protocol::{Panel, PanelKind, ViewContext};
use egui::Ui;

pub fn start(view: &ViewContext) -> Box<dyn Panel> {
    let (clues, shown) = (view.game.clues(), view.game.board().shown());
    prepared(view, PanelKind::Diagnosis, "Checking the clues…", move |cancel| {
        let panel: Prepared = match diagnose(&clues, cancel)?.finding {
            Finding::Broken(breakage) if breakage.repairs.is_empty() => {
                Box::new(contradiction(breakage.contradiction))
            }
            Finding::Broken(breakage) => Box::new(Repairs::new(breakage.repairs)),
            Finding::Several(ambiguity) => Box::new(Several::new(clues, &shown, ambiguity)),
            Finding::One(soundness) => {
                let mut lines = vec![soundness.symmetry_text(), soundness.minimality_text()];
                if !soundness.is_minimal() {
                    lines.push("The redundant clues are framed.".to_owned());
                }
                Box::new(MarkedClues {
                    title: "A proper puzzle",
                    lines,
                    cells: soundness.redundant,
                    tone: Tone::Caution,
                })
            }
        };
        Ok(panel)
    })
}

fn contradiction(cells: CellSet) -> MarkedClues {
    let clues = counted(cells.len() as u64, "framed clue", "framed clues");
    let lines = vec![
        format!(
            "No single slip explains it, but the {clues} cannot all be right. Check them against the paper."
        ),
        format!("{}.", and_list(cells.iter())),
    ];
    MarkedClues { title: "Clues that contradict", lines, cells, tone: Tone::Bad }
}

/// Some sentences about some framed clues.
struct MarkedClues {
    title: &'static str,
    lines: Vec<String>,
    cells: CellSet,
    tone: Tone,
}

impl Panel for MarkedClues {
    fn decorate(&self, scene: &mut Scene) {
        scene.guides = false;
        scene.shades.push((self.cells, self.tone));
        scene.frames.push((self.cells, self.tone));
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        title(ui, view, self.title);
        for line in &self.lines {
            ui.label(line);
        }
    }
}
