//! Keeps the board, its history and the settings between runs. `docs/storage.md` gives the format.

mod disk;
mod settings;
#[cfg(test)]
mod tests;
mod wire;

pub use settings::{Appearance, Settings, ZOOM_RANGE};

use crate::game::{Game, State};
use crate::worker::Waker;
use disk::Disk;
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
}

/// Writes sessions on a thread of its own. Dropping it waits for the last write.
pub struct Store {
    writer: Option<(Sender<Session>, JoinHandle<()>)>,
    warnings: Receiver<String>,
    kept: Fingerprint,
}

/// Enough of a session to notice any change without comparing its whole history every frame.
type Fingerprint = (State, usize, usize, Settings);

fn fingerprint(game: &Game, settings: &Settings) -> Fingerprint {
    (game.now().clone(), game.past().len(), game.future().len(), settings.clone())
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
        let (sender, sessions) = channel();
        let thread =
            thread::Builder::new().name("storage".to_owned()).spawn(move || write_each(&sessions, disk));
        let writer = thread.ok().map(|thread| (sender, thread));
        (Self { writer, warnings, kept: fingerprint(&session.game, &session.settings) }, session)
    }

    /// Has the session written soon, if it has changed.
    pub fn keep(&mut self, game: &Game, settings: &Settings) {
        let now = fingerprint(game, settings);
        if now != self.kept
            && let Some((sender, _)) = &self.writer
        {
            self.kept = now;
            let _ = sender.send(Session { game: game.clone(), settings: settings.clone() });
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

fn write_each(sessions: &Receiver<Session>, mut disk: Disk) {
    while let Ok(mut latest) = sessions.recv() {
        let due = Instant::now() + GATHER;
        while let Some(Ok(later)) =
            due.checked_duration_since(Instant::now()).map(|wait| sessions.recv_timeout(wait))
        {
            latest = later;
        }
        disk.save(&sessions.try_iter().last().unwrap_or(latest));
    }
}
