//! Opening and saving, off the UI thread. Each job replies with the command that comes next.

use crate::atomic;
use crate::board::Position;
use crate::cancel::{Cancel, Cancelled};
use crate::format::{self, Format};
use crate::gui::look::activity::Activity;
use crate::gui::look::theme::Tone;
use crate::gui::protocol::{Command, ViewContext};
use crate::gui::services::clipboard::{self, CopiedFiles};
use crate::gui::services::dialog::{self, Answer, Dialog};
use crate::gui::services::reading::{self, Progress};
use crate::gui::transfer::{Consent, Content, Origin, Output, Purpose, Replacement, name_of};
use crate::worker::Job;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Text up to this size is read on the spot, so that keys pressed after a paste act on the new board.
const SHORT_TEXT: usize = 16 * 1024;

pub struct Files {
    pub dialog: Dialog,
    pub copied_files: CopiedFiles,
    choosing: Option<Job<Command>>,
    pasting: Option<Job<Command>>,
    reading: Option<Reading>,
    /// A second save must not cancel the first.
    writing: Vec<Job<Command>>,
}

struct Reading {
    name: String,
    progress: Option<Progress>,
    job: Job<News>,
}

enum News {
    Progress(Progress),
    Done(Command),
}

impl Default for Files {
    fn default() -> Self {
        Self {
            dialog: dialog::system_dialog,
            copied_files: clipboard::copied_files,
            choosing: None,
            pasting: None,
            reading: None,
            writing: Vec::new(),
        }
    }
}

impl Reading {
    /// Returns whether it goes on.
    fn relay(&mut self, view: &mut ViewContext) -> bool {
        while let Some(reply) = self.job.poll() {
            match reply {
                Ok(News::Progress(progress)) => self.progress = Some(progress),
                Ok(News::Done(command)) => view.ask(command),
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
        let mut relay = |job: &mut Job<Command>| {
            while let Some(reply) = job.poll() {
                view.ask(reply.unwrap_or_else(|crash| Command::say(Tone::Bad, crash)));
            }
            job.is_running()
        };
        self.choosing.take_if(|job| !relay(job));
        self.pasting.take_if(|job| !relay(job));
        self.writing.retain_mut(relay);
    }

    /// What is going on, if anything.
    pub fn under_way(&self) -> Option<Activity> {
        let saving = || Activity { text: "Saving…".to_owned(), progress: None };
        self.reading.as_ref().map(Reading::activity).or_else(|| (!self.writing.is_empty()).then(saving))
    }

    /// Gives up reading and saving.
    pub fn stop(&mut self) {
        self.reading = None;
        self.writing.clear();
    }

    pub fn choose(&mut self, purpose: Purpose, view: &ViewContext) {
        let dialog = self.dialog;
        let folder = view.settings.recent_files.first().and_then(|path| path.parent()).map(Path::to_owned);
        let ask = move |_: &Cancel| match (dialog(&purpose, folder.as_deref()), purpose) {
            (Answer::Chosen(path), purpose) => Ok(command_for(purpose, path, Consent::AFile)),
            (Answer::Unavailable, purpose) => Ok(Command::AskForPath(purpose)),
            (Answer::Cancelled, _) => Err(Cancelled),
        };
        // One dialog at a time.
        self.choosing.get_or_insert_with(|| Job::once(view.wake, ask));
    }

    /// Reads `text` if it holds a puzzle, and otherwise the files that were copied, if there are any.
    pub fn paste(&mut self, mut text: Option<String>, view: &mut ViewContext) {
        let is_puzzle =
            |text: &str| text.len() > SHORT_TEXT || format::read(text.as_bytes()).any(|item| item.is_ok());
        if let Some(text) = text.take_if(|text| is_puzzle(text)) {
            return self.read(Origin::Text(text), view);
        }
        let copied_files = self.copied_files;
        self.pasting = Some(Job::once(view.wake, move |_| {
            let named = text.as_deref().map(clipboard::files_named_in).and_then(Origin::of_files);
            let origin = named.or_else(|| Origin::of_files(copied_files())).or(text.map(Origin::Text));
            origin.map(Command::Read).ok_or(Cancelled)
        }));
    }

    pub fn read(&mut self, origin: Origin, view: &mut ViewContext) {
        (self.pasting, self.reading) = (None, None);
        if matches!(&origin, Origin::Text(text) if text.len() <= SHORT_TEXT) {
            return view.ask(reading::read(origin, &Cancel::default(), |_| {}));
        }
        let name = origin.name();
        let job = Job::stream(view.wake, |link| {
            let tell = |progress| link.send(News::Progress(progress)).unwrap_or_default();
            link.send(News::Done(reading::read(origin, &link.cancel, tell)))
        });
        self.reading = Some(Reading { name, progress: None, job });
    }

    pub fn write(&mut self, output: Output, path: PathBuf, consent: Consent, view: &ViewContext) {
        self.writing.push(Job::once(view.wake, move |cancel| write(output, path, consent, cancel)));
    }
}

/// The command that carries out `purpose` on `path`.
pub fn command_for(purpose: Purpose, path: PathBuf, consent: Consent) -> Command {
    match purpose {
        Purpose::Open => Command::Read(Origin::File(path)),
        Purpose::Save(output) if path.extension().is_none() && !path.exists() => {
            let path = path.with_extension(output.extension);
            Command::Write(output, path, Consent::Nothing)
        }
        Purpose::Save(output) => Command::Write(output, path, consent),
    }
}

/// In `format`, unless the chosen name ends in another format's extension.
pub fn position_output(position: Position, content: Content, format: Format) -> Output {
    let by_name = move |path: &Path| {
        let extension = path.extension()?.to_str()?;
        Format::from_extension(extension).filter(|_| !extension.eq_ignore_ascii_case(format.extension()))
    };
    let render =
        Arc::new(move |path: &Path, _: &Cancel| Ok(render(&position, by_name(path).unwrap_or(format))));
    Output { what: describe(content), stem: "puzzle", extension: format.extension(), render }
}

fn write(output: Output, path: PathBuf, consent: Consent, cancel: &Cancel) -> Result<Command, Cancelled> {
    let name = name_of(&path);
    if consent != Consent::Anything && path.is_file() {
        if File::open(&path).is_ok_and(|file| format::read(file).nth(1).is_some()) {
            let question = format!("{name} holds several puzzles. Replace them all with {}?", output.what);
            return Ok(Command::AskToReplace(Replacement { output, path, question }));
        } else if consent == Consent::Nothing {
            let question = format!("{name} already exists. Replace it?");
            return Ok(Command::AskToReplace(Replacement { output, path, question }));
        }
    }
    let bytes = (output.render)(&path, cancel);
    cancel.check()?;
    let written = bytes.and_then(|bytes| {
        atomic::write(&path, |out| out.write_all(&bytes)).map_err(|error| error.to_string())
    });
    Ok(match written {
        Ok(()) => Command::Saved(format!("Saved {} to {name}.", output.what)),
        Err(reason) => {
            Command::say(Tone::Bad, format!("Could not save {name}: {reason}. No file was changed."))
        }
    })
}

pub fn render(position: &Position, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write_position(position, &mut bytes);
    bytes
}

pub fn describe(content: Content) -> &'static str {
    match content {
        Content::Clues => "the clues",
        Content::Shown => "the board",
    }
}
