//! Work that goes on whichever panel is open. A service that needs a panel asks for it by a `Command`.

pub mod desktop;
pub mod event_order;
pub mod examples;
pub mod files;
pub mod generating;
pub mod headlines;
pub mod keyboard;
pub mod keys;
pub mod outlining;
pub mod puzzle_list;
pub mod reading;
pub mod saving;
pub mod status;
