//! Check My Work: how many of the player's digits are wrong and, if asked, which.

use super::hinting::no_step;
use super::{Remark, prepared, title};
use crate::board::CellSet;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Panel, PanelKind, ViewContext};
use crate::logic::{self, Ending, Mistakes};
use egui::Ui;

const TITLE: &str = "Check My Work";

pub fn start(view: &ViewContext) -> Box<dyn Panel> {
    let position = view.game.board().position;
    prepared(view, PanelKind::CheckWork, "Checking your work…", move |cancel| {
        Ok(match logic::fault(&position, cancel)? {
            Some(Ending::Mistakes(mistakes)) => {
                Box::new(WorkMistakes::new(TITLE, PanelKind::CheckWork, mistakes))
            }
            Some(broken) => no_step(TITLE, &broken),
            None if position.has_work() => Box::new(Remark(TITLE, "No mistakes so far.".to_owned())),
            None => {
                Box::new(Remark(TITLE, "Nothing to check yet. Choose My Digits, and write some.".to_owned()))
            }
        })
    })
}

pub struct WorkMistakes {
    title: &'static str,
    /// Asking for this again shows which cells.
    kind: PanelKind,
    mistakes: Mistakes,
    shows_which: bool,
}

impl WorkMistakes {
    pub fn new(title: &'static str, kind: PanelKind, mistakes: Mistakes) -> Self {
        Self { title, kind, mistakes, shows_which: false }
    }
}

impl Panel for WorkMistakes {
    fn intercept(&mut self, command: &Command, _: &mut ViewContext) -> bool {
        let is_repeat = matches!(command, Command::Open(kind) if *kind == self.kind);
        self.shows_which |= is_repeat;
        is_repeat
    }

    fn decorate(&self, scene: &mut Scene) {
        if !self.shows_which {
            return;
        }
        let short_of_a_mark: CellSet = self.mistakes.missing_marks.iter().map(|mark| mark.cell).collect();
        scene.guides = false;
        for (cells, badge, tone) in
            [(self.mistakes.wrong, "×", Tone::Bad), (short_of_a_mark, "?", Tone::Caution)]
        {
            scene.shades.push((cells, tone));
            scene.frames.push((cells, tone));
            scene.badges.extend(cells.iter().map(|cell| (cell, badge.to_owned(), tone)));
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        title(ui, view, self.title);
        ui.label(self.mistakes.to_string());
        if self.shows_which {
            widgets::faint(
                ui,
                "A cross marks a wrong digit, and a question mark a cell whose pencil marks lack the right one.",
            );
        } else {
            self.shows_which = widgets::wide_button(ui, "Show Which");
        }
    }
}
