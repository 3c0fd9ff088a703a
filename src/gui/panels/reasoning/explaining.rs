//! The whole solution as a list of steps, with its rating.

use super::step_list::StepList;
use super::work_check::no_step;
use crate::board::Position;
use crate::game::{Action, Board};
use crate::gui::look::scene::{Ink, Scene};
use crate::gui::look::theme::Tone;
use crate::gui::look::{cards, speech, widgets};
use crate::gui::panels::parts::pending::{prepared_with_progress, present};
use crate::gui::panels::parts::title;
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use crate::logic::{Explanation, explain_telling};
use egui::Ui;
use std::collections::BTreeMap;

struct Explaining {
    explanation: Explanation,
    list: StepList,
    /// The board before the step of this index.
    position: (usize, Position),
}

pub fn start(view: &ViewContext) -> Box<dyn Panel> {
    let (position, is_help) =
        (Position::new(view.game.board().position.puzzle()), Stage::of(view.game) == Stage::Working);
    prepared_with_progress(view, "Working through it…", move |cancel, progress| {
        let explanation = explain_telling(&position, cancel, progress)?;
        if explanation.steps.is_empty() {
            return Ok(no_step(&explanation.ending, &position.rules));
        }
        for step in &explanation.steps {
            cancel.check()?;
            // The deepest chains take too long to work out between two frames.
            step.inferences();
        }
        let list = StepList::new(explanation.steps.clone(), Some("Summary"));
        let count = is_help.then_some(Command::Edit(Action::CountHint));
        Ok(count
            .into_iter()
            .chain(present(Explaining { explanation, list, position: (0, position) }))
            .collect())
    })
}

impl Explaining {
    fn follow_list(&mut self) {
        if self.position.0 != self.list.index {
            self.position = (self.list.index, self.explanation.position_before(self.list.index));
        }
    }

    fn play_from_here(&self, view: &mut ViewContext) {
        let board = Board { invented: view.game.board().invented, ..Board::new(self.position.1.clone()) };
        let words = "The board is now as it was before that step. Undo brings back your own.";
        let go = [Action::GoTo(Box::new(board)), Action::CountHint].map(Command::Edit);
        view.ask_all([Command::ClosePanel].into_iter().chain(go).chain([Command::say(Tone::Plain, words)]));
    }

    fn show_summary(&self, ui: &mut Ui) {
        widgets::prose(
            ui,
            match self.explanation.difficulty() {
                Some(rated) => format!("Rated {} on a scale of 1.0 to 11.9: {}.", rated.rating, rated.grade),
                None => self.explanation.ending.text(&self.explanation.start.rules),
            },
        );
        let mut uses = BTreeMap::new();
        self.list.steps.iter().for_each(|step| *uses.entry((step.technique, step.name())).or_insert(0) += 1);
        cards::figures(ui, uses.into_iter().rev().map(|((_, name), count)| (name, count.to_string())));
    }
}

impl Panel for Explaining {
    fn decorate(&self, scene: &mut Scene) {
        scene.reset(&self.position.1.clues);
        // Whoever asks for the summary has not asked for the solution.
        if let Some(reader) = &self.list.reader {
            scene.fill(&self.position.1.entries, Ink::Solved);
            reader.decorate(scene);
        }
    }

    fn intercept(&mut self, command: &Command, _: &mut ViewContext) -> Handled {
        let handled = match command {
            Command::Open(PanelKind::Explain) => {
                self.list.go_to(self.explanation.hardest_step());
                Handled::Yes
            }
            // Enter opens a nested chain. Where there is none, it must not throw the explanation away for Solve.
            Command::Enter => {
                self.list.intercept(command);
                Handled::Yes
            }
            _ => self.list.intercept(command),
        };
        self.follow_list();
        handled
    }

    fn stage(&self) -> Option<Stage> {
        Some(Stage::Watching)
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let rated = self
            .explanation
            .difficulty()
            .map(|rated| format!("Explanation: {}, {}", rated.grade, rated.rating));
        title(ui, view, rated.as_deref().unwrap_or("Explanation, as far as it goes"));
        self.list.show(ui, |index, step| format!("{}.  {}: {}", index + 1, step.name(), step.result()));
        let last = self.list.steps.len();
        let buttons =
            [("Hardest", self.explanation.hardest_step()), ("Summary", Some(last)), ("Take Over", None)];
        match widgets::button_row(ui, buttons) {
            Some(None) if self.list.reader.is_some() => self.play_from_here(view),
            Some(None) => view.ask(Command::say(Tone::Plain, "First choose the step to take over at.")),
            chosen => self.list.go_to(chosen.flatten()),
        }
        self.follow_list();
        let place = format!("Step {} of {last}", self.list.index + 1);
        widgets::scrolling(ui, "step", |ui| match &mut self.list.reader {
            Some(reader) => {
                speech::say_on_arrival(ui, &place);
                reader.show(ui, view);
            }
            None => self.show_summary(ui),
        });
    }
}
