//! Brings back the list that was open when the window closed.

use super::Collection;
use crate::gui::look::theme::Tone;
use crate::gui::protocol::{Command, ViewContext};
use crate::gui::services::reading;
use crate::gui::transfer::Origin;
use crate::intake::Contents;
use crate::storage::{Bookmark, ListSource};
use crate::worker::{Job, Waker};

/// It outlasts a failure, so that the work on the list is there when its file is back.
pub struct Reopening {
    pub bookmark: Bookmark,
    job: Option<Job<Result<Contents, String>>>,
}

impl Reopening {
    pub fn start(bookmark: Bookmark, wake: &Waker) -> Self {
        let source = bookmark.source.clone();
        let job = Job::once(wake, move |cancel| {
            Ok(match source {
                ListSource::Copied(items) => Ok(items.to_vec().into()),
                ListSource::Files(files) => {
                    let origin = Origin::of_files(files).ok_or_else(|| "it names no file".to_owned());
                    origin.and_then(|origin| {
                        reading::contents(&origin, cancel, |_| {}).map_err(|error| error.to_string())
                    })
                }
            })
        });
        Self { bookmark, job: Some(job) }
    }

    pub fn is_reading(&self) -> bool {
        self.job.is_some()
    }

    /// Whether it has failed, and there is no work to keep.
    pub fn is_spent(&self) -> bool {
        !self.is_reading() && self.bookmark.revisions.is_empty()
    }

    /// The list, once it is read. A failure becomes a message.
    pub fn outcome(&mut self, view: &mut ViewContext) -> Option<Collection> {
        let read = self.job.as_mut()?.poll()?;
        self.job = None;
        match read.unwrap_or_else(|crash| Err(crash.to_string())) {
            Ok(contents) => {
                let collection = Collection::resume(self.bookmark.clone(), contents);
                // Of several files, one that has gone only leaves a damaged item.
                if matches!(&self.bookmark.source, ListSource::Files(files) if files.len() > 1) {
                    collection.report_damage(view);
                }
                Some(collection)
            }
            Err(reason) => {
                let text = format!("Could not open the list from {} again: {reason}.", self.bookmark.name);
                view.ask(Command::say(Tone::Caution, text));
                None
            }
        }
    }
}
