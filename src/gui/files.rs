//! Opening and saving, off the UI thread. Each job replies with the command that comes next.

use super::command::{Command, Content, Desk};
use super::dialog::{self, Answer, Dialog};
use super::notice::Notice;
use super::theme::Tone;
use super::topics::{confirm_replacing, path_prompt};
use crate::atomic;
use crate::board::Position;
use crate::cancel::{Cancel, Cancelled};
use crate::format::{self, Format, Parsed};
use crate::worker::Job;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Text up to this size is read on the spot, so that keys pressed after a paste act on the new board.
const SHORT_TEXT: usize = 16 * 1024;

/// Where puzzles come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    /// Several files at once, which make one list.
    Files(Vec<PathBuf>),
    Text(String),
    Stdin,
}

pub struct Opened {
    pub origin: Origin,
    pub items: Vec<Parsed>,
}

#[derive(Clone)]
pub enum Purpose {
    Open,
    Save(Output),
}

type Render = dyn Fn(&Path, &Cancel) -> Result<Vec<u8>, String> + Send + Sync;

/// Something to save, waiting for a path.
#[derive(Clone)]
pub struct Output {
    /// "the clues".
    pub what: &'static str,
    pub stem: &'static str,
    pub extension: &'static str,
    pub render: Arc<Render>,
}

/// What the user has agreed to replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Nothing,
    /// The dialog asked about the file, but does not know that it is a collection.
    AFile,
    Anything,
}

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
    pub fn update(&mut self, desk: &mut Desk) {
        let mut relay = |job: &mut Job<Command>| {
            while let Some(reply) = job.poll() {
                desk.ask(reply.unwrap_or_else(|crash| Command::say(Tone::Bad, crash)));
            }
            job.is_running()
        };
        self.choosing.take_if(|job| !relay(job));
        self.reading.take_if(|(_, job)| !relay(job));
        self.writing.retain_mut(relay);
    }

    /// What is going on, if anything.
    pub fn activity(&self) -> Option<Notice> {
        let reading = self.reading.as_ref().map(|(name, _)| format!("Reading {name}…"));
        let text = reading.or_else(|| (!self.writing.is_empty()).then(|| "Saving…".to_owned()))?;
        Some(Notice { tone: Tone::Plain, text })
    }

    /// Gives up reading and saving, and says whether there was any.
    pub fn stop(&mut self) -> bool {
        self.reading.take().is_some() | !std::mem::take(&mut self.writing).is_empty()
    }

    pub fn choose(&mut self, purpose: Purpose, desk: &Desk) {
        let dialog = self.dialog;
        let folder = desk.settings.recent_files.first().and_then(|path| path.parent()).map(Path::to_owned);
        let ask = move |_: &Cancel| match (dialog(&purpose, folder.as_deref()), purpose) {
            (Answer::Chosen(path), purpose) => Ok(purpose.at(path, Consent::AFile)),
            (Answer::Unavailable, purpose) => Ok(path_prompt(purpose)),
            (Answer::Cancelled, _) => Err(Cancelled),
        };
        // One dialog at a time.
        self.choosing.get_or_insert_with(|| Job::once(&desk.wake, ask));
    }

    pub fn read(&mut self, origin: Origin, desk: &mut Desk) {
        if matches!(&origin, Origin::Text(text) if text.len() <= SHORT_TEXT) {
            self.reading = None;
            desk.ask(origin.read(&Cancel::default()));
        } else {
            self.reading = Some((origin.name(), Job::once(&desk.wake, |cancel| Ok(origin.read(cancel)))));
        }
    }

    pub fn write(&mut self, output: Output, path: PathBuf, consent: Consent, desk: &Desk) {
        self.writing.push(Job::once(&desk.wake, move |cancel| output.write(path, consent, cancel)));
    }
}

impl Purpose {
    /// The command that carries this out on `path`.
    pub fn at(self, path: PathBuf, consent: Consent) -> Command {
        match self {
            Self::Open => Command::Read(Origin::File(path)),
            Self::Save(output) if path.extension().is_none() && !path.exists() => {
                let path = path.with_extension(output.extension);
                Command::Write(output, path, Consent::Nothing)
            }
            Self::Save(output) => Command::Write(output, path, consent),
        }
    }
}

impl Origin {
    pub fn of_files(mut paths: Vec<PathBuf>) -> Option<Self> {
        if paths.len() > 1 { Some(Self::Files(paths)) } else { paths.pop().map(Self::File) }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => name_of(path),
            Self::Files(paths) => format!("{} files", paths.len()),
            Self::Text(_) => "the pasted text".to_owned(),
            Self::Stdin => "standard input".to_owned(),
        }
    }

    fn read(self, cancel: &Cancel) -> Command {
        let items = match &self {
            Self::File(path) => format::read_file(path, cancel),
            Self::Files(paths) => Ok(paths.iter().flat_map(|path| items_or_refusal(path, cancel)).collect()),
            Self::Text(text) => format::read_all(text.as_bytes(), cancel),
            Self::Stdin => format::read_all(std::io::stdin(), cancel),
        };
        match items {
            Ok(items) => Command::Opened(Opened { origin: self, items }),
            Err(error) => Command::say(
                Tone::Bad,
                format!("Could not read {}: {error}. The board is unchanged.", self.name()),
            ),
        }
    }
}

/// In a list of files, one that is refused keeps its place as a damaged item.
fn items_or_refusal(path: &Path, cancel: &Cancel) -> Vec<Parsed> {
    let items = format::read_file(path, cancel).unwrap_or_else(|refusal| vec![Err(refusal)]);
    items.into_iter().map(|item| item.map_err(|error| error.in_file(path))).collect()
}

impl Output {
    /// In `format`, unless the chosen name ends in another format's extension.
    pub fn of_position(position: Position, content: Content, format: Format) -> Self {
        let by_name = move |path: &Path| {
            let extension = path.extension()?.to_str()?;
            Format::from_extension(extension).filter(|_| !extension.eq_ignore_ascii_case(format.extension()))
        };
        let render =
            Arc::new(move |path: &Path, _: &Cancel| Ok(render(&position, by_name(path).unwrap_or(format))));
        Self { what: describe(content), stem: "puzzle", extension: format.extension(), render }
    }

    pub fn file_name(&self) -> String {
        format!("{}.{}", self.stem, self.extension)
    }

    fn write(self, path: PathBuf, consent: Consent, cancel: &Cancel) -> Result<Command, Cancelled> {
        let name = name_of(&path);
        if consent != Consent::Anything && path.is_file() {
            if File::open(&path).is_ok_and(|file| format::read(file).nth(1).is_some()) {
                let question = format!("{name} holds several puzzles. Replace them all with {}?", self.what);
                return Ok(confirm_replacing(self, path, question));
            } else if consent == Consent::Nothing {
                return Ok(confirm_replacing(self, path, format!("{name} already exists. Replace it?")));
            }
        }
        let bytes = (self.render)(&path, cancel);
        cancel.check()?;
        let written = bytes.and_then(|bytes| {
            atomic::write(&path, |out| out.write_all(&bytes)).map_err(|error| error.to_string())
        });
        Ok(match written {
            Ok(()) => Command::Saved(format!("Saved {} to {name}.", self.what)),
            Err(reason) => {
                Command::say(Tone::Bad, format!("Could not save {name}: {reason}. No file was changed."))
            }
        })
    }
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

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
