//! What is read or written, and where. `services::files` does the reading and the writing.

use crate::cancel::Cancel;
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

/// What to copy or save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Clues,
    Shown,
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

impl Output {
    pub fn file_name(&self) -> String {
        format!("{}.{}", self.stem, self.extension)
    }
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
