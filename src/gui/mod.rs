//! The window. Keys, clicks and worker replies all become a `Command`, which `app` carries out; the
//! views only draw.

mod app;
mod board;
mod collection;
mod command;
mod desktop_entry;
mod dialog;
mod examples;
mod files;
mod keys;
mod launch;
mod layout;
mod list;
mod menu;
mod notice;
mod pad;
mod panel;
mod scene;
mod status;
#[cfg(test)]
mod tests;
mod theme;
mod topics;
mod widgets;

#[cfg(feature = "internals")]
pub use app::App;
pub use files::Origin;
pub use launch::launch;
