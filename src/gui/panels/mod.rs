//! What the sidebar can be about, one panel at a time.

mod about;
mod compare;
mod diagnosis;
mod explaining;
mod export;
mod hinting;
mod key_list;
mod new_puzzle;
mod playback;
mod prompts;
mod repairs;
mod several;
mod solving;
mod step_scene;
mod suggestions;
mod work_check;

pub use prompts::{confirm_replacing, path_prompt};
pub use suggestions::{play_tools, suggestions};

use crate::cancel::{Cancel, Cancelled};
use crate::gui::look::widgets;
use crate::gui::protocol::{Command, Panel, PanelKind, ViewContext};
use crate::gui::services::collection::Collection;
use crate::search::Method;
use crate::worker::Job;
use egui::Ui;
use std::time::{Duration, Instant};

pub fn open(kind: PanelKind, view: &ViewContext, collection: Option<&Collection>) -> Box<dyn Panel> {
    match kind {
        PanelKind::Solve => Box::new(solving::Solving::start(view)),
        PanelKind::Compare => Box::new(compare::Comparison::start(view)),
        PanelKind::Diagnosis => diagnosis::start(view),
        PanelKind::Hint => hinting::start(view),
        PanelKind::CheckWork => work_check::start(view),
        PanelKind::Explain => explaining::start(view),
        PanelKind::NewPuzzle => Box::new(new_puzzle::NewPuzzle::default()),
        PanelKind::Export => Box::new(export::Export::new(collection)),
        PanelKind::About => Box::new(about::About::default()),
        PanelKind::Keys => Box::new(key_list::KeyList),
    }
}

pub fn method_name(method: Method) -> &'static str {
    match method {
        Method::Singles => "Singles",
        Method::Backtracking => "Backtracking",
        Method::Likeliest => "Likeliest",
    }
}

/// A title whose cross closes the panel.
fn title(ui: &mut Ui, view: &mut ViewContext, text: &str) {
    if widgets::title(ui, text) {
        view.ask(Command::ClosePanel);
    }
}

/// A panel that is only a title and some sentences.
struct Remark(&'static str, String);

impl Panel for Remark {
    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        title(ui, view, self.0);
        ui.label(&self.1);
    }
}

/// A wait shorter than this is not shown, since it would only flicker.
const UNNOTICED_WAIT: Duration = Duration::from_millis(150);

type Prepared = Box<dyn Panel + Send>;

/// Stands in for a panel that the worker is still preparing.
struct Pending {
    kind: PanelKind,
    label: &'static str,
    job: Job<Prepared>,
    started: Instant,
    /// Further presses of the panel's key, which it gets once it is there.
    presses: usize,
}

/// Opens the panel that `prepare` makes on the worker. Until then the panel says `label`.
pub(super) fn prepared(
    view: &ViewContext,
    kind: PanelKind,
    label: &'static str,
    prepare: impl FnOnce(&Cancel) -> Result<Prepared, Cancelled> + Send + 'static,
) -> Box<dyn Panel> {
    Box::new(Pending { kind, label, job: Job::once(view.wake, prepare), started: Instant::now(), presses: 0 })
}

impl Panel for Pending {
    fn update(&mut self, view: &mut ViewContext, _: Duration) {
        if let Some(panel) = view.collect(&mut self.job) {
            view.ask(Command::Present(panel));
            (0..self.presses).for_each(|_| view.ask(Command::Open(self.kind)));
        }
    }

    fn intercept(&mut self, command: &Command, _: &mut ViewContext) -> bool {
        let is_repeat = matches!(command, Command::Open(kind) if *kind == self.kind);
        self.presses += usize::from(is_repeat && self.kind == PanelKind::Hint);
        is_repeat
    }

    fn show(&mut self, ui: &mut Ui, view: &mut ViewContext) {
        if self.is_busy() {
            title(ui, view, self.label);
        } else {
            ui.request_repaint_after(UNNOTICED_WAIT);
        }
    }

    fn is_busy(&self) -> bool {
        self.started.elapsed() >= UNNOTICED_WAIT
    }
}
