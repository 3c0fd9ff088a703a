//! An open list, the place in it, and what was done to its items.

use crate::format::Item;
use crate::game::State;
use std::path::PathBuf;
use std::sync::Arc;

/// A list that is in no file is copied into the session, which is rewritten at every move.
const MOST_COPIED: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bookmark {
    pub name: String,
    pub source: ListSource,
    pub current: usize,
    /// Each item that was changed or checked, as it was left.
    pub revisions: Arc<Vec<State>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListSource {
    /// To be read again, which also brings their pictures back.
    Files(Vec<PathBuf>),
    Copied(Arc<Vec<Item>>),
}

impl ListSource {
    /// How to keep `items`, which came from `files` if there are any. None if they are too many to copy.
    pub fn of(files: &[PathBuf], items: &Arc<Vec<Item>>) -> Option<Self> {
        // A pipe cannot be read twice, and JSON cannot hold every name.
        let lasting = |path: &PathBuf| {
            path.canonicalize().ok().filter(|path| path.is_file() && path.to_str().is_some())
        };
        match files.iter().map(lasting).collect::<Option<Vec<_>>>() {
            Some(files) if !files.is_empty() => Some(Self::Files(files)),
            _ => (items.len() <= MOST_COPIED).then(|| Self::Copied(Arc::clone(items))),
        }
    }
}
