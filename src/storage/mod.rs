//! Keeps the board, its history and the settings between runs. `docs/storage.md` gives the format.

mod bookmark;
mod disk;
mod settings;
#[cfg(test)]
mod tests;
mod wire;

pub use bookmark::{Bookmark, ListSource};
pub use settings::{Appearance, Settings, ZOOM_RANGE};

use crate::game::{Board, Game, State};
use crate::worker::Waker;
use disk::Disk;
use std::iter;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Changes are gathered for this long, so that fast typing does not write once a key.
const GATHER: Duration = Duration::from_millis(200);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    pub game: Game,
    pub settings: Settings,
    pub list: Option<Bookmark>,
}

/// Writes sessions on a thread of its own. Dropping it waits for the last write.
pub struct Store {
    writer: Option<(Sender<Change>, JoinHandle<()>)>,
    warnings: Receiver<String>,
    kept: Fingerprint,
    now: State,
}

enum Change {
    Whole(Box<Session>),
    /// The cursor has moved, or time has passed. That is not worth rewriting the history for, so it waits
    /// for another change or for the end.
    Slight(Box<State>),
}

/// Enough of a session to notice a change without comparing its whole history every frame.
type Fingerprint = (Board, bool, u32, [usize; 2], Settings, Option<Bookmark>);

fn fingerprint(game: &Game, settings: &Settings, list: Option<&Bookmark>) -> Fingerprint {
    let (hints, history) = (game.now().attempt.hints, [game.past().len(), game.future().len()]);
    (*game.board(), game.pen().locks_clues(), hints, history, settings.clone(), list.cloned())
}

/// The platform's folder for Ninefold's data.
pub fn default_folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("ninefold"))
}

impl Store {
    /// Reads the session in `folder`, or starts a new one. Trouble becomes a warning.
    pub fn open(folder: PathBuf, wake: Waker) -> (Self, Session) {
        let (warner, warnings) = channel();
        let warn = move |warning| {
            let _ = warner.send(warning);
            wake();
        };
        let mut disk = Disk::new(folder, Box::new(warn));
        let session = disk.load().unwrap_or_default();
        let ((sender, changes), stored) = (channel(), session.clone());
        let thread = thread::Builder::new()
            .name("storage".to_owned())
            .spawn(move || write_each(&changes, stored, disk));
        let writer = thread.ok().map(|thread| (sender, thread));
        let kept = fingerprint(&session.game, &session.settings, session.list.as_ref());
        (Self { writer, warnings, kept, now: session.game.now().clone() }, session)
    }

    /// Has the session written soon, if it has changed.
    pub fn keep(&mut self, game: &Game, settings: &Settings, list: Option<Bookmark>) {
        let print = fingerprint(game, settings, list.as_ref());
        let change = if print != self.kept {
            Change::Whole(Box::new(Session { game: game.clone(), settings: settings.clone(), list }))
        } else if *game.now() != self.now {
            Change::Slight(Box::new(game.now().clone()))
        } else {
            return;
        };
        (self.kept, self.now) = (print, game.now().clone());
        if let Some((sender, _)) = &self.writer {
            let _ = sender.send(change);
        }
    }

    /// Something the user should be told, if there is anything new.
    pub fn warning(&self) -> Option<String> {
        self.warnings.try_recv().ok()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

impl Change {
    fn apply_to(self, session: &mut Session) {
        match self {
            Self::Whole(whole) => *session = *whole,
            Self::Slight(now) => session.game = std::mem::take(&mut session.game).resume_at(*now),
        }
    }
}

fn write_each(changes: &Receiver<Change>, mut session: Session, mut disk: Disk) {
    let mut is_slight = false;
    while let Ok(change) = changes.recv() {
        is_slight = matches!(change, Change::Slight(_));
        change.apply_to(&mut session);
        if !is_slight {
            let due = Instant::now() + GATHER;
            let gathered =
                iter::from_fn(|| changes.recv_timeout(due.checked_duration_since(Instant::now())?).ok());
            gathered.for_each(|change| change.apply_to(&mut session));
            disk.save(&session);
        }
    }
    // That is no reason to replace what another window has stored since.
    if is_slight && disk.is_unchanged() {
        disk.save(&session);
    }
}
