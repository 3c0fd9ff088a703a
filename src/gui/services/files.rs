//! Opening and saving, off the UI thread. Each job replies with the command that comes next.

use crate::cancel::{Cancel, Cancelled};
use crate::gui::look::activity::Activity;
use crate::gui::look::theme::Tone;
use crate::gui::protocol::{Command, ViewContext};
use crate::gui::services::desktop::clipboard::{self, Clipboard};
use crate::gui::services::desktop::dialog::{Dialog, Request};
use crate::gui::services::reading::{self, Progress};
use crate::gui::services::saving;
use crate::gui::transfer::{Consent, Origin, Output, Purpose, name_of};
use crate::worker::{Job, guarded};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Text up to this size is read on the spot, so that keys pressed after a paste act on the new board.
const SHORT_TEXT: usize = 16 * 1024;
const NOTHING_PASTED: &str =
    "Nothing came from the clipboard. If you copied a picture, save it and open the file.";

pub struct Files {
    pub dialog: Dialog,
    pub clipboard: Clipboard,
    pub launcher: fn(&Path) -> std::io::Result<()>,
    choosing: Option<Job<Command>>,
    /// It lasts as long as the other program may, and replies only if that fails.
    launching: Option<Job<Command>>,
    pasting: Option<Job<Command>>,
    reading: Option<ReadJob>,
    /// Reads the last run's list again.
    pub reopening: Option<Job<Command>>,
    /// A second save must not cancel the first.
    writing: Vec<Job<Command>>,
    /// Whether the window closes once everything is saved.
    is_quit_waiting: bool,
}

struct ReadJob {
    name: String,
    progress: Option<Progress>,
    job: Job<News>,
}

enum News {
    Progress(Progress),
    Done(Box<Command>),
}

impl Default for Files {
    fn default() -> Self {
        Self {
            dialog: Arc::new(|_| None),
            clipboard: Clipboard::OF_THE_SYSTEM,
            launcher: |path| open::that(path),
            choosing: None,
            launching: None,
            pasting: None,
            reading: None,
            reopening: None,
            writing: Vec::new(),
            is_quit_waiting: false,
        }
    }
}

impl ReadJob {
    /// Returns whether it goes on.
    fn relay(&mut self, view: &mut ViewContext) -> bool {
        while let Some(reply) = self.job.poll() {
            match reply {
                Ok(News::Progress(progress)) => self.progress = Some(progress),
                Ok(News::Done(command)) => view.ask(*command),
                Err(crash) => view.ask(Command::say(Tone::Bad, crash)),
            }
        }
        self.job.is_running()
    }

    fn activity(&self) -> Activity {
        let progress =
            self.progress.filter(|progress| progress.all > 1).map(|Progress { unit, done, all }| {
                (done as f32 / all as f32, format!("{unit} {} of {all}", all.min(done + 1)))
            });
        Activity { text: format!("Reading {}…", self.name), progress }
    }
}

impl Files {
    pub fn update(&mut self, view: &mut ViewContext) {
        self.reading.take_if(|reading| !reading.relay(view));
        self.choosing.take_if(|job| !relay(job, view.commands));
        self.launching.take_if(|job| !relay(job, view.commands));
        self.reopening.take_if(|job| !relay(job, view.commands));
        self.pasting.take_if(|job| !relay(job, view.commands));
        let mut outcomes = Vec::new();
        self.writing.retain_mut(|job| relay(job, &mut outcomes));
        // Anything but a plain success has to be seen.
        self.is_quit_waiting &= outcomes
            .iter()
            .all(|outcome| matches!(outcome, Command::Saved(saved) if saved.notice.tone == Tone::Good));
        view.ask_all(outcomes);
        if self.writing.is_empty() && std::mem::take(&mut self.is_quit_waiting) {
            view.ask(Command::Quit);
        }
    }

    /// Whether the window may close now. If not, it is asked to again once everything is saved.
    pub fn allows_quitting(&mut self) -> bool {
        self.is_quit_waiting = !self.writing.is_empty();
        !self.is_quit_waiting
    }

    /// What is going on, if anything.
    pub fn under_way(&self) -> Option<Activity> {
        let text = if self.is_quit_waiting { "Saving, and then closing…" } else { "Saving…" };
        let saving = (!self.writing.is_empty()).then(|| Activity { text: text.to_owned(), progress: None });
        saving.or_else(|| self.reading.as_ref().map(ReadJob::activity))
    }

    /// Stops what [`Self::under_way`] shows. A save then says whether it got as far as the file.
    pub fn stop(&mut self) {
        self.reading.take_if(|_| self.writing.is_empty());
        self.writing.iter().for_each(Job::ask_to_stop);
        self.is_quit_waiting = false;
    }

    pub fn choose(&mut self, purpose: Purpose, view: &mut ViewContext) {
        if self.choosing.is_some() {
            return view.ask(Command::say(Tone::Plain, "A file dialog is already open."));
        }
        let (dialog, recent) = (Arc::clone(&self.dialog), view.settings.recent_files.clone());
        self.choosing = Some(Job::once(view.wake, move |_| {
            let folder = recent.iter().filter_map(|file| file.parent()).find(|folder| folder.is_dir());
            let (title, name_to_save) = (purpose.title(), purpose.name_to_save());
            match dialog(&Request { title, folder: folder.map(Path::to_owned), name_to_save }) {
                Some(path) => Ok(command_for(purpose, path, Consent::AFile)),
                None => Ok(Command::NoFileChosen(purpose)),
            }
        }));
    }

    /// Reads `text` if it holds a puzzle, and otherwise the files that it names, or the files or the picture
    /// that were copied with it.
    pub fn paste(&mut self, text: Option<String>, view: &mut ViewContext) {
        let clipboard = self.clipboard;
        // egui itself pastes a picture that has no text.
        let Some(text) = text else {
            let files =
                move |_: &_| Origin::of_files((clipboard.files)()).map(Command::Read).ok_or(Cancelled);
            self.pasting = Some(Job::once(view.wake, files));
            return;
        };
        let named = clipboard::files_named_in(&text);
        // An address is never a puzzle, whatever digits it has.
        let is_address = !named.is_empty() && text.contains("file:");
        let otherwise = move || clipboard.in_place_of_text(named).map(Command::Read);
        if !is_address && text.len() > SHORT_TEXT {
            return self.start_reading(Origin::Text(text), otherwise, view);
        }
        let read = || match text.is_empty() {
            true => Command::say(Tone::Caution, NOTHING_PASTED),
            false => self.read_now(text),
        };
        match (!is_address).then(read) {
            Some(received @ Command::Received(_)) => view.ask(received),
            refusal => {
                self.pasting = Some(Job::once(view.wake, |_| otherwise().or(refusal).ok_or(Cancelled)))
            }
        }
    }

    fn read_now(&mut self, text: String) -> Command {
        (self.pasting, self.reading) = (None, None);
        let read = || reading::read(Origin::Text(text), &Cancel::default(), |_| {});
        guarded(read).unwrap_or_else(|crash| Command::say(Tone::Bad, crash))
    }

    pub fn read(&mut self, origin: Origin, view: &mut ViewContext) {
        match origin {
            Origin::Text(text) if text.len() <= SHORT_TEXT => view.ask(self.read_now(text)),
            origin => self.start_reading(origin, || None, view),
        }
    }

    /// What `otherwise` gives takes the place of a refusal.
    fn start_reading(
        &mut self,
        origin: Origin,
        otherwise: impl FnOnce() -> Option<Command> + Send + 'static,
        view: &ViewContext,
    ) {
        let name = origin.name();
        let job = Job::stream(view.wake, |reporter| {
            let tell = |progress| reporter.send(News::Progress(progress)).unwrap_or_default();
            let command = match reading::read(origin, &reporter.cancel, tell) {
                received @ Command::Received(_) => received,
                refusal => otherwise().unwrap_or(refusal),
            };
            reporter.send(News::Done(Box::new(command)))
        });
        (self.pasting, self.reading) = (None, Some(ReadJob { name, progress: None, job }));
    }

    pub fn launch(&mut self, path: PathBuf, view: &ViewContext) {
        let launcher = self.launcher;
        self.launching = Some(Job::once(view.wake, move |_| {
            // A name that starts with a hyphen would be taken for an option.
            if std::path::absolute(&path).and_then(|path| launcher(&path)).is_ok() {
                return Err(Cancelled);
            }
            let text =
                format!("No program here opened {}. It is saved as {}.", name_of(&path), path.display());
            Ok(Command::say(Tone::Bad, text))
        }));
    }

    pub fn write(&mut self, output: Output, path: PathBuf, consent: Consent, view: &ViewContext) {
        let on_board = (view.game.attempt().id, view.game.board().clone());
        self.writing.push(Job::once(view.wake, move |cancel| {
            Ok(saving::save(output, on_board, path, consent, cancel))
        }));
    }
}

/// Returns whether the job goes on.
fn relay(job: &mut Job<Command>, commands: &mut Vec<Command>) -> bool {
    let replies = std::iter::from_fn(|| job.poll());
    commands.extend(replies.map(|reply| reply.unwrap_or_else(|crash| Command::say(Tone::Bad, crash))));
    job.is_running()
}

/// The command that carries out `purpose` on `path`.
pub fn command_for(purpose: Purpose, path: PathBuf, consent: Consent) -> Command {
    match purpose {
        Purpose::Open => Command::Read(Origin::File(path)),
        Purpose::Save(output) => Command::Write(output, path, consent),
    }
}
