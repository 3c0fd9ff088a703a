//! A record as two lines of JSON: the attempt, and then its history.

use super::attempt::{StoredAttempt, StoredHistory};
use super::json::{Unreadable, VERSION, decode};
use crate::game::AttemptId;
use crate::storage::record::Record;
use serde::{Deserialize, Serialize};
use std::time::{Duration, SystemTime};

#[derive(Serialize, Deserialize)]
struct Head {
    version: u64,
    /// Milliseconds since 1970.
    seen: u64,
    #[serde(flatten)]
    attempt: StoredAttempt,
}

pub fn encode_record(Record { attempt, seen }: &Record) -> serde_json::Result<Vec<u8>> {
    let seen = seen.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
    let head = serde_json::to_vec(&Head { version: VERSION, seen, attempt: StoredAttempt::of(attempt) })?;
    Ok([head, serde_json::to_vec(&StoredHistory::of(attempt))?, Vec::new()].join(&b'\n'))
}

pub fn decode_record_head(id: AttemptId, line: &[u8]) -> Result<Record, Unreadable> {
    decode(line, |head: Head| {
        let seen = SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(head.seen))?;
        Some(Record { attempt: head.attempt.attempt(id, true)?, seen })
    })
}

pub fn decode_record(id: AttemptId, bytes: &[u8]) -> Result<Record, Unreadable> {
    let (head, history) = bytes.split_at(memchr::memchr(b'\n', bytes).unwrap_or(bytes.len()));
    let Record { attempt, seen } = decode_record_head(id, head)?;
    let history = serde_json::from_slice::<StoredHistory>(history).ok();
    Ok(Record {
        attempt: history.and_then(|history| history.added_to(attempt)).ok_or(Unreadable::Corrupt)?,
        seen,
    })
}
