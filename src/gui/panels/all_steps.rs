//! Every step that can be taken from the player's position.

use super::hinting;
use super::pending::{prepared, present};
use super::step_list::StepList;
use super::work_check::EarlierBoards;
use crate::english::counted;
use crate::game::Action;
use crate::gui::look::scene::Scene;
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::protocol::{Command, Handled, Panel, Stage, ViewContext};
use crate::logic::{all_steps, hint};
use egui::Ui;

struct AllSteps(StepList);

/// Where there is no step short of a forcing chain, or there is a mistake, it gives the hint.
pub fn start(view: &ViewContext) -> Box<dyn Panel> {
    let (position, earlier) = (view.game.board().position, EarlierBoards::of(view.game));
    prepared(view, "Looking for every step…", move |cancel| {
        let steps = all_steps(&position, cancel)?;
        if steps.is_empty() {
            return hinting::give(hint(&position, cancel)?, &earlier, cancel);
        }
        Ok([Command::Edit(Action::CountHint)]
            .into_iter()
            .chain(present(AllSteps(StepList::new(steps, None))))
            .collect())
    })
}

impl Panel for AllSteps {
    fn stage(&self) -> Option<Stage> {
        Some(Stage::Working)
    }

    fn decorate(&self, scene: &mut Scene) {
        self.0.reader.iter().for_each(|reader| reader.decorate(scene));
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        let (Command::Enter, Some(reader)) = (command, &self.0.reader) else {
            return self.0.intercept(command);
        };
        reader.apply(Vec::new(), view);
        Handled::Yes
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        view.ask_all(widgets::lead_row(
            ui,
            Emphasis::First,
            [("Apply It", Command::Enter), ("Close", Command::ClosePanel)],
        ));
        widgets::heading(ui, &format!("{} from here", counted(self.0.steps.len() as u64, "step", "steps")));
        self.0.show(ui);
        widgets::scrolling(ui, "step", |ui| {
            self.0.reader.iter_mut().for_each(|reader| reader.show(ui, view))
        });
    }
}
