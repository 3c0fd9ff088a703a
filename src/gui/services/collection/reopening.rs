//! Brings back the list that was open when the window closed.

use super::Collection;
use crate::gui::look::theme::Tone;
use crate::gui::protocol::{Command, ViewContext};
use crate::gui::services::reading;
use crate::gui::transfer::Origin;
use crate::intake::Contents;
use crate::storage::{Bookmark, ListSource};
use crate::worker::{Job, Waker};

pub struct Reopening {
    pub bookmark: Bookmark,
    job: Job<Result<Contents, String>>,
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
        Self { bookmark, job }
    }

    /// Once the reading is over: the list, or none and a message.
    pub fn outcome(&mut self, view: &mut ViewContext) -> Option<Option<Collection>> {
        Some(match self.job.poll()?.unwrap_or_else(|crash| Err(crash.to_string())) {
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
        })
    }
}
