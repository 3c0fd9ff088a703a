//! Opening and saving, off the UI thread. Each job replies with the command that comes next.

use crate::atomic;
use crate::board::Position;
use crate::cancel::{Cancel, Cancelled};
use crate::format::{self, Format, Parsed};
use crate::gui::look::notice::Notice;
use crate::gui::look::theme::Tone;
use crate::gui::protocol::{Command, ViewContext};
use crate::gui::services::dialog::{self, Answer, Dialog};
use crate::gui::transfer::{Consent, Content, Origin, Output, Purpose, Received, Replacement, name_of};
use crate::worker::Job;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Text up to this size is read on the spot, so that keys pressed after a paste act on the new board.
const SHORT_TEXT: usize = 16 * 1024;

pub struct Files {
    pub dialog: Dialog,
    choosing: Option<Job<Command>>,
    reading: Option<(String, Job<Command>)>,
    /// A second save must not cancel the first.
    writing: Vec<Job<Command>>,
}

impl Default for Files {
    fn default() -> Self {
        Self { dialog: dialog::system_dialog, choosing: None, reading: None, writing: Vec::new() }
    }
}

impl Files {
    pub fn update(&mut self, view: &mut ViewContext) {
        let mut relay = |job: &mut Job<Command>| {
            while let Some(reply) = job.poll() {
                view.ask(reply.unwrap_or_else(|crash| Command::say(Tone::Bad, crash)));
            }
            job.is_running()
        };
        self.choosing.take_if(|job| !relay(job));
        self.reading.take_if(|(_, job)| !relay(job));
        self.writing.retain_mut(relay);
    }

    /// What is going on, if anything.
    pub fn under_way(&self) -> Option<Notice> {
        let reading = self.reading.as_ref().map(|(name, _)| format!("Reading {name}…"));
        let text = reading.or_else(|| (!self.writing.is_empty()).then(|| "Saving…".to_owned()))?;
        Some(Notice { tone: Tone::Plain, text })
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

    pub fn read(&mut self, origin: Origin, view: &mut ViewContext) {
        if matches!(&origin, Origin::Text(text) if text.len() <= SHORT_TEXT) {
            self.reading = None;
            view.ask(read(origin, &Cancel::default()));
        } else {
            self.reading = Some((origin.name(), Job::once(view.wake, |cancel| Ok(read(origin, cancel)))));
        }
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

fn read(origin: Origin, cancel: &Cancel) -> Command {
    let items = match &origin {
        Origin::File(path) => format::read_file(path, cancel),
        Origin::Files(paths) => Ok(paths.iter().flat_map(|path| items_or_refusal(path, cancel)).collect()),
        Origin::Text(text) => format::read_all(text.as_bytes(), cancel),
        Origin::Stdin => format::read_all(std::io::stdin(), cancel),
    };
    match items {
        Ok(items) => Command::Received(Received { origin, items }),
        Err(error) => Command::say(
            Tone::Bad,
            format!("Could not read {}: {error}. The board is unchanged.", origin.name()),
        ),
    }
}

/// In a list of files, one that is refused keeps its place as a damaged item.
fn items_or_refusal(path: &Path, cancel: &Cancel) -> Vec<Parsed> {
    let items = format::read_file(path, cancel).unwrap_or_else(|refusal| vec![Err(refusal)]);
    items.into_iter().map(|item| item.map_err(|error| error.in_file(path))).collect()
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
