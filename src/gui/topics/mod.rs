//! What the lower part of the side panel is about. There is one topic at a time, and it owns its
//! work: closing it cancels the work and discards any reply on its way.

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

use super::collection::Collection;
use super::command::{Command, Desk, Subject};
use super::scene::Scene;
use super::widgets;
use crate::cancel::{Cancel, Cancelled};
use crate::search::Method;
use crate::worker::Job;
use egui::Ui;
use std::time::{Duration, Instant};

pub trait Topic {
    /// Draws the topic's part of the panel.
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk);

    /// Takes in worker replies, and the time since the last call.
    fn update(&mut self, _desk: &mut Desk, _elapsed: Duration) {}

    fn decorate(&self, _scene: &mut Scene) {}

    /// Returns true to take `command` over, as a hint does with a second press of Hint.
    fn intercept(&mut self, _command: &Command, _desk: &mut Desk) -> bool {
        false
    }

    /// Whether there is something for Stop to stop.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether it still applies once the board has changed.
    fn outlives_edits(&self) -> bool {
        false
    }

    /// Whether it needs the digit pad's room in a small window.
    fn wants_room(&self) -> bool {
        false
    }

    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

pub fn open(subject: Subject, desk: &Desk, collection: Option<&Collection>) -> Box<dyn Topic> {
    match subject {
        Subject::Solve => Box::new(solving::Solving::start(desk)),
        Subject::Compare => Box::new(compare::Comparison::start(desk)),
        Subject::Diagnosis => diagnosis::start(desk),
        Subject::Hint => hinting::start(desk),
        Subject::CheckWork => work_check::start(desk),
        Subject::Explain => explaining::start(desk),
        Subject::NewPuzzle => Box::new(new_puzzle::NewPuzzle::default()),
        Subject::Export => Box::new(export::Export::new(collection)),
        Subject::About => Box::new(about::About::default()),
        Subject::Keys => Box::new(key_list::KeyList),
    }
}

pub fn method_name(method: Method) -> &'static str {
    match method {
        Method::Singles => "Singles",
        Method::Backtracking => "Backtracking",
        Method::Likeliest => "Likeliest",
    }
}

/// A title whose cross closes the topic.
fn title(ui: &mut Ui, desk: &mut Desk, text: &str) {
    if widgets::title(ui, text) {
        desk.ask(Command::CloseTopic);
    }
}

/// A topic that is only a title and some sentences.
struct Remark(&'static str, String);

impl Topic for Remark {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        title(ui, desk, self.0);
        ui.label(&self.1);
    }
}

/// A wait shorter than this is not shown, since it would only flicker.
const UNNOTICED_WAIT: Duration = Duration::from_millis(150);

type Prepared = Box<dyn Topic + Send>;

/// Stands in for a topic that the worker is still preparing.
struct Pending {
    subject: Subject,
    label: &'static str,
    job: Job<Prepared>,
    started: Instant,
    /// Further presses of the topic's key, which it gets once it is there.
    presses: usize,
}

/// Opens the topic that `prepare` makes on the worker. Until then the panel says `label`.
pub(super) fn prepared(
    desk: &Desk,
    subject: Subject,
    label: &'static str,
    prepare: impl FnOnce(&Cancel) -> Result<Prepared, Cancelled> + Send + 'static,
) -> Box<dyn Topic> {
    Box::new(Pending {
        subject,
        label,
        job: Job::once(&desk.wake, prepare),
        started: Instant::now(),
        presses: 0,
    })
}

impl Topic for Pending {
    fn update(&mut self, desk: &mut Desk, _: Duration) {
        if let Some(topic) = desk.collect(&mut self.job) {
            desk.ask(Command::Present(topic));
            (0..self.presses).for_each(|_| desk.ask(Command::Show(self.subject)));
        }
    }

    fn intercept(&mut self, command: &Command, _: &mut Desk) -> bool {
        let is_repeat = matches!(command, Command::Show(subject) if *subject == self.subject);
        self.presses += usize::from(is_repeat && self.subject == Subject::Hint);
        is_repeat
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if self.is_busy() {
            title(ui, desk, self.label);
        } else {
            ui.request_repaint_after(UNNOTICED_WAIT);
        }
    }

    fn is_busy(&self) -> bool {
        self.started.elapsed() >= UNNOTICED_WAIT
    }
}
