//! What is read or written, and where. `services::files` does the reading and the writing.

use crate::board::Puzzle;
use crate::cancel::Cancel;
use crate::english::capitalized;
use crate::format::Format;
use crate::game::{AttemptId, Board};
use crate::gui::look::notice::Notice;
use crate::intake::Contents;
use crate::picture::Pixels;
use egui::ColorImage;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Where puzzles come from.
#[derive(Clone, Debug)]
pub enum Origin {
    File(PathBuf),
    /// Several files at once, which make one list.
    Files(Vec<PathBuf>),
    Text(String),
    /// A pasted picture.
    Picture(Arc<ColorImage>),
    /// The part of a picture between four corners, which are in pixels and go clockwise.
    Marked(Arc<Pixels>, [[f32; 2]; 4]),
    Stdin,
}

pub struct Received {
    pub origin: Origin,
    pub contents: Contents,
}

/// A picture that gave no puzzle, but might once its grid is pointed out.
pub struct UnreadPicture {
    /// The whole message, with the cause.
    pub message: String,
    pub pixels: Pixels,
}

#[derive(Clone)]
pub enum Purpose {
    Open,
    Save(Output),
}

/// It is given the board as it stands once the path is known.
type Render = dyn Fn(&Board, &Path, &Cancel) -> Result<Rendered, String> + Send + Sync;

pub struct Rendered {
    pub bytes: Vec<u8>,
    /// A sentence on what the form could not hold.
    pub loss: Option<String>,
}

/// Something to save, waiting for a path.
#[derive(Clone)]
pub struct Output {
    /// "the clues".
    pub what: &'static str,
    pub product: Product,
    pub stem: String,
    pub extension: &'static str,
    /// The only extensions that it can be written under. With none, any will do.
    pub only_as: &'static [&'static str],
    pub render: Arc<Render>,
}

/// What a saved file is, which decides what follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Product {
    /// The puzzle on the board, in the form that was asked for.
    Puzzle(Content, Format),
    /// It is worth opening.
    Paper,
    Results,
}

/// A file that has been written.
pub struct Saved {
    /// The message that says so.
    pub notice: Notice,
    pub path: PathBuf,
    pub product: Product,
    /// The attempt and its puzzle at the time. The board may hold another by now.
    pub attempt: AttemptId,
    pub puzzle: Puzzle,
}

/// What the user has agreed to replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Nothing,
    /// The dialog asked about the file, but does not know that it is a list.
    AFile,
    Anything,
}

/// What to copy or save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Clues,
    /// The clues, and the player's digits and marks.
    Work,
    /// The same with the solver's digits over them.
    Board,
}

/// A save that waits for leave to replace a file.
pub struct Replacement {
    pub output: Output,
    pub path: PathBuf,
    pub question: String,
}

impl Origin {
    pub fn of_files(mut paths: Vec<PathBuf>) -> Option<Self> {
        if paths.len() > 1 { Some(Self::Files(paths)) } else { paths.pop().map(Self::File) }
    }

    pub fn files(&self) -> &[PathBuf] {
        match self {
            Self::File(path) => std::slice::from_ref(path),
            Self::Files(paths) => paths,
            _ => &[],
        }
    }

    /// The same as [`Self::name`], for where it stands alone.
    pub fn label(&self) -> String {
        if self.files().is_empty() {
            capitalized(self.name().trim_start_matches("the "))
        } else {
            self.name()
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => name_of(path),
            Self::Files(paths) => format!("{} files", paths.len()),
            Self::Text(_) => "the pasted text".to_owned(),
            Self::Picture(_) => "the pasted picture".to_owned(),
            Self::Marked(..) => "the marked grid".to_owned(),
            Self::Stdin => "standard input".to_owned(),
        }
    }
}

impl Purpose {
    pub fn title(&self) -> String {
        match self {
            Self::Open => "Open a puzzle".to_owned(),
            Self::Save(output) => format!("Save {}", output.what),
        }
    }

    pub fn name_to_save(&self) -> Option<String> {
        match self {
            Self::Open => None,
            Self::Save(output) => Some(format!("{}.{}", output.stem, output.extension)),
        }
    }
}

impl Output {
    /// `path` with the extension added, if it needs one. The end of `Book v1.2` is none.
    pub fn completed(&self, path: &Path) -> Option<PathBuf> {
        let given = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_fit = match self.only_as {
            [] => {
                path.exists() || !given.is_empty() && given.chars().all(|letter| letter.is_ascii_alphabetic())
            }
            extensions => extensions.contains(&&*given),
        };
        (!is_fit).then(|| path.with_added_extension(self.extension))
    }
}

impl From<Vec<u8>> for Rendered {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, loss: None }
    }
}

impl Content {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Clues => "the clues",
            Self::Work => "the puzzle",
            Self::Board => "the board",
        }
    }
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
