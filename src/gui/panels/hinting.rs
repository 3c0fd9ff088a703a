//! A hint in three presses: where to look, why, and then the step itself.

use super::work_check::WorkMistakes;
use super::{Prepared, Remark, prepared, step_scene};
use crate::board::Position;
use crate::game::Action;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Panel, PanelKind, ViewContext};
use crate::logic::{Ending, Hint, Step, hint};
use egui::Ui;

struct Hinting {
    position: Position,
    step: Step,
    shows_reasoning: bool,
}

pub fn start(view: &ViewContext) -> Box<dyn Panel> {
    let position = view.game.board().position;
    prepared(view, PanelKind::Hint, "Looking for a step…", move |cancel| {
        Ok(match hint(&position, cancel)? {
            Hint::Step(step) => Box::new(Hinting { position, step, shows_reasoning: false }),
            Hint::End(Ending::Mistakes(mistakes)) => {
                Box::new(WorkMistakes::new("First, a mistake", PanelKind::Hint, mistakes))
            }
            Hint::End(ending) => no_step("Hint", &ending),
        })
    })
}

/// Says why there is nothing to reason about.
pub fn no_step(title: &'static str, ending: &Ending) -> Prepared {
    let advice = match ending {
        Ending::Conflict | Ending::Unsolvable | Ending::Ambiguous => " Puzzle > Check the Clues says more.",
        Ending::Solved | Ending::Mistakes(_) => "",
    };
    Box::new(Remark(title, format!("{ending}{advice}")))
}

impl Panel for Hinting {
    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> bool {
        let is_next_press = matches!(command, Command::Open(PanelKind::Hint));
        if is_next_press && std::mem::replace(&mut self.shows_reasoning, true) {
            let (place, eliminate) = (self.step.place.clone(), self.step.eliminate.clone());
            view.ask_all(place.first().map(|placed| Command::Edit(Action::Select(placed.cell))));
            view.ask(Command::Edit(Action::Deduce { place, eliminate }));
        }
        is_next_press
    }

    fn decorate(&self, scene: &mut Scene) {
        if self.shows_reasoning {
            step_scene::draw(&self.step, &self.position, scene);
        } else {
            scene.guides = false;
            scene.shades.push((self.step.focus(), Tone::Accent));
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        // First, where the Hint button was, so that the three presses need no aiming.
        let next = if self.shows_reasoning { "Apply It" } else { "Show Why" };
        let buttons = [(next, Command::Open(PanelKind::Hint)), ("Enough, Thanks", Command::ClosePanel)];
        view.ask_all(widgets::button_row(ui, buttons));
        ui.heading(self.step.technique.name());
        if self.shows_reasoning {
            step_scene::tell(ui, &self.step);
        } else {
            ui.label(self.step.nudge());
        }
    }
}
