//! The slips that could explain a puzzle with no solution.

use super::title;
use crate::board::CellSet;
use crate::diagnose::Repair;
use crate::game::Action;
use crate::gui::look::scene::{Ink, Scene};
use crate::gui::look::theme::{Palette, Tone, strong};
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Panel, ViewContext};
use egui::{AtomExt, Button, RichText, Ui, vec2};

const SHORTLIST: usize = 3;

pub struct Repairs {
    repairs: Vec<Repair>,
    shows_all: bool,
    previewed: Option<usize>,
}

impl Repairs {
    pub fn new(repairs: Vec<Repair>) -> Self {
        Self { repairs, shows_all: false, previewed: None }
    }

    fn listed(&self) -> &[Repair] {
        &self.repairs[..if self.shows_all { self.repairs.len() } else { self.repairs.len().min(SHORTLIST) }]
    }
}

impl Panel for Repairs {
    fn decorate(&self, scene: &mut Scene) {
        scene.guides = false;
        if let Some(repair) = self.previewed.and_then(|index| self.repairs.get(index)) {
            scene.reset(&repair.puzzle.without(repair.cells));
            scene.fill(&repair.puzzle, Ink::Preview);
            scene.shades.push((repair.cells, Tone::Good));
            scene.frames.push((repair.cells, Tone::Good));
            return;
        }
        let mut marked = CellSet::EMPTY;
        for (rank, repair) in (1..).zip(self.listed()) {
            scene
                .badges
                .extend((repair.cells - marked).iter().map(|cell| (cell, format!("{rank}"), Tone::Caution)));
            marked |= repair.cells;
        }
        scene.shades.push((marked, Tone::Caution));
        scene.frames.push((marked, Tone::Caution));
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        title(ui, view, "Suspects: check the paper");
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::faint(ui, "Point at one to see it; click to apply it.");
        let mut previewed = None;
        for (index, repair) in self.listed().iter().enumerate() {
            let rank =
                RichText::new(format!("{}", index + 1)).font(strong(13.0)).color(Palette::of(ui).caution);
            let button =
                Button::new((rank, RichText::new(&repair.text).size(12.5).atom_shrink(true))).gap(8.0).wrap();
            let response = ui.add(button.min_size(vec2(ui.available_width(), 30.0)));
            if response.hovered() || response.has_focus() {
                previewed = Some(index);
            }
            if response.clicked() {
                view.ask(Command::Edit(Action::Mend(repair.puzzle)));
                view.ask(Command::say(
                    Tone::Plain,
                    "Changed. If the paper says otherwise, Undo takes it back.",
                ));
            }
        }
        self.previewed = previewed;
        let hidden = self.repairs.len() - self.listed().len();
        if hidden > 0 && widgets::wide_button(ui, &format!("Show {hidden} Less Likely")) {
            self.shows_all = true;
        }
    }
}
