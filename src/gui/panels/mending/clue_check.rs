//! What a setter wants to know, kept up to date while the clues are edited.

use crate::board::{CellSet, Position, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::diagnose::{COUNT_CAP, Soundness};
use crate::engine::Solver;
use crate::english::grouped;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::Tone;
use crate::gui::look::{cards, widgets};
use crate::gui::panels::home;
use crate::gui::panels::parts::title;
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, ViewContext};
use crate::logic::{Difficulty, explain};
use crate::worker::Job;
use egui::Ui;
use std::time::Duration;

#[derive(Default)]
pub struct ClueCheck {
    /// The one that the job is about.
    puzzle: Option<Puzzle>,
    job: Option<Job<Assessment>>,
    assessment: Option<Assessment>,
}

#[derive(Clone, Default)]
struct Assessment {
    solutions: u64,
    remarks: Vec<String>,
    redundant: CellSet,
    difficulty: Option<Difficulty>,
}

fn assess(puzzle: &Puzzle, cancel: &Cancel) -> Result<Assessment, Cancelled> {
    let mut assessment = Assessment {
        solutions: Solver::new(&puzzle.rules).count(&puzzle.clues, COUNT_CAP, cancel)?,
        ..Assessment::default()
    };
    if assessment.solutions == 1 && !puzzle.clues.is_empty() {
        let soundness = Soundness::of(puzzle, cancel)?;
        assessment.remarks = vec![soundness.symmetry_text(), soundness.minimality_text()];
        assessment
            .remarks
            .extend((!soundness.is_minimal()).then(|| "The redundant clues are framed.".to_owned()));
        assessment.redundant = soundness.redundant;
    }
    Ok(assessment)
}

impl Panel for ClueCheck {
    fn outlives_edit(&self, is_other_attempt: bool) -> bool {
        !is_other_attempt
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        // Asking a second time goes on to the suspects.
        let is_proper = self.assessment.as_ref().is_some_and(|assessment| assessment.solutions == 1);
        if matches!(command, Command::Open(PanelKind::ClueCheck)) && !is_proper {
            view.ask(Command::Open(PanelKind::Diagnosis));
            return Handled::Yes;
        }
        Handled::No
    }

    fn update(&mut self, view: &mut ViewContext, _: Duration) {
        let puzzle = view.game.puzzle();
        if self.puzzle.replace(puzzle.clone()).as_ref() != Some(&puzzle) {
            self.assessment = None;
            // The rating follows the rest, since it can take a second.
            self.job = Some(Job::stream(view.wake, move |reporter| {
                let assessment = assess(&puzzle, &reporter.cancel)?;
                reporter.send(assessment.clone())?;
                if assessment.solutions == 1 {
                    reporter.send(Assessment {
                        difficulty: explain(&Position::new(puzzle), &reporter.cancel)?.difficulty(),
                        ..assessment
                    })?;
                }
                Ok(())
            }));
        }
        while let Some(assessment) = self.job.as_mut().and_then(|job| view.collect(job)) {
            self.assessment = Some(assessment);
        }
    }

    fn decorate(&self, scene: &mut Scene) {
        scene.frames.extend(self.assessment.as_ref().map(|assessment| (assessment.redundant, Tone::Caution)));
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        // An edit in this frame has not been seen yet.
        self.update(view, Duration::ZERO);
        let solutions = self.assessment.as_ref().map(|assessment| assessment.solutions);
        title(ui, view, if solutions == Some(1) { "A proper puzzle" } else { "Check the Clues" });
        let count =
            |count| format!("{}{}", if count == COUNT_CAP { "at least " } else { "" }, grouped(count));
        let rated = self.assessment.as_ref().and_then(|assessment| assessment.difficulty);
        let figures = [
            ("Solutions", solutions.map(count)),
            ("Rating", rated.map(|rated| format!("{} ({})", rated.rating, rated.grade))),
            ("Hardest step", rated.and_then(|rated| Some(rated.hardest?.name().to_owned()))),
        ];
        let missing = if self.job.as_ref().is_some_and(Job::is_running) { "working…" } else { "–" };
        cards::figures(ui, figures.map(|(name, value)| (name, value.unwrap_or_else(|| missing.to_owned()))));
        widgets::fixed_height(ui, 68.0, |ui| match &self.assessment {
            Some(assessment) if assessment.solutions == 1 => {
                drop(widgets::statement(ui, &assessment.remarks.join(" ")))
            }
            Some(assessment) => {
                let find = widgets::wide_button(ui, "Find the Slip");
                view.ask_all(find.then_some(Command::Open(PanelKind::Diagnosis)));
                if assessment.solutions > 1 && widgets::wide_button(ui, "Show the Solutions") {
                    view.ask(Command::Open(PanelKind::Solutions));
                }
            }
            None => {}
        });
        home::pad_and_pens(ui, view, home::pad_height(0.0));
    }
}
