//! Makes a new puzzle.

use crate::board::Symmetry;
use crate::generate::{Aim, Series, check, hardest_grade};
use crate::gui::look::widgets;
use crate::gui::panels::parts::pending::{News, prepared_with_progress, preparing};
use crate::gui::panels::parts::title;
use crate::gui::panels::parts::wish::Wish;
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use crate::gui::services::generating::new_puzzle;
use crate::logic::{Grade, Technique};
use crate::named::Named;
use crate::worker::Job;
use egui::{ProgressBar, Ui};
use std::time::Duration;

const SYMMETRIES: [(Option<Symmetry>, &str); 4] = [
    (Some(Symmetry::HalfTurn), "Half-turn"),
    (Some(Symmetry::Mirror), "Mirror"),
    (Some(Symmetry::Diagonal), "Diagonal"),
    (None, "None"),
];

pub struct NewPuzzle {
    wish: Wish,
    shows_kinds: bool,
    opens_at_the_start: bool,
    job: Option<Job<News>>,
    progress: f32,
    has_been_shown: bool,
}

/// Makes one of `grade` and of the board's kind, without asking.
pub fn another(grade: Grade, view: &ViewContext) -> Box<dyn Panel> {
    let kind = view.game.rules().kind();
    let aim = Aim::Grade(grade.min(hardest_grade(kind)));
    let series = Series { kind, aim, symmetry: view.settings.symmetry, seed: fastrand::u64(..) };
    prepared_with_progress(view, "Making a puzzle…", move |cancel, tell| {
        new_puzzle(series, false, cancel, tell)
    })
}

impl NewPuzzle {
    pub fn new(view: &ViewContext) -> Self {
        let wish = Wish { kind: view.game.rules().kind(), technique: None };
        Self {
            wish,
            shows_kinds: false,
            opens_at_the_start: false,
            job: None,
            progress: 0.0,
            has_been_shown: false,
        }
    }

    fn create(&mut self, view: &ViewContext) {
        let (series, opens_at_it) =
            (self.wish.series(view.settings, fastrand::u64(..)), !self.opens_at_the_start);
        self.job = Some(preparing(view, move |cancel, tell| new_puzzle(series, opens_at_it, cancel, tell)));
        self.progress = 0.0;
    }

    fn choose_technique(&mut self, ui: &mut Ui) {
        let known = Technique::all()
            .iter()
            .filter(|&&technique| check(self.wish.kind, Aim::Technique(technique)).is_ok());
        let options =
            [(None, "Nothing in particular")].into_iter().chain(known.map(|&one| (Some(one), one.name())));
        ui.label("To practise");
        // The keyboard then goes back to Create.
        self.has_been_shown &= !widgets::drop_down(
            ui,
            "Technique to practise",
            ui.available_width(),
            &mut self.wish.technique,
            &Vec::from_iter(options),
        );
        if let Some(technique) = self.wish.technique {
            widgets::faint(ui, technique.about());
            widgets::choice(
                ui,
                &mut self.opens_at_the_start,
                &[(false, "Open at That Step"), (true, "From the Start")],
            );
        }
    }
}

impl Panel for NewPuzzle {
    fn update(&mut self, view: &mut ViewContext, _: Duration) {
        while let Some(news) = self.job.as_mut().and_then(|job| view.collect(job)) {
            match news {
                News::Progress(share) => self.progress = share,
                News::Done(commands) => {
                    self.job = None;
                    view.ask_all(commands);
                }
            }
        }
    }

    fn intercept(&mut self, command: &Command, view: &mut ViewContext) -> Handled {
        let (Command::Enter | Command::Open(PanelKind::NewPuzzle)) = command else { return Handled::No };
        self.create(view);
        Handled::Yes
    }

    fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    fn stage(&self) -> Option<Stage> {
        Some(Stage::Checking)
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        title(ui, view, "New puzzle");
        self.wish.choose_kind(ui, &mut self.shows_kinds);
        let help = self.wish.choose_grade(ui, view.settings).summary();
        widgets::fixed_height(ui, 36.0, |ui| {
            drop(widgets::faint(ui, format!("{}.", help.unwrap_or_default())))
        });
        ui.label(if self.wish.kind.killer { "Symmetry of the cages" } else { "Symmetry of the clues" });
        widgets::choice(ui, &mut view.settings.symmetry, &SYMMETRIES);
        self.choose_technique(ui);
        ui.add_space(4.0);
        if widgets::default_button(
            ui,
            if self.is_busy() { "Stop" } else { "Create" },
            &mut self.has_been_shown,
        ) {
            if self.is_busy() {
                self.job = None;
            } else {
                self.create(view);
            }
        }
        if self.is_busy() && self.progress > 0.0 {
            ui.add(
                ProgressBar::new(self.progress)
                    .desired_height(widgets::BUTTON_HEIGHT)
                    .text("Making a puzzle…"),
            );
        } else if widgets::wide_button(ui, "Make Some for Printing…") {
            view.ask(Command::Open(PanelKind::ExportNewPuzzles(self.wish.kind, self.wish.technique)));
        }
    }
}
