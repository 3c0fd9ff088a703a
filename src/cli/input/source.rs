//! What one `INPUT` stands for.

use crate::cli::status::complain;
use crate::format::{self, ReadError};
use crate::intake;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// It may not exist: opening it then says so.
    File(PathBuf),
    Stdin,
    Text(String),
}

impl Source {
    /// An existing file wins over text, and what looks like neither is taken for a missing file.
    pub fn of(argument: &OsStr) -> Self {
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if Path::new(text).symlink_metadata().is_err() => match intake::file_at(text) {
                Some(path) => Self::File(path),
                None if is_meant_as_puzzle(text) => Self::Text(text.to_owned()),
                None => Self::File(argument.into()),
            },
            _ => Self::File(argument.into()),
        }
    }

    /// The size in bytes, which a pipe or a device does not have.
    pub(super) fn size(&self) -> Option<u64> {
        match self {
            Self::File(path) => path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len()),
            Self::Stdin => None,
            Self::Text(text) => Some(text.len() as u64),
        }
    }

    pub(super) fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::File(path) if path.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Stdin => Box::new(io::stdin()),
            Self::Text(text) => Box::new(Cursor::new(text.clone())),
        })
    }

    pub(super) fn name_in(&self, error: ReadError) -> ReadError {
        match self {
            Self::File(path) => error.in_file(path),
            Self::Stdin | Self::Text(_) => error,
        }
    }

    pub(super) fn warn(&self, warning: ReadError) {
        complain(self.name_in(warning));
    }
}

/// Whether `text` ends as a file's name does. In a puzzle, `x` may be a blank.
pub fn has_extension(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(OsStr::to_str).unwrap_or_default();
    extension.len() > 1
        && extension.bytes().all(|byte| byte.is_ascii_alphabetic())
        && !extension.contains("xx")
}

fn is_meant_as_puzzle(text: &str) -> bool {
    // What little else the reader could say of a word without a digit, as of "jigsaw", would mislead.
    let is_word = !text.contains(|character: char| character.is_numeric()) && text.len() < 81;
    let is_file_name = (has_extension(text) || is_word) && !text.contains(['\n', ':']);
    let first = || format::read(text.as_bytes()).next();
    text.chars().all(|character| character == '.' || character.is_ascii_digit())
        || text.contains('\n')
        || !(is_file_name || matches!(first(), Some(Err(error)) if error.found_nothing()))
}
