//! The whole solution as a list of steps, with its rating.

use super::hinting::no_step;
use super::pending::{prepared, present};
use super::{step_scene, title};
use crate::board::Position;
use crate::game::Action;
use crate::gui::look::list::{List, Row};
use crate::gui::look::scene::{Ink, Scene};
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use crate::logic::{Explanation, explain};
use egui::Ui;

struct Explaining {
    explanation: Explanation,
    /// One past the last step is the result.
    index: usize,
    /// The board before that step.
    position: Position,
    list: List,
}

pub fn start(view: &ViewContext) -> Box<dyn Panel> {
    let position = Position::new(view.game.clues());
    prepared(view, PanelKind::Explain, "Working through it…", move |cancel| {
        let explanation = explain(&position, cancel)?;
        Ok(if explanation.steps.is_empty() {
            no_step(&explanation.ending)
        } else {
            present(Explaining { explanation, index: 0, position, list: List::default() })
        })
    })
}

impl Explaining {
    fn go_to(&mut self, index: Option<usize>) {
        if let Some(index) = index {
            (self.index, self.position) = (index, self.explanation.position_before(index));
        }
    }

    fn result(&self) -> String {
        let Some(difficulty) = self.explanation.difficulty() else {
            return self.explanation.ending.to_string();
        };
        let hardest = difficulty
            .hardest
            .map_or(String::new(), |technique| format!(" Hardest step: {}.", technique.name()));
        format!("Rated {} on a scale of about 1 to 11: {}.{hardest}", difficulty.rating, difficulty.grade)
    }
}

fn row(explanation: &Explanation, index: usize) -> Row {
    let Some(step) = explanation.steps.get(index) else {
        return Row { text: "Result".to_owned(), tag: None };
    };
    let placed = step.place.first().map_or(String::new(), |placed| format!(" in {}", placed.cell));
    Row {
        text: format!("{}.  {}{placed}", index + 1, step.name()),
        tag: Some((step.rating.to_string(), Tone::Plain)),
    }
}

impl Panel for Explaining {
    fn decorate(&self, scene: &mut Scene) {
        scene.reset(&self.position.clues);
        scene.fill(&self.position.entries, Ink::Solved);
        if let Some(step) = self.explanation.steps.get(self.index) {
            step_scene::draw(step, scene);
        }
    }

    fn intercept(&mut self, command: &Command, _: &mut ViewContext) -> Handled {
        let &Command::Edit(Action::Move(down @ (-1 | 1), _)) = command else { return Handled::No };
        self.go_to(
            self.index.checked_add_signed(down).filter(|&index| index <= self.explanation.steps.len()),
        );
        Handled::Yes
    }

    fn stage(&self) -> Option<Stage> {
        Some(Stage::Watching)
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let rows = self.explanation.steps.len() + 1;
        let list_height = (ui.clip_rect().height() * 0.36).clamp(67.0, 260.0);
        let rated = self
            .explanation
            .difficulty()
            .map(|rated| format!("Explanation: {}, {}", rated.grade, rated.rating));
        title(ui, view, rated.as_deref().unwrap_or("Explanation, as far as it goes"));
        let chosen = self
            .list
            .show(ui, "Steps", list_height, (self.index, rows), |index| row(&self.explanation, index));
        self.go_to(chosen);
        let place = if self.index + 1 < rows {
            format!("Step {} of {}", self.index + 1, rows - 1)
        } else {
            "Result".to_owned()
        };
        let stepped =
            widgets::stepper(ui, "step", self.index, rows, |ui| drop(widgets::statement(ui, &place)));
        self.go_to(stepped);
        match self.explanation.steps.get(self.index) {
            Some(step) => step_scene::tell(ui, step),
            None => drop(widgets::prose(ui, self.result())),
        }
    }
}
