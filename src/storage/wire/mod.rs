//! What is stored, as JSON.

mod attempt;
mod json;
mod list;
mod record;
mod rules;
mod session;
mod state;
mod version_1;

pub use json::{Unreadable, id_named, name_of};
pub use list::{decode_list, encode_list};
pub use record::{decode_record, decode_record_head, encode_record};
pub use session::{Session, decode_session, encode_session};
pub use version_1::Migration;

pub enum Stored {
    Current(Box<Session>),
    Migrated(Box<Migration>),
}

pub fn decode_any_session(bytes: &[u8]) -> Result<Stored, Unreadable> {
    match decode_session(bytes) {
        Err(Unreadable::Older) => {
            version_1::migrate(bytes).map(Box::new).map(Stored::Migrated).ok_or(Unreadable::Corrupt)
        }
        read => read.map(Box::new).map(Stored::Current),
    }
}
