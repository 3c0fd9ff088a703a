//! An open list, as JSON.

use super::json::{Unreadable, VERSION, decode, is_default};
use super::rules::{cells, places};
use super::state::StoredPosition;
use crate::board::Rules;
use crate::format::{Item, ReadError, Transcript};
use crate::storage::{ListSource, OpenList};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::Arc;

/// It has either `files` or `items`.
#[derive(Serialize, Deserialize)]
pub struct StoredList {
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    files: Vec<PathBuf>,
    #[serde(default, skip_serializing_if = "is_default")]
    items: Vec<StoredItem>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum StoredItem {
    Puzzle {
        #[serde(flatten)]
        position: StoredPosition,
        #[serde(default, skip_serializing_if = "is_default")]
        title: Option<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        unsure: Vec<usize>,
    },
    Damaged {
        error: String,
    },
}

#[derive(Serialize, Deserialize)]
struct ListFile {
    version: u64,
    #[serde(flatten)]
    list: StoredList,
}

pub fn encode_list(list: &OpenList) -> serde_json::Result<Vec<u8>> {
    serde_json::to_vec(&ListFile { version: VERSION, list: StoredList::of(list) })
}

pub fn decode_list(bytes: &[u8]) -> Result<OpenList, Unreadable> {
    decode(bytes, |file: ListFile| file.list.list())
}

impl StoredList {
    pub fn of(OpenList { name, source }: &OpenList) -> Self {
        let (files, items) = match source {
            ListSource::Files(files) => (files.clone(), Vec::new()),
            ListSource::Copied(items) => (Vec::new(), items.iter().map(StoredItem::of).collect()),
        };
        Self { name: name.clone(), files, items }
    }

    pub fn list(self) -> Option<OpenList> {
        let source = match (self.files.is_empty(), self.items.is_empty()) {
            (false, true) => ListSource::Files(self.files),
            (true, false) => {
                let items = self.items.into_iter().map(StoredItem::item).collect::<Option<_>>()?;
                ListSource::Copied(Arc::new(items))
            }
            _ => return None,
        };
        Some(OpenList { name: self.name, source })
    }
}

impl StoredItem {
    fn of(item: &Item) -> Self {
        match item {
            Ok(puzzle) => Self::Puzzle {
                position: StoredPosition::of(&puzzle.position(), Rules::classic()),
                title: puzzle.title().map(str::to_owned),
                unsure: places(puzzle.size(), puzzle.unsure()),
            },
            Err(error) => Self::Damaged { error: error.to_string() },
        }
    }

    fn item(self) -> Option<Item> {
        Some(match self {
            Self::Puzzle { position, title, unsure } => {
                let position = position.position(Rules::classic())?;
                let unsure = cells(position.size(), &unsure)?;
                Ok(Transcript::from(position).titled(title.as_deref()).with_unsure(unsure))
            }
            Self::Damaged { error } => Err(ReadError::of_item(error)),
        })
    }
}
