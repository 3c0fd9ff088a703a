//! The three methods on the current clues: their figures, and a race on three small boards.

use super::playback::show_board;
use super::race::{self, Runner};
use super::search_options::{METHODS, PACES, method_name};
use crate::board::Puzzle;
use crate::english::{counted, plain_duration};
use crate::game::replay::Pace;
use crate::gui::look::scene::Scene;
use crate::gui::look::theme::{Palette, strong};
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::look::{board, cards};
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use crate::named::Named;
use crate::worker::Job;
use egui::{Align, Label, Layout, Rect, RichText, Ui, UiBuilder, Vec2, vec2};
use std::time::Duration;

/// The height of the name above a small board and of the outcome below it.
const CAPTIONS: f32 = 52.0;

pub struct Comparison {
    puzzle: Puzzle,
    /// Flat out, for the times.
    timed: Race,
    /// At a pace that can be followed.
    watched: Option<Race>,
}

/// One run of all three methods.
struct Race {
    job: Option<Job<[Runner; 3]>>,
    runners: [Runner; 3],
}

impl Race {
    fn start(pace: Option<Pace>, view: &ViewContext) -> Self {
        let puzzle = view.game.puzzle();
        let runners = [Runner::at(&puzzle); 3];
        let job = Job::stream(view.wake, move |reporter| race::run(&puzzle, pace, reporter));
        Self { job: Some(job), runners }
    }

    fn update(&mut self, view: &mut ViewContext) {
        while let Some(runners) = self.job.as_mut().and_then(|job| view.collect(job)) {
            self.runners = runners;
        }
        if self.runners.iter().all(|runner| runner.solved.is_some()) {
            self.job = None;
        }
    }

    fn outcome(&self, runner: &Runner) -> &'static str {
        match runner.solved {
            Some(true) => "Solved",
            Some(false) => "No solution",
            None if self.job.is_some() => "Searching",
            None => "Stopped",
        }
    }
}

impl Comparison {
    pub fn start(view: &ViewContext) -> Self {
        Self { puzzle: view.game.puzzle(), timed: Race::start(None, view), watched: None }
    }

    fn lane(&self, ui: &mut Ui, race: &Race, index: usize) {
        let (runner, palette) = (&race.runners[index], Palette::of(ui));
        ui.label(RichText::new(method_name(METHODS[index])).font(strong(16.0)));
        let mut scene = Scene::bare(self.puzzle.clone());
        show_board(&self.puzzle.clues, &runner.grid, runner.guesses, &mut scene);
        let (_, rect) = ui.allocate_space(Vec2::splat(ui.available_width()));
        board::show_small(ui, rect, &scene);
        let colour = if runner.solved == Some(true) { palette.good } else { palette.faint_ink };
        let outcome = format!("{}: {}", race.outcome(runner), counted(runner.steps, "step", "steps"));
        ui.add(Label::new(RichText::new(outcome).font(strong(13.0)).color(colour)).truncate());
    }
}

impl Panel for Comparison {
    fn update(&mut self, view: &mut ViewContext, _: Duration) {
        self.watched.iter_mut().chain([&mut self.timed]).for_each(|race| race.update(view));
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        match command {
            // Stopping keeps the figures in view.
            Command::Escape | Command::Space if self.is_busy() => {
                self.watched.iter_mut().chain([&mut self.timed]).for_each(|race| race.job = None);
            }
            Command::Space | Command::Open(PanelKind::Compare) => {
                self.watched = Some(Race::start(Some(view.settings.pace), view));
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }

    fn stage(&self) -> Option<Stage> {
        Some(Stage::Watching)
    }

    fn is_busy(&self) -> bool {
        self.watched.iter().chain([&self.timed]).any(|race| race.job.is_some())
    }

    fn replaces_board(&self) -> bool {
        self.watched.is_some()
    }

    fn show_in_place_of_board(&mut self, ui: &mut Ui, _: &mut ViewContext) {
        let Some(race) = &self.watched else { return };
        let space = ui.max_rect();
        let gap = space.width() * 0.02;
        let side_with = |columns: f32, rows: f32| {
            ((space.width() + gap) / columns - gap).min((space.height() + gap) / rows - gap - CAPTIONS)
        };
        // In a row, or two above one, whichever makes them larger.
        let (side, places) = match (side_with(3.0, 1.0), side_with(2.0, 2.0)) {
            (in_a_row, stacked) if in_a_row >= stacked => (in_a_row, [(-1.0, 0.0), (0.0, 0.0), (1.0, 0.0)]),
            (_, stacked) => (stacked, [(-0.5, -0.5), (0.5, -0.5), (0.0, 0.5)]),
        };
        for (index, (across, down)) in places.into_iter().enumerate() {
            let centre = space.center() + vec2(across * (side + gap), down * (side + gap + CAPTIONS));
            let lane = UiBuilder::new()
                .id_salt(index)
                .max_rect(Rect::from_center_size(centre, vec2(side, side + CAPTIONS)));
            self.lane(&mut ui.new_child(lane.layout(Layout::top_down(Align::Center))), race, index);
        }
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        let (race, close) =
            (("Race Them", Command::Open(PanelKind::Compare)), ("Close", Command::ClosePanel));
        let stop = ("Stop", Command::Escape);
        let buttons = match &self.watched {
            Some(Race { job: Some(_), .. }) => [stop, close],
            _ if self.is_busy() => [race, stop],
            _ => [race, close],
        };
        view.ask_all(widgets::lead_row(ui, Emphasis::First, buttons));
        for (method, runner) in METHODS.into_iter().zip(&self.timed.runners) {
            cards::card(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                cards::figure(ui, RichText::new(method_name(method)).heading(), plain_duration(runner.time));
                ui.label(RichText::new(format!("{}.", method.summary().unwrap_or_default())).size(12.5));
                widgets::faint(ui, format!("{}: {}.", self.timed.outcome(runner), runner.stats));
            });
        }
        widgets::drop_down(ui, "Speed of the race", ui.available_width(), &mut view.settings.pace, &PACES);
        widgets::faint(
            ui,
            "The times are each method's own, to its first solution. In the race, all three take steps at the same rate.",
        );
    }
}
