//! Holds the parts together. Only `app` owns the game.

mod app;
mod echo;
mod launch;
mod layout;
mod menu;
mod picker;
mod remarks;
mod scale;
mod sidebar;
mod timer;
mod views;

#[cfg(any(test, feature = "internals"))]
pub use app::App;
pub use launch::launch;
