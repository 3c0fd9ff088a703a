//! Stands in for a panel, or an answer, that the worker is still preparing.

use crate::cancel::{Cancel, Cancelled};
use crate::gui::look::widgets::{self, Emphasis};
use crate::gui::protocol::{Command, Handled, Panel, PanelKind, Stage, ViewContext};
use crate::worker::Job;
use egui::Ui;
use std::time::Duration;

/// A wait shorter than this is not shown, since it would only flicker.
pub const UNNOTICED_WAIT: Duration = Duration::from_millis(150);

pub enum News {
    Progress(f32),
    Done(Vec<Command>),
}

struct Pending {
    label: &'static str,
    job: Job<News>,
    progress: Option<f32>,
    started: std::time::Instant,
    /// If a hint is awaited, the further presses of Hint, which its panel gets once it is there.
    presses: Option<usize>,
}

/// Carries out the commands that `prepare` makes on the worker. Until then the sidebar says `label`.
pub fn prepared(
    view: &ViewContext,
    label: &'static str,
    prepare: impl FnOnce(&Cancel) -> Result<Vec<Command>, Cancelled> + Send + 'static,
) -> Box<dyn Panel> {
    prepared_with_progress(view, label, |cancel, _| prepare(cancel))
}

/// The same for work that tells what share of it is done.
pub fn prepared_with_progress(
    view: &ViewContext,
    label: &'static str,
    prepare: impl FnOnce(&Cancel, &dyn Fn(f32)) -> Result<Vec<Command>, Cancelled> + Send + 'static,
) -> Box<dyn Panel> {
    Box::new(Pending::start(view, label, prepare))
}

/// The same for a hint, so that no press of Hint is lost in the wait.
pub fn prepared_hint(
    view: &ViewContext,
    label: &'static str,
    prepare: impl FnOnce(&Cancel) -> Result<Vec<Command>, Cancelled> + Send + 'static,
) -> Box<dyn Panel> {
    Box::new(Pending { presses: Some(0), ..Pending::start(view, label, |cancel, _| prepare(cancel)) })
}

/// The commands that put `panel` in the sidebar.
pub fn present(panel: impl Panel + 'static) -> Vec<Command> {
    vec![Command::Present(Box::new(panel))]
}

/// The job alone, for a panel that stays in view while it waits.
pub fn preparing(
    view: &ViewContext,
    prepare: impl FnOnce(&Cancel, &dyn Fn(f32)) -> Result<Vec<Command>, Cancelled> + Send + 'static,
) -> Job<News> {
    Job::stream(view.wake, |reporter| {
        let tell = |share| reporter.send(News::Progress(share)).unwrap_or_default();
        reporter.send(News::Done(prepare(&reporter.cancel, &tell)?))
    })
}

impl Pending {
    fn start(
        view: &ViewContext,
        label: &'static str,
        prepare: impl FnOnce(&Cancel, &dyn Fn(f32)) -> Result<Vec<Command>, Cancelled> + Send + 'static,
    ) -> Self {
        let job = preparing(view, prepare);
        Self { label, job, progress: None, started: std::time::Instant::now(), presses: None }
    }
}

impl Panel for Pending {
    fn update(&mut self, view: &mut ViewContext, _: Duration) {
        while let Some(news) = view.collect(&mut self.job) {
            let commands = match news {
                News::Progress(share) => {
                    self.progress = Some(share);
                    continue;
                }
                News::Done(commands) => commands,
            };
            view.ask(Command::ClosePanel);
            view.ask_all(commands);
            view.ask_all((0..self.presses.unwrap_or(0)).map(|_| Command::Open(PanelKind::Hint)));
        }
    }

    fn intercept(&mut self, command: &Command, _: &mut ViewContext) -> Handled {
        let (Command::Open(PanelKind::Hint), Some(presses)) = (command, &mut self.presses) else {
            return Handled::No;
        };
        *presses += 1;
        Handled::Yes
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        view.ask_all(widgets::lead_row(ui, Emphasis::First, [("Stop", Command::ClosePanel)]));
        ui.heading(self.label);
        match self.progress {
            Some(share) => ui.add(egui::ProgressBar::new(share).show_percentage()),
            None => ui.spinner(),
        };
    }

    fn stage(&self) -> Option<Stage> {
        Some(Stage::Checking)
    }

    fn is_ready(&self) -> bool {
        self.started.elapsed() >= UNNOTICED_WAIT
    }

    fn is_busy(&self) -> bool {
        true
    }
}
