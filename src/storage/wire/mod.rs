//! A session as JSON. A change other than a new optional key needs a new `VERSION` and a migration here.

mod list;
mod state;

use super::{Session, Settings, ZOOM_RANGE};
use crate::game::Game;
use list::StoredList;
use serde::{Deserialize, Serialize};
use state::StoredState;

const VERSION: u64 = 1;

/// Finishes the sentence "The saved session …".
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("is damaged")]
    Corrupt,
    #[error("is from a newer Ninefold")]
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    settings: Settings,
    board: StoredState,
    undo: Vec<StoredState>,
    redo: Vec<StoredState>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    list: Option<StoredList>,
}

pub fn encode(Session { game, settings, list }: &Session) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&File {
        version: VERSION,
        settings: settings.clone(),
        board: StoredState::of(game.now()),
        undo: game.past().iter().map(StoredState::of).collect(),
        redo: game.future().iter().map(StoredState::of).collect(),
        list: list.as_ref().map(StoredList::of),
    })
}

pub fn decode(bytes: &[u8]) -> Result<Session, Unreadable> {
    match serde_json::from_slice(bytes) {
        Ok(Header { version: VERSION }) => {
            serde_json::from_slice(bytes).ok().and_then(File::session).ok_or(Unreadable::Corrupt)
        }
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Corrupt),
    }
}

impl File {
    fn session(mut self) -> Option<Session> {
        let states =
            |stored: &[StoredState]| stored.iter().map(StoredState::state).collect::<Option<Vec<_>>>();
        let game = Game::resume(states(&self.undo)?, self.board.state()?, states(&self.redo)?);
        self.settings.zoom_percent = self.settings.zoom_percent.clamp(*ZOOM_RANGE.start(), *ZOOM_RANGE.end());
        let list = match self.list {
            Some(list) => Some(list.bookmark()?),
            None => None,
        };
        Some(Session { game, settings: self.settings, list })
    }
}

/// What is empty or off is left out, which keeps a long history small.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
