//! A puzzle with several solutions: where they differ, and what would make one of them the only one.

use super::clue_check::ClueCheck;
use crate::board::{Candidate, CellSet, Grid, Position, Puzzle};
use crate::diagnose::{Ambiguity, clues_to_add};
use crate::english::{capitalized, counted};
use crate::game::Action;
use crate::gui::look::scene::{Ink, Scene};
use crate::gui::look::theme::Tone;
use crate::gui::look::widgets;
use crate::gui::panels::parts::title;
use crate::gui::protocol::{Command, Panel, ViewContext};
use crate::worker::Job;
use egui::{Button, Ui};
use std::time::Duration;

pub struct Several {
    puzzle: Puzzle,
    /// As it was when the panel opened. The panel hides the player's work, so it closes when that changes.
    position: Option<Position>,
    ambiguity: Ambiguity,
    index: usize,
    /// Whether the open cells show their possible digits rather than one solution.
    shows_options: bool,
    job: Option<Job<Vec<Candidate>>>,
    /// The clues that make the current solution unique, once the job has found them.
    to_add: Option<Vec<Candidate>>,
    previews: bool,
}

impl Several {
    /// Starts on `shown` if that is a solution, and otherwise on the open cells' digits.
    pub fn new(puzzle: Puzzle, shown: &Grid, mut ambiguity: Ambiguity) -> Self {
        let is_solved = puzzle.rules.is_solution(shown, &puzzle.clues);
        if is_solved {
            let place = ambiguity.solutions.iter().position(|solution| solution == shown).unwrap_or(0);
            ambiguity.solutions.remove(place);
            ambiguity.solutions.insert(0, *shown);
        }
        Self {
            puzzle,
            position: None,
            ambiguity,
            index: 0,
            shows_options: !is_solved,
            job: None,
            to_add: None,
            previews: false,
        }
    }

    fn solution(&self) -> Grid {
        self.ambiguity.solutions[self.index]
    }

    fn completed(&self) -> Grid {
        self.puzzle.clues.with_all(self.to_add.iter().flatten())
    }

    fn add_button(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let text = match &self.to_add {
            Some(clues) => format!("Invent {}", counted(clues.len() as u64, "Clue", "Clues")),
            None => "Looking for clues…".to_owned(),
        };
        let size = [ui.available_width(), widgets::BUTTON_HEIGHT];
        let button =
            ui.add_enabled_ui(self.to_add.is_some(), |ui| ui.add_sized(size, Button::new(text))).inner;
        self.previews = button.hovered() || button.has_focus();
        if button.clicked() {
            view.ask(Command::Edit(Action::Invent(self.to_add.clone().unwrap_or_default())));
        }
    }
}

impl Panel for Several {
    fn outlives_edit(&self, is_other_attempt: bool) -> bool {
        !is_other_attempt
    }

    /// Whoever edits the clues from here is setting a puzzle, and gets the live count.
    fn update(&mut self, view: &mut ViewContext, _: Duration) {
        if view.game.puzzle() != self.puzzle {
            return view.ask(Command::Present(Box::new(ClueCheck::default())));
        }
        if *self.position.get_or_insert(view.game.board().position.clone()) != view.game.board().position {
            return view.ask(Command::ClosePanel);
        }
        let (puzzle, solution) = (self.puzzle.clone(), self.solution());
        let job = self.job.get_or_insert_with(|| {
            Job::once(view.wake, move |cancel| clues_to_add(&puzzle, &solution, cancel))
        });
        if let Some(to_add) = view.collect(job) {
            self.to_add = Some(to_add);
        }
    }

    fn decorate(&self, scene: &mut Scene) {
        let open: CellSet = self.ambiguity.open_cells.iter().map(|open| open.cell).collect();
        scene.reset(&self.puzzle.clues);
        if self.previews {
            scene.fill(&self.completed(), Ink::Invented);
            scene.is_proposal = true;
        }
        if self.shows_options {
            scene.fill(&self.solution().without(open), Ink::Solved);
            for open in &self.ambiguity.open_cells {
                scene.marks[open.cell.index()] = open.digits;
            }
        } else {
            scene.fill(&self.solution(), Ink::Solved);
        }
        scene.shades.push((open, Tone::Caution));
        scene.frames.push((self.ambiguity.skipped, Tone::Bad));
        scene.badges.extend(self.ambiguity.skipped.iter().map(|cell| (cell, "?".to_owned(), Tone::Bad)));
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        title(ui, view, &capitalized(&self.ambiguity.count_text()));
        if let Some(question) = self.ambiguity.skipped_text() {
            widgets::statement(ui, &question);
        }
        widgets::faint(ui, "They differ in the shaded cells.");
        widgets::choice(ui, &mut self.shows_options, &[(false, "One Solution"), (true, "Possible Digits")]);
        let listed = self.ambiguity.solutions.len();
        let label = match (listed as u64) < self.ambiguity.count {
            true => format!("{} of the first {listed}", self.index + 1),
            false => format!("Solution {} of {listed}", self.index + 1),
        };
        if let Some(index) =
            widgets::stepper(ui, "solution", self.index, listed, |ui| drop(widgets::statement(ui, &label)))
        {
            (self.index, self.shows_options, self.job, self.to_add) = (index, false, None, None);
            ui.request_repaint();
        }
        ui.add_space(8.0);
        ui.heading("For setters");
        widgets::faint(
            ui,
            "Ninefold can invent clues that leave only this solution, and marks them +. Point at the button to see them.",
        );
        self.add_button(ui, view);
    }
}
